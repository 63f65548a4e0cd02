package dev.emberfen.game.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.Scenes;
import dev.emberfen.game.content.Deed;
import dev.emberfen.game.content.Direction;
import dev.emberfen.game.sim.Act;
import dev.emberfen.game.sim.Simulation;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControlsTest {
    private final Controls controls = new Controls();
    private final Simulation sim = Scenes.play("""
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
        assertThat(controls.command(sim, Vec3.ZERO).move()).isEqualTo(Direction.EAST.vector());
        assertThat(controls.command(sim, Vec3.ZERO).move().length()).isZero();
    }

    @Test
    void aPressWaitsUntilTheHeroIsFree() {
        tap(Control.HANDS);
        run(2, Vec3.ZERO);
        tap(Control.STRIKE);
        run(Act.LIFT.ticks(), Vec3.ZERO);
        assertThat(sim.heroMind().act()).isEqualTo(Act.HOLD_OUT);
    }

    @ParameterizedTest
    @CsvSource({"2, DROP", "4, THROW"})
    void theSecondButtonPutsDownNearAndThrowsFar(float column, Deed deed) {
        Vec3 pointer = new Vec3(column, 0, 1);
        tap(Control.POINTER_HANDS);
        run(30, new Vec3(2, 0, 1));
        controls.set(Control.POINTER_HANDS, true, sim);
        assertThat(controls.preview(sim, pointer).deed()).isEqualTo(deed);
        assertThat(controls.command(sim, pointer).deed()).isNull();
        controls.set(Control.POINTER_HANDS, false, sim);
        assertThat(controls.command(sim, pointer).deed()).isEqualTo(deed);
    }
}
