package dev.emberfen.game.client.input;

import static dev.emberfen.game.TestLevels.one;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.HeroActivity;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControlsTest {
    private final Settings settings = new Settings();
    private final Controls controls = new Controls(settings);
    private final Simulation sim = TestLevels.play("""
            ......
            .@b...
            ......
            """);

    private void tap(Control control) {
        controls.set(control, true, sim);
        controls.set(control, false, sim);
    }

    private void run(int ticks, Vec3 pointer) {
        IntStream.range(0, ticks).forEach(tick -> sim.step(controls.command(sim, pointer)));
    }

    @Test
    void aTapBetweenTwoTicksIsNotLost() {
        tap(Control.RIGHT);
        tap(Control.DOWN);
        assertThat(controls.command(sim, Vec3.ZERO)
                        .move()
                        .minus(Direction.EAST.vector())
                        .length())
                .isLessThan(1e-6f);
        assertThat(controls.command(sim, Vec3.ZERO).move().length()).isZero();
    }

    @Test
    void aPressWaitsUntilTheHeroIsFree() {
        tap(Control.HANDS);
        run(2, Vec3.ZERO);
        tap(Control.STRIKE);
        run(HeroActivity.LIFT.ticks(), Vec3.ZERO);
        assertThat(sim.heroState().activity()).isEqualTo(HeroActivity.HOLD_OUT);
    }

    @ParameterizedTest
    @CsvSource({"2, DROP", "4, THROW"})
    void theSecondButtonPutsDownNearAndThrowsFar(float column, Action action) {
        Vec3 pointer = new Vec3(column, 0, 1);
        tap(Control.POINTER_HANDS);
        run(30, new Vec3(2, 0, 1));
        controls.set(Control.POINTER_HANDS, true, sim);
        assertThat(controls.preview(sim, pointer).action()).isEqualTo(action);
        assertThat(controls.command(sim, pointer).action()).isNull();
        controls.set(Control.POINTER_HANDS, false, sim);
        assertThat(controls.command(sim, pointer).action()).isEqualTo(action);
    }

    @Test
    void twoPressesBetweenTwoTicksAreBothDone() {
        tap(Control.HANDS);
        tap(Control.STRIKE);
        run(HeroActivity.LIFT.ticks() + 2, Vec3.ZERO);
        assertThat(sim.heroState().activity()).isEqualTo(HeroActivity.HOLD_OUT);
    }

    @Test
    void movementCanFollowTheGrid() {
        settings.set(Option.MOVEMENT, "grid");
        tap(Control.UP);
        assertThat(controls.command(sim, Vec3.ZERO).move()).isEqualTo(Direction.NORTH.vector());
    }

    @Test
    void aSkillIsAimedWhileHeldAndCastWhenLetGo() {
        controls.set(Control.SKILL_3, true, sim);
        assertThat(controls.preview(sim, Vec3.ZERO).skill()).isEqualTo("frost");
        assertThat(controls.command(sim, Vec3.ZERO).action()).isNull();
        controls.set(Control.SKILL_3, false, sim);
        assertThat(controls.command(sim, Vec3.ZERO).skill()).isEqualTo("frost");
    }

    @Test
    void withToggleNothingHasToBeHeld() {
        settings.set(Option.HOLDING, "toggle");
        tap(Control.CAST);
        assertThat(controls.command(sim, Vec3.ZERO).action()).isNull();
        tap(Control.CAST);
        assertThat(controls.command(sim, Vec3.ZERO).skill()).isEqualTo("gust");
        tap(Control.REWIND);
        assertThat(controls.isRewinding()).isTrue();
        tap(Control.REWIND);
        assertThat(controls.isRewinding()).isFalse();
    }

    @Test
    void aClickWalksThereOrFetchesWhatIsThereUntilTheKeysAreUsed() {
        tap(Control.POINTER_STRIKE);
        run(150, new Vec3(5, 0, 2));
        assertThat(sim.hero().tile()).isEqualTo(new Tile(5, 2));
        tap(Control.POINTER_STRIKE);
        run(150, one(sim, "branch").position());
        assertThat(sim.heroState().isCarrying()).isTrue();
        tap(Control.LEFT);
        tap(Control.POINTER_STRIKE);
        assertThat(controls.command(sim, Vec3.ZERO).action()).isEqualTo(Action.STRIKE);
    }

    @Test
    void aButtonOnTheScreenArmsASkillForTheNextClick() {
        controls.armSkill(4);
        tap(Control.POINTER_STRIKE);
        assertThat(controls.command(sim, new Vec3(5, 0, 0))).isEqualTo(Command.cast("firebolt", new Vec3(5, 0, 0)));
        assertThat(controls.command(sim, new Vec3(5, 0, 0)).move().length()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0.15, 0", "0.2, 0", "0.575, 0.5", "0.95, 1", "1, 1"})
    void aStickIsStillInItsDeadZoneAndRisesSmoothlyFromThere(float pushed, float felt) {
        assertThat(GamepadState.stick(pushed * 0.6f, pushed * 0.8f, 0.2f).length())
                .isCloseTo(felt, within(1e-5f));
    }
}
