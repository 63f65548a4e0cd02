package dev.emberfen.game.feature.grazer;

import static dev.emberfen.game.TestLevels.all;
import static dev.emberfen.game.TestLevels.buffs;
import static dev.emberfen.game.TestLevels.one;
import static dev.emberfen.game.TestLevels.play;
import static dev.emberfen.game.TestLevels.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.Simulation;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Tests a single grazer's wandering and panic. */
class SheepTest {
    @Test
    void aSheepAmblesNearHomeAndKeepsAwayFromFire() {
        Simulation sim = play("""
                .......
                .s.f..@
                .......
                """);
        Set<Tile> visited = new HashSet<>();
        for (int second = 0; second < 120; second++) {
            visited.add(one(run(sim, 1), "sheep").tile());
        }
        assertThat(visited)
                .hasSizeGreaterThan(3)
                .allMatch(tile -> tile.x() <= 2)
                .doesNotContain(new Tile(2, 1));
        assertThat(one(sim, "sheep").model()).isEqualTo("sheep");
    }

    @Test
    void aBurningSheepRunsToTheNearestWaterByPathLightingWhatItPassesAndComesOutShorn() {
        Simulation sim = play("""
                ..=s....... fgggggggggf
                ..=;...,... ggggggggggg
                ..=........ ggggggggggg
                @.=........ ggggggggggg
                """);
        run(sim, 12);
        assertThat(all(sim, "dry-grass")).isEmpty();
        assertThat(one(sim, "sheep").tile().x()).isGreaterThan(7);
        assertThat(sim.level().terrain().ground(one(sim, "sheep").tile())).isEqualTo(Ground.GRASS);
        assertThat(one(sim, "sheep").model()).isEqualTo("shorn-sheep");
        assertThat(buffs(sim, "sheep")).containsExactly("wet");
    }

    @Test
    void aBurningSheepJumpsIntoDeepWaterAndClimbsOut() {
        Simulation sim = run(play(";s.....@ gggggw#g"), 10);
        assertThat(buffs(sim, "sheep")).containsExactly("wet");
        assertThat(one(sim, "sheep").position().y()).isCloseTo(Terrain.STEP, within(0.01f));
    }

    @Test
    void aBurningSheepRunsRoundTheHero() {
        Simulation sim = run(play("""
        ;s.@... ggggggf
        ....... ggggggg
        """), 4);
        assertThat(one(sim, "sheep").model()).isEqualTo("shorn-sheep");
    }

    @Test
    void withNoWaterItRunsAboutUntilTheFireIsOut() {
        Simulation sim = run(play("""
                ;s...=..
                .....=.@
                """), 1.5);
        assertThat(one(sim, "sheep").state(GrazerState.class).mood()).isEqualTo(GrazerState.Mood.PANICKING);
        assertThat(buffs(run(sim, 9), "sheep")).containsExactly("singed");
        assertThat(run(sim, 10).awakeCount()).isZero();
    }
}
