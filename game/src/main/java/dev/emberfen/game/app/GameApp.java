package dev.emberfen.game.app;

import static java.util.Objects.requireNonNull;

import com.jme3.input.lwjgl.GlfwKeyMap;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import dev.emberfen.elements.core.Names;
import dev.emberfen.game.audio.Audio;
import dev.emberfen.game.input.Bindings;
import dev.emberfen.game.input.Controls;
import dev.emberfen.game.input.Devices;
import dev.emberfen.game.input.GlfwPads;
import dev.emberfen.game.input.Pad;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.Option;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.session.Settings;
import dev.emberfen.game.sim.Ticks;
import dev.emberfen.game.ui.Desk;
import dev.emberfen.game.ui.ScreenState;
import dev.emberfen.game.ui.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** The game in its window. */
public final class GameApp extends EngineApp {
    private final Session session;
    private final Settings chosen;
    private final Assets assets;
    private Supplier<List<Pad>> pads = new GlfwPads();
    private @Nullable Display display;
    private @Nullable Devices devices;
    private @Nullable ScreenState screens;
    private String title = "";

    public GameApp(Session session, Settings settings, Assets assets) {
        super(assets);
        this.session = session;
        this.chosen = settings;
        this.assets = assets;
    }

    /** In place of those that are plugged in. Call before {@link #open}. */
    public void usePads(Supplier<List<Pad>> others) {
        pads = others;
    }

    /** Opens the window, and returns when it is closed. */
    public void open() {
        run(JmeContext.Type.Display);
    }

    @Override
    void configure(AppSettings engine, Display probed) {
        display = probed;
        if (!chosen.isSet(Option.GRAPHICS)) {
            chosen.set(Option.GRAPHICS, probed.software() ? "low" : "high");
        }
        List<Integer> size = WindowState.size(chosen, probed);
        engine.setResolution(size.get(0), size.get(1));
        engine.setTitle(new Words(assets, Words.ENGLISH).get("game"));
        engine.setResizable(true);
        engine.setVSync(chosen.is(Option.VSYNC, "on"));
        // Without a real screen there is no refresh to wait for.
        engine.setFrameRate(probed.software() ? Ticks.PER_SECOND : -1);
    }

    @Override
    boolean wantsSound() {
        return true;
    }

    @Override
    void begin() {
        inputManager.deleteMapping(INPUT_MAPPING_EXIT);
        Display monitor = requireNonNull(display);
        Controls controls = new Controls(chosen);
        Bindings bindings = new Bindings(chosen);
        Audio audio = new Audio(assets, getAudioRenderer());
        Desk desk =
                new Desk(assets, monitor.width(), monitor.height(), GameApp::keyOnThisLayout, audio::play, this::stop);
        screens = new ScreenState(session, chosen, bindings, controls, desk, guiNode);
        devices = new Devices(session, controls, bindings, chosen, screens, pads);
        inputManager.addRawInputListener(devices);
        stateManager.attachAll(
                new WindowState(chosen, monitor),
                new LevelState(session, controls, chosen, audio, rootNode),
                screens,
                new SoundState(audio, session, chosen));
    }

    private static Optional<String> keyOnThisLayout(int code) {
        int key = GlfwKeyMap.fromJmeKeyCode(code);
        return key <= 0 ? Optional.empty() : Optional.ofNullable(GLFW.glfwGetKeyName(key, 0));
    }

    @Override
    public void loseFocus() {
        if (devices != null) {
            devices.lose();
        }
    }

    /** The title bar says where the player is, which is also what a task switcher and a screen reader give. */
    @Override
    public void simpleUpdate(float seconds) {
        requireNonNull(devices).poll(seconds);
        Words words = requireNonNull(screens).words();
        String level =
                session.isOnTitle() ? "" : words.name(session.sim().level().name()) + " - ";
        String now = switch (session.phase()) {
                    case STARTING, LOADING, TITLE, READY, PLAYING, ENDING -> "";
                    case MAP, JOURNAL, OPTIONS, CREDITS, PAUSED, WON, DEFEATED, WATCHED ->
                        words.get(Names.key(session.phase().name())) + " - ";
                }
                + level
                + words.get("game");
        if (!now.equals(title)) {
            title = now;
            context.setTitle(now);
        }
    }
}
