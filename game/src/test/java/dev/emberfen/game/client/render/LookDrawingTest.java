package dev.emberfen.game.client.render;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.material.RenderState;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.TestPacks;
import dev.emberfen.game.client.guide.Guidance;
import dev.emberfen.game.client.render.draw.HighQualityPass;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.history.RewindStep;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests what looks put into the picture, with no window: each test gives a look a colour, and finds what is drawn in it. */
class LookDrawingTest {
    private static final int MARK = 0x123456;
    private static final String THINGS = """
            elements: {glow: {kind: dose, bands: [dim, lit], colour: 123456, look: mine}}
            things:
              lamp: {like: block, traits: [cloaked], while: {cloaked: [{emit: {glow: 50, reach: 1.2}}]}}
              wire: {like: block, traits: [cloaked], senses: [glow], while: {cloaked: [{relay: {element: glow, reach: 1.2}}]}}
            """;

    @TempDir
    Path folder;

    /** A level and its view. */
    private record Scene(Simulation sim, LevelView view) {
        List<SimEvent> step() {
            view.beforeTick();
            List<SimEvent> events = sim.step(Command.STAND);
            view.show(events);
            return events;
        }

        void play(int ticks) {
            for (int tick = 0; tick < ticks; tick++) {
                step();
                draw(Ticks.SECONDS);
            }
        }

        void draw(float seconds) {
            view.draw(seconds, 1, Guidance.NONE);
            view.updateCamera(IsoCamera.WHOLE_WINDOW, false, Math.abs(seconds));
        }

        /** Where each instance of that colour is. */
        List<Vector3f> marked() {
            List<Vector3f> places = new ArrayList<>();
            for (Geometry geometry : view.node().descendantMatches(Geometry.class)) {
                if (geometry.getLocalCullHint() != Spatial.CullHint.Always
                        && geometry.getMesh().getBuffer(VertexBuffer.Type.TexCoord5) != null) {
                    Function<VertexBuffer.Type, FloatBuffer> column = geometry.getMesh()::getFloatBuffer;
                    FloatBuffer colours = column.apply(VertexBuffer.Type.TexCoord5);
                    for (int at = 0; at < colours.limit(); at += 4) {
                        if (colours.get(at) == Colours.red(MARK) && colours.get(at + 2) == Colours.blue(MARK)) {
                            places.add(new Vector3f(
                                    column.apply(VertexBuffer.Type.TexCoord2).get(at + 3),
                                    column.apply(VertexBuffer.Type.TexCoord3).get(at + 3),
                                    column.apply(VertexBuffer.Type.TexCoord4).get(at + 3)));
                        }
                    }
                }
            }
            return places;
        }
    }

    private Scene scene(String look, String shows, String row) {
        Pack pack = TestPacks.read(TestPacks.write(
                folder, "looks.yaml", "looks: {mine: {colour: 123456, " + look + "}}", "things.yaml", THINGS + shows));
        Level level = TestLevels.read(
                "format: 1\nground: " + "s".repeat(row.length()) + "\nthings: \"" + row
                        + "\"\nlegend: {L: lamp, w: wire, c: crate}\n",
                pack.rules());
        DesktopAssetManager assets = new DesktopAssetManager(true);
        assets.registerLocator(Assets.find().folder().toString(), FileLocator.class);
        Simulation sim = new Simulation(level);
        Scene scene = new Scene(sim, new LevelView(sim, pack.theme(level), assets, new Camera(1280, 720)));
        scene.draw(Ticks.SECONDS);
        return scene;
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcs: {count: 0, colour: own}", "light: 0.5"})
    void aLiveChainIsDrawnUpToItsGap(String look) {
        Scene scene = scene(look, "", "Lwww.ww.@");
        scene.play(30);

        assertThat(scene.marked())
                .anyMatch(at -> at.x > 0.3f && at.x < 1.5f)
                .anyMatch(at -> at.x > 2.3f)
                .allMatch(at -> at.x < 3.7f);
    }

    @Test
    void arcsChangeSlowlyForAPlayerWhoWantsNoFlashes() {
        assertThat(shapesInASecond(true)).isGreaterThan(10);
        assertThat(shapesInASecond(false)).isBetween(2L, 3L);
    }

    private long shapesInASecond(boolean flashes) {
        Scene scene = scene("arcs: {count: 0, colour: own}", "", "Lw.@");
        scene.view().setOptions(new GraphicsOptions(false, false, flashes), new HighQualityPass(1));
        scene.play(30);
        return IntStream.range(0, 60)
                .mapToObj(tick -> {
                    scene.play(1);
                    return scene.marked();
                })
                .distinct()
                .count();
    }

    @Test
    void aLooksFlashesAreLimitedToThreeASecond() {
        Scene scene = scene(
                "particles: {shape: flash, count: 60, colour: own, seconds: 0.05}",
                "shows: {poisoned: mine}",
                "cccc.@");
        scene.sim().things().stream()
                .limit(4)
                .forEach(thing -> scene.sim()
                        .offer(thing, scene.sim().level().rules().table().buff("poisoned")));
        int flashes = 0;
        for (int tick = 0; tick < 120; tick++) {
            int before = scene.marked().size();
            scene.play(1);
            flashes += Math.max(0, scene.marked().size() - before);
        }

        assertThat(flashes).isBetween(3, 6);
    }

    @Test
    void aBurstRunsBackwardsThroughTheSamePlaces() {
        Scene scene = scene(
                "gains: [{shape: star, count: 5, colour: own, rise: [1, 2], scatter: 2, circle: 0.2}, {shape: arc, count: 2, colour: own}]",
                "shows: {singed: mine}",
                "c.@");
        scene.sim()
                .offer(
                        scene.sim().things().get(0),
                        scene.sim().level().rules().table().buff("singed"));
        List<SimEvent> events = List.of();
        while (events.isEmpty() && scene.sim().tick() < 10) {
            events = scene.step();
        }
        scene.draw(0.125f);
        List<Vector3f> early = scene.marked();
        scene.draw(0.375f);
        assertThat(scene.marked()).isNotEqualTo(early);

        IntStream.range(0, 30).forEach(tick -> scene.step());
        scene.view().rewound(new RewindStep(0, false, List.of(new RewindStep.PastEvents(30, events))));
        scene.draw(-0.375f);

        assertThat(scene.marked())
                .hasSizeGreaterThan(5)
                .hasSameSizeAs(early)
                .allMatch(at -> early.stream().anyMatch(was -> was.distance(at) < 1e-3f));
    }

    @Test
    void theLargestParticlesCannotFillAFrame() {
        Scene scene = scene(
                "particles: {shape: puff, count: 60, colour: own, size: 1.5, seconds: 5}",
                "shows: {poisoned: mine}",
                "cccccccccc.@");
        scene.sim().things().stream()
                .limit(10)
                .forEach(thing -> scene.sim()
                        .offer(thing, scene.sim().level().rules().table().buff("poisoned")));
        scene.play(120);

        assertThat(scene.marked()).hasSizeBetween(300, 400);
    }

    private static void offerToFirst(Scene scene, String buff) {
        scene.sim()
                .offer(
                        scene.sim().things().get(0),
                        scene.sim().level().rules().table().buff(buff));
    }

    @ParameterizedTest
    @CsvSource({"singed, true", "poisoned, false"})
    void aCloakShowsUnlessItMarksOtherThingsThatGiveSomethingOff(String buff, boolean shows) {
        Scene scene = scene("cloak: [own, own]", "shows: {" + buff + ": mine}", "c.@");
        offerToFirst(scene, buff);
        scene.play(30);
        assertThat(scene.marked()).hasSize(shows ? 9 : 0);
    }

    @Test
    void particlesThatWouldStartInsideAModelAreInFrontOfIt() {
        Scene scene = scene("particles: {shape: star, count: 60, colour: own}", "shows: {singed: mine}", "c.@");
        offerToFirst(scene, "singed");
        scene.play(30);
        assertThat(scene.marked()).hasSizeGreaterThan(10).allMatch(at -> at.x + at.z > 0.3f);
    }

    @Test
    void glowsAreNotAddedUp() {
        Scene scene = scene("light: 2", "", "Lwww.@");
        scene.play(30);
        assertThat(scene.marked()).isNotEmpty();
        assertThat(scene.view().node().descendantMatches(Geometry.class))
                .filteredOn(geometry -> geometry.getLocalCullHint() != Spatial.CullHint.Always)
                .noneMatch(geometry ->
                        geometry.getMaterial().getAdditionalRenderState().getBlendMode()
                                == RenderState.BlendMode.AlphaAdditive);
    }

    @ParameterizedTest
    @CsvSource({"remove, BROKEN", "'{remove: {fade: true}}', FADED"})
    void aThingMayFadeInPlaceOfBreaking(String effect, SimEvent.RemovalCause cause) {
        Scene scene = scene("", "  crate: {like: crate, gains: {singed: [" + effect + "]}}", "c.@");
        offerToFirst(scene, "singed");
        assertThat(IntStream.range(0, 10).mapToObj(tick -> scene.step()).flatMap(List::stream))
                .filteredOn(SimEvent.Removed.class::isInstance)
                .extracting(event -> ((SimEvent.Removed) event).cause())
                .containsExactly(cause);
    }
}
