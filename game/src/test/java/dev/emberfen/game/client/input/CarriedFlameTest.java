package dev.emberfen.game.client.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.client.guide.Guide;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The preview of a gust shows how far it would carry a flame. */
class CarriedFlameTest {
    @Test
    void whatIsShownAsReachedIsWhatCatches() {
        Simulation sim = TestLevels.play("@f.zzz\nskills: [gust]");
        Controls controls = new Controls(new Settings());
        controls.armSkill(0);
        controls.device().pointerMoved();
        Vec3 aim = TestLevels.one(sim, "campfire").position();
        List<Tile> shown = new Guide(controls, sound -> {})
                .update(sim, aim, 0).blasts().stream()
                        .flatMap(area -> sim.coverage().things(area).stream())
                        .filter(thing -> thing.type().name().equals("brazier"))
                        .map(Thing::tile)
                        .toList();

        sim.step(Command.cast("gust", aim));
        TestLevels.run(sim, 0.5);

        assertThat(shown).hasSize(2);
        assertThat(TestLevels.all(sim, "brazier"))
                .filteredOn(brazier -> !sim.states(brazier).isEmpty())
                .extracting(Thing::tile)
                .isEqualTo(shown);
    }
}
