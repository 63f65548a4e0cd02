package dev.emberfen.game.client.ui.widget;

import com.jme3.app.Application;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.event.KeyInterceptState;
import com.simsilica.lemur.event.MouseAppState;
import com.simsilica.lemur.focus.FocusNavigationState;

/** Starts Lemur for layout and drawing, with its own input handling off. */
public final class LemurSetup {
    private LemurSetup() {}

    /** {@link UiInput} handles pointer, keys and pad, and Lemur would otherwise act on them a second time. */
    public static void start(Application app) {
        GuiGlobals.initialize(app);
        app.getStateManager().detach(app.getStateManager().getState(FocusNavigationState.class));
        app.getStateManager().getState(MouseAppState.class).setEnabled(false);
        app.getStateManager().getState(KeyInterceptState.class).setEnabled(false);
    }
}
