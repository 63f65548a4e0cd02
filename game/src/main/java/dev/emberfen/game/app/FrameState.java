package dev.emberfen.game.app;

import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;

/** An app state that does all its work in {@code update}, and need not say so four times. */
abstract class FrameState extends BaseAppState {
    @Override
    protected void initialize(Application app) {}

    @Override
    protected void cleanup(Application app) {}

    @Override
    protected void onEnable() {}

    @Override
    protected void onDisable() {}
}
