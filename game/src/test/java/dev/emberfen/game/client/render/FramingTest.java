package dev.emberfen.game.client.render;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.figure.Usable;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.bot.Bot;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests what the camera keeps in the window, over the whole campaign. */
class FramingTest {
    private static final float POT_WIDTH = 0.43f;

    static List<Level> campaign() {
        return TestViews.campaign();
    }

    private static Camera framed(Simulation sim, int width, int height, boolean follow) {
        Camera camera = new Camera(width, height);
        IsoCamera iso = new IsoCamera(camera, Framing.mustShow(sim, TestViews.models(sim.level())));
        iso.easeToFit(IsoCamera.WHOLE_WINDOW, follow ? above(sim.hero(), 0) : null, 0);
        iso.place(0, 0);
        return camera;
    }

    private static Vector3f above(Thing thing, float height) {
        return new Vector3f(
                thing.position().x(),
                thing.position().y() + height,
                thing.position().z());
    }

    private static boolean shows(Camera camera, Vector3f point) {
        Vector3f pixel = camera.getScreenCoordinates(point);
        return pixel.x > 0 && pixel.x < camera.getWidth() && pixel.y > 0 && pixel.y < camera.getHeight();
    }

    private static float potPixels(Camera camera) {
        return POT_WIDTH * camera.getHeight() / (camera.getFrustumTop() - camera.getFrustumBottom());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("campaign")
    void allThatTakesPartStaysInTheWindowWhileTheSolutionIsPlayed(Level level) {
        Simulation sim = new Simulation(level);
        List<Camera> cameras = List.of(framed(sim, 1280, 720, true), framed(sim, 1024, 768, true));
        PlayArea area = new PlayArea(new Simulation(level));
        Bot bot = new Bot(sim, level.solution().orElseThrow());
        for (Optional<Command> command = bot.next(); command.isPresent(); command = bot.next()) {
            if (sim.tick() % 20 == 0) {
                Tile underHero = sim.hero().tile();
                assertThat(area.contains(underHero) || level.terrain().ground(underHero) == Ground.NOTHING)
                        .as("%s is in the play area", underHero)
                        .isTrue();
                assertThat(sim.things())
                        .filteredOn(thing ->
                                Usable.is(thing.type()) && !thing.model().isEmpty() && !thing.isMovingPassively())
                        .allMatch(thing -> cameras.stream()
                                .allMatch(camera ->
                                        shows(camera, above(thing, 0)) && shows(camera, above(thing, thing.height()))));
            }
            bot.observe(sim.step(command.get()));
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("campaign")
    void nothingThatTakesPartStartsUnderTheSkillsOrTheButtons(Level level) {
        Simulation sim = new Simulation(level);
        Camera camera = framed(sim, 1280, 720, true);
        assertThat(sim.things().stream()
                        .filter(thing ->
                                Usable.is(thing.type()) && !thing.model().isEmpty())
                        .map(thing -> camera.getScreenCoordinates(above(thing, 0))))
                .noneMatch(pixel -> (pixel.x > 935 && pixel.y < 100) || (pixel.x > 1080 && pixel.y > 640));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("campaign")
    void withNobodyFollowedTheWholeIslandShows(Level level) {
        Simulation sim = new Simulation(level);
        Camera camera = framed(sim, 1280, 720, false);
        assertThat(Scenery.outline(level.terrain())).allMatch(point -> shows(camera, point));
        assertThat(sim.things()).allMatch(thing -> shows(camera, above(thing, thing.height())));
    }

    @Test
    void playIsFramedMuchCloserThanTheWholeIsland() {
        DoubleSummaryStatistics whole = new DoubleSummaryStatistics();
        DoubleSummaryStatistics played = new DoubleSummaryStatistics();
        for (Level level : campaign()) {
            whole.accept(potPixels(framed(new Simulation(level), 1280, 720, false)));
            played.accept(potPixels(framed(new Simulation(level), 1280, 720, true)));
        }
        assertThat(played.getAverage()).isGreaterThan(1.25 * whole.getAverage());
        assertThat(played.getMin()).isGreaterThan(22);
    }

    @Test
    void aLedgeIsPlayedOnOnlyIfStairsOrALiftLeadToIt() {
        assertThat(reachesTheLedge("@...")).isFalse();
        assertThat(reachesTheLedge("@S..")).isTrue();
        assertThat(reachesTheLedge("@^..")).isTrue();
        assertThat(reachesTheLedge("@ST.")).isFalse();
    }

    private static boolean reachesTheLedge(String things) {
        return new PlayArea(new Simulation(TestLevels.level(things + " gggg 1122\n^: lift"))).contains(new Tile(3, 0));
    }
}
