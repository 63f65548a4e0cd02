package dev.emberfen.game.client.ui;

import com.jme3.app.SimpleApplication;
import dev.emberfen.game.client.audio.Audio;
import dev.emberfen.game.client.input.GamepadState;
import dev.emberfen.game.client.ui.text.Typefaces;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.settings.Settings;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** The services, such as audio, settings and assets, that the game and the workshop share while the window is open. */
public record AppServices(
        SimpleApplication app,
        Assets assets,
        UserHome home,
        Settings settings,
        Audio audio,
        Typefaces typefaces,
        Supplier<List<GamepadState>> pads,
        IntFunction<Optional<String>> layout,
        ModeSwitcher modes) {}
