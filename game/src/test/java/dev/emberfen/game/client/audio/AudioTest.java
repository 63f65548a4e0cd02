package dev.emberfen.game.client.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioSource;
import com.jme3.audio.AudioStream;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.SoundPack;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.TestRecordings;
import dev.emberfen.game.client.audio.device.SoundOutput;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(30)
class AudioTest {
    private final Simulation sim = TestLevels.play("@..f");
    private final FakeAudioRenderer speakers = new FakeAudioRenderer();

    @TempDir
    Path folder;

    private void runUntil(Audio audio, BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            audio.update(0.01f, sim, "", AudioMode.PLAYING);
            Thread.sleep(5);
        }
    }

    private static Optional<SoundOutput> device(FakeAudioRenderer speakers, BooleanSupplier connected) {
        return Optional.of(new SoundOutput() {
            @Override
            public AudioRenderer renderer() {
                return speakers.renderer;
            }

            @Override
            public boolean isConnected() {
                return connected.getAsBoolean();
            }

            @Override
            public void close() {}
        });
    }

    @Test
    void anUnpluggedDeviceIsReleasedAndTheNextPlaysAtTheSameVolume() throws InterruptedException {
        FakeAudioRenderer next = new FakeAudioRenderer();
        AtomicReference<FakeAudioRenderer> plugged = new AtomicReference<>(speakers);
        try (Audio audio = new Audio(
                Assets.find(),
                Features.ALL,
                () -> Optional.ofNullable(plugged.get())
                        .flatMap(now -> device(now, () -> now.equals(plugged.get()))))) {
            audio.setVolumes(1, 0.5f, 1, 1);
            runUntil(audio, () -> !speakers.started.isEmpty());
            plugged.set(null);
            runUntil(audio, () -> speakers.playing().isEmpty());
            plugged.set(next);
            runUntil(audio, () -> !next.started.isEmpty());
            assertThat(next.started)
                    .filteredOn(source -> source.getAudioData() instanceof AudioStream)
                    .singleElement()
                    .returns(0.2f, AudioSource::getVolume);
        }
    }

    /** Runs until the only loop with a position is one of about this length, by which the sounds are told apart. */
    private void runUntilFireLoopsFor(double seconds, Audio audio, Simulation level) throws InterruptedException {
        TestLevels.run(level, 0.2);
        List<Float> lengths = List.of();
        while (lengths.size() != 1 || Math.abs(lengths.get(0) - seconds) > 0.05) {
            audio.update(0.05f, level, "", AudioMode.PLAYING);
            Thread.sleep(5);
            lengths = speakers.playing().stream()
                    .filter(source -> source.isLooping() && source.isPositional())
                    .map(source -> source.getAudioData().getDuration())
                    .toList();
        }
    }

    @Test
    @Tag("slow")
    void aPacksSoundIsHeardOnlyWhileItIsPlayedAndFollowsAReload() throws IOException, InterruptedException {
        SoundPack pack = SoundPack.in(folder).with("sounds/burning.wav", TestRecordings.wav(1));
        try (Audio audio = new Audio(Assets.find(), Features.ALL, () -> device(speakers, () -> true))) {
            runUntilFireLoopsFor(1, audio, pack.play("@..f"));
            runUntilFireLoopsFor(
                    2,
                    audio,
                    pack.with("sounds/burning.wav", TestRecordings.wav(2)).play("@..f"));
            runUntilFireLoopsFor(7, audio, sim);
        }
    }

    @Test
    void withNoDeviceItNeedsNoFiles() {
        try (Audio audio = new Audio(new Assets(folder), Features.ALL, Optional::empty)) {
            audio.setVolumes(1, 1, 1, 1);
            audio.update(0.1f, sim, "fen", AudioMode.PLAYING);
            audio.onEvents(sim, sim.step(Command.STAND));
            audio.play(UiSound.GO);
        }
    }

    @Test
    void volumesGivenBeforeItIsReadyAreKeptAndClosingStopsAll() throws InterruptedException {
        try (Audio audio = new Audio(Assets.find(), Features.ALL, () -> device(speakers, () -> true))) {
            audio.setVolumes(1, 0.5f, 1, 1);
            runUntil(audio, () -> !speakers.started.isEmpty());
            assertThat(speakers.started.get(0).getVolume()).isEqualTo(0.2f);
        }
        assertThat(speakers.playing()).isEmpty();
    }

    @Test
    void aBadFileIsReportedOnce() throws IOException {
        Path file = Files.writeString(
                Files.createDirectory(folder.resolve("sounds")).resolve("a.yaml"), "format: 1\nsongs:");
        try (Audio audio = new Audio(new Assets(folder), Features.ALL, () -> device(speakers, () -> true))) {
            assertThatThrownBy(() -> runUntil(audio, () -> false))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageStartingWith(file + ":2: error:");
            audio.update(0.1f, sim, "", AudioMode.PLAYING);
        }
    }
}
