package dev.emberfen.game.client.ui;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.ui.text.Typefaces;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.save.Achievements;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * What the screens need from outside the session: the monitor, the keyboard layout, sound, fonts and the open pack.
 *
 * @param layout what the keyboard's own layout has on the key with this engine code, if that is a character
 * @param pack the folder or zip file of what is being played
 * @param faults what is wrong with its files now
 * @param saves what has been earned in each of its saves, by number
 */
public record PlatformServices(
        Assets assets,
        int monitorWidth,
        int monitorHeight,
        IntFunction<Optional<String>> layout,
        Consumer<UiSound> sound,
        Typefaces typefaces,
        Path pack,
        Supplier<List<Diagnostic>> faults,
        IntFunction<Optional<Achievements>> saves,
        ModeSwitcher modes) {
    boolean isPlaying(Path other) {
        return pack.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }

    boolean isCampaign() {
        return isPlaying(assets.campaign());
    }
}
