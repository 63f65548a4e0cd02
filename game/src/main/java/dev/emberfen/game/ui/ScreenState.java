package dev.emberfen.game.ui;

import static java.util.Objects.requireNonNull;

import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.input.KeyInput;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.focus.FocusNavigationState;
import dev.emberfen.game.input.Controls;
import dev.emberfen.game.session.Phase;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.view.mesh.Ease;
import org.jspecify.annotations.Nullable;

/** Shows the screen that fits the session's phase, and lays it out again whenever that or the window changes. */
public final class ScreenState extends BaseAppState {
    private static final float FADE_SECONDS = 0.45f;
    private static final int DUSK = 0x4f5678;

    /** All that a layout depends on. */
    private record Situation(Phase phase, Simulation sim, int jumps, int width, int height) {}

    private final Session session;
    private final Controls controls;
    private final Words words;
    private final Node gui;
    private final Node screen = new Node("screen");
    private final MenuKeys keys = new MenuKeys();
    private final Toasts toasts;
    private @Nullable Fonts fonts;
    private @Nullable Situation shown;
    private @Nullable Menu menu;
    private @Nullable Hud hud;
    private @Nullable Panel curtain;
    private float sinceCut;

    public ScreenState(Session session, Controls controls, Words words, Node gui) {
        this.session = session;
        this.controls = controls;
        this.words = words;
        this.gui = gui;
        toasts = new Toasts(session, words);
    }

    @Override
    protected void initialize(Application app) {
        GuiGlobals.initialize(app);
        // Menus keep their own choice, and Lemur's focus would answer the same keys a second time.
        getStateManager().detach(getState(FocusNavigationState.class));
        fonts = new Fonts(app.getAssetManager());
        app.getInputManager().addRawInputListener(keys);
    }

    @Override
    protected void cleanup(Application app) {
        app.getInputManager().removeRawInputListener(keys);
    }

    @Override
    protected void onEnable() {
        gui.attachChild(screen);
    }

    @Override
    protected void onDisable() {
        screen.removeFromParent();
    }

    @Override
    public void update(float seconds) {
        Camera camera = getApplication().getGuiViewPort().getCamera();
        Situation now = new Situation(
                session.phase(),
                session.sim(),
                session.isReplay() ? 0 : session.jumps(),
                camera.getWidth(),
                camera.getHeight());
        Kit kit = new Kit(requireNonNull(fonts), now.width(), now.height());
        if (!now.equals(shown)) {
            sinceCut = shown == null || shown.sim() != now.sim() || shown.jumps() != now.jumps() ? 0 : sinceCut;
            shown = now;
            layOut(kit);
        }
        toasts.update(Math.min(seconds, 0.2f), kit, screen);
        if (hud != null) {
            hud.update(session, controls);
        }
        // The frame that loads a level is long, and must not use the fade up.
        sinceCut += Math.min(seconds, 0.05f);
        if (curtain != null) {
            curtain.setAlpha(1 - Ease.smooth(sinceCut / FADE_SECONDS));
            curtain.setCullHint(sinceCut < FADE_SECONDS ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
        }
    }

    private void layOut(Kit kit) {
        screen.detachAllChildren();
        menu = new Screens(kit, words, session, getApplication()::stop)
                .build(screen)
                .orElse(null);
        hud = menu == null ? new Hud(kit, words, session.sim().level().name(), screen) : null;
        curtain = kit.put(kit.veil(DUSK, 1), 0, 0, screen);
        toasts.layOut(kit, screen);
    }

    private final class MenuKeys extends RawInputListenerAdapter {
        @Override
        public void onKeyEvent(KeyInputEvent event) {
            if (menu == null
                    || shown == null
                    || shown.phase() != session.phase()
                    || !event.isPressed()
                    || event.isRepeating()) {
                return;
            }
            switch (event.getKeyCode()) {
                case KeyInput.KEY_UP, KeyInput.KEY_W -> menu.move(-1);
                case KeyInput.KEY_DOWN, KeyInput.KEY_S, KeyInput.KEY_TAB -> menu.move(1);
                case KeyInput.KEY_RETURN, KeyInput.KEY_NUMPADENTER, KeyInput.KEY_SPACE -> menu.activate();
                default -> {}
            }
        }
    }
}
