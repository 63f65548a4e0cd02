package dev.emberfen.game.client.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a click means, and what is shown when it or a key cannot be obeyed. */
class ClickTest {
    private final Controls controls = new Controls(new Settings());
    private final List<Refusal> refusals = new ArrayList<>();

    private void run(Simulation sim, double seconds, Vec3 pointer) {
        for (int tick = 0; tick < Ticks.of(seconds); tick++) {
            sim.step(controls.command(sim, pointer));
            controls.takeRefusal().ifPresent(refusals::add);
        }
    }

    private void tap(Simulation sim, Control control, Vec3 pointer) {
        controls.set(control, true, sim);
        run(sim, 0.1, pointer);
        controls.set(control, false, sim);
        run(sim, 5, pointer);
    }

    private static Vec3 at(Simulation sim, int column) {
        return sim.coverage().floor(new Tile(column, 0)).orElse(new Vec3((float) column, 0.8f, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            p | LIFT
            r | LIFT
            , | STRIKE
            c | PUSH
            T | NONE
            f | NONE
            E | NONE
            """)
    void whatIsShownUnderThePointerIsWhatTheClickDoes(String thing, HeroActivity meaning) {
        Simulation sim = TestLevels.play("@..." + thing + "..\n.......");
        controls.device().pointerMoved();
        assertThat(controls.preview(sim, at(sim, 4)).orElseThrow().verb()).isEqualTo(meaning);

        controls.set(Control.POINTER_STRIKE, true, sim);
        controls.set(Control.POINTER_STRIKE, false, sim);
        Set<HeroActivity> done = EnumSet.of(HeroActivity.NONE);
        for (int tick = 0; tick < Ticks.of(4); tick++) {
            sim.step(controls.command(sim, at(sim, 4)));
            done.add(sim.heroState().activity());
        }

        assertThat(done).isEqualTo(EnumSet.of(HeroActivity.NONE, meaning));
        assertThat(sim.hero().tile().x()).isGreaterThanOrEqualTo(3);
        assertThat(sim.outcome()).isEqualTo(thing.equals("E") ? Outcome.WON : Outcome.PLAYING);
    }

    @Test
    void aClickMeansTheSameAfterWalkingWithTheKeys() {
        Simulation sim = TestLevels.play("@p...\n.....");
        tap(sim, Control.UP, Vec3.ZERO);

        tap(sim, Control.POINTER_STRIKE, at(sim, 1));

        assertThat(sim.heroState().isCarrying()).isTrue();
    }

    @Test
    void whereNothingCanBePutDownAShortHoldIsAlreadyAThrow() {
        Simulation sim = TestLevels.play("@p.W.");
        tap(sim, Control.POINTER_HANDS, at(sim, 1));

        controls.set(Control.POINTER_HANDS, true, sim);
        run(sim, 0.1, at(sim, 4));
        assertThat(controls.preview(sim, at(sim, 4)).orElseThrow().acts()).isFalse();
        run(sim, 0.2, at(sim, 4));

        assertThat(controls.preview(sim, at(sim, 4)).orElseThrow().verb()).isEqualTo(HeroActivity.THROW);
    }

    @Test
    void theSecondButtonFetchesAndPutsDownFromAnyDistanceAndThrowsOnlyWhenHeld() {
        Simulation sim = TestLevels.play("@...p......");
        tap(sim, Control.POINTER_HANDS, at(sim, 4));
        tap(sim, Control.POINTER_HANDS, at(sim, 7));
        assertThat(TestLevels.tiles(sim, "pot")).containsExactly("7,0");

        tap(sim, Control.POINTER_HANDS, at(sim, 7));
        controls.set(Control.POINTER_HANDS, true, sim);
        run(sim, 0.6, at(sim, 9));
        assertThat(controls.preview(sim, at(sim, 9)).orElseThrow().verb()).isEqualTo(HeroActivity.THROW);
        controls.set(Control.POINTER_HANDS, false, sim);

        assertThat(controls.command(sim, at(sim, 9)).action()).isEqualTo(Action.THROW);
    }

    @Test
    void aClickCarriesAFlameRoundWhatItWouldLight() {
        Simulation sim = TestLevels.play("B@..,...\n........\n........\n........", "lift 0,0");

        tap(sim, Control.POINTER_STRIKE, at(sim, 7));

        assertThat(sim.hero().tile()).isEqualTo(new Tile(7, 0));
        assertThat(TestLevels.buffs(sim, "dry-grass")).isEmpty();
    }

    @Test
    void aThingIsHeldOutFromWhereItGetsIntoTheGas() {
        Simulation sim = TestLevels.play(
                "p@NG gggg 2211\n.... gggg 1111\nN: {thing: stairs, facing: west}", "lift 0,0", "walk 2,0");

        tap(sim, Control.POINTER_STRIKE, TestLevels.one(sim, "gas").position());

        assertThat(TestLevels.buffs(sim, "pot")).containsExactly("poisoned");
    }

    @Test
    void twoKeysThatComeUpUnevenlyLeaveTheHeroFacingAlongTheGrid() {
        Simulation sim = TestLevels.play("@......\n.......");
        controls.set(Control.DOWN, true, sim);
        controls.set(Control.RIGHT, true, sim);
        run(sim, 0.5, Vec3.ZERO);

        controls.set(Control.RIGHT, false, sim);
        run(sim, 0.08, Vec3.ZERO);
        controls.set(Control.DOWN, false, sim);
        run(sim, 0.5, Vec3.ZERO);

        assertThat(GroundMath.heading(sim.hero().facing()).x()).isGreaterThan(0.99f);
    }

    @Test
    void aCastAtWaterUnderAHighBridgeWalksIntoRangeOfTheWater() {
        Simulation sim = new Simulation(TestLevels.RELEASED.level("three-hearts"));
        controls.armSkill(2);

        tap(sim, Control.POINTER_STRIKE, new Vec3(6.1f, 0.67f, 5));

        assertThat(refusals).isEmpty();
        assertThat(sim.thingsOn(new Tile(6, 5))).anyMatch(thing -> sim.has(thing, Effect.Floor.class));
    }

    @Test
    void theOtherButtonGivesUpAThrowAndDoesNothingElse() {
        Simulation sim = TestLevels.play("b@......", "lift 0,0");
        controls.set(Control.POINTER_HANDS, true, sim);
        run(sim, 1, at(sim, 6));

        tap(sim, Control.POINTER_STRIKE, at(sim, 6));
        controls.set(Control.POINTER_HANDS, false, sim);
        run(sim, 1, at(sim, 6));

        assertThat(sim.heroState().isCarrying()).isTrue();
        assertThat(sim.hero().tile()).isEqualTo(new Tile(1, 0));
    }

    @Test
    void theHeroWalksOnWhileTheNextThingIsAimed() {
        Simulation sim = TestLevels.play("@.......");
        controls.set(Control.POINTER_STRIKE, true, sim);
        controls.set(Control.POINTER_STRIKE, false, sim);
        run(sim, 0.3, at(sim, 6));

        controls.set(Control.CAST, true, sim);
        run(sim, 3, at(sim, 7));

        assertThat(sim.hero().tile()).isEqualTo(new Tile(6, 0));
    }

    @Test
    void theKeysMoveASpotsAimFromTileToTile() {
        Simulation sim = TestLevels.hold(TestLevels.play("@.... gwwww"), Command.TURN, 0, 0.5);
        controls.set(Control.SKILL_3, true, sim);
        controls.set(Control.DOWN, true, sim);
        controls.set(Control.RIGHT, true, sim);
        run(sim, 0.22, Vec3.ZERO);
        controls.set(Control.DOWN, false, sim);
        controls.set(Control.RIGHT, false, sim);

        controls.set(Control.SKILL_3, false, sim);
        run(sim, 1, Vec3.ZERO);

        assertThat(sim.things())
                .filteredOn(thing -> sim.has(thing, Effect.Floor.class))
                .extracting(Thing::tile)
                .containsExactly(new Tile(2, 0));
    }

    @Test
    void twoQuickCastsAreEachTheirOwnSkill() {
        Simulation sim = TestLevels.play("@....\nskills: {gust: 1, frost: 1}");
        for (Control skill : List.of(Control.SKILL_2, Control.SKILL_1)) {
            controls.set(skill, true, sim);
            controls.set(skill, false, sim);
        }

        run(sim, 2, Vec3.ZERO);

        assertThat(sim.heroState().spentCasts()).containsExactly("frost", "gust");
    }

    @Test
    void aHeroWhoStopsInTheCornerOfTheDoorwayStillLeaves() {
        Simulation sim = TestLevels.play("@.\n.E");
        while (!sim.hero().tile().equals(new Tile(1, 1))) {
            sim.step(Command.walk(new Vec3(0.2f, 0, 0.2f)));
        }
        assertThat(TestLevels.run(sim, 0.5).outcome()).isEqualTo(Outcome.PLAYING);

        run(sim, 1, Vec3.ZERO);

        assertThat(sim.outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void keysNeverAimASpotAtAPotInFlight() {
        Simulation sim = TestLevels.play("L.......\n...@....");
        TestLevels.hold(sim, 0, -Command.TURN, 0.5);
        controls.set(Control.SKILL_3, true, sim);
        int inFlight = 0;

        for (int tick = 0; tick < Ticks.of(4); tick++) {
            run(sim, 1.0 / 60, Vec3.ZERO);
            Intent shown = controls.preview(sim, Vec3.ZERO).orElseThrow();
            for (Thing pot : TestLevels.all(sim, "pot").stream()
                    .filter(Thing::isTumbling)
                    .toList()) {
                inFlight++;
                assertThat(shown.aim()).isNotEqualTo(pot.position());
            }
        }

        assertThat(inFlight).isPositive();
    }

    @Test
    void aThrowThatFallsShortSaysSo() {
        Simulation sim = TestLevels.play("b@......", "lift 0,0");
        controls.device().pointerMoved();
        controls.set(Control.THROW, true, sim);

        assertThat(controls.preview(sim, at(sim, 3)).orElseThrow().refusal()).isEmpty();
        assertThat(controls.preview(sim, at(sim, 7)).orElseThrow().refusal().map(Refusal::reason))
                .contains(Refusal.Reason.TOO_FAR);
    }

    @Test
    void whileAimingByKeysATapTurnsTheHeroAndNeitherWalksNorPushes() {
        Simulation sim = TestLevels.hold(TestLevels.play(".c@.."), -1, 0, 0.15);
        TestLevels.hold(sim, Command.TURN, 0, 0.5);
        Vec3 before = sim.hero().position();
        controls.set(Control.CAST, true, sim);

        controls.set(Control.UP, true, sim);
        controls.set(Control.LEFT, true, sim);
        run(sim, 1, Vec3.ZERO);

        assertThat(GroundMath.heading(sim.hero().facing()).x()).isLessThan(-0.99f);
        assertThat(GroundMath.distance(before, sim.hero().position())).isLessThan(0.01f);
        assertThat(TestLevels.tiles(sim, "crate")).containsExactly("1,0");
    }

    @Test
    void aClickWhileTheHeroIsBusyIsDoneAfterwards() {
        Simulation sim = TestLevels.play("@b.\n.,.", "lift 1,0");
        sim.step(Command.use(Action.STRIKE, new Vec3(0, 0.8f, 1)));

        tap(sim, Control.POINTER_STRIKE, new Vec3(2, 0.8f, 0));

        assertThat(sim.hero().tile()).isEqualTo(new Tile(2, 0));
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

    @Test
    void goingNearNeverDropsOffALedge() {
        Simulation sim = TestLevels.play("@...... gggg..g 2211112");

        tap(sim, Control.POINTER_STRIKE, at(sim, 6));

        assertThat(sim.hero().tile()).isEqualTo(new Tile(1, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            frost    | @......p gggggggg | 0
            frost    | @......p gg.....g | 1
            firebolt | @......p ggg#gggg | 1
            gust     | @......p gggggggg | 1
            firebolt | @..c...p gggggggg | 1
            """)
    void aCastOutOfReachWalksFirstOrIsKept(String skill, String map, int left) {
        Simulation sim = TestLevels.play(map + "\nskills: {" + skill + ": 1}");
        controls.device().pointerMoved();

        tap(sim, Control.CAST, at(sim, 7));

        assertThat(sim.heroState().castsLeft(sim.level().skills().get(0))).isEqualTo(left);
        assertThat(refusals).hasSize(left);
        assertThat(TestLevels.buffs(sim, "pot")).hasSize(1 - left);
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
    void anIdlePointerStopsAimingOnceThePlayerWalksWithTheKeys() {
        Simulation sim = TestLevels.play("@....");
        controls.device().pointerMoved();
        controls.set(Control.DOWN, true, sim);
        assertThat(controls.device().isPointing()).isTrue();

        controls.update(4, Vec3.ZERO, Vec3.ZERO);
        controls.set(Control.DOWN, true, sim);

        assertThat(controls.device().isPointing()).isFalse();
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
    void aBombIsHeldToAFlameOnlyAtTheSecondClick() {
        Simulation sim = TestLevels.play("1@.f\n1: {thing: pot, buffs: [poisoned], seconds: 60}", "lift 0,0");

        tap(sim, Control.POINTER_STRIKE, at(sim, 3));
        assertThat(refusals).extracting(Refusal::reason).containsExactly(Refusal.Reason.SETS_OFF);
        assertThat(TestLevels.all(sim, "pot")).hasSize(1);

        tap(sim, Control.POINTER_STRIKE, at(sim, 3));
        assertThat(TestLevels.all(sim, "pot")).isEmpty();
    }

    @Test
    void anAimAtAWallMovesAtOnceFromWhereItsMarkIs() {
        Simulation sim = TestLevels.play("@.. g##\n... g##\n... g##\nskills: [flame]");
        controls.set(Control.RIGHT, true, sim);
        controls.set(Control.DOWN, true, sim);
        run(sim, 0.5, Vec3.ZERO);
        controls.set(Control.RIGHT, false, sim);
        controls.set(Control.DOWN, false, sim);

        controls.set(Control.SKILL_1, true, sim);
        controls.set(Control.LEFT, true, sim);
        controls.set(Control.DOWN, true, sim);
        run(sim, 0.25, Vec3.ZERO);

        assertThat(Tile.at(controls.preview(sim, Vec3.ZERO).orElseThrow().aim()))
                .isEqualTo(new Tile(0, 1));
    }

    @Test
    void aConeAimedWithTwoKeysStaysAimedWhenOneComesUpLate() {
        Simulation sim = TestLevels.play("...\n.@.\n...\nskills: [gust]");
        controls.set(Control.SKILL_1, true, sim);
        controls.set(Control.UP, true, sim);
        controls.set(Control.RIGHT, true, sim);
        run(sim, 0.1, Vec3.ZERO);
        controls.set(Control.UP, false, sim);
        run(sim, 0.05, Vec3.ZERO);
        controls.set(Control.RIGHT, false, sim);
        run(sim, 0.5, Vec3.ZERO);

        Vec3 way = controls.preview(sim, Vec3.ZERO)
                .orElseThrow()
                .aim()
                .minus(sim.hero().position());
        assertThat(way.unit().dot(new Vec3(0, 0, -1))).isGreaterThan(0.99f);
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
    void theHeroTeetersOnALedgeBeforeSteppingOff() {
        Simulation sim = TestLevels.play("@.. ggg 311");
        controls.set(Control.RIGHT, true, sim);
        controls.set(Control.DOWN, true, sim);
        run(sim, 0.35, Vec3.ZERO);
        assertThat(sim.hero().tile().x()).isZero();
        run(sim, 0.5, Vec3.ZERO);
        assertThat(sim.hero().tile().x()).isPositive();
    }

    @Test
    void aPushFromOffCentreDoesNotGlanceOff() {
        Simulation sim = TestLevels.play("@c..\n....");
        for (int tick = 0; tick < 45; tick++) {
            Vec3 way = GroundMath.between(sim.hero().position(), new Vec3(0.12f, 0, 0.42f))
                    .times(3);
            sim.step(Command.walk(tick < 35 ? way : Direction.EAST.vector().times(Command.TURN)));
        }
        assertThat(controls.preview(sim, Vec3.ZERO).orElseThrow().verb()).isEqualTo(HeroActivity.PUSH);
        controls.set(Control.DOWN, true, sim);
        run(sim, 0.9, Vec3.ZERO);
        assertThat(TestLevels.one(sim, "crate").position().x()).isGreaterThan(1.9f);
    }

    @Test
    void anAimSteeredAsFarAsItGoesSaysThatTheNextThingIsTooFar() {
        Simulation sim = TestLevels.play("@...c");
        controls.set(Control.SKILL_3, true, sim);
        controls.set(Control.RIGHT, true, sim);
        controls.set(Control.DOWN, true, sim);
        run(sim, 3, Vec3.ZERO);
        assertThat(controls.preview(sim, Vec3.ZERO).orElseThrow().refusal().map(Refusal::reason))
                .contains(Refusal.Reason.TOO_FAR);
    }

    @Test
    void aClickPutsNothingDownOnStairs() {
        Simulation sim = TestLevels.play("p@N. gggg 2211\nN: {thing: stairs, facing: west}", "lift 0,0");
        tap(sim, Control.POINTER_HANDS, at(sim, 2));
        assertThat(sim.heroState().isCarrying()).isTrue();
        assertThat(refusals).extracting(Refusal::reason).containsExactly(Refusal.Reason.BLOCKED);
    }

    @Test
    void aFlameSentToWhereItWouldLightSomethingGoesToTheTileBeside() {
        Simulation sim = TestLevels.play("...\n.@B\n,..", "lift 2,1");
        tap(sim, Control.POINTER_STRIKE, sim.coverage().floor(new Tile(0, 1)).orElseThrow());
        assertThat(sim.hero().tile()).isEqualTo(new Tile(0, 0));
        assertThat(TestLevels.buffs(sim, "dry-grass")).isEmpty();
    }
}
