package dev.emberfen.game.sim;

import static dev.emberfen.game.TestLevels.all;
import static dev.emberfen.game.TestLevels.buffs;
import static dev.emberfen.game.TestLevels.hearts;
import static dev.emberfen.game.TestLevels.one;
import static dev.emberfen.game.TestLevels.play;
import static dev.emberfen.game.TestLevels.run;
import static dev.emberfen.game.TestLevels.tiles;
import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.forecast.Forecaster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the range and effect of each of the hero's skills. */
class SkillsTest {
    @ParameterizedTest
    @CsvSource({"G, gas", "p, pot", "b, branch", "u, water-pot", "i, ice-block"})
    void gustMovesGasLightThingsAndFrozenThingsThreeTiles(String symbol, String name) {
        Thing thing = one(play("@." + symbol + "......", "cast gust 2,0", "wait 2"), name);
        assertThat(thing.position().minus(new Vec3(5, Terrain.STEP, 0)).length())
                .isLessThan(0.01f);
    }

    @ParameterizedTest
    @CsvSource({"c, crate", "k, block", "o, boulder", "r, relic"})
    void gustLeavesHeavyThings(String symbol, String name) {
        assertThat(tiles(play("@." + symbol + "....", "cast gust 2,0", "wait 2"), name))
                .containsExactly("2,0");
    }

    @ParameterizedTest
    @CsvSource({"c, crate", "k, block", "s, sheep", "w, watcher"})
    void gustMovesWhateverIsFrozen(String symbol, String name) {
        assertThat(tiles(play("@." + symbol + ".....", "cast frost 2,0", "cast gust 2,0", "wait 1"), name))
                .containsExactly("5,0");
    }

    @Test
    void gustFillsAConeOfSixtyDegreesAndFourTiles() {
        Simulation sim = play("""
                ..G......
                ..G..G...
                @...G....
                """, "cast gust 4,2", "wait 2");
        assertThat(tiles(sim, "gas")).containsExactly("2,0", "4,1", "5,1", "7,2");
    }

    @ParameterizedTest
    @CsvSource({"@GGG....., '2,0', '4,0 5,0 6,0'", ".....GGG@, '6,0', '2,0 3,0 4,0'", "@ppp....., '2,0', '4,0 5,0 6,0'"
    })
    void aRowMovesAsOneWhicheverWayItLies(String map, String aim, String expected) {
        Simulation sim = play(map, "cast gust " + aim, "wait 2");
        assertThat(tiles(sim, map.contains("G") ? "gas" : "pot")).containsExactly(expected.split(" "));
    }

    @ParameterizedTest
    @CsvSource({"@.p.... ggggggg 1133333", ".@p.... ggggggg 2211111"})
    void gustIsTiltedTowardWhatItIsAimedAtOnALedge(String map) {
        assertThat(tiles(play(map, "cast gust 2,0", "wait 2"), "pot")).containsExactly("5,0");
    }

    @Test
    void gustIsFeltEvenInSteam() {
        Simulation sim = play("""
        @.f..,.
        ....... ggwgggg
        """, "wait 1.2", "cast gust 2,0", "wait 0.3");
        assertThat(buffs(sim, "dry-grass")).containsExactly("burning");
    }

    @Test
    void gustCarriesFireDownwindAndNowhereElse() {
        Simulation sim = play("""
                ....,...
                @.f..,.,
                """, "cast gust 2,1", "wait 6");
        assertThat(tiles(sim, "dry-grass")).containsExactly("4,0", "7,1");
    }

    @Test
    void flameLightsWhatIsNextToTheHeroAndNoFurther() {
        Simulation sim = play("@.z");
        sim.step(Command.cast("flame", new Vec3(2, 0, 0)));
        assertThat(buffs(run(sim, 1), "brazier")).isEmpty();
        assertThat(buffs(play("@.z", "cast flame 2,0"), "brazier")).containsExactly("burning");
    }

    @Test
    void lightingGasWithFlameDefeatsTheHeroUnlessWet() {
        play("@..G", "cast flame 3,0", "expect defeat");
        Simulation wet = play("@...G gfggg", "cast flame 4,0", "wait 3");
        assertThat(all(wet, "gas")).isEmpty();
        assertThat(hearts(wet)).isEqualTo(1);
    }

    @Test
    void frostReachesThreeTilesAndPutsAFireOut() {
        Simulation sim = play("@....f", "cast frost 5,0");
        assertThat(sim.hero().position().x()).isBetween(1.9f, 2.3f);
        assertThat(buffs(sim, "campfire")).containsExactly("wet");
    }

    @Test
    void aLimitedSkillRunsOutAndOneNotGrantedDoesNothing() {
        Simulation sim = play("@ccc\nskills: {frost: 2}", "cast frost 1,0", "cast frost 2,0");
        sim.step(Command.cast("frost", new Vec3(3, 0, 0)));
        run(sim, 1).step(Command.cast("firebolt", new Vec3(3, 0, 0)));
        assertThat(all(run(sim, 1), "crate"))
                .extracting(crate -> sim.states(crate).toString())
                .containsExactly("[frozen]", "[frozen]", "[]");
    }

    @Test
    void aWhirlwindTakesFireOverWater() {
        Simulation sim = play("@.f....x.x gggwwwgggg", "cast whirlwind 2,0", "wait 8");
        assertThat(tiles(sim, "bramble")).containsExactly("9,0");
        assertThat(all(sim, "whirlwind")).isEmpty();
        assertThat(hearts(sim)).isEqualTo(3);
    }

    @Test
    void aWhirlwindTakesPoisonToAFireAndExplodesThere() {
        Simulation sim = play("""
                ......W.
                @.m...f.
                """, "wait 5", "cast whirlwind 2,1", "wait 2");
        assertThat(all(sim, "cracked-wall")).isEmpty();
    }

    @Test
    void aWhirlwindTakesColdFromWhatIsFrozenAndLeavesABridge() {
        Simulation sim = play("""
                @.1.....E ggggwwwwg
                1: {thing: dry-grass, buffs: [frozen]}
                """, "cast whirlwind 2,0", "wait 2", "walk 8,0");
        assertThat(sim.outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void aPlainWhirlwindTurnsAVaneEightTilesAway() {
        assertThat(play("@.......v", "cast whirlwind 8,0", "wait until a")
                        .hero()
                        .tile())
                .isEqualTo(new Tile(0, 0));
    }

    @Test
    void aFireboltFliesTenTilesOverGrassAndFences() {
        Simulation sim = play("@.,..=....G", "cast firebolt 10,0", "wait 2");
        assertThat(sim.hero().tile()).isEqualTo(new Tile(0, 0));
        assertThat(all(sim, "gas")).isEmpty();
        assertThat(buffs(sim, "dry-grass")).isEmpty();
    }

    @Test
    void aFireboltBurstsOnWhatIsInItsWayAsItsPreviewSays() {
        Simulation sim = play("@..c...G");
        assertThat(new Forecaster(sim)
                        .of(Command.cast("firebolt", new Vec3(7, 0, 0)))
                        .to()
                        .x())
                .isEqualTo(3);
        sim.step(Command.cast("firebolt", new Vec3(7, 0, 0)));
        assertThat(buffs(run(sim, 1), "crate")).containsExactly("burning");
        assertThat(all(sim, "gas")).hasSize(1);
    }
}
