package dev.emberfen.game.app;

import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;

/** A base for app states that only need {@code update}: the four lifecycle methods are empty. */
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
