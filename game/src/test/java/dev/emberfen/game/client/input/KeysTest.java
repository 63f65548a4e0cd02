package dev.emberfen.game.client.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Walking and aiming with the keys. */
class KeysTest extends ControlsFixture {

    @Test
    void twoKeysThatComeUpUnevenlyLeaveTheHeroFacingAlongTheGrid() {
        Simulation sim = TestLevels.play("@......\n.......");
        set(sim, true, Control.DOWN, Control.RIGHT);
        run(sim, 0.5, Vec3.ZERO);

        controls.set(Control.RIGHT, false, sim);
        run(sim, 0.08, Vec3.ZERO);
        controls.set(Control.DOWN, false, sim);
        run(sim, 0.5, Vec3.ZERO);

        assertThat(GroundMath.heading(sim.hero().facing()).x()).isGreaterThan(0.99f);
    }

    @Test
    void theKeysMoveASpotsAimFromTileToTile() {
        Simulation sim = TestLevels.hold(TestLevels.play("@.... gwwww"), Command.TURN, 0, 0.5);
        set(sim, true, Control.SKILL_3, Control.DOWN, Control.RIGHT);
        run(sim, 0.22, Vec3.ZERO);
        set(sim, false, Control.DOWN, Control.RIGHT);

        controls.set(Control.SKILL_3, false, sim);
        run(sim, 1, Vec3.ZERO);

        assertThat(sim.things())
                .filteredOn(thing -> sim.has(thing, Effect.Floor.class))
                .extracting(Thing::tile)
                .containsExactly(new Tile(2, 0));
    }

    @Test
    void theShortestTapMovesAnAimToTheNextTile() {
        Simulation sim = TestLevels.hold(TestLevels.play("@.... gwwww"), Command.TURN, 0, 0.5);
        controls.set(Control.SKILL_3, true, sim);
        Tile before = Tile.at(controls.preview(sim, Vec3.ZERO).orElseThrow().aim());
        set(sim, true, Control.DOWN, Control.RIGHT);
        set(sim, false, Control.DOWN, Control.RIGHT);
        run(sim, 0.1, Vec3.ZERO);
        assertThat(Tile.at(controls.preview(sim, Vec3.ZERO).orElseThrow().aim()))
                .isEqualTo(new Tile(before.x() + 1, 0));
    }

    @Test
    void facingAWallASpotGoesForWhatIsInReach() {
        Simulation sim = TestLevels.hold(TestLevels.play("c@. gg#"), Command.TURN, 0, 0.5);

        controls.set(Control.SKILL_3, true, sim);

        assertThat(Tile.at(controls.preview(sim, Vec3.ZERO).orElseThrow().aim()))
                .isEqualTo(new Tile(0, 0));
    }

    @ParameterizedTest
    @CsvSource({"2, 0, false", "1, 1, true"})
    void aCastAtBareGroundIsHeldBackOnlyForWhatIsJustBeyondItsReachAhead(int east, int south, boolean acts) {
        String row = ".".repeat(east) + "c" + ".".repeat(4 - east);
        String map = south == 0 ? "@" + row.substring(1) : "@....\n" + row;
        Simulation sim = TestLevels.hold(TestLevels.play(map + "\nskills: [flame]"), Command.TURN, 0, 0.5);
        controls.set(Control.SKILL_1, true, sim);
        assertThat(controls.preview(sim, Vec3.ZERO).orElseThrow().acts()).isEqualTo(acts);
    }

    @ParameterizedTest
    @CsvSource({"crate, true", "'{thing: pot, buffs: [poisoned], seconds: 60}', false"})
    void aCastThatIsHalfAStepShortTakesThatStepButNeverTowardABlast(String thing, boolean steps) {
        Simulation sim = TestLevels.play(".@1\n1: " + thing + "\nskills: [flame]");
        while (sim.hero().position().x() > 0.65f) {
            sim.step(Command.walk(new Vec3(-0.3f, 0, 0)));
        }
        TestLevels.hold(sim, Command.TURN, 0, 0.5);

        controls.set(Control.SKILL_1, true, sim);
        controls.set(Control.SKILL_1, false, sim);
        run(sim, 1.5, Vec3.ZERO);

        assertThat(refusals.isEmpty()).isEqualTo(steps);
        assertThat(sim.hero().position().x() > 0.7f).isEqualTo(steps);
        assertThat(sim.things().stream()
                        .flatMap(each -> sim.states(each).stream())
                        .anyMatch(state -> state.name().equals("burning")))
                .isEqualTo(steps);
    }

    @Test
    void aHeldAimStaysOnACreatureThatWalksPast() {
        Simulation sim = TestLevels.play(
                "1...... ggggggf\n....... .......\n..@.... ggggggg\n1: {thing: sheep, buffs: [burning], seconds: 30}\nskills: [gust]");
        TestLevels.hold(sim, -Command.TURN, -Command.TURN, 0.3);
        controls.set(Control.SKILL_1, true, sim);
        for (int tick = 0;
                tick < Ticks.of(20) && TestLevels.one(sim, "sheep").position().x() < 4;
                tick++) {
            run(sim, 1.0 / 60, Vec3.ZERO);
        }

        Vec3 passer = TestLevels.one(sim, "sheep").position();
        assertThat(passer.x()).isGreaterThanOrEqualTo(4);
        assertThat(controls.preview(sim, Vec3.ZERO).orElseThrow().aim()).isEqualTo(passer);
    }

    @Test
    void aTapNudgesALineAndAHoldSwingsItAllTheWayPastAnyTarget() {
        Simulation sim = TestLevels.play("......\n.c....\n......\n......\n..@...\nskills: [whirlwind]");
        TestLevels.hold(sim, Command.TURN, 0, 0.5);
        controls.set(Control.SKILL_1, true, sim);
        DoubleSupplier northward = () -> -GroundMath.between(
                        sim.hero().position(),
                        controls.preview(sim, Vec3.ZERO).orElseThrow().aim())
                .unit()
                .z();

        set(sim, true, Control.UP, Control.RIGHT);
        run(sim, 0.1, Vec3.ZERO);
        assertThat(northward.getAsDouble()).isBetween(0.1, 0.3);

        run(sim, 0.6, Vec3.ZERO);
        assertThat(northward.getAsDouble()).isGreaterThan(0.999);
        assertThat(sim.hero().tile()).isEqualTo(new Tile(2, 4));
    }

    @Test
    void keysAimAtWhatSlidesAheadAndNotAtTheWaterBeside() {
        Simulation sim = TestLevels.play("@k....... giiiiiiii\n......... gwwwwwwww\nskills: [frost]", "push east");
        Thing block = TestLevels.one(sim, "block");
        assertThat(block.isMovingPassively()).isTrue();
        controls.set(Control.SKILL_1, true, sim);

        assertThat(controls.preview(sim, Vec3.ZERO).orElseThrow().aim()).isEqualTo(block.position());
    }

    @Test
    void frostGoesForTheIceAheadAndNotForTheWaterBeside() {
        Simulation sim = TestLevels.play("@... gwgg\n.... gwwg\nskills: [frost]", "cast frost 1,0", "wait 1");
        controls.set(Control.SKILL_1, true, sim);

        assertThat(Tile.at(controls.preview(sim, Vec3.ZERO).orElseThrow().aim()))
                .isEqualTo(new Tile(1, 0));
    }

    @Test
    void twoQuickCastsAreEachTheirOwnSkill() {
        Simulation sim = TestLevels.play("@.k..\nk....\nskills: {gust: 1, frost: 1}");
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
    void whileAimingByKeysATapTurnsTheHeroAndNeitherWalksNorPushes() {
        Simulation sim = TestLevels.hold(TestLevels.play(".c@.."), -1, 0, 0.15);
        TestLevels.hold(sim, Command.TURN, 0, 0.5);
        Vec3 before = sim.hero().position();
        controls.set(Control.CAST, true, sim);

        set(sim, true, Control.UP, Control.LEFT);
        run(sim, 1, Vec3.ZERO);

        assertThat(GroundMath.heading(sim.hero().facing()).x()).isLessThan(-0.99f);
        assertThat(GroundMath.distance(before, sim.hero().position())).isLessThan(0.01f);
        assertThat(TestLevels.tiles(sim, "crate")).containsExactly("1,0");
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
    void anAimAtAWallMovesAtOnceFromWhereItsMarkIs() {
        Simulation sim = TestLevels.play("@.. g##\n... g##\n... g##\nskills: [flame]");
        set(sim, true, Control.RIGHT, Control.DOWN);
        run(sim, 0.5, Vec3.ZERO);
        set(sim, false, Control.RIGHT, Control.DOWN);

        set(sim, true, Control.SKILL_1, Control.LEFT, Control.DOWN);
        run(sim, 0.25, Vec3.ZERO);

        assertThat(Tile.at(controls.preview(sim, Vec3.ZERO).orElseThrow().aim()))
                .isEqualTo(new Tile(0, 1));
    }

    @Test
    void aConeAimedWithTwoKeysStaysAimedWhenOneComesUpLate() {
        Simulation sim = TestLevels.play("...\n.@.\n...\nskills: [gust]");
        set(sim, true, Control.SKILL_1, Control.UP, Control.RIGHT);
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
    void theHeroTeetersOnALedgeBeforeSteppingOff() {
        Simulation sim = TestLevels.play("@.. ggg 311");
        set(sim, true, Control.RIGHT, Control.DOWN);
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
}
