package dev.emberfen.game.app;

import static java.util.Objects.requireNonNull;

import com.jme3.scene.Node;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.audio.Audio;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.guide.Guide;
import dev.emberfen.game.client.input.Controls;
import dev.emberfen.game.client.render.GraphicsOptions;
import dev.emberfen.game.client.render.LevelView;
import dev.emberfen.game.client.render.draw.HighQualityPass;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.hint.HintPlayer;
import dev.emberfen.game.session.history.RewindStep;
import dev.emberfen.game.session.journey.Traveller;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the level each frame: turns frame time into ticks and controls into commands, and updates the view. */
public final class LevelState extends FrameState implements Session.Driver {

    private static final IsoCamera.ScreenArea BESIDE_TITLE = new IsoCamera.ScreenArea(0.36f, 0.975f, 0.06f, 0.94f);
    /** A defeat's cause is seen beside its card, and a hint above its bar. */
    private static final IsoCamera.ScreenArea BESIDE_CARD = new IsoCamera.ScreenArea(0.29f, 0.985f, 0.04f, 0.96f);

    private static final IsoCamera.ScreenArea ABOVE_BAR = new IsoCamera.ScreenArea(0.05f, 0.95f, 0.12f, 0.965f);

    /** A level is first seen from this far off, and the camera glides in. */
    private static final IsoCamera.ScreenArea ARRIVING = new IsoCamera.ScreenArea(0.12f, 0.88f, 0.02f, 0.78f);

    private static final float MAX_FRAME = 0.2f;
    private static final int SAMPLES = 4;

    private final Session session;
    private final Controls controls;
    private final Guide guide;
    private final Settings settings;
    private final Audio audio;
    private final Node root;
    private final HighQualityPass highQuality = new HighQualityPass(SAMPLES);
    private @Nullable SimView shown;
    private @Nullable LevelView view;
    private boolean high;
    private int jumps;
    /** How many ticks were rewound in this frame. */
    private int rewoundTicks;

    private Vec3 pointer = Vec3.ZERO;
    private @Nullable Traveller autopilot;
    private int speedMultiplier = 1;
    private Consumer<SimEvent> listener = event -> {};

    LevelState(Session session, Controls controls, Guide guide, Settings settings, Audio audio, Node root) {
        this.guide = guide;
        this.audio = audio;
        this.session = session;
        this.controls = controls;
        this.settings = settings;
        this.root = root;
    }

    /** Lets the bot walk the regions and play each level's solution instead of the player, at a multiple of normal speed. */
    public void playSolutions(int times) {
        autopilot = new Traveller(session, false);
        speedMultiplier = times;
    }

    /** Sets a listener that gets each event as it is shown. */
    public void setEventListener(Consumer<SimEvent> other) {
        listener = other;
    }

    @Override
    protected void onEnable() {
        // The sky fills whatever the level does not.
        getApplication().getViewPort().setClearColor(false);
    }

    @Override
    protected void onDisable() {
        getApplication().getViewPort().setClearColor(true);
        getApplication().getViewPort().removeProcessor(highQuality);
        dropView();
    }

    @Override
    public void update(float seconds) {
        float speed = session.isOnTitle()
                ? 1
                : settings.fraction(Option.SPEED)
                        * (session.isScoredRound() ? 1 : controls.view().speed());
        if (shown == session.sim()) {
            undo(controls.view().takeUndos());
            if (controls.device().isPointing()) {
                pointer =
                        view().picker().point(getApplication().getInputManager().getCursorPosition());
            }
            showAnyJump();
            for (int time = 0; time < speedMultiplier && shown == session.sim(); time++) {
                session.advance(seconds, speed, this);
            }
        }
        boolean isNewLevel = shown != session.sim();
        if (isNewLevel) {
            buildView();
        }
        showAnyJump();
        applyGraphicsOptions();
        float passed = isNewLevel ? 0 : Math.min(seconds, MAX_FRAME);
        boolean rewinding = session.rewindSpeed() > 0;

        view().draw(
                        rewinding ? -rewoundTicks * Ticks.SECONDS : session.isStopped() ? 0 : passed * speed,
                        session.tickFraction(),
                        guide.update(session, pointer, passed));
        float zoom = controls.view().takeZoom();
        view().zoomBy(session.isOnTitle() ? 0 : zoom);
        if (session.scene().isPresent() && !session.hasEnded()) {
            view().updateCamera(session.scene().get().camera(), passed);
        } else {
            boolean isBackdrop = session.isOnTitle() || session.hasEnded();
            boolean showsWhole =
                    isBackdrop && (view().isSmall() || session.sim().level().isRegion());
            view().updateCamera(screenArea(isNewLevel), !showsWhole, passed);
        }
        rewoundTicks = 0;
    }

    private IsoCamera.ScreenArea screenArea(boolean isNewLevel) {
        if (session.hasEnded() || (session.isOnTitle() && session.phase() != Phase.ENDING)) {
            return BESIDE_TITLE;
        } else if (session.phase() == Phase.HINT) {
            return ABOVE_BAR;
        } else if (session.phase() == Phase.DEFEATED && !session.isScoredRound()) {
            return BESIDE_CARD;
        }
        return isNewLevel ? ARRIVING : IsoCamera.WHOLE_WINDOW;
    }

    /** In a hint, an undo goes back to the deed before. */
    private void undo(int times) {
        for (int time = 0; time < times; time++) {
            if (session.phase() == Phase.HINT) {
                session.hints().player().ifPresent(player -> player.skip(-1));
            } else if (!session.isOnTitle()
                    && session.scene().isEmpty()
                    && !session.phase().isOverlay()) {
                audio.play(session.undo() ? UiSound.BACK : UiSound.REFUSE);
            }
        }
    }

    private void buildView() {
        dropView();
        shown = session.sim();
        view = new LevelView(
                shown,
                session.campaign().themeOf(shown.level()),
                getApplication().getAssetManager(),
                getApplication().getCamera());
        root.attachChild(view.node());
        controls.clearPresses();
    }

    private void applyGraphicsOptions() {
        if (high != settings.is(Option.GRAPHICS, "high")) {
            high = !high;
            if (high) {
                getApplication().getViewPort().addProcessor(highQuality);
            } else {
                getApplication().getViewPort().removeProcessor(highQuality);
            }
        }
        view().setOptions(
                        new GraphicsOptions(high, settings.is(Option.SHAKE, "on"), settings.is(Option.FLASHES, "full")),
                        highQuality);
    }

    private void showAnyJump() {
        int now = session.jumpCount()
                + session.undoCount()
                + session.hints().player().map(HintPlayer::cutCount).orElse(0);
        if (jumps != now) {
            jumps = now;
            guide.forget();
            controls.clearPresses();
            view().resync();
        }
    }

    @Override
    public boolean isRewinding() {
        return controls.view().isRewinding();
    }

    @Override
    public void rewound(RewindStep rewound) {
        rewoundTicks = rewound.ticks();
        controls.clearPresses();
        view().rewound(rewound);
    }

    @Override
    public void beforeTick() {
        showAnyJump();
        view().beforeTick();
    }

    @Override
    public Command command() {
        return autopilot != null && session.phase().takesCommands()
                ? autopilot.command()
                : controls.command(session.sim(), pointer);
    }

    @Override
    public void onEvents(List<SimEvent> events) {
        if (autopilot != null) {
            autopilot.onEvents(events);
        }
        view().show(events);
        events.forEach(listener);
        audio.onEvents(session.sim(), events);
    }

    private LevelView view() {
        return requireNonNull(view);
    }

    private void dropView() {
        if (view != null) {
            view.dispose();
        }
        view = null;
        shown = null;
    }
}
