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
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    @Test
    void aTapOfRewindUndoesAndAHoldScrubs() {
        tap(Control.REWIND);
        controls.set(Control.REWIND, true, sim);
        controls.update(0.2f, Vec3.ZERO, Vec3.ZERO);
        controls.update(0.2f, Vec3.ZERO, Vec3.ZERO);
        controls.set(Control.REWIND, false, sim);
        assertThat(controls.view().takeUndos())
                .as("two slow frames are still a tap")
                .isEqualTo(2);

        controls.set(Control.REWIND, true, sim);
        IntStream.range(0, 20).forEach(frame -> controls.update(1 / 60f, Vec3.ZERO, Vec3.ZERO));
        assertThat(controls.view().isRewinding()).isTrue();
        controls.set(Control.REWIND, false, sim);
        assertThat(controls.view().takeUndos()).isZero();
    }

    @Test
    void aStoredBindingKeepsItsKeyFromANewControl() {
        settings.put(Map.of("bind.hands", "x, c, pad-b"));

        Bindings bindings = new Bindings(settings);

        assertThat(Stream.of("x", "c", "pad-b")
                        .map(name -> bindings.of(new Input(name)).orElseThrow()))
                .containsOnly(Control.HANDS);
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
        assertThat(controls.preview(sim, Vec3.ZERO).orElseThrow().skill()).isEqualTo("frost");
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
        assertThat(controls.view().isRewinding()).isTrue();
        tap(Control.REWIND);
        assertThat(controls.view().isRewinding()).isFalse();
        assertThat(controls.view().takeUndos()).isZero();

        tap(Control.LOOK);
        assertThat(controls.view().speed()).isZero();
        tap(Control.LOOK);
        assertThat(controls.view().speed()).isOne();
    }

    @Test
    void aClickWalksThereOrFetchesWhatIsThereUnlessThatIsTurnedOff() {
        tap(Control.POINTER_STRIKE);
        run(150, new Vec3(5, 0, 2));
        assertThat(sim.hero().tile()).isEqualTo(new Tile(5, 2));
        tap(Control.POINTER_STRIKE);
        run(150, one(sim, "branch").position());
        assertThat(sim.heroState().isCarrying()).isTrue();
        settings.set(Option.CLICK_TO_WALK, "off");
        tap(Control.POINTER_STRIKE);
        assertThat(controls.command(sim, Vec3.ZERO).action()).isEqualTo(Action.STRIKE);
    }

    @Test
    void aButtonOnTheScreenArmsASkillForTheNextClick() {
        controls.armSkill(5);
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
