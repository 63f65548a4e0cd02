package dev.emberfen.game.client.ui.widget;

import com.jme3.app.Application;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.event.MouseAppState;
import com.simsilica.lemur.focus.FocusNavigationState;

/** Starts Lemur for drawing alone. */
public final class LemurSetup {
    private LemurSetup() {}

    /** The screens serve pointer, keys and pad themselves, and Lemur's own handling would answer them a second time. */
    public static void start(Application app) {
        GuiGlobals.initialize(app);
        app.getStateManager().detach(app.getStateManager().getState(FocusNavigationState.class));
        app.getStateManager().getState(MouseAppState.class).setEnabled(false);
    }
}
