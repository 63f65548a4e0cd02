package dev.emberfen.game.ui;

import com.jme3.app.SimpleApplication;
import dev.emberfen.game.audio.Audio;
import dev.emberfen.game.input.Pad;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.Home;
import dev.emberfen.game.session.Settings;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** What every part of the game shares for as long as the window is open. */
public record Venue(
        SimpleApplication app,
        Assets assets,
        Home home,
        Settings settings,
        Audio audio,
        Typefaces typefaces,
        Supplier<List<Pad>> pads,
        IntFunction<Optional<String>> layout,
        Doors doors) {}
