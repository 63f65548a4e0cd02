package dev.emberfen.game.sim;

import static dev.emberfen.game.TestLevels.all;
import static dev.emberfen.game.TestLevels.buffs;
import static dev.emberfen.game.TestLevels.hold;
import static dev.emberfen.game.TestLevels.one;
import static dev.emberfen.game.TestLevels.play;
import static dev.emberfen.game.TestLevels.run;
import static dev.emberfen.game.TestLevels.tiles;
import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.sim.motion.ThrowArc;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests lifting, dropping, throwing and striking. */
class HandsTest {
    @Test
    void aDroppedThingRestsInTheMiddleOfItsTile() {
        Simulation sim = play("p@....", "lift 0,0", "drop 4,0", "wait 2");
        assertThat(one(sim, "pot")
                        .position()
                        .minus(new Vec3(4, Terrain.STEP, 0))
                        .length())
                .isLessThan(0.01f);
        assertThat(sim.activeThings()).containsExactly(sim.hero());
    }

    @Test
    void aThrownThingFliesAlongItsArcAndStaysWhereItLands() {
        Simulation sim = play("b@.....", "lift 0,0");
        ThrowArc arc = sim.reach().heroThrowArc(sim.hero().position(), new Vec3(4, 0, 0));
        sim.step(Command.use(Action.THROW, new Vec3(4, 0, 0)));
        for (int tick = 1; tick < arc.ticks() - 1; tick++) {
            assertThat(one(sim, "branch")
                            .position()
                            .minus(arc.at((float) tick / arc.ticks()))
                            .length())
                    .isLessThan(0.01f);
            sim.step(Command.STAND);
        }
        assertThat(GroundMath.distance(one(run(sim, 2), "branch").position(), arc.to()))
                .isLessThan(0.4f);
    }

    @ParameterizedTest
    @CsvSource({"b@......., 4", "b@.=....., 4", "b@.W....., 2", "b@....... ggg#ggggg, 2"})
    void aThrowGoesThreeTilesAndOverFencesButNotWalls(String map, int column) {
        Simulation sim = play(map, "lift 0,0");
        sim.step(Command.use(Action.THROW, new Vec3(8, 0, 0)));
        assertThat(one(run(sim, 2), "branch").tile().x()).isEqualTo(column);
    }

    @Test
    void aPotShattersWhenThrownOrStruck() {
        assertThat(all(play("p@...", "lift 0,0", "throw 4,0", "wait 1"), "pot")).isEmpty();
        assertThat(tiles(play("p@.p.", "strike 3,0"), "pot")).containsExactly("0,0");
    }

    @Test
    void aStrikeCutsGrassUnlessItBurns() {
        assertThat(tiles(play("@,,", "strike 1,0"), "dry-grass")).containsExactly("2,0");
        assertThat(tiles(play("@;.", "strike 1,0"), "dry-grass")).containsExactly("1,0");
    }

    @Test
    void aStrikeIsTooWeakForACrackedWall() {
        assertThat(all(play("@W", "strike 1,0", "wait 1"), "cracked-wall")).hasSize(1);
    }

    @Test
    void aFenceStopsLiftingButNotWhatIsHeldOut() {
        Simulation lifting = hold(play("""
                .=.
                @=b
                .=.
                """), 1, 0, 1);
        lifting.step(Command.use(Action.LIFT, new Vec3(2, 0, 1)));
        assertThat(GroundMath.distance(
                        lifting.hero().position(), one(lifting, "branch").position()))
                .isLessThan(1.5f);
        assertThat(lifting.heroState().isCarrying()).isFalse();
        Simulation lighting = play("""
                ..=.
                B@=,
                ..=.
                """, "lift 0,1", "strike 3,1");
        assertThat(buffs(lighting, "dry-grass")).containsExactly("burning");
    }

    @Test
    void aCarriedFireDoesNotBurnTheHeroAndLeavesEmptyHands() {
        Simulation sim = play("B@.", "lift 0,0", "wait 6");
        assertThat(sim.hero().health().hearts()).isEqualTo(3);
        assertThat(sim.heroState().isCarrying()).isFalse();
    }

    @Test
    void aThrownPotShattersFromWhereverItIsThrown() {
        Simulation sim = play(".......\n".repeat(3) + "...@p..\n" + ".......\n".repeat(3), "lift 4,3");
        SimSnapshot holding = sim.snapshot();
        Random random = new Random(1);
        for (int toss = 0; toss < 300; toss++) {
            sim.restore(holding);
            hold(sim, random.nextFloat() - 0.5f, random.nextFloat() - 0.5f, random.nextFloat(0.5f));
            sim.step(Command.use(Action.THROW, new Vec3(1 + random.nextInt(5), 0, 1 + random.nextInt(5))));
            assertThat(all(run(sim, 1), "pot")).as("throw %d", toss).isEmpty();
        }
    }
}
