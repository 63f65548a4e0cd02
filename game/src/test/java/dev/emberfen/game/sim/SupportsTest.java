package dev.emberfen.game.sim;

import static dev.emberfen.game.TestLevels.all;
import static dev.emberfen.game.TestLevels.buffs;
import static dev.emberfen.game.TestLevels.hold;
import static dev.emberfen.game.TestLevels.level;
import static dev.emberfen.game.TestLevels.one;
import static dev.emberfen.game.TestLevels.play;
import static dev.emberfen.game.TestLevels.run;
import static dev.emberfen.game.TestLevels.tiles;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that fixed things ride on their supports, and fall when those are gone. */
class SupportsTest {
    private static final String BRIDGE = "{thing: bridge, buffs: [burning], seconds: 1}";
    private static final String CRATE = "{thing: crate, buffs: [burning], seconds: 1}";
    private static final String PRESSED = "\n9: [{thing: plate, sends: a}, block]";

    private static void assertStands(Thing thing, double x, double height) {
        assertThat(thing.position()
                        .minus(new Vec3((float) x, (float) height, 0))
                        .length())
                .as("%s at %s", thing.type(), thing.position())
                .isLessThan(0.02f);
    }

    private static void assertRides(Simulation sim, String rider, String carrier) {
        Thing below = one(sim, carrier);
        assertThat(one(sim, rider).position()).isEqualTo(GroundMath.atHeight(below.position(), below.top()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"campfire", "tree", "cracked-wall", "fence", "stairs", "gate", "vane"})
    void aFixedThingFallsWhenItsCrateHasBurnt(String name) {
        Simulation sim = run(play("1...@\n1: [" + CRATE + ", " + name + "]"), 1.2);
        assertThat(one(sim, name).position().y()).as("on its way").isStrictlyBetween(0.8f, 1.6f);
        assertStands(one(run(sim, 1), name), 0, 0.8);
        assertThat(one(sim, name).motion()).isEqualTo(new Motion.Fixed());
    }

    @ParameterizedTest
    @ValueSource(strings = {"plate", "exit", "gas", "rubble", "cracked-wall"})
    void whatIsOnABridgeOverNothingFallsOutOfTheWorld(String name) {
        Simulation sim = play(".1..@ g.ggg\n1: [" + BRIDGE + ", {thing: " + name + ", buffs: [wet]}]");
        assertStands(one(run(sim, 0.9), name), 1, 0.8);
        assertThat(all(run(sim, 2), name)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"plate, g, 0.8", "plate, f, 0.52", "rubble, f, 0.67", "tree, w, -0.1"})
    void whatIsOnABurntBridgeFallsOntoWhatIsBelow(String name, char ground, double height) {
        Simulation sim = play(".1..@ g" + ground + "ggg 31333\n1: [" + BRIDGE + ", " + name + "]");
        assertStands(one(sim, name), 1, 2.4);
        assertStands(one(run(sim, 3), name), 1, height);
    }

    @Test
    void aFallenPlateStillWorks() {
        Simulation sim = play(".1..@ ggggg 31333\n1: [" + BRIDGE + ", {thing: plate, sends: a}, block]");
        assertStands(one(run(sim, 4), "block"), 1, 0.8);
        assertThat(sim.signals().isOn("a")).isTrue();
    }

    @Test
    void aWholeStackComesDownInOrder() {
        Simulation sim = run(play("1...@\n1: [" + CRATE + ", cracked-wall, block, brazier]"), 4);
        assertStands(one(sim, "cracked-wall"), 0, 0.8);
        assertStands(one(sim, "block"), 0, 1.8);
        assertRides(sim, "brazier", "block");
    }

    @Test
    void aFireRidesItsRaftWithoutHoldingItDown() {
        Simulation sim = play("1...@ wgggg\n1: [crate, campfire]");
        Simulation bare = play("c...@ wgggg");
        for (int tick = 0; tick < 120; tick++) {
            assertRides(run(sim, Ticks.SECONDS), "campfire", "crate");
            assertThat(one(sim, "crate").top())
                    .isCloseTo(one(run(bare, Ticks.SECONDS), "crate").top(), within(0.01f));
        }
    }

    @Test
    void aFireThatFallsIntoWaterIsPutOut() {
        Simulation sim = run(play(".1..@ gwggg 31333\n1: [" + BRIDGE + ", campfire]"), 5);
        assertThat(buffs(sim, "campfire")).contains("wet").doesNotContain("burning");
    }

    @Test
    void aFireIsPushedAlongWithItsBlockAndOffALedge() {
        Simulation sim = run(play("@1.. gggg 2221\n1: [block, campfire]", "push east 2"), 2);
        assertStands(one(sim, "block"), 3, 0.8);
        assertRides(sim, "campfire", "block");
    }

    @Test
    void whatIsLiftedLeavesItsRiderBehind() {
        Simulation sim = run(play("@1..\n1: [pot, vane]", "lift 1,0"), 1);
        assertThat(one(sim, "pot").motion()).isEqualTo(new Motion.Carried());
        assertStands(one(sim, "vane"), 1, 0.8);
    }

    @ParameterizedTest
    @CsvSource({"6, 4.8", "0, 0"})
    void aWallRidesALiftWithAllThatIsOnIt(int to, double height) {
        Simulation sim = run(
                play("1.9.@\n1: [{thing: lift, opens: a, to: " + to + "}, plate, cracked-wall, crate, vane]" + PRESSED),
                6);
        assertStands(one(sim, "cracked-wall"), 0, height);
        assertStands(all(sim, "plate").get(0), 0, height);
        assertStands(one(sim, "crate"), 0, height + 1);
        assertRides(sim, "vane", "crate");
    }

    @Test
    void aWallBlocksSightWhereItIsAndNotWhereItWas() {
        Simulation sim = run(play("@.1.T\n1: [ice-block, cracked-wall]", "cast gust 2,0"), 1.5);
        assertThat(tiles(sim, "cracked-wall")).containsExactly("3,0");
        assertThat(sim.obstacle(new Vec3(0, Terrain.STEP, 0), new Vec3(4, Terrain.STEP, 0)))
                .hasValue(new Tile(3, 0));
        assertThat(WorldAccess.worldOf(sim).sight.isWall(new Tile(2, 0))).isFalse();
    }

    @Test
    void whatIsOnAGateSinksAndRisesWithIt() {
        Simulation sim = play("@_..1\n1: [{thing: gate, opens: a}, brazier]", "walk 1,0", "wait 1");
        assertStands(one(sim, "brazier"), 4, 0.8);
        assertStands(one(hold(sim, -1, 0, 1.5), "brazier"), 4, 2);
    }

    @Test
    void aPondStaysWhenALiftRisesOutOfIt() {
        Simulation sim = run(play("1.9.@ fgggg\n1: {thing: lift, opens: a, to: 4}" + PRESSED), 4);
        assertStands(one(sim, "water"), 0, 0.67);
    }

    @Property(tries = 12, seed = "1")
    void noFixedThingIsLeftInTheAirAndEveryRunIsTheSame(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<String> bases =
                List.of(CRATE, BRIDGE, "block", "crate", "{thing: lift, opens: a, to: 3}", "{thing: gate, opens: a}");
        List<String> tops = List.of(CRATE, "block", "cracked-wall", "brazier", "fence", "tree", "branch");
        StringBuilder map = new StringBuilder("1.2G;3.4..9.@\n");
        for (int stack = 1; stack <= 4; stack++) {
            map.append(stack + ": [" + bases.get(random.nextInt(bases.size())) + ", ")
                    .append(random.ints(3, 0, tops.size()).mapToObj(tops::get).collect(Collectors.joining(", ")))
                    .append("]\n");
        }
        Level level = level(map.toString().strip() + PRESSED);
        DeterminismChecks.check(level, 5);
        Simulation sim = run(new Simulation(level), 25);
        for (Thing thing : sim.things()) {
            if (thing.is(body -> !body.isLoose() && body.shape() != Body.BodyShape.DECK)) {
                float feet = thing.position().y();
                assertThat(Math.abs(feet - Terrain.STEP) < 0.06f
                                || sim.thingsOn(thing.tile()).stream()
                                        .anyMatch(below ->
                                                below.id() != thing.id() && Math.abs(below.top() - feet) < 0.06f))
                        .as("%s at %s is held up", thing.type(), thing.position())
                        .isTrue();
            }
        }
    }
}
