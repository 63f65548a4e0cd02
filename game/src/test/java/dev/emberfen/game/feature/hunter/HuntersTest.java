package dev.emberfen.game.feature.hunter;

import static dev.emberfen.game.TestLevels.all;
import static dev.emberfen.game.TestLevels.buffs;
import static dev.emberfen.game.TestLevels.hearts;
import static dev.emberfen.game.TestLevels.one;
import static dev.emberfen.game.TestLevels.play;
import static dev.emberfen.game.TestLevels.run;
import static dev.emberfen.game.TestLevels.tiles;
import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the three hunters: the watcher, the bloater and the ram. */
class HuntersTest {
    private static HunterState.Stance stance(Simulation sim, String name) {
        return one(sim, name).state(HunterState.class).stance();
    }

    @Test
    void aWatcherWalksItsRouteRoundWhatIsInTheWayAndTurnsSmoothly() {
        Simulation sim = play("""
                1.T...@ ggggg#g
                ....... ggggg#g
                1: {thing: watcher, route: ["4,0", "0,0"]}
                """);
        List<String> visited = new ArrayList<>();
        for (int tick = 0; tick < Ticks.of(16); tick++) {
            float facing = one(sim, "watcher").facing();
            sim.step(Command.STAND);
            visited.add(one(sim, "watcher").tile().toString());
            assertThat(Math.abs(GroundMath.turn(facing, one(sim, "watcher").facing())))
                    .isLessThan(0.08f);
        }
        assertThat(visited)
                .containsSubsequence("0,0", "2,1", "4,0", "2,1", "0,0")
                .doesNotContain("2,0");
    }

    @ParameterizedTest
    @CsvSource({
        "@....w, true",
        "@.....w, false",
        ".w.@, false",
        "@.W.w, false",
        "@.|_w, false",
        "@...w gg#gg, false",
        "@.=.w, true"
    })
    void aWatcherSeesFiveTilesAheadAndNotThroughWalls(String map, boolean sees) {
        assertThat(stance(run(play(map), 0.3), "watcher") != HunterState.Stance.PATROLLING)
                .isEqualTo(sees);
    }

    @Test
    void itsTouchTakesAHeartAtATime() {
        Simulation sim = run(play("..@..w"), 2);
        assertThat(hearts(sim)).isEqualTo(2);
        assertThat(run(sim, 8).outcome()).isEqualTo(Outcome.DEFEATED);
    }

    @Test
    void itGivesUpWhenItLosesSightAndGoesBackToItsPost() {
        Simulation sim = play("..........@....w", "wait 0.3", "walk 0,0");
        assertThat(stance(sim, "watcher")).isNotEqualTo(HunterState.Stance.PATROLLING);
        assertThat(tiles(run(sim, 15), "watcher")).containsExactly("15,0");
        assertThat(one(sim, "watcher").facing()).isEqualTo(Direction.WEST.angle());
        assertThat(hearts(sim)).isEqualTo(3);
    }

    @Test
    void oneThatCannotGetAtTheHeroWaitsAsNearAsItCan() {
        Simulation sim = play("@=_.w", "wait until a", "wait 10");
        assertThat(sim.signals().isOn("a")).isTrue();
        assertThat(hearts(sim)).isEqualTo(3);
    }

    @Test
    void itDoesNotSwim() {
        assertThat(tiles(run(play("@...w ggwgg"), 6), "watcher")).containsExactly("3,0");
    }

    @Test
    void steamHidesTheHero() {
        Simulation sim = play("@.1.w\n1: {thing: dry-grass, buffs: [steam]}");
        assertThat(stance(run(sim, 2.8), "watcher")).isEqualTo(HunterState.Stance.PATROLLING);
        assertThat(stance(run(sim, 0.5), "watcher")).isEqualTo(HunterState.Stance.STARTLED);
    }

    @Test
    void frozenItStopsForThreeSeconds() {
        Simulation sim = play("@..w", "cast frost 3,0");
        Vec3 at = one(sim, "watcher").position();
        assertThat(one(run(sim, 2.5), "watcher").position()).isEqualTo(at);
        assertThat(one(run(sim, 1.5), "watcher").position()).isNotEqualTo(at);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "@......wGf; wait 1; 0",
                "@.........w; cast firebolt watcher; 0",
                ".w.@; strike watcher; 1",
                ".w.@; cast gust watcher; 1"
            })
    void aWatcherFallsToABlastOrToBurningButNotToAStrike(String map, String step, int left) {
        assertThat(all(play(map, step, "wait 5"), "watcher")).hasSize(left);
    }

    @Test
    void aWatcherInGasFallsAtOnceToItsOwnExplosion() {
        assertThat(all(
                        play("@......1\n1: {thing: watcher, buffs: [poisoned]}", "cast firebolt 7,0", "wait 0.7"),
                        "watcher"))
                .isEmpty();
    }

    @Nested
    class TheBloater {
        private static final String MAP = "........@.l";

        @Test
        void shrugsOffAStrikeInItsCloak() {
            assertThat(buffs(play(MAP, "strike bloater", "wait 1"), "bloater")).containsExactly("poisoned");
        }

        @Test
        void isStrippedForAFewSecondsByAGust() {
            Simulation sim = play(MAP, "cast gust bloater");
            assertThat(buffs(sim, "bloater")).containsExactly("bare");
            assertThat(buffs(run(sim, 3), "bloater")).containsExactly("poisoned");
        }

        @Test
        void fallsToAStrikeOnceStripped() {
            assertThat(hearts(play(MAP, "cast gust bloater", "strike bloater", "expect gone bloater")))
                    .isEqualTo(3);
        }

        @Test
        void litInItsCloakTakesTheHeroWithIt() {
            Simulation sim = run(play(MAP, "cast flame bloater", "expect defeat"), 1);
            assertThat(all(sim, "bloater")).isEmpty();
            assertThat(sim.outcome()).isEqualTo(Outcome.DEFEATED);
        }

        @Test
        void strippedAndLitIsBlownUpByItsOwnReturningCloak() {
            Simulation sim = play(MAP + "W", "cast gust bloater", "cast flame bloater", "walk 5,0", "wait 2");
            assertThat(all(sim, "bloater")).isEmpty();
            assertThat(all(sim, "cracked-wall")).isEmpty();
            assertThat(hearts(sim)).isEqualTo(3);
        }

        @Test
        void takesOneFirebolt() {
            assertThat(hearts(play("@.......l", "cast firebolt bloater", "expect gone bloater", "wait 1")))
                    .isEqualTo(3);
        }
    }

    @Nested
    class TheRam {
        @Test
        void warnsForASecondAndAHalfAndThenTakesTwoHearts() {
            Simulation sim = run(play("..@...R"), 1.5);
            assertThat(stance(sim, "ram")).isEqualTo(HunterState.Stance.WINDING_UP);
            assertThat(tiles(sim, "ram")).containsExactly("6,0");
            assertThat(hearts(run(sim, 1.5))).isEqualTo(1);
        }

        @Test
        void keepsToItsLineAndBreaksTheWallBehindAHeroWhoStepsAside() {
            Simulation sim = play("""
                    ..W@..R
                    .......
                    .......
                    """, "wait 0.3", "walk 3,2", "wait 2");
            assertThat(all(sim, "cracked-wall")).isEmpty();
            assertThat(hearts(sim)).isEqualTo(3);
        }

        @Test
        void runsSixTilesAndNeverOffTheMap() {
            assertThat(tiles(play("......@..R\n..........\n..........", "wait 0.3", "walk 6,2", "wait 2"), "ram"))
                    .containsExactly("3,0");
            assertThat(tiles(play(".@.R\n....\n....", "wait 0.3", "walk 1,2", "wait 2"), "ram"))
                    .containsExactly("0,0");
        }

        @Test
        void hasThreeHearts() {
            Simulation sim = play("@.......R");
            for (int left = 2; left >= 0; left--) {
                sim.step(Command.cast("firebolt", new Vec3(8, 0, 0)));
                assertThat(all(run(sim, 12), "ram"))
                        .extracting(ram -> ram.health().hearts())
                        .isEqualTo(left == 0 ? List.of() : List.of(left));
            }
        }
    }
}
