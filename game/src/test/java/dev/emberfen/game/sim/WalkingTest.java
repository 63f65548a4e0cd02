package dev.emberfen.game.sim;

import static dev.emberfen.game.Scenes.buffs;
import static dev.emberfen.game.Scenes.hold;
import static dev.emberfen.game.Scenes.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.game.content.Terrain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WalkingTest {
    @Test
    void theHeroWalksThreeTilesASecondAndTwoWhenCarrying() {
        Simulation free = hold(play("@........."), 1, 0, 0.5);
        float from = free.hero().position().x();
        assertThat(hold(free, 1, 0, 1).hero().position().x() - from).isCloseTo(3, within(0.01f));
        Simulation laden = hold(play("b@........", "lift 0,0"), 1, 0, 0.5);
        from = laden.hero().position().x();
        assertThat(hold(laden, 1, 0, 1).hero().position().x() - from).isCloseTo(2, within(0.01f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"@... gg#g", "@... ggwg", "@... gg.g", "@... gggg 1122", "@.x.", "@.T.", "@.W.", "@.f."})
    void theHeroIsStoppedBy(String map) {
        Simulation sim = hold(play(map), 1, 0, 1.5);
        assertThat(sim.hero().position().x()).isBetween(1.1f, 1.5f);
        assertThat(sim.outcome()).isEqualTo(Outcome.PLAYING);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@...E gdsig",
                "@...E gfffg",
                "@.S.E ggggg 11122",
                "@...E ggggg 32111",
                "@,b,E",
                "@SS.E ggggg 11233"
            })
    void theHeroCrosses(String map) {
        assertThat(hold(play(map), 1, 0, 3).outcome()).isEqualTo(Outcome.WON);
        assertThat(play(map, "walk 4,0").outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void aFenceClosesItsWholeLine() {
        for (float south : new float[] {-1, -0.3f, 0, 0.3f, 1}) {
            Simulation sim = hold(play("""
                    ..=.
                    @.=.
                    ..=.
                    """), 1, south, 4);
            assertThat(sim.hero().position().x()).isLessThan(2);
        }
    }

    @Test
    void theHeroSlidesAlongAWallWithoutCatchingOnItsSeams() {
        Simulation sim = hold(play("""
                ........ ########
                @......E gggggggg
                """), 1, -1, 4);
        assertThat(sim.outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void stairsTurnToTheLedgeBesideThem() {
        Simulation sim = play("""
                ... ggg 222
                .S. ggg 111
                @.. ggg 111
                """, "walk 0,1", "walk 1,0");
        assertThat(sim.hero().position().y()).isCloseTo(2 * Terrain.STEP, within(0.01f));
    }

    @Test
    void wadingSoaksTheHeroAndPutsOutWhatIsCarried() {
        Simulation sim = play("B@... gggfg", "lift 0,0", "walk 4,0");
        assertThat(buffs(sim, "hero")).containsExactly("wet");
        assertThat(buffs(sim, "branch")).contains("steam").doesNotContain("burning");
    }

    @Test
    void theBankIsDry() {
        assertThat(buffs(hold(play("@.. ggw"), 1, 0, 2), "hero")).isEmpty();
    }
}
