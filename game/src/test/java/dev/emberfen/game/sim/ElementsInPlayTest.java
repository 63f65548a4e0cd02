package dev.emberfen.game.sim;

import static dev.emberfen.game.TestLevels.all;
import static dev.emberfen.game.TestLevels.buffs;
import static dev.emberfen.game.TestLevels.hold;
import static dev.emberfen.game.TestLevels.one;
import static dev.emberfen.game.TestLevels.play;
import static dev.emberfen.game.TestLevels.read;
import static dev.emberfen.game.TestLevels.run;
import static dev.emberfen.game.TestLevels.tiles;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.sim.state.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests fire, water and gas in small levels. */
class ElementsInPlayTest {
    @Test
    void fireRunsAlongGrassButNeverDiagonallyAndLeavesScorch() {
        Simulation sim = run(play("""
                ;,,x..@
                ....,..
                """), 8);
        assertThat(tiles(sim, "dry-grass")).containsExactly("4,1");
        assertThat(tiles(sim, "scorch")).containsExactly("0,0", "1,0", "2,0", "3,0");
        assertThat(sim.awakeCount()).isZero();
    }

    @Test
    void standingBesideAFireIsSafeAndWalkingThroughItIsNot() {
        assertThat(run(play("@;."), 5).hero().health().hearts()).isEqualTo(3);
        Simulation sim = hold(play("@;......"), 1, 0, 0.9);
        assertThat(sim.hero().health().hearts()).isEqualTo(2);
        assertThat(run(sim, 1).hero().health().hearts()).isEqualTo(1);
        assertThat(run(sim, 1).outcome()).isEqualTo(Outcome.DEFEATED);
    }

    @Test
    void aBurningHeroCannotLeaveUntilDoused() {
        assertThat(hold(play("@;E"), 1, 0, 4).outcome()).isEqualTo(Outcome.DEFEATED);
        Simulation doused = hold(play("@;..E gggfg"), 1, 0, 3);
        assertThat(doused.outcome()).isEqualTo(Outcome.WON);
        assertThat(doused.hero().health().hearts()).isEqualTo(2);
    }

    @Test
    void gasPoisonsWhatIsInItAndNotWhatIsBeside() {
        assertThat(run(play("@G"), 5).hero().health().hearts()).isEqualTo(3);
        assertThat(hold(play("@G."), 1, 0, 3).outcome()).isEqualTo(Outcome.DEFEATED);
    }

    @Test
    void onlyAWetHeroLivesThroughABlast() {
        assertThat(run(play("fG@"), 2).outcome()).isEqualTo(Outcome.DEFEATED);
        Simulation wet = run(play("fG@ ggf"), 5);
        assertThat(wet.outcome()).isEqualTo(Outcome.PLAYING);
        assertThat(wet.hero().health().hearts()).isEqualTo(1);
    }

    @Test
    void aChainOfGasFellsACrackedWallAndThrowsACrate() {
        Simulation sim = run(play("""
                fGGGGW..@
                ..c......
                .........
                .........
                .........
                .........
                .........
                """), 3.5);
        assertThat(all(sim, "gas")).isEmpty();
        assertThat(all(sim, "cracked-wall")).isEmpty();
        assertThat(one(sim, "crate")
                        .position()
                        .minus(new Vec3(2, Terrain.STEP, 1))
                        .length())
                .isGreaterThan(1.5f);
    }

    @Test
    void wetGasBreaksAChain() {
        assertThat(tiles(run(play("fGHG..@"), 5), "gas")).containsExactly("2,0", "3,0");
    }

    @ParameterizedTest
    @CsvSource({"gggg.g, gggggg, 0", "gg#ggg, gggggg, 0", "gg#ggg, g#gggg, 1"})
    void aBlastPassesOneCornerButNotTwo(String firstRow, String secondRow, int gasLeft) {
        Simulation sim = run(play("fG...@ " + firstRow + "\n..G... " + secondRow), 2);
        assertThat(all(sim, "gas")).hasSize(gasLeft);
    }

    @Test
    void fireDoesNotClimbALedge() {
        assertThat(buffs(run(play("f,.@ gggg 1222"), 3), "dry-grass")).isEmpty();
    }

    @Test
    void aTileOfWaterBoilsAndIsWetAgain() {
        assertThat(buffs(run(play("f..@ gfgg"), 1), "water")).containsExactly("wet", "steam");
    }

    @Test
    void aCampfireInAFordIsDoused() {
        assertThat(buffs(run(play("f.@ fgg"), 5), "campfire")).containsExactly("wet");
    }

    @Test
    void whatIsStackedFallsWhenItsSupportBurnsAway() {
        Simulation sim = new Simulation(read("""
                format: 1
                ground: ggg
                things: "c.@"
                legend: {c: [{thing: crate, buffs: [burning], seconds: 1}, {thing: crate, buffs: [wet], seconds: forever}]}
                """));

        assertThat(one(run(sim, 2.5), "crate").position().y()).isCloseTo(Terrain.STEP, within(0.02f));
    }

    @Test
    void theHeroFallsWhenTheCrateUnderfootIsGone() {
        Simulation sim = new Simulation(read("""
                format: 1
                ground: ggg
                heights: "414"
                things: "@c."
                legend: {c: [crate, crate, {thing: crate, buffs: [burning], seconds: 2}]}
                """));
        assertThat(hold(sim, 1, 0, 0.4).hero().position().y()).isCloseTo(4 * Terrain.STEP, within(0.01f));
        assertThat(run(sim, 3).hero().position().y()).isLessThan(3.1f * Terrain.STEP);
    }
}
