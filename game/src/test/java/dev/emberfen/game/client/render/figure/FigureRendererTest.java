package dev.emberfen.game.client.render.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.TestPacks;
import dev.emberfen.game.client.render.TestViews;
import dev.emberfen.game.client.render.draw.Canvas;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.effect.Bolts;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.effect.ElementSprays;
import dev.emberfen.game.client.render.effect.FlashLimiter;
import dev.emberfen.game.client.render.effect.Particles;
import dev.emberfen.game.client.render.effect.StateEffects;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Occlusion;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.WorldAccess;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Rotation;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how figures are drawn as the simulation runs, with no window. */
class FigureRendererTest {
    @TempDir
    Path folder;

    /** Every thing's figure, drawn once a tick. */
    private static final class Stage {
        final Simulation sim;
        final Canvas canvas;
        final RenderModelCache models;
        final FigureRenderer renderer;
        final StateEffects states;
        final Figures figures = new Figures();

        Stage(Level level) {
            sim = new Simulation(level);
            canvas = TestViews.canvas(level);
            models = new RenderModelCache(level, TestViews.theme(), canvas);
            renderer =
                    new FigureRenderer(sim, canvas.light(), new Occlusion(level.terrain(), IsoCamera.towardViewer()));
            EffectShapes shapes = new EffectShapes(canvas);
            FlashLimiter flashes = new FlashLimiter();
            Bolts bolts = new Bolts(shapes, flashes);
            Particles particles = new Particles(level.terrain(), shapes, canvas.light(), flashes, bolts);
            states = new StateEffects(sim, shapes, particles, new ElementSprays(sim, particles), bolts, canvas.light());
            for (Thing thing : sim.things()) {
                figures.add(new Figure(thing, 10));
                figures.find(thing.id()).renderModel = models.of(thing);
            }
            draw();
        }

        void play(double seconds) {
            for (int tick = 0; tick < Ticks.of(seconds); tick++) {
                sim.step(Command.STAND);
                draw();
            }
        }

        void draw() {
            canvas.begin(0);
            for (Figure figure : figures.all()) {
                figure.setThing(sim.latest(figure.thing), models);
                figure.interpolate(sim.tick(), 1, Ticks.SECONDS);
                states.updateLook(figure, Ticks.SECONDS);
                renderer.draw(figure, 1, Ticks.SECONDS);
            }
        }

        Figure figure(String name) {
            return figures.all().stream()
                    .filter(figure -> figure.thing.type().name().equals(name))
                    .findFirst()
                    .orElseThrow();
        }

        /** Where one of its model's axes is drawn pointing, and how long. */
        Vector3f axis(String name, Vector3f axis) {
            Affine frame = figure(name).frame;
            return frame.point(axis).subtract(frame.point(Vector3f.ZERO));
        }

        /** A measure of a thing, taken at four times through a state of so many seconds. */
        List<Float> through(double seconds, Supplier<Float> measure) {
            return IntStream.range(0, 4)
                    .mapToObj(quarter -> {
                        play(seconds * 0.23);
                        return measure.get();
                    })
                    .toList();
        }
    }

    private static Stage stage(String map) {
        return new Stage(TestLevels.level(map));
    }

    private static void assertFalls(List<Float> measures, float lastShare) {
        assertThat(measures).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(measures.get(3)).isPositive().isLessThan(lastShare * measures.get(0));
    }

    static List<Level> campaign() {
        return TestViews.campaign();
    }

    @Test
    void whatCanBeUsedHasAnOutlineAndSceneryHasNone() {
        Stage stage = stage("b.p.c.k._.v.W.,.s.T.=.S.@");
        assertThat(stage.figures.all())
                .filteredOn(figure -> !figure.look.outlined)
                .map(figure -> figure.thing.type().name())
                .containsExactlyInAnyOrder("tree", "fence", "stairs");
        assertThat(stage.figures.all())
                .filteredOn(figure -> figure.look.tint > 0)
                .containsExactly(stage.figure("tree"));
    }

    @Test
    void grassLiesFlatRoundABranchAndStandsAgainWhenItIsGone() {
        Stage stage = stage("1..@\n1: [branch, dry-grass]");
        Figure grass = stage.figure("dry-grass");
        assertThat(grass.height() * stage.axis("dry-grass", Vector3f.UNIT_Y).y).isLessThan(0.18f);
        Thing branch = stage.figure("branch").thing;
        WorldAccess.worldOf(stage.sim).put(branch.moved(branch.position().plus(2, 0, 0), branch.motion()));
        stage.play(1);
        assertThat(stage.axis("dry-grass", Vector3f.UNIT_Y).y).isGreaterThan(0.85f);
    }

    @Test
    void aBranchShortensAsItBurns() {
        Stage stage = stage("B...@");
        assertFalls(stage.through(5, () -> stage.axis("branch", Vector3f.UNIT_Z).length()), 0.5f);
    }

    @Test
    void aCrateCharsThroughAllOfItsFireAndKeepsItsWidth() {
        Stage stage = stage("1...@\n1: {thing: crate, buffs: [burning], seconds: 20}");
        assertFalls(stage.through(20, () -> 1 - stage.figure("crate").look.soot), 0.3f);
        assertThat(stage.axis("crate", Vector3f.UNIT_X).length()).isCloseTo(1, within(0.01f));
    }

    @Test
    void wetnessTaintAndIceRunDownAtTheirOwnPace() {
        Stage wet = stage("1...@\n1: {thing: block, buffs: [wet]}");
        assertFalls(wet.through(20, () -> wet.figure("block").look.wet), 0.5f);
        Stage tainted = stage("1...@\n1: {thing: pot, buffs: [poisoned]}");
        assertFalls(tainted.through(15, () -> tainted.figure("pot").look.tint), 0.5f);
        Stage frozen = stage("1...@\n1: {thing: block, buffs: [frozen], seconds: 4}");
        assertFalls(frozen.through(4, () -> 1 - frozen.figure("block").iceSpent), 0.2f);
    }

    @Test
    void meltingIceShowsAboveTheWaterForAsLongAsItIsSolid() {
        Stage stage = stage("1..@ wggg\n1: {thing: ice-block, buffs: [wet]}");

        stage.play(3.5);

        Figure ice = stage.figure("ice-block");
        assertThat(ice.melted).isGreaterThan(0.3f);
        assertThat(ice.frame.point(new Vector3f(0, ice.thing.height(), 0)).y).isCloseTo(ice.thing.top(), within(0.05f));
    }

    @Test
    void whatLastsForEverDoesNotRunDown() {
        Stage stage = stage("f..i..@");
        stage.play(10);
        assertThat(stage.figure("campfire").worn.strength(0)).isEqualTo(1);
        assertThat(stage.figure("campfire").burnt + stage.figure("ice-block").iceSpent)
                .isZero();
    }

    @Test
    void aPacksOwnThingShrinksUnderItsOwnState() {
        Rules rules = TestPacks.rules(
                folder,
                "buffs.csv",
                "buff,kind,seconds\nrotting,state,8\n",
                "things.yaml",
                "things: {cheese: {like: block, holds: [rotting], expires: {rotting: [{become: rubble}]}}}");
        Stage stage = new Stage(TestLevels.read("format: 1\nground: ggg\nthings: c.@\nlegend: {c: cheese}\n", rules));
        assertFalls(stage.through(8, () -> stage.axis("cheese", Vector3f.UNIT_Y).y), 0.7f);
    }

    @Test
    void aThingShowsThroughTheLandUnlessItIsFallingOffIt() {
        Stage stage = stage("""
                p... g.gg 1111
                .... gggg 3333
                ...@ gggg 3333
                """);
        Figure pot = stage.figure("pot");
        assertThat(pot.silhouette).isNotEqualTo(Figure.NO_SILHOUETTE);
        WorldAccess.worldOf(stage.sim)
                .put(pot.thing.moved(new Vec3(1, 0.8f, 0), Motion.Loose.released(Rotation.IDENTITY)));
        for (int tick = 0; tick < 40; tick++) {
            stage.play(Ticks.SECONDS);
            assertThat(pot.silhouette).isEqualTo(Figure.NO_SILHOUETTE);
        }
        assertThat(pot.at.y).isNegative();
    }

    @ParameterizedTest
    @ValueSource(strings = {"oR...@", "kR...@", ".R...@ #ggggg"})
    void aRamKeepsItsHeadOutOfWhatItFaces(String map) {
        Stage stage = stage(map);
        stage.play(0.5);
        Figure ram = stage.figure("ram");
        assertThat(ram.at.x - ram.renderModel.front).isLessThan(0.3f);
        assertThat(ram.frame.point(new Vector3f(0, 0, ram.renderModel.front)).x).isBetween(0.39f, 0.6f);
    }

    @Test
    void aRamDoesNotLookRoundIntoABoulderBesideIt() {
        Stage beside = stage("o1...@\n1: {thing: ram, facing: south}");
        Stage apart = stage("o.1..@\n1: {thing: ram, facing: south}");
        beside.play(0.5);
        apart.play(0.5);
        assertThat(beside.figure("ram").glancing).isLessThan(0.01f);
        assertThat(apart.figure("ram").glancing).isEqualTo(1);
    }

    static List<Level> levelsWithAnArch() {
        return TestViews.campaign().stream()
                .filter(level -> level.win().isEmpty())
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("levelsWithAnArch")
    void noArchStandsSideOnToWhereTheHeroComesFrom(Level level) {
        Stage stage = new Stage(level);
        Tile exit = stage.figure("exit").thing.tile();
        Vector3f doorway = stage.axis("exit", Vector3f.UNIT_Z).normalize();
        Bot bot = new Bot(stage.sim, level.solution().orElseThrow());
        Tile from = exit;
        for (Optional<Command> command = bot.next(); command.isPresent(); command = bot.next()) {
            bot.observe(stage.sim.step(command.get()));
            Tile now = stage.sim.hero().tile();
            from = Math.abs(now.x() - exit.x()) + Math.abs(now.y() - exit.y()) == 1 ? now : from;
        }
        List<Tile> ways = new ArrayList<>(List.of(from));
        Direction.ALL.stream()
                .map(exit::next)
                .filter(next -> stage.sim.paths().canStep(stage.sim.hero(), next))
                // A bare drop is a way out, but no way in.
                .filter(next -> !stage.sim.thingsOn(next).isEmpty()
                        || level.terrain().surface(next.x(), next.y())
                                > stage.sim.hero().position().y() - Terrain.STEP / 2)
                .forEach(ways::add);
        assertThat(ways)
                .filteredOn(way -> !way.equals(exit))
                .isNotEmpty()
                .allMatch(way -> Math.abs(doorway.x * (way.x() - exit.x()) + doorway.z * (way.y() - exit.y())) > 0.7f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@...\n....\n..E.\n....", "@.E. gggg"})
    void theHeroStepsRoundAnArchsPillarsFromAnySide(String map) {
        Stage stage = stage(map);
        Figure arch = stage.figure("exit");
        Figure hero = stage.figure("hero");
        List<Vector3f> stone = arch.renderModel.limbs().get("arch").shape().corners().stream()
                .filter(corner -> corner.at().y > 0.3f && corner.at().y < 0.85f)
                .map(corner -> arch.frame.point(corner.at()))
                .toList();
        for (int way = 0; way < 48; way++) {
            Vec3 heading = GroundMath.heading(way * FastMath.TWO_PI / 48);
            Vector3f last = null;
            for (float along = -1.4f; along < 1.4f; along += 3 * Ticks.SECONDS) {
                Vec3 at = arch.thing.position().plus(heading.times(along));
                WorldAccess.worldOf(stage.sim).put(hero.thing.moved(at, hero.thing.motion()));
                stage.draw();
                assertThat(stone).allMatch(corner -> Math.hypot(corner.x - hero.at.x, corner.z - hero.at.z) > 0.2);
                assertThat(last == null ? 0 : last.distance(hero.at))
                        .as("a jump")
                        .isLessThan(0.25f);
                last = hero.at.clone();
            }
        }
    }

    @Test
    void aFlatModelOnATallBodyIsHeapedToItsHeight() {
        Simulation sim = TestLevels.play("@1k\n1: {thing: tree, model: rubble}");
        Thing tree = TestLevels.one(sim, "tree");

        assertThat((1 + FigureRenderer.heapLayers(tree.type(), 0.125f)) * 0.125f)
                .isEqualTo(tree.height());
        assertThat(FigureRenderer.heapLayers(tree.type(), 1)).isZero();
        assertThat(FigureRenderer.heapLayers(TestLevels.one(sim, "block").type(), 0.05f))
                .isZero();
    }
}
