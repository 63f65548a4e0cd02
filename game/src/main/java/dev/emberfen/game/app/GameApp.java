package dev.emberfen.game.app;

import static java.util.Objects.requireNonNull;

import com.jme3.input.lwjgl.GlfwKeyMap;
import com.jme3.system.AppSettings;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.client.audio.Audio;
import dev.emberfen.game.client.audio.device.OpenAlOutput;
import dev.emberfen.game.client.audio.device.SoundOutput;
import dev.emberfen.game.client.input.GamepadState;
import dev.emberfen.game.client.input.GlfwGamepads;
import dev.emberfen.game.client.ui.AppServices;
import dev.emberfen.game.client.ui.ModeSwitcher;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.text.Typefaces;
import dev.emberfen.game.client.ui.widget.LemurSetup;
import dev.emberfen.game.content.pack.PackInstaller;
import dev.emberfen.game.content.pack.PackList;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.platform.Windows;
import dev.emberfen.game.session.flow.LaunchRequest;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.workshop.Workshop;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** The game's main application: owns the window, and runs the current {@link AppMode} in it. */
public final class GameApp extends EngineApp implements ModeSwitcher {
    private static final int FRAMES_BEFORE_SOUND = 4;

    private final CompletableFuture<@Nullable Void> firstPicture = new CompletableFuture<>();
    private final Settings userSettings;
    private final Assets assets;
    private final Consumer<Diagnostic> warnings;
    private Supplier<List<GamepadState>> pads = new GlfwGamepads();
    private AppMode mode;
    private @Nullable Supplier<AppMode> next;
    private @Nullable Display display;
    private @Nullable AppServices services;
    private boolean paced = true;
    private int volumeRevision = -1;
    private int frames;
    private String title = "";

    GameApp(AppMode first, Assets assets, Consumer<Diagnostic> warnings) {
        super(assets);
        Icon.preload();
        mode = first;
        this.assets = assets;
        this.warnings = warnings;
        userSettings = new Settings(UserHome.ofUser().settings(), notice -> {
            warnings.accept(notice.detail());
            mode.showNotice(notice);
        });
    }

    /** Replaces the real gamepads. Call before the window opens. */
    public void usePads(Supplier<List<GamepadState>> others) {
        pads = others;
    }

    /** Removes the frame-rate limit. Call before the window opens. */
    public void uncapFrameRate() {
        paced = false;
    }

    public Settings userSettings() {
        return userSettings;
    }

    AppMode mode() {
        return mode;
    }

    /** The session, while a pack is being played. */
    public Optional<Session> session() {
        return mode instanceof PlayMode playing ? Optional.of(playing.session()) : Optional.empty();
    }

    /** The simulation being shown. */
    public Optional<SimView> sim() {
        return mode.sim();
    }

    @Override
    void configure(AppSettings engine, Display probed) {
        display = probed;
        if (!userSettings.isSet(Option.GRAPHICS)) {
            userSettings.set(Option.GRAPHICS, probed.software() ? "low" : "high");
        }
        List<Integer> size = WindowState.size(userSettings, probed);
        engine.setResolution(size.get(0), size.get(1));
        engine.setTitle(new Translations(assets, Translations.ENGLISH).get("game"));
        engine.setIcons(WindowIcon.sizes());
        engine.setResizable(true);
        engine.setVSync(userSettings.is(Option.VSYNC, "on"));
        // Without a real screen there is no refresh to wait for.
        engine.setFrameRate(paced && probed.software() ? Ticks.PER_SECOND : -1);
    }

    @Override
    void begin() {
        inputManager.deleteMapping(INPUT_MAPPING_EXIT);
        LemurSetup.start(this);
        services = new AppServices(
                this,
                assets,
                UserHome.ofUser(),
                userSettings,
                new Audio(assets, Features.ALL, this::openSoundOutput),
                new Typefaces(),
                pads,
                GameApp::keyOnThisLayout,
                this);
        stateManager.attach(new WindowState(userSettings, requireNonNull(display)));
        if (Windows.isCurrentSystem()) {
            stateManager.attach(new InputMethodState(() -> mode.isTyping()));
        }
        stateManager.attach(new FileDropState(files -> files.forEach(this::install)));
        stateManager.attach(new IdleState(() -> mode.isIdle(), pads));
        mode.begin(services, display);
    }

    private void install(String file) {
        try {
            mode.showInstalled(
                    Optional.of(new PackInstaller(assets, UserHome.ofUser()).install(Path.of(file))), List.of());
        } catch (InvalidInputException e) {
            mode.showInstalled(Optional.empty(), e.diagnostics());
        } catch (InvalidPathException e) {
            mode.showInstalled(
                    Optional.empty(),
                    List.of(Diagnostic.error("bad-file", new Place(file, 0), "cannot read the file")));
        }
    }

    /** Making the sounds takes a core for a second or two, which the first picture needs more. */
    private Optional<SoundOutput> openSoundOutput() {
        firstPicture.join();
        return OpenAlOutput.open();
    }

    private static Optional<String> keyOnThisLayout(int code) {
        int key = GlfwKeyMap.fromJmeKeyCode(code);
        return key <= 0 ? Optional.empty() : Optional.ofNullable(GLFW.glfwGetKeyName(key, 0));
    }

    @Override
    public void loseFocus() {
        mode.loseFocus();
    }

    /** The title bar says where the player is, which is also what a task switcher and a screen reader give. */
    @Override
    public void simpleUpdate(float seconds) {
        AppServices shared = requireNonNull(services);
        if (frames < FRAMES_BEFORE_SOUND && ++frames == FRAMES_BEFORE_SOUND) {
            firstPicture.complete(null);
        }
        String now = mode.update(seconds);
        if (!now.equals(title)) {
            title = now;
            context.setTitle(now);
        }
        if (volumeRevision != userSettings.revision()) {
            volumeRevision = userSettings.revision();
            shared.audio()
                    .setVolumes(
                            userSettings.fraction(Option.VOLUME),
                            userSettings.fraction(Option.MUSIC),
                            userSettings.fraction(Option.EFFECTS),
                            userSettings.fraction(Option.AMBIENCE));
        }
        Supplier<AppMode> following = next;
        if (following != null) {
            next = null;
            mode.end(shared);
            // Close first, as the next mode may read the save that this one writes.
            mode.close();
            mode = following.get();
            mode.begin(shared, requireNonNull(display));
        }
    }

    @Override
    void finish() {
        firstPicture.complete(null);
        Optional.ofNullable(services).ifPresent(shared -> shared.audio().close());
    }

    @Override
    public void play(Path pack) {
        LaunchRequest.Loaded loaded =
                new LaunchRequest(pack, LaunchRequest.readFully(pack, assets, Features.ALL), Optional.empty()).read();
        next = () -> new PlayMode(loaded, assets, warnings);
    }

    @Override
    public void edit(Path pack) {
        next = () -> new WorkshopMode(new Workshop(pack, Optional.empty(), assets, UserHome.ofUser()), false);
    }

    @Override
    public void choosePackToEdit() {
        next = () -> new WorkshopMode(
                new Workshop(
                        new PackList(assets, UserHome.ofUser()).lastChanged(),
                        Optional.empty(),
                        assets,
                        UserHome.ofUser()),
                true);
    }

    @Override
    public void quit() {
        stop();
    }
}
