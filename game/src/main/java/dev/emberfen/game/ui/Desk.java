package dev.emberfen.game.ui;
import java.util.function.IntFunction;
import java.util.Optional;
import java.util.function.Consumer;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.audio.Cue;

/**
 * What the screens need to know of the machine, and can ask of it.
 *
 * @param layout what the keyboard's own layout has on the key with this engine code, if that is a character
 */
public record Desk(Assets assets, int monitorWidth, int monitorHeight, IntFunction<Optional<String>> layout, Consumer<Cue> sound, Runnable quit) {}
