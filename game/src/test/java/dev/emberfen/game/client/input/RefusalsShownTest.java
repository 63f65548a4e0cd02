package dev.emberfen.game.client.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is shown when a click or a key cannot be obeyed. */
class RefusalsShownTest extends ControlsFixture {

    @Test
    void aThrowThatFallsShortSaysSo() {
        Simulation sim = TestLevels.play("b@......", "lift 0,0");
        controls.device().pointerMoved();
        controls.set(Control.THROW, true, sim);

        assertThat(controls.preview(sim, at(sim, 3)).orElseThrow().refusal()).isEmpty();
        assertThat(controls.preview(sim, at(sim, 7)).orElseThrow().refusal().map(Refusal::reason))
                .contains(Refusal.Reason.TOO_FAR);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @..... ggg.gg        | GAP
            @..... ggg#gg        | BLOCKED
            @..T.. gggggg        | BLOCKED
            @..... gggggg 111222 | TOO_HIGH
            @..G.. gggggg        | HARM
            """)
    void aClickWhereThereIsNoWayGoesNearAndMarksTheCause(String map, Refusal.Reason reason) {
        Simulation sim = TestLevels.play(map);

        tap(sim, Control.POINTER_STRIKE, at(sim, 5));

        assertThat(sim.hero().tile()).isEqualTo(new Tile(2, 0));
        assertThat(refusals).singleElement().satisfies(refusal -> {
            assertThat(refusal.reason()).isEqualTo(reason);
            assertThat(Tile.at(refusal.cause())).isEqualTo(new Tile(3, 0));
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @.p ggg     | HANDS | TOO_FAR
            @.p g.g     | HANDS | GAP
            @p. ggg 131 | HANDS | TOO_HIGH
            @k. ggg     | HANDS | TOO_HEAVY
            @.. ggg     | HANDS | NOTHING_THERE
            @.. ggg     | THROW | NOTHING_THERE
            @,. ggg 131 | STRIKE | TOO_HIGH
            @.i ggg     | SKILL_2 | TOO_FAR
            """)
    void aKeyThatCannotBeObeyedHasACause(String map, Control key, Refusal.Reason reason) {
        Simulation sim = TestLevels.hold(TestLevels.play(map), 0.001f, 0, 0.3);

        tap(sim, key, Vec3.ZERO);

        assertThat(refusals).extracting(Refusal::reason).containsExactly(reason);
    }

    @Test
    void aPushWithNoRoomMarksWhatIsBehind() {
        Simulation sim = TestLevels.play("@ck.");

        tap(sim, Control.POINTER_STRIKE, at(sim, 1));

        assertThat(refusals)
                .singleElement()
                .satisfies(refusal -> assertThat(Tile.at(refusal.cause())).isEqualTo(new Tile(2, 0)));
    }

    @Test
    void aShutExitPointsToWhatItWaitsFor() {
        Simulation sim = TestLevels.play("E@..r", "walk 0,0");

        assertThat(sim.refusals().exit().map(refusal -> Tile.at(refusal.cause())))
                .contains(new Tile(4, 0));
    }

    @Test
    void aCastOverAGapIsOnlyTooFar() {
        Simulation sim = TestLevels.play("@......, g......g\nskills: [flame]");

        assertThat(sim.refusals()
                        .cast(sim.level().skills().get(0).skill(), sim.hero().position(), at(sim, 7))
                        .reason())
                .isEqualTo(Refusal.Reason.TOO_FAR);
    }

    @Test
    void aGustByKeysMarksWhatALedgeShelters() {
        Simulation sim = TestLevels.hold(TestLevels.play("@.c. gggg 3311"), Command.TURN, 0, 0.5);

        controls.set(Control.SKILL_1, true, sim);

        Intent shown = controls.preview(sim, Vec3.ZERO).orElseThrow();
        assertThat(shown.acts()).isTrue();
        assertThat(shown.refusal().map(Refusal::target))
                .contains(TestLevels.one(sim, "crate").position());
    }

    @Test
    void aPotThatCannotBeHeldDownIntoGasSaysSo() {
        Simulation sim = TestLevels.play("p@G. gggg 2211\n.... gggg 2211", "lift 0,0");

        tap(sim, Control.POINTER_STRIKE, TestLevels.one(sim, "gas").position());

        assertThat(refusals).extracting(Refusal::reason).containsExactly(Refusal.Reason.TOO_HIGH);
    }

    @Test
    void aPotIsCarriedDownTheStairsToGasThatItCannotMeetFromAbove() {
        Simulation sim = TestLevels.play(
                "p@G. gggg 2211\n.... gggg 2211\n..1. gggg 2211\n1: {thing: stairs, facing: west}", "lift 0,0");

        tap(sim, Control.POINTER_STRIKE, TestLevels.one(sim, "gas").position());

        assertThat(TestLevels.buffs(sim, "pot")).contains("poisoned");
    }

    @Test
    void tapsStopAnAimOnTheGroundShortOfAThingBeforeTheyMeanIt() {
        Simulation sim = TestLevels.hold(TestLevels.play("@...c"), Command.TURN, 0, 0.5);
        controls.set(Control.SKILL_3, true, sim);
        List<Intent> shown = new ArrayList<>();
        for (int tap = 0; tap < 6; tap++) {
            Control[] way =
                    tap < 2 ? new Control[] {Control.LEFT, Control.UP} : new Control[] {Control.RIGHT, Control.DOWN};
            set(sim, true, way);
            set(sim, false, way);
            run(sim, 0.1, Vec3.ZERO);
            shown.add(controls.preview(sim, Vec3.ZERO).orElseThrow());
        }

        float reach = sim.level().skills().get(2).skill().reach();
        assertThat(shown)
                .anyMatch(intent ->
                        intent.acts() && GroundMath.distance(sim.hero().position(), intent.aim()) > reach - 0.01f);
        assertThat(shown.get(5).refusal().map(Refusal::reason)).contains(Refusal.Reason.TOO_FAR);
    }

    @Test
    void anAimSteeredAsFarAsItGoesSaysThatTheNextThingIsTooFar() {
        Simulation sim = TestLevels.play("@...c");
        set(sim, true, Control.SKILL_3, Control.RIGHT, Control.DOWN);
        run(sim, 3, Vec3.ZERO);
        assertThat(controls.preview(sim, Vec3.ZERO).orElseThrow().refusal().map(Refusal::reason))
                .contains(Refusal.Reason.TOO_FAR);
    }
}
