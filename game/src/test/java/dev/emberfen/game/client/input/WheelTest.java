package dev.emberfen.game.client.input;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.input.event.MouseMotionEvent;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WheelTest {
    private final Wheel wheel = new Wheel();

    private List<Integer> turn(int... amounts) {
        return IntStream.of(amounts)
                .mapToObj(by -> wheel.turn(new MouseMotionEvent(0, 0, 0, 0, 0, by)))
                .toList();
    }

    @Test
    void aTrackpadsSmallStepsAddUpToNotches() {
        assertThat(turn(30, 30, 30, 30, 100, 30)).containsExactly(0, 0, 0, 1, 0, 1);
        assertThat(Wheel.notchesOf(new MouseMotionEvent(0, 0, 0, 0, 0, -30))).isEqualTo(-0.25f);
    }

    @Test
    void aWheelsNotchAlwaysCountsWhateverWasLeftOver() {
        assertThat(turn(100, -120, 120, 240)).containsExactly(0, -1, 1, 2);
    }
}
