package dev.emberfen.game.sim;

import static dev.emberfen.game.TestLevels.all;
import static dev.emberfen.game.TestLevels.hold;
import static dev.emberfen.game.TestLevels.one;
import static dev.emberfen.game.TestLevels.play;
import static dev.emberfen.game.TestLevels.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.motion.ThrowArc;
import dev.emberfen.game.sim.physics.BodyMaterial;
import dev.emberfen.game.sim.physics.BodyState;
import dev.emberfen.game.sim.physics.Collider;
import dev.emberfen.game.sim.physics.PhysicsWorld;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Rotation;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests rigid bodies: throws, collisions, stacks and blasts. */
class PhysicsTest {
    private static Vec3 velocity(Thing thing) {
        return ((Motion.Loose) thing.motion()).velocity();
    }

    @Property(tries = 25, seed = "1")
    void aThrownThingFollowsTheClosedFormAndLandsWhereItsArcWasShown(@ForAll long seed) {
        Random random = new Random(seed);
        Simulation sim = play("""
                ....... ggggggg 3332211
                .T..c.. ggggggg 2222211
                ....... ggggggg 2222211
                ..b@... g#ggggg 2222221
                ....=.. ggggggg 2222221
                .k..=.. ggggggg 2222111
                ....... ggggggg 1112111
                """, "lift 2,3");
        Vec3 aim = new Vec3(random.nextFloat(6), 0, random.nextFloat(6));
        ThrowArc arc = sim.reach().heroThrowArc(sim.hero().position(), aim);
        sim.step(Command.use(Action.THROW, aim));
        float seconds = arc.ticks() * Ticks.SECONDS;
        float rise = (arc.to().y() - arc.from().y()) / seconds + World.GRAVITY * seconds / 2;
        float allowed = 0.02f * Math.max(1, GroundMath.distance(arc.from(), arc.to()));
        for (int tick = 1; tick < arc.ticks() - 1; tick++) {
            float time = tick * Ticks.SECONDS;
            Vec3 closedForm = GroundMath.atHeight(
                    GroundMath.lerp(arc.from(), arc.to(), time / seconds),
                    arc.from().y() + rise * time - World.GRAVITY * time * time / 2);
            assertThat(arc.at(time / seconds).minus(closedForm).length()).isLessThan(1e-4f);
            assertThat(one(sim, "branch").position().minus(closedForm).length())
                    .as("tick %d of %s", tick, arc)
                    .isLessThan(allowed);
            sim.step(Command.STAND);
        }
        sim.step(Command.STAND);
        assertThat(one(sim, "branch").position().minus(arc.to()).length()).isLessThan(0.12f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"c", "k", "i"})
    void aCollisionKeepsMomentum(String other) {
        Simulation sim = play("@c.." + other + "........ ggiiiiiiiiiii", "push east");
        ToDoubleFunction<Simulation> momentum = now -> now.things().stream()
                .filter(thing -> thing.is(Body::isLoose))
                .mapToDouble(
                        thing -> thing.type().body().mass() * velocity(thing).x())
                .sum();
        double before = 0;
        while (velocity(sim.thingsOn(new Tile(4, 0)).get(0)).x() == 0) {
            before = momentum.applyAsDouble(sim);
            assertThat(sim.tick()).isLessThan(Ticks.of(5));
            sim.step(Command.STAND);
        }
        assertThat(momentum.applyAsDouble(sim)).isGreaterThan(30).isCloseTo(before, withinPercentage(3));
    }

    @ParameterizedTest
    @ValueSource(floats = {10, 30, 100, 400})
    void nothingFastPassesThroughEvenAThinWall(float speed) {
        for (Collider shape : List.of(
                new Collider.Box(0.36f, 0.1f, 0.36f), new Collider.Cylinder(0.42f, 0.5f), new Collider.Ball(0.9f))) {
            for (float start = -3; start < -2; start += 0.13f) {
                PhysicsWorld physics = new PhysicsWorld();
                physics.addFixed(0, new Collider.Box(0.12f, 100, 100), Vec3.ZERO, Rotation.IDENTITY, 1);
                physics.addLoose(
                        1,
                        shape,
                        new BodyMaterial(1, 0.8f, 0.1f, true),
                        new BodyState(
                                new Vec3(start, 0, 0), Rotation.IDENTITY, new Vec3(speed, 0, 0), Vec3.ZERO, 0, false));
                IntStream.range(0, 40).forEach(tick -> physics.step(Ticks.SECONDS));
                assertThat(physics.read(1).centre().x())
                        .as("%s from %s", shape, start)
                        .isNegative();
                physics.discard();
            }
        }
    }

    @Test
    void aTallStackStandsStillWhileOtherThingsMoveBesideIt() {
        Simulation sim = play("1....\nL....\n....@\n1: [block, crate, crate, crate, pot]");
        List<Thing> stack = sim.thingsOn(new Tile(0, 0));
        assertThat(run(sim, 30).thingsOn(new Tile(0, 0))).isEqualTo(stack);
    }

    @Test
    void aStackThatHasFallenIntoPlaceComesToRestThere() {
        Simulation sim =
                run(play("1.@\n1: [{thing: bramble, buffs: [burning], seconds: 0.1}, block, crate, crate]"), 4);
        List<Thing> stack = all(sim, "crate");
        assertThat(stack)
                .allMatch(crate ->
                        GroundMath.distance(crate.position(), Vec3.ZERO) < 0.05f && !crate.isMovingPassively());
        assertThat(all(run(sim, 30), "crate")).isEqualTo(stack);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "1, 0.3", "1, -1", "1, 1"})
    void theHeroNeverSticksOnASeamOrACorner(float east, float south) {
        Simulation sim = play("""
                .WWW.22.... #ggg#gg####
                @.--..3.... gd.wsigfggg
                ..WW2.2.... ##ggg#g####
                2: gate
                3: [{thing: gate, opens: not a}]
                """);
        assertThat(hold(sim, east, south, 8).hero().tile()).isEqualTo(new Tile(10, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"@kk.", "@ko.", "@k|.", "@kz.", "@k>.", "@k1.", "@km."})
    void aBlockDoesNotMoveWithSomethingSolidBehindIt(String map) {
        assertThat(all(hold(play(map + "\n1: {thing: sheep, buffs: [frozen]}"), 1, 0, 2), "block")
                        .get(0)
                        .position()
                        .x())
                .isEqualTo(1);
    }

    @Test
    void aPushedBlockEndsExactlyOnItsTile() {
        assertThat(one(play("@k..-. gggg.g", "push east 4", "wait 2"), "block")
                        .position()
                        .minus(new Vec3(5, Terrain.STEP, 0))
                        .length())
                .isLessThan(0.005f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ccc/c1c/ccc", "iii/i1i/iii", "cccc/c11c/cccc", "c.c/.1./c.c", "bbb/b1b/bbb"})
    void aBlastThrowsMirroredThingsToMirroredPlaces(String ring) {
        List<String> rows = List.of(ring.split("/", -1));
        int width = rows.get(0).length() + 16;
        String margin = (".".repeat(width) + "\n").repeat(8);
        Simulation sim = play("@" + margin.substring(1)
                + rows.stream().map(row -> "........" + row + "........\n").collect(Collectors.joining())
                + margin + "1: [gas, {thing: dry-grass, buffs: [burning]}]");
        List<Thing> thrown =
                sim.things().stream().filter(thing -> thing.is(Body::isLoose)).toList();
        run(sim, 3);
        for (Thing thing : thrown) {
            Vec3 end = sim.latest(thing).position();
            assertThat(GroundMath.distance(thing.position(), end)).isGreaterThan(1);
            for (Vec3 flip : List.of(new Vec3(-1, 1, 1), new Vec3(1, 1, -1), new Vec3(-1, 1, -1))) {
                UnaryOperator<Vec3> mirror = at -> new Vec3(
                        flip.x() < 0 ? width - 1 - at.x() : at.x(), at.y(), flip.z() < 0 ? 18 - at.z() : at.z());
                Thing twin = thrown.stream()
                        .filter(other -> other.position().equals(mirror.apply(thing.position())))
                        .findFirst()
                        .orElseThrow();
                assertThat(GroundMath.distance(sim.latest(twin).position(), mirror.apply(end)))
                        .isLessThan(0.5f);
            }
        }
    }
}
