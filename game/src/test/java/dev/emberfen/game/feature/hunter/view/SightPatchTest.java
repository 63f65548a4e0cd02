package dev.emberfen.game.feature.hunter.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.client.render.TestViews;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.feature.hunter.Hunter;
import dev.emberfen.game.feature.hunter.HunterEvent;
import dev.emberfen.game.feature.hunter.HunterFeature;
import dev.emberfen.game.feature.hunter.HunterState;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.WorldAccess;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import dev.emberfen.game.solver.bot.Bot;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the drawn cone to what a hunter then does, by putting the hero on random spots in every level with one. */
class SightPatchTest {
    private static final int MOMENTS = 10;
    private static final int SPOTS = 150;
    /** The border is drawn in straight pieces, which may cut this far across a sharp corner. */
    private static final float TOLERANCE = 0.12f;

    static List<Level> levelsWithHunters() {
        return Stream.concat(TestViews.campaign().stream(), Stream.of(TestLevels.PACK.level("sandbox")))
                .filter(level ->
                        level.placements().stream().anyMatch(each -> each.type().has(Hunter.class)))
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("levelsWithHunters")
    void theConeCoversWhereTheHeroIsNoticedAndNowhereElse(Level level) {
        Simulation sim = new Simulation(level);
        Bot bot = new Bot(sim, level.solution().orElseThrow());
        Random random = new Random(level.id().hashCode());
        List<Boolean> noticed = new ArrayList<>();
        int offBorder = 0;
        for (int moment = 0; moment < MOMENTS && sim.outcome() == Outcome.PLAYING; moment++) {
            for (Thing thing : sim.things()) {
                if (thing.type().has(Hunter.class) && !sim.has(thing, Effect.Still.class)) {
                    offBorder += compare(sim, thing, random, noticed);
                }
            }
            for (int tick = random.nextInt(240); tick > 0; tick--) {
                bot.observe(sim.step(bot.next().orElse(Command.STAND)));
            }
        }
        assertThat(noticed).contains(true, false);
        assertThat(offBorder).as("spots that a border passed on the wrong side").isLessThan(noticed.size() / 100 + 1);
    }

    @Test
    void itClimbsALedgeAndLiesOnNeitherWallsNorDeepWater() {
        Simulation sim = new Simulation(TestLevels.level("""
                .....w gg#ggg 111112
                ...... gggwgg 221112
                @..... gggggg 221111
                """));
        SightPatch patch = new SightPatch(sim);
        Thing watcher = TestLevels.one(sim, "watcher");
        patch.trace(watcher, watcher.type().find(Hunter.class).orElseThrow());
        assertThat(covers(patch, new Vec3(1, 1.6f, 2))).isTrue();
        assertThat(covers(patch, new Vec3(2, 0.8f, 2))).isTrue();
        assertThat(patch.triangles).allMatch(corner -> {
            Tile tile = Tile.at(corner);
            Terrain terrain = sim.level().terrain();
            return terrain.ground(tile) == Ground.GRASS && corner.y() == terrain.top(tile.x(), tile.y());
        });
    }

    /** Returns how many spots were wrong by less than the tolerance, and fails on any that is wrong by more. */
    private static int compare(Simulation sim, Thing thing, Random random, List<Boolean> noticed) {
        Hunter hunter = thing.type().find(Hunter.class).orElseThrow();
        HunterState state = thing.state(HunterState.class);
        Thing looking = state.stance() == HunterState.Stance.PATROLLING
                ? thing
                : thing.withState(new HunterState(
                        HunterState.Stance.SEARCHING, sim.tick() + 99, List.of(), 0, state.target(), 0, state.post()));
        SightPatch patch = new SightPatch(sim);
        patch.trace(looking, hunter);
        Footing footing = sim.vision().footing();
        int offBorder = 0;
        for (int spot = 0; spot < SPOTS; spot++) {
            Vec3 above = thing.position()
                    .plus(GroundMath.heading(random.nextFloat(7))
                            .times(random.nextFloat(thing.radius(), hunter.sight() + 1)))
                    .plus(0, random.nextFloat(3), 0);
            Tile tile = Tile.at(above);
            float floor = footing.floor(tile, above, sim.hero());
            if (Float.isFinite(floor)
                    && sim.level().terrain().ground(tile) != Ground.WALL
                    && !footing.hasShape(tile, Body.BodyShape.BOX)) {
                Vec3 feet = GroundMath.atHeight(above, floor);
                boolean isNoticed = notices(sim, looking, hunter, feet);
                noticed.add(isNoticed);
                if (covers(patch, feet) != isNoticed) {
                    offBorder++;
                    assertThat(IntStream.range(0, 16)
                                    .mapToObj(way -> feet.plus(
                                            GroundMath.heading(way * 0.39f).times(TOLERANCE))))
                            .as(
                                    "round %s, noticed: %s, by %s at tick %d",
                                    feet, isNoticed, thing.position(), sim.tick())
                            .anyMatch(beside -> notices(sim, looking, hunter, beside) != isNoticed);
                }
            }
        }
        return offBorder;
    }

    /** Gives the real hunter its turn to look at a hero who stands there, and then puts the world back. */
    private static boolean notices(Simulation sim, Thing looking, Hunter hunter, Vec3 feet) {
        World world = WorldAccess.worldOf(sim);
        Thing hero = sim.hero();
        Thing before = sim.latest(looking);
        int tick = world.tick;
        world.tick += Math.floorMod(-tick - looking.id(), 6);
        world.put(hero.moved(feet, hero.motion()));
        new HunterFeature().system(WorldAccess.coreOf(sim)).tick(looking, hunter);
        boolean noticed = world.events.stream().anyMatch(HunterEvent.Noticed.class::isInstance);
        world.events.clear();
        world.tick = tick;
        world.outcome = Outcome.PLAYING;
        world.put(hero);
        world.put(before);
        return noticed;
    }

    private static boolean covers(SightPatch patch, Vec3 feet) {
        for (int first = 0; first < patch.triangles.size(); first += 3) {
            List<Vec3> corners = patch.triangles.subList(first, first + 3);
            DoubleSummaryStatistics heights =
                    corners.stream().mapToDouble(Vec3::y).summaryStatistics();
            if (feet.y() > heights.getMin() - 0.01
                    && feet.y() < heights.getMax() + 0.01
                    && IntStream.range(0, 3).allMatch(side -> {
                        Vec3 edge = GroundMath.between(corners.get(side), corners.get((side + 1) % 3))
                                .unit();
                        Vec3 out = GroundMath.between(corners.get(side), feet);
                        return edge.z() * out.x() - edge.x() * out.z() > -0.002f;
                    })) {
                return true;
            }
        }
        return false;
    }
}
