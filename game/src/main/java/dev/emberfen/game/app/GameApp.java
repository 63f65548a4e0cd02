package dev.emberfen.game.app;

import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import dev.emberfen.game.input.Controls;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.sim.Ticks;
import dev.emberfen.game.ui.ScreenState;
import dev.emberfen.game.ui.Words;

/** The game in its window. */
public final class GameApp extends EngineApp {
    private static final int SAMPLES = 4;

    private final Session session;
    private final Words words;
    private String title = "";

    public GameApp(Session session, Assets assets) {
        super(assets);
        this.session = session;
        words = new Words(assets);
    }

    /** Opens the window, and returns when it is closed. */
    public void open() {
        run(JmeContext.Type.Display);
    }

    @Override
    void configure(AppSettings settings, Display display) {
        int fitting = Math.min(display.width() * 9 / 16, display.height());
        int height = Math.min(fitting, display.software() ? 720 : Math.max(720, fitting * 3 / 4));
        settings.setResolution(height * 16 / 9, height);
        settings.setTitle(words.get("game"));
        settings.setResizable(true);
        settings.setVSync(true);
        // Without a real screen there is no refresh to wait for.
        settings.setFrameRate(display.software() ? Ticks.PER_SECOND : -1);
        settings.setSamples(display.software() ? 0 : SAMPLES);
    }

    @Override
    void begin() {
        inputManager.deleteMapping(INPUT_MAPPING_EXIT);
        Controls controls = new Controls();
        stateManager.attach(new LevelState(session, controls, rootNode));
        stateManager.attach(new ScreenState(session, controls, words, guiNode));
    }

    /** The title bar says where the player is, which is also what a task switcher and a screen reader give. */
    @Override
    public void simpleUpdate(float seconds) {
        String level = session.sim().level().name() + " - ";
        String now = switch (session.phase()) {
                    case TITLE -> "";
                    case READY, PLAYING, WATCHED -> level;
                    case PAUSED -> words.get("paused") + " - " + level;
                    case WON -> words.get("won") + " - " + level;
                    case DEFEATED -> words.get("defeated") + " - " + level;
                }
                + words.get("game");
        if (!now.equals(title)) {
            title = now;
            context.setTitle(now);
        }
    }
}
