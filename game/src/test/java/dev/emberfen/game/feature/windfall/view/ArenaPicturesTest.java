package dev.emberfen.game.feature.windfall.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.TestPacks;
import dev.emberfen.game.client.render.draw.Canvas;
import dev.emberfen.game.client.render.draw.DrawLayer;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.ui.widget.HeadlessUi;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.feature.windfall.Prop;
import dev.emberfen.game.feature.windfall.WindfallTables;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveStore;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArenaPicturesTest {
    private final Pack pack = TestPacks.read(Assets.find().folder().resolve("windfall"));
    private final Campaign campaign = Campaign.of(pack, new Findings());
    private final Level level = campaign.all().get(0);

    private record Standing(Command command, boolean isRewinding) implements Session.Driver {
        @Override
        public void onEvents(List<SimEvent> events) {}
    }

    /** The props that fell in some seconds of a round, those that had a card, and the journal afterwards. */
    private record Round(Set<String> fell, Set<String> shown, List<String> seen) {}

    private Round play(List<String> seen, int seconds) {
        SaveStore store = new SaveStore() {
            @Override
            public Save load(List<Level> levels) {
                return new Save(List.of(), seen, level, List.of());
            }
        };
        Session session = new Session(campaign, Optional.of(level), store, new Random(5));
        UiStyle style = HeadlessUi.start();
        Node screen = new Node();
        PropIntroductions introductions = new PropIntroductions(screen);
        Set<String> fell = new TreeSet<>();
        Set<String> shown = new TreeSet<>();
        for (int frame = 0; frame < 10 * seconds; frame++) {
            session.advance(0.1f, 1, new Standing(Command.STAND, false));
            introductions.update(0.1f, style, session, new Camera(1280, 720));
            session.sim().things().stream()
                    .filter(thing -> thing.type().has(Prop.class))
                    .forEach(thing -> fell.add(thing.type().name()));
            screen.descendantMatches("introduction of .*")
                    .forEach(card -> shown.add(card.getName().replace("introduction of ", "")));
        }
        return new Round(fell, shown, session.progress().seen());
    }

    @Test
    void eachPropIsIntroducedAsItFirstFallsAndNeverAgain() {
        Round first = play(List.of(), 14);
        assertThat(first.shown()).hasSizeGreaterThan(5).isEqualTo(first.fell());

        Round again = play(first.seen(), 7);
        assertThat(again.fell()).hasSizeGreaterThan(2);
        assertThat(again.shown()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aLandingMarkIsDrawnLastAndThroughEverything(WindfallTables.Category category) {
        for (boolean underHero : List.of(false, true)) {
            Node scene = new Node();
            AssetManager assets = new DesktopAssetManager(true);
            assets.registerLocator(Assets.find().folder().toString(), FileLocator.class);
            Canvas canvas = new Canvas(scene, assets, level.terrain(), campaign.themeOf(level));
            PropBadges badges = new PropBadges(canvas);
            // The first frame draws every batch, to compile its shader.
            for (int frame = 0; frame < 2; frame++) {
                canvas.begin(0);
                badges.marker(category, new Affine(), 0.5f, underHero);
                canvas.end();
            }

            assertThat(scene.descendantMatches(Geometry.class))
                    .filteredOn(shape -> shape.getCullHint() != Spatial.CullHint.Always
                            && !shape.getMaterial().getAdditionalRenderState().isDepthTest())
                    .hasSize(underHero ? 1 : 2)
                    .allMatch(shape -> shape.getName().equals(DrawLayer.GLOWS.name()));
        }
    }
}
