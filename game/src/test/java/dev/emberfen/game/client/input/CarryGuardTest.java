package dev.emberfen.game.client.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is carried sets nothing off unless that is meant. */
class CarryGuardTest extends ControlsFixture {

    @Test
    void aClickCarriesAFlameRoundWhatItWouldLight() {
        Simulation sim = TestLevels.play("B@..,...\n........\n........\n........", "lift 0,0");

        tap(sim, Control.POINTER_STRIKE, at(sim, 7));

        assertThat(sim.hero().tile()).isEqualTo(new Tile(7, 0));
        assertThat(TestLevels.buffs(sim, "dry-grass")).isEmpty();
    }

    @Test
    void aFlameThatCannotBeCarriedRoundStopsShortUntilASecondClick() {
        Simulation sim = TestLevels.play("B@...,...", "lift 0,0");
        tap(sim, Control.POINTER_STRIKE, at(sim, 8));
        assertThat(refusals).extracting(Refusal::reason).containsExactly(Refusal.Reason.SETS_OFF);
        assertThat(sim.hero().tile()).isEqualTo(new Tile(3, 0));
        assertThat(TestLevels.buffs(sim, "dry-grass")).isEmpty();

        controls.set(Control.POINTER_STRIKE, true, sim);
        controls.set(Control.POINTER_STRIKE, false, sim);
        run(sim, 1.5, at(sim, 8));
        assertThat(sim.hero().tile().x()).isGreaterThan(4);
    }

    @Test
    void aPushThatWouldCarryAFlameToSomethingWaitsForASecondClick() {
        Simulation sim = TestLevels.play("B@..k,..", "lift 0,0");

        tap(sim, Control.POINTER_STRIKE, TestLevels.one(sim, "block").position());

        assertThat(refusals).extracting(Refusal::reason).containsExactly(Refusal.Reason.SETS_OFF);
        assertThat(TestLevels.one(sim, "block").tile()).isEqualTo(new Tile(4, 0));
        assertThat(TestLevels.buffs(sim, "dry-grass")).isEmpty();
    }

    @Test
    void aClickIsChangedJustWhenItsWalkWouldLightSomethingAndThenLightsNothing() {
        String map = "B@.....\n.......\n...,...\n.......";
        int held = 0;
        int brushedPast = 0;
        for (Tile goal : List.of(new Tile(2, 2), new Tile(3, 1), new Tile(4, 2), new Tile(3, 3), new Tile(3, 2))) {
            Simulation forced = TestLevels.play(map, "lift 0,0");
            Intent walk = new ClickIntents(
                            forced, goal.centre(forced.hero().position().y()).plus(0.3f, 0, 0), true)
                    .use();
            Intent guarded = new CarryGuard().guard(walk, forced);
            boolean stopped = !guarded.equals(walk);

            assertThat(stopped).as("to %s", goal).isEqualTo(lights(walk, forced));
            assertThat(lights(guarded, TestLevels.play(map, "lift 0,0")))
                    .as("to %s", goal)
                    .isFalse();
            held += stopped ? 1 : 0;
            brushedPast += stopped ? 0 : 1;
        }
        assertThat(List.of(held, brushedPast)).doesNotContain(0);
    }

    private static boolean lights(Intent walk, Simulation sim) {
        Errand errand = new Errand(walk);
        for (Optional<Command> next = errand.next(sim); next.isPresent(); next = errand.next(sim)) {
            sim.step(next.get());
        }
        return !TestLevels.buffs(TestLevels.run(sim, 0.5), "dry-grass").isEmpty();
    }

    @Test
    void aFlameIsCarriedAsNearAsIsHarmlessThoughThatIsWithinItsSeemingReach() {
        Simulation sim = TestLevels.play("..@B gggg 1111\n,... gggg 2111", "lift 3,0");

        tap(sim, Control.POINTER_STRIKE, sim.coverage().floor(new Tile(0, 0)).orElseThrow());

        assertThat(sim.hero().tile()).isEqualTo(new Tile(1, 0));
        assertThat(TestLevels.buffs(sim, "dry-grass")).isEmpty();
    }

    @Test
    void aWalkGoesOnIfAFordPutsTheFlameOutOnTheWay() {
        Simulation sim = TestLevels.play("B@.....,... gggffgggggg", "lift 0,0");
        tap(sim, Control.POINTER_STRIKE, at(sim, 10));
        assertThat(refusals).isEmpty();
        assertThat(sim.hero().tile()).isEqualTo(new Tile(10, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1@....... gggggffgg\n", "1@.......\n.....2... .....g...\n2: {thing: fountain}\n"})
    void aLanternStopsShortOfWaterUntilASecondClick(String map) {
        Simulation sim = TestLevels.play(map + "1: {thing: lantern}", "lift 0,0");
        tap(sim, Control.POINTER_STRIKE, at(sim, 8));

        assertThat(refusals).extracting(Refusal::reason).containsExactly(Refusal.Reason.SETS_OFF);
        assertThat(sim.hero().tile().x()).isBetween(3, 4);
        assertThat(sim.outcome()).isEqualTo(Outcome.PLAYING);

        tap(sim, Control.POINTER_STRIKE, at(sim, 8));
        assertThat(sim.outcome()).isEqualTo(Outcome.LOST);
    }

    @Test
    void aLanternIsCarriedRoundASpray() {
        Simulation sim = TestLevels.play(
                "1@.......\n.....2...\n.........\n.........\n.........\n1: {thing: lantern}\n2: {thing: fountain}",
                "lift 0,0");
        tap(sim, Control.POINTER_STRIKE, at(sim, 8));
        run(sim, 2, at(sim, 8));

        assertThat(sim.hero().tile()).isEqualTo(new Tile(8, 0));
        assertThat(sim.outcome()).isEqualTo(Outcome.PLAYING);
    }

    @Test
    void aLanternIsNotLiftedIntoASpray() {
        Simulation sim = TestLevels.play("1@2\n1: {thing: lantern}\n2: {thing: fountain}");
        tap(sim, Control.POINTER_STRIKE, at(sim, 0));

        assertThat(refusals).extracting(Refusal::reason).containsExactly(Refusal.Reason.SETS_OFF);
        assertThat(sim.heroState().isCarrying()).isFalse();
    }

    @Test
    void aClickOnABridgeLightsItFromTheBank() {
        Simulation sim = TestLevels.play("B@.---. ggg...g", "lift 0,0");
        tap(sim, Control.POINTER_STRIKE, at(sim, 4));

        assertThat(sim.hero().tile()).isEqualTo(new Tile(2, 0));
        assertThat(TestLevels.all(sim, "bridge")).hasSizeLessThan(3);
    }

    @Test
    void aLiveJarIsCarriedPastWhatItDoesNothingTo() {
        Simulation sim = TestLevels.play("1@...,...\n1: {thing: jar, buffs: [live]}", "lift 0,0");
        tap(sim, Control.POINTER_STRIKE, at(sim, 8));
        assertThat(refusals).isEmpty();
        assertThat(sim.hero().tile()).isEqualTo(new Tile(8, 0));
    }

    @Test
    void aBombIsHeldToAFlameOnlyAtTheSecondClick() {
        Simulation sim = TestLevels.play("1@.f\n1: {thing: pot, buffs: [poisoned], seconds: 60}", "lift 0,0");

        tap(sim, Control.POINTER_STRIKE, at(sim, 3));
        assertThat(refusals).extracting(Refusal::reason).containsExactly(Refusal.Reason.SETS_OFF);
        assertThat(TestLevels.all(sim, "pot")).hasSize(1);

        tap(sim, Control.POINTER_STRIKE, at(sim, 3));
        assertThat(TestLevels.all(sim, "pot")).isEmpty();
    }

    @Test
    void aFlameEdgesOntoATileWhoseMiddleIsTooNearToFuel() {
        Simulation sim = TestLevels.play("... ggg 111\n.@B ggg 111\n,.. ggg 211", "lift 2,1");
        tap(sim, Control.POINTER_STRIKE, sim.coverage().floor(new Tile(0, 1)).orElseThrow());

        assertThat(refusals).isEmpty();
        assertThat(sim.hero().tile()).isEqualTo(new Tile(0, 1));
        assertThat(TestLevels.buffs(sim, "dry-grass")).isEmpty();
    }
}
