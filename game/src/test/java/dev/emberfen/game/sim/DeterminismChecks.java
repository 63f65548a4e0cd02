package dev.emberfen.game.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.stream.JsonReader;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.sim.save.KeyframeCodec;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Ticks;
import java.io.IOException;
import java.io.StringReader;

/** Checks that a level plays the same at any budget, after a rewind, and after being saved and loaded. */
public final class DeterminismChecks {
    private static final int SMALL_BUDGET = 7;

    private DeterminismChecks() {}

    public static void check(Level level, double seconds) throws IOException {
        Simulation live = new Simulation(level);
        Simulation sliced = new Simulation(level, SMALL_BUDGET);
        Simulation loaded = new Simulation(level);
        KeyframeCodec writer = new KeyframeCodec(level);
        KeyframeCodec reader = new KeyframeCodec(level);
        while (live.tick() < Ticks.of(seconds)) {
            Keyframe start = live.keyframe();
            loaded.restore(reader.readKeyframe(
                    new JsonReader(new StringReader(writer.write(start).toString())), () -> {}));
            StateValidator.afterRestoring(loaded);
            long hash = play(live, Ticks.PER_KEYFRAME);
            assertThat(play(loaded, Ticks.PER_KEYFRAME))
                    .as("loaded at %d", start.tick())
                    .isEqualTo(hash);
            // Past the keyframe and into the middle of a beat, and then back.
            play(sliced, Ticks.PER_KEYFRAME + Ticks.PER_BEAT + 1);
            sliced.restore(start);
            assertThat(play(sliced, Ticks.PER_KEYFRAME))
                    .as("rewound to %d", start.tick())
                    .isEqualTo(hash);
        }
    }

    private static long play(Simulation sim, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            sim.step(Command.STAND);
        }
        return sim.hash();
    }
}
