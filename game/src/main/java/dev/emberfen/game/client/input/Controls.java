package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the hero's command for each tick from the controls that are held or were pressed since the last. */
public final class Controls {
    /** A press made while the hero is busy is buffered for this long. */
    private static final int INPUT_BUFFER_TICKS = Ticks.of(0.6);

    /** The first button steers, and the second aims a throw, only once held for longer than any click lasts. */
    private static final int CLICK_TICKS = Ticks.of(0.5);

    /** A control that has been let go, with the aim that it had then. */
    private record Press(Control control, int skill, Optional<Vec3> cursor) {}

    private final Settings settings;
    private final ViewControls view;
    private final DeviceInUse device;
    private final Steering steering;
    private final CarryGuard carryGuard = new CarryGuard();
    private final AimCursor cursor = new AimCursor();
    private final Set<Control> held = EnumSet.noneOf(Control.class);
    private final Set<Control> tapped = EnumSet.noneOf(Control.class);
    private final Deque<Press> buffered = new ArrayDeque<>();
    private @Nullable Errand errand;
    private @Nullable Control aiming;
    private @Nullable Refusal refusal;

    private Vec3 aimStick = Vec3.ZERO;

    private int bufferedTicks;
    private int pointerHeld;
    private int skill;

    private boolean armed;
    private boolean maySteer;

    public Controls(Settings settings) {
        this.settings = settings;
        view = new ViewControls(settings);
        device = new DeviceInUse(settings);
        steering = new Steering(settings);
    }

    public DeviceInUse device() {
        return device;
    }

    public Steering steering() {
        return steering;
    }

    public ViewControls view() {
        return view;
    }

    /** A control went down or came up. */
    public void set(Control control, boolean down, SimView sim) {
        if (view.set(control, down)) {
            if (down && (control == Control.REWIND || control == Control.UNDO)) {
                clearPresses();
            }
            return;
        }
        boolean toggling = settings.is(Option.HOLDING, "toggle");
        if (!down) {
            held.remove(control);
            if (control == aiming && (!toggling || control == Control.POINTER_HANDS) && !armed) {
                release(control);
            }
        } else if (aiming != null
                && ((control == aiming && toggling) || (control == Control.POINTER_STRIKE && armed))) {
            device.setPointing(device.isPointing() || armed);
            release(aiming);
        } else if (aiming != null
                && (control == Control.POINTER_HANDS
                        || control == Control.POINTER_STRIKE
                        || control == Control.HANDS)) {
            aim(null, false);
        } else {
            held.add(control);
            tapped.add(control);
            press(control, sim);
            // The hero walks on while the next thing is aimed, and does not stop wherever that may be.
            errand = aiming == null ? null : errand;
        }
    }

    private void press(Control control, SimView sim) {
        switch (control) {
            case UP, DOWN, LEFT, RIGHT -> device.walkedWithKeys();
            case NEXT_SKILL, PREVIOUS_SKILL -> cycleSkill(control == Control.NEXT_SKILL ? 1 : -1, sim);
            case CAST, SKILL_1, SKILL_2, SKILL_3, SKILL_4, SKILL_5, SKILL_6 -> {
                int index = control == Control.CAST ? chosenSkill(sim) : Control.SKILLS.indexOf(control);
                if (index < sim.level().skills().size()) {
                    skill = index;
                    aim(control, false);
                }
            }
            case THROW, POINTER_HANDS -> {
                pointerHeld = 0;
                if (sim.heroState().isCarrying()) {
                    aim(control, false);
                } else {
                    release(control);
                }
            }
            case POINTER_STRIKE -> {
                pointerHeld = 0;
                maySteer = false;
                release(control);
            }
            case HANDS, STRIKE -> release(control);
            case REWIND, UNDO, FAST, LOOK, ZOOM_IN, ZOOM_OUT, HINT, RESTART, JOURNAL, PAUSE -> {}
        }
    }

    private void aim(@Nullable Control control, boolean byButton) {
        aiming = control;
        armed = byButton;
        cursor.clear();
    }

    /** For an on-screen button: the next click on the world casts this skill. Calling it again cancels that. */
    public void armSkill(int index) {
        boolean again = armed && aiming == Control.CAST && skill == index;
        skill = index;
        aim(again ? null : Control.CAST, !again);
    }

    /** Likewise for a throw. */
    public void armThrow() {
        aim(aiming == Control.THROW ? null : Control.THROW, aiming != Control.THROW);
    }

    private void release(Control control) {
        boolean aimedAnyhow = control.isCast() || control == Control.THROW || armed;
        if (!aimedAnyhow) {
            device.setPointing(control == Control.POINTER_HANDS || control == Control.POINTER_STRIKE);
        }
        device.setPointerSpent(aimedAnyhow);
        bufferedTicks = buffered.isEmpty() ? 0 : bufferedTicks;
        cursor.finishStep();
        buffered.add(new Press(control, skill, cursor.offset()));
        aim(null, false);
    }

    private void cycleSkill(int by, SimView sim) {
        skill = Math.floorMod(
                chosenSkill(sim) + by, Math.max(1, sim.level().skills().size()));
    }

    /** The wheel zooms, but while a skill is aimed it chooses another. */
    void turnWheel(float notches, int wholeNotches, SimView sim) {
        if (aiming != null && aiming.isCast()) {
            cycleSkill(-wholeNotches, sim);
        } else {
            view.zoomBy(notches);
        }
    }

    /** The chosen skill's index among the level's skills. */
    public int chosenSkill(SimView sim) {
        return skill < sim.level().skills().size() ? skill : 0;
    }

    /** Call once a frame. */
    void update(float seconds, Vec3 moveStick, Vec3 secondStick) {
        steering.setPadStick(moveStick);
        aimStick = secondStick;
        device.update(seconds, moveStick.length() + secondStick.length() > 0);
        view.update(seconds, aiming == null ? -secondStick.z() : 0);
    }

    /** Whether the mouse is in use and points at the world: not at a button, nor still at what it has just cast at. */
    public boolean isPointingAtWorld() {
        return device.isPointing() && !device.isPointerOverButton() && (!device.isPointerSpent() || aiming != null);
    }

    /** Whether a button on the screen is waiting for a click on the world. */
    public boolean isArmed() {
        return armed;
    }

    /** Whether a skill or a throw is being aimed. */
    public boolean isAiming() {
        return aiming != null;
    }

    /** What a click has sent the hero to do. */
    public Optional<Intent> errand() {
        return Optional.ofNullable(errand).map(Errand::intent);
    }

    /** What the hero has tried and failed to do since the last call. */
    public Optional<Refusal> takeRefusal() {
        Optional<Refusal> taken = Optional.ofNullable(refusal);
        refusal = null;
        return taken;
    }

    /** Forgets what was pressed for another screen or moment. Keys that are still down go on walking. */
    public void clearPresses() {
        tapped.clear();
        buffered.clear();
        held.remove(Control.POINTER_STRIKE);
        errand = null;
        steering.stopTurning();
        carryGuard.forget();
        aim(null, false);
    }

    void releaseAll() {
        clearPresses();
        held.clear();
        view.releaseAll();
        steering.setTouchStick(Vec3.ZERO);
    }

    /** The command for the next tick. {@code pointer} is the point of the map under the mouse. */
    public Command command(SimView sim, Vec3 pointer) {
        pointerHeld += held.contains(Control.POINTER_STRIKE) || aiming == Control.POINTER_HANDS ? 1 : 0;
        Vec3 move = move(sim, pointer);
        tapped.clear();
        steering.keepFacing(keys(), move, errand == null && cursor.offset().isEmpty());
        if (aiming != null && !device.isPointing() && aimStick.length() == 0 && move.length() > 0) {
            // With nothing else to aim by, the keys do, and the hero must not step off a ledge for that.
            moveAim(sim, move);
            move = Vec3.ZERO;
        } else {
            cursor.finishStep();
        }
        refusal = steering.stuck(sim, move).orElse(refusal);
        errand = move.length() > 0 ? null : errand;

        boolean busy = sim.heroState().activity() != HeroActivity.NONE;
        boolean isClick =
                !buffered.isEmpty() && buffered.element().control() == Control.POINTER_STRIKE && device.isClickToWalk();
        if (!buffered.isEmpty() && (!busy || isClick)) {
            bufferedTicks = 0;
            if (isClick && Tile.at(pointer).equals(sim.hero().tile())) {
                // There is nowhere to go, but a world that waits for the player's move must start.
                steering.turnToward(GroundMath.heading(sim.hero().facing()));
            }
            Optional<Command> command = begin(intent(buffered.remove(), sim, pointer), sim, busy);
            if (command.isPresent()) {
                return new Command(
                        move,
                        command.get().action(),
                        command.get().skill(),
                        command.get().aim());
            }
        } else if (++bufferedTicks > INPUT_BUFFER_TICKS) {
            buffered.clear();
        }
        Vec3 walk = steering.walk(sim, move);
        return runErrand(sim).orElseGet(() -> Command.walk(walk));
    }

    /** Moves the point that a throw or a skill lands on, or turns the hero for one that only has a direction. */
    private void moveAim(SimView sim, Vec3 move) {
        Optional<Float> reach = aiming == Control.THROW
                ? Optional.of(KeyIntents.FURTHEST_THROW)
                : sim.level().skills().stream()
                        .skip(chosenSkill(sim))
                        .findFirst()
                        .flatMap(grant -> KeyIntents.cursorReach(grant.skill()));
        reach.ifPresentOrElse(
                furthest -> cursor.move(
                        move, furthest, () -> GroundMath.between(sim.hero().position(), shownAim(sim))),
                cursor::clear);
        steering.turnToward(cursor.offset().orElse(move));
    }

    /** Where the mark is. A wall stops a cast short of its aim, and an aim that set out from inside the wall would seem stuck. */
    private Vec3 shownAim(SimView sim) {
        Intent intent = preview(sim, Vec3.ZERO).orElseThrow();
        return sim.level()
                .grant(intent.skill())
                .filter(grant -> intent.acts())
                .map(grant -> sim.aiming().point(grant.skill(), sim.hero().position(), intent.aim()))
                .orElse(intent.aim());
    }

    private Optional<Command> begin(Intent intent, SimView sim, boolean busy) {
        errand = null;
        maySteer = intent.verb() == HeroActivity.NONE;
        carryGuard.forget();
        if (sim.has(sim.hero(), Effect.Still.class) && intent.command().isPresent()) {
            refuse(sim.refusals().heldBack(), sim);
            return Optional.empty();
        }
        if (!intent.steps().isEmpty() || (busy && intent.command().isPresent())) {
            errand = new Errand(intent);
            return Optional.empty();
        }
        intent.refusal().ifPresent(why -> refuse(why, sim));
        return intent.command();
    }

    private Optional<Command> runErrand(SimView sim) {
        Errand running = errand;
        Optional<Command> command = running == null ? Optional.empty() : running.next(sim);
        if (running != null && command.isEmpty()) {
            errand = null;
            Optional<Refusal> why = running.refusal(sim);
            if (why.isPresent() && CarryGuard.hasLapsed(why.get(), running.intent(), sim)) {
                return begin(
                        intent(
                                new Press(Control.POINTER_STRIKE, skill, Optional.empty()),
                                sim,
                                running.intent().aim()),
                        sim,
                        false);
            }
            why.ifPresent(reason -> refuse(reason, sim));
        }
        return command;
    }

    private void refuse(Refusal why, SimView sim) {
        refusal = why;
        carryGuard.noteShown(why);
        steering.turnToward(GroundMath.between(sim.hero().position(), why.target()));
    }

    private Vec3 move(SimView sim, Vec3 pointer) {
        if (held.contains(Control.POINTER_STRIKE) && maySteer && pointerHeld > CLICK_TICKS) {
            return GroundMath.clampLength(
                    GroundMath.between(sim.hero().position(), pointer).times(2), 1);
        }
        return steering.direction(keys());
    }

    private Vec3 keys() {
        return new Vec3(axis(Control.RIGHT, Control.LEFT), 0, axis(Control.DOWN, Control.UP));
    }

    private float axis(Control more, Control less) {
        return (isOn(more) ? 1 : 0) - (isOn(less) ? 1 : 0);
    }

    private boolean isOn(Control control) {
        return held.contains(control) || tapped.contains(control);
    }

    /** What letting go of the aimed control would do; or else a click; or else the hands' key, or walking on. */
    public Optional<Intent> preview(SimView sim, Vec3 pointer) {
        if (aiming != null || device.isPointing()) {
            return Optional.of(intent(
                    new Press(aiming != null ? aiming : Control.POINTER_STRIKE, skill, cursor.offset()), sim, pointer));
        }
        KeyIntents keys = new KeyIntents(sim, Vec3.ZERO, Optional.empty());
        return Optional.of(keys.hands()).filter(Intent::acts).or(keys::push);
    }

    /** What the second button would do with what is carried. */
    public Optional<Intent> secondPreview(SimView sim, Vec3 pointer) {
        return device.isPointing() && aiming == null && sim.heroState().isCarrying()
                ? Optional.of(carryGuard.guard(new ClickIntents(sim, pointer, device.isClickToWalk()).hands(), sim))
                : Optional.empty();
    }

    private Intent intent(Press press, SimView sim, Vec3 pointer) {
        return carryGuard.guard(unguardedIntent(press, sim, pointer), sim);
    }

    private Intent unguardedIntent(Press press, SimView sim, Vec3 pointer) {
        Control control = press.control();
        boolean pointing = device.isPointing();
        ClickIntents click = new ClickIntents(sim, pointer, device.isClickToWalk());
        KeyIntents keys = new KeyIntents(sim, Steering.screenToMap(aimStick), press.cursor());
        Vec3 here = sim.hero().position();
        if (control.isCast() && press.skill() < sim.level().skills().size()) {
            Level.SkillGrant grant = sim.level().skills().get(press.skill());
            if (sim.heroState().castsLeft(grant) == 0) {
                return Intent.refused(
                        HeroActivity.CAST,
                        grant.skill().name(),
                        new Refusal(Refusal.Reason.NO_CASTS, here, here, here));
            }
            return pointing ? click.cast(grant.skill()) : keys.cast(grant.skill());
        }
        if (control == Control.THROW && !sim.heroState().isCarrying()) {
            return Intent.refused(HeroActivity.THROW, "", new Refusal(Refusal.Reason.NOTHING_THERE, here, here, here));
        }
        return switch (control) {
            case THROW -> pointing ? click.throwing() : keys.throwing();
            case POINTER_STRIKE -> click.use();
            case POINTER_HANDS -> {
                Intent hands = click.hands();
                boolean isHold = pointerHeld > (hands.acts() ? CLICK_TICKS : CLICK_TICKS / 2);
                yield isHold
                                && sim.heroState().isCarrying()
                                && sim.reach().drop(here, pointer).isEmpty()
                        ? click.throwing()
                        : hands;
            }
            case STRIKE -> keys.strike();
            default -> keys.hands();
        };
    }
}
