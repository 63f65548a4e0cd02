package dev.emberfen.game.client.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.game.sim.Keyframe;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Clicks at random in every level, and holds what was shown under the pointer to what the hero then does. */
class ClickAnywhereTest {
    private static final int CLICKS = 30;

    static Stream<String> levels() {
        return TestLevels.PACK.levelIds().stream();
    }

    @ParameterizedTest
    @MethodSource("levels")
    void whatAClickPromisesIsDone(String id) {
        Simulation sim = new Simulation(TestLevels.PACK.level(id));
        Keyframe start = sim.keyframe();
        Random random = new Random(id.hashCode());
        List<Vec3> floors = sim.level().terrain().tiles().stream()
                .flatMap(tile -> sim.coverage().floor(tile).stream())
                .toList();
        for (int click = 0; click < CLICKS; click++) {
            sim.restore(start);
            Controls controls = new Controls(new Settings());
            controls.device().pointerMoved();
            List<Thing> things = sim.things();
            Vec3 pointer = random.nextBoolean()
                    ? things.get(random.nextInt(things.size())).position()
                    : floors.get(random.nextInt(floors.size()));
            if (!sim.level().skills().isEmpty() && random.nextBoolean()) {
                controls.armSkill(random.nextInt(sim.level().skills().size()));
            }
            Intent shown = controls.preview(sim, pointer).orElseThrow();
            controls.set(Control.POINTER_STRIKE, true, sim);
            controls.set(Control.POINTER_STRIKE, false, sim);

            Set<HeroActivity> done = EnumSet.of(HeroActivity.NONE);
            boolean refused = false;
            boolean disturbed = false;
            do {
                disturbed |= sim.step(controls.command(sim, pointer)).stream()
                        .anyMatch(event -> event instanceof SimEvent.Hurt
                                || event instanceof SimEvent.Switched
                                || event instanceof SimEvent.Custom);
                done.add(sim.heroState().activity());
                refused |= controls.takeRefusal().isPresent();
            } while (controls.errand().isPresent() && sim.outcome() == Outcome.PLAYING);

            // A creature or a machine may close the way that was open at the click.
            disturbed |= sim.around(sim.hero().position(), 1).stream()
                            .filter(thing -> thing.type().walks())
                            .count()
                    > 1;
            disturbed |= things.stream()
                    .anyMatch(thing -> thing.type().has(Behaviour.Elevator.class)
                            && !sim.latest(thing).position().equals(thing.position()));
            if (!disturbed && sim.outcome() == Outcome.PLAYING) {
                assertThat(done)
                        .as("%s", shown)
                        .isEqualTo(EnumSet.of(HeroActivity.NONE, shown.acts() ? shown.verb() : HeroActivity.NONE));
                assertThat(refused).as("%s", shown).isEqualTo(shown.refusal().isPresent());
            }
        }
    }
}
