package dev.emberfen.game.ui;

import dev.emberfen.game.audio.Cue;
import dev.emberfen.game.platform.Assets;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * What the screens need to know of the machine, and can ask of it.
 *
 * @param layout what the keyboard's own layout has on the key with this engine code, if that is a character
 */
public record Desk(
        Assets assets,
        int monitorWidth,
        int monitorHeight,
        IntFunction<Optional<String>> layout,
        Consumer<Cue> sound,
        Runnable quit) {}
