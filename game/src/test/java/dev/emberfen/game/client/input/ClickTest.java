package dev.emberfen.game.client.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Ticks;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a click means. */
class ClickTest extends ControlsFixture {
    @Test
    void aClickOnTheHerosOwnTileIsAMoveThatGoesNowhere() {
        Simulation sim = TestLevels.play(".@.");
        controls.set(Control.POINTER_STRIKE, true, sim);
        assertThat(controls.command(sim, at(sim, 1)).move().length()).isPositive();
        controls.set(Control.POINTER_STRIKE, false, sim);
        run(sim, 1, at(sim, 1));
        assertThat(GroundMath.distance(sim.hero().position(), at(sim, 1))).isLessThan(0.02f);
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
    void aThingIsHeldOutFromWhereItGetsIntoTheGas() {
        Simulation sim = TestLevels.play(
                "p@NG gggg 2211\n.... gggg 1111\nN: {thing: stairs, facing: west}", "lift 0,0", "walk 2,0");

        tap(sim, Control.POINTER_STRIKE, TestLevels.one(sim, "gas").position());

        assertThat(TestLevels.buffs(sim, "pot")).containsExactly("poisoned");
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
    void aClickWhileTheHeroIsBusyIsDoneAfterwards() {
        Simulation sim = TestLevels.play("@b.\n.,.", "lift 1,0");
        sim.step(Command.use(Action.STRIKE, new Vec3(0, 0.8f, 1)));

        tap(sim, Control.POINTER_STRIKE, new Vec3(2, 0.8f, 0));

        assertThat(sim.hero().tile()).isEqualTo(new Tile(2, 0));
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

    @Test
    void aBoxThatWhatIsCarriedDoesNothingToIsPushed() {
        Simulation sim = TestLevels.play("p@.c..", "lift 0,0");
        tap(sim, Control.POINTER_STRIKE, at(sim, 3));

        assertThat(TestLevels.tiles(sim, "crate")).containsExactly("4,0");
    }

    @Test
    void whatOnlyBreaksWhenFrozenIsStruckOnlyThen() {
        Simulation sim = TestLevels.play("@..1\n1: blight");
        controls.device().pointerMoved();
        assertThat(controls.preview(sim, at(sim, 3)).orElseThrow().verb()).isEqualTo(HeroActivity.NONE);

        tap(sim, Control.SKILL_3, at(sim, 3));
        tap(sim, Control.POINTER_STRIKE, at(sim, 3));
        assertThat(TestLevels.all(sim, "blight")).isEmpty();
    }

    @Test
    void aCastAtTheLowerThingOfAStackGoesToThatThing() {
        Simulation sim = TestLevels.play("@.1\n1: [block, pot]\nskills: [frost]");
        controls.device().pointerMoved();
        tap(sim, Control.CAST, TestLevels.one(sim, "block").position());

        assertThat(TestLevels.buffs(sim, "block")).containsExactly("frozen");
        assertThat(TestLevels.buffs(sim, "pot")).isEmpty();
    }

    @Test
    void aHeroWhoLeansOnAFenceGoesRoundItAndNotThrough() {
        Simulation sim = TestLevels.hold(TestLevels.play(".....\n====.\n.@..."), 0, -1, 1);
        assertThat(sim.hero().tile()).isEqualTo(new Tile(1, 1));

        tap(sim, Control.POINTER_STRIKE, at(sim, 1));
        assertThat(sim.hero().tile()).isEqualTo(new Tile(1, 0));
    }

    @Test
    void aWalkGoesOnThroughAGateThatHasOpenedSinceTheClick() {
        Simulation sim = TestLevels.play("@1....|..\n1: {thing: plate, sends: a, hold: 9}");
        tap(sim, Control.POINTER_STRIKE, at(sim, 8));

        assertThat(refusals).isEmpty();
        assertThat(sim.hero().tile()).isEqualTo(new Tile(8, 0));
    }

    @Test
    void aThrowThatWouldFallShortIntoAGapIsKept() {
        Simulation sim = TestLevels.play("p@..... gg....g", "lift 0,0");
        controls.device().pointerMoved();
        tap(sim, Control.THROW, at(sim, 6));

        assertThat(sim.heroState().isCarrying()).isTrue();
        assertThat(refusals).extracting(Refusal::reason).containsExactly(Refusal.Reason.TOO_FAR);
    }

    @Test
    void aCastDoesNotGoTheLongWayRound() {
        Simulation sim = TestLevels.play("@.p g.g\n... g.g\n... g.g\n... g.g\n... ggg\nskills: [flame]");
        controls.device().pointerMoved();
        tap(sim, Control.CAST, at(sim, 2));

        assertThat(sim.hero().tile()).isEqualTo(new Tile(0, 0));
        assertThat(refusals).extracting(Refusal::reason).containsExactly(Refusal.Reason.TOO_FAR);
    }

    @Test
    void aRationedCastIsNotSpentOnBareGround() {
        Simulation sim = TestLevels.play("@....\nskills: {frost: 1}");
        controls.device().pointerMoved();
        tap(sim, Control.CAST, at(sim, 2));

        assertThat(sim.heroState().castsLeft(sim.level().skills().get(0))).isOne();
        assertThat(refusals).extracting(Refusal::reason).containsExactly(Refusal.Reason.NOTHING_THERE);
    }

    @Test
    void theStrikeKeyGoesForWhatIsPointedAtEvenBehindTheHero() {
        Simulation sim = TestLevels.play("p@p", "lift 2,0", "drop 2,0");
        controls.device().pointerMoved();
        tap(sim, Control.STRIKE, at(sim, 0));

        assertThat(TestLevels.tiles(sim, "pot")).containsExactly("2,0");
    }

    @Test
    void aWalkGoesOnAfterALongStun() {
        Simulation sim = TestLevels.play("1.....\n1: {thing: hero, buffs: [stunned], seconds: 7}");
        tap(sim, Control.POINTER_STRIKE, at(sim, 5));
        run(sim, 5, at(sim, 5));

        assertThat(sim.hero().tile()).isEqualTo(new Tile(5, 0));
    }

    @Test
    void aClickPutsNothingDownOnStairs() {
        Simulation sim = TestLevels.play("p@N. gggg 2211\nN: {thing: stairs, facing: west}", "lift 0,0");
        tap(sim, Control.POINTER_HANDS, at(sim, 2));
        assertThat(sim.heroState().isCarrying()).isTrue();
        assertThat(refusals).extracting(Refusal::reason).containsExactly(Refusal.Reason.BLOCKED);
    }
}
