package dev.emberfen.game.client.audio;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.client.audio.playback.ClipBank;
import dev.emberfen.game.content.sound.PackSounds;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.DaemonThreads;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the sounds and their clips those of the pack that is being played, reading them on another thread. */
final class SoundLoader {
    private static final Logger LOG = Logger.getLogger(SoundLoader.class.getName());

    private final Assets assets;
    private final ClipBank bank;
    private final Executor background;
    private final AtomicInteger generation = new AtomicInteger();
    private volatile Sounds sounds;
    private @Nullable Rules followed;

    /** The one being heard, and the one before, which fades out. A theme's loops are large, so no others are kept. */
    private List<String> themes = List.of();

    /** {@code background} runs one task at a time. */
    SoundLoader(Assets assets, Sounds gamesOwn, ClipBank bank, Executor background) {
        this.assets = assets;
        this.bank = bank;
        this.background = background;
        sounds = gamesOwn;
        load(() -> {});
    }

    /** The game's own, until those of a pack have been read. */
    Sounds sounds() {
        return sounds;
    }

    /** Each reading of a pack makes new rules, so this follows a reload as well as a change of pack. */
    @SuppressWarnings("ReferenceEquality")
    void follow(Rules rules, String theme) {
        boolean sameTheme = !themes.isEmpty() && themes.get(0).equals(theme);
        if (rules != followed || !sameTheme) {
            themes = sameTheme
                    ? themes
                    : Stream.concat(Stream.of(theme), themes.stream().limit(1)).toList();
            followed = rules;
            load(() -> sounds = PackSounds.read(assets, rules));
        }
    }

    private void load(Runnable reading) {
        List<String> heard = themes;
        int thisGeneration = generation.incrementAndGet();
        BooleanSupplier wanted = () ->
                generation.get() == thisGeneration && !Thread.currentThread().isInterrupted();
        background.execute(() -> DaemonThreads.runLogged(() -> {
            if (wanted.getAsBoolean()) {
                try {
                    reading.run();
                } catch (InvalidInputException e) {
                    // It was good when the pack was opened, and the next reading of the pack will tell the designer.
                    LOG.warning(e::getMessage);
                }
                bank.fill(sounds, heard.stream().map(sounds::theme).toList(), wanted);
            }
        }));
    }
}
