package dev.emberfen.game.app;

import static java.util.Objects.requireNonNull;

import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.scene.Node;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.input.Controls;
import dev.emberfen.game.input.Devices;
import dev.emberfen.game.session.Phase;
import dev.emberfen.game.session.Rewound;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.sim.Command;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Ticks;
import dev.emberfen.game.view.LevelView;
import dev.emberfen.game.view.draw.IsoCamera;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Drives the level: frame time becomes ticks, the controls become their commands, and the view mirrors the result. */
public final class LevelState extends BaseAppState implements Session.Driver {
    static final IsoCamera.Frame WHOLE_WINDOW = new IsoCamera.Frame(0.035f, 0.965f, 0.025f, 0.975f);

    private static final IsoCamera.Frame BESIDE_TITLE = new IsoCamera.Frame(0.36f, 0.975f, 0.06f, 0.94f);
    private static final float LONGEST_FRAME = 0.2f;

    private final Session session;
    private final Controls controls;
    private final Devices devices;
    private final Node root;
    private @Nullable Simulation shown;
    private @Nullable LevelView view;
    private int jumps;
    /** How far back this frame has gone. */
    private int rewoundTicks;

    private Vec3 pointer = Vec3.ZERO;

    LevelState(Session session, Controls controls, Node root) {
        this.session = session;
        this.controls = controls;
        this.root = root;
        devices = new Devices(session, controls);
    }

    @Override
    protected void initialize(Application app) {
        app.getInputManager().addRawInputListener(devices);
    }

    @Override
    protected void cleanup(Application app) {
        app.getInputManager().removeRawInputListener(devices);
    }

    @Override
    protected void onEnable() {}

    @Override
    protected void onDisable() {
        dropView();
    }

    @Override
    public void update(float seconds) {
        boolean fresh = shown != session.sim();
        if (fresh) {
            dropView();
            shown = session.sim();
            view = new LevelView(
                    shown, getApplication().getAssetManager(), getApplication().getCamera());
            root.attachChild(view.node());
            controls.forgetPresses();
        } else {
            pointer = view().pick(getApplication().getInputManager().getCursorPosition());
            showAnyJump();
            session.advance(seconds, this);
            showAnyJump();
        }
        Phase phase = session.phase();
        boolean rewinding = session.rewindSpeed() > 0;
        boolean stopped = fresh || phase == Phase.PAUSED || phase == Phase.READY || phase == Phase.WATCHED;
        view().draw(
                        rewinding ? -rewoundTicks * Ticks.SECONDS : stopped ? 0 : Math.min(seconds, LONGEST_FRAME),
                        session.between(),
                        phase == Phase.TITLE ? BESIDE_TITLE : WHOLE_WINDOW,
                        phase.takesCommands() && !rewinding && !session.isReplay()
                                ? Optional.of(controls.preview(session.sim(), pointer))
                                : Optional.empty());
        rewoundTicks = 0;
    }

    private void showAnyJump() {
        if (jumps != session.jumps()) {
            jumps = session.jumps();
            view().cut();
        }
    }

    @Override
    public boolean isRewinding() {
        return controls.isRewinding();
    }

    @Override
    public void rewound(Rewound rewound) {
        rewoundTicks = rewound.ticks();
        view().rewound(rewound);
    }

    @Override
    public Command command() {
        showAnyJump();
        view().beforeTick();
        return controls.command(session.sim(), pointer);
    }

    @Override
    public void heard(List<SimEvent> events) {
        view().show(events);
    }

    private LevelView view() {
        return requireNonNull(view);
    }

    private void dropView() {
        if (view != null) {
            view.node().removeFromParent();
        }
        view = null;
        shown = null;
    }
}
