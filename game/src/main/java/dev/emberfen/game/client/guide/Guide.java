package dev.emberfen.game.client.guide;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.input.ClickIntents;
import dev.emberfen.game.client.input.Controls;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.hint.HintPlayer;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.effect.Area;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out each frame's {@link Guidance}, for both the level's view and the screen over it. */
public final class Guide {
    private static final float REFUSAL_SECONDS = 2.2f;

    /** A precious thing's tie to the exit is shown for this long as a level begins. */
    private static final int INTRODUCTION_TICKS = Ticks.of(10);

    /** What belongs to one world. */
    private record Watchers(SimView sim, Previews previews, BlastWatch blasts, List<Integer> precious) {
        Watchers(SimView sim) {
            this(
                    sim,
                    new Previews(sim),
                    new BlastWatch(sim),
                    IntStream.range(0, sim.level().placements().size())
                            .filter(id ->
                                    sim.level().placements().get(id).type().precious())
                            .boxed()
                            .toList());
        }
    }

    private final Controls controls;
    private final Consumer<UiSound> sound;
    private @Nullable Watchers watchers;
    private Guidance latest = Guidance.NONE;
    private @Nullable Refusal refusal;
    private float refusedAt;
    private boolean inShutExit;
    private float clock;

    public Guide(Controls controls, Consumer<UiSound> sound) {
        this.controls = controls;
        this.sound = sound;
    }

    public Guidance latest() {
        return latest;
    }

    /** Call when the world has jumped to another moment. */
    public void forget() {
        refusal = null;
    }

    /** For whatever a session is showing. */
    public Guidance update(Session session, Vec3 pointer, float seconds) {
        SimView sim = session.sim();
        clock += seconds;
        if (session.phase() == Phase.HINT) {
            Watchers now = watchersOf(sim);
            Optional<Guidance.Preview> preview =
                    session.hints().player().flatMap(HintPlayer::aiming).map(now.previews()::of);
            latest = watched(now, preview);
        } else if (session.defeatCause().isPresent()) {
            latest = new Guidance(
                    clock,
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    List.of(),
                    controls.view().isLooking(),
                    Set.of(),
                    List.of(),
                    session.defeatCause());
        } else if (session.phase().takesCommands() && session.rewindSpeed() == 0) {
            latest = session.isReplay()
                    ? watched(watchersOf(sim), Optional.empty())
                    : inPlay(watchersOf(sim), pointer, session.hints().glowing());
        } else {
            latest = Guidance.NONE;
        }
        return latest;
    }

    /** For a world that is being played with no session, as in the workshop. */
    public Guidance update(SimView sim, Vec3 pointer, float seconds) {
        clock += seconds;
        latest = inPlay(watchersOf(sim), pointer, Set.of());
        return latest;
    }

    private Watchers watchersOf(SimView sim) {
        if (watchers == null || watchers.sim() != sim) {
            watchers = new Watchers(sim);
            refusal = null;
        }
        return watchers;
    }

    private Guidance watched(Watchers now, Optional<Guidance.Preview> preview) {
        boolean looking = controls.view().isLooking() && !now.sim().isScored();
        List<Area> blasts = looking ? now.blasts().all() : reaches(now, touched(now.sim(), preview), preview);
        return new Guidance(
                clock,
                preview,
                Optional.empty(),
                Optional.empty(),
                blasts,
                looking,
                Set.of(),
                List.of(),
                Optional.empty());
    }

    private Guidance inPlay(Watchers now, Vec3 pointer, Set<Integer> glowing) {
        SimView sim = now.sim();
        noteRefusals(sim);
        Optional<Guidance.Preview> preview = now.previews().of(controls, pointer);
        List<Thing> pointed = new ArrayList<>(touched(sim, preview));
        if (controls.isPointingAtWorld()) {
            new ClickIntents(sim, pointer, false).pointed().ifPresent(pointed::add);
        }
        boolean looking = controls.view().isLooking() && !sim.isScored();
        boolean showsTies = looking
                || sim.tick() < INTRODUCTION_TICKS
                || pointed.stream().anyMatch(thing -> thing.type().precious());
        return new Guidance(
                clock,
                preview,
                controls.errand(),
                Optional.ofNullable(refusal).map(why -> new Guidance.Refused(why, clock - refusedAt)),
                looking ? now.blasts().all() : reaches(now, pointed, preview),
                looking,
                glowing,
                showsTies
                        ? now.precious().stream()
                                .flatMap(id -> sim.thing(id).stream())
                                .toList()
                        : List.of(),
                Optional.empty());
    }

    private static List<Area> reaches(Watchers now, List<Thing> pointed, Optional<Guidance.Preview> preview) {
        List<Area> blasts = now.blasts().of(pointed, preview);
        return preview.isEmpty()
                ? blasts
                : Stream.concat(
                                blasts.stream(),
                                now.blasts().carriedBy(preview.get(), touched(now.sim(), preview)).stream())
                        .toList();
    }

    private static List<Thing> touched(SimView sim, Optional<Guidance.Preview> preview) {
        return preview.isEmpty()
                ? List.of()
                : preview.get().forecast().touched().stream()
                        .flatMap(id -> sim.thing(id).stream())
                        .toList();
    }

    private void noteRefusals(SimView sim) {
        Optional<Refusal> exit = sim.refusals().exit();
        controls.takeRefusal().or(() -> exit.filter(why -> !inShutExit)).ifPresent(why -> {
            refusal = why;
            refusedAt = clock;
            sound.accept(UiSound.REFUSE);
        });
        inShutExit = exit.isPresent();
        boolean movedOn = controls.isAiming() || controls.errand().isPresent();
        // A click that was held back looks lost, unless its warning is still there when the player looks for it.
        boolean standing = refusal != null
                && refusal.reason() == Refusal.Reason.SETS_OFF
                && sim.heroState().isCarrying()
                && GroundMath.distance(sim.hero().position(), refusal.from()) < 0.5f;
        refusal = (clock - refusedAt > REFUSAL_SECONDS && !standing) || (movedOn && clock > refusedAt) ? null : refusal;
    }
}
