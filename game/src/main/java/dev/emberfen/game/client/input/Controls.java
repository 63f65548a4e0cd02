package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Skill;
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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Builds the hero's command for each tick from the controls that are held or were pressed since the last. */
public final class Controls {
    /** A press made while the hero is busy is buffered for this long. */
    private static final int INPUT_BUFFER_TICKS = Ticks.of(0.6);

    private final Settings settings;
    private final ViewControls view;
    private final DeviceInUse device;
    private final Steering steering;
    private final IntentRunner runner;
    private final AimCursor cursor = new AimCursor();
    private final Set<Control> held = EnumSet.noneOf(Control.class);
    private final Set<Control> tapped = EnumSet.noneOf(Control.class);
    private final Deque<Press> buffered = new ArrayDeque<>();

    private @Nullable Control aiming;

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
        runner = new IntentRunner(steering);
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
            if (aiming == null) {
                runner.cancelErrand();
            }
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
            case REWIND, UNDO, FAST, LOOK, ZOOM_IN, ZOOM_OUT, HINT, RESTART, MAP, JOURNAL, PAUSE -> {}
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
        cursor.finishStep();
        Press press = pressOf(control);
        if (!aimedAnyhow) {
            device.setPointing(control == Control.POINTER_HANDS || control == Control.POINTER_STRIKE);
        }
        device.setPointerSpent(aimedAnyhow);
        bufferedTicks = buffered.isEmpty() ? 0 : bufferedTicks;
        buffered.add(press);
        aim(null, false);
    }

    private Press pressOf(Control control) {
        return new Press(control, skill, cursor.offset(), device.isPointerFresh());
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
        return runner.errand();
    }

    /** What the hero has tried and failed to do since the last call. */
    public Optional<Refusal> takeRefusal() {
        return runner.takeRefusal();
    }

    /** Forgets what was pressed for another screen or moment. Keys that are still down go on walking. */
    public void clearPresses() {
        tapped.clear();
        buffered.clear();
        held.remove(Control.POINTER_STRIKE);
        runner.clear();
        steering.stopTurning();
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
        steering.keepFacing(keys(), move, errand().isEmpty() && cursor.offset().isEmpty());
        if (aiming != null && !device.isPointing() && aimStick.length() == 0 && move.length() > 0) {
            // With nothing else to aim by, the keys do, and the hero must not step off a ledge for that.
            moveAim(sim, move);
            move = Vec3.ZERO;
        } else {
            cursor.finishStep();
            followQuarry(sim);
        }
        steering.stuck(sim, move).ifPresent(runner::report);
        if (move.length() > 0) {
            runner.cancelErrand();
        }

        boolean busy = sim.heroState().activity() != HeroActivity.NONE;
        boolean isClick =
                !buffered.isEmpty() && buffered.element().control() == Control.POINTER_STRIKE && device.isClickToWalk();
        if (!buffered.isEmpty() && (!busy || isClick)) {
            bufferedTicks = 0;
            if (isClick && Tile.at(pointer).equals(sim.hero().tile())) {
                // There is nowhere to go, but a world that waits for the player's move must start.
                steering.turnToward(GroundMath.heading(sim.hero().facing()));
            }
            Intent intent = intents(sim, pointer).of(buffered.remove());
            maySteer = intent.verb() == HeroActivity.NONE;
            Optional<Command> command = runner.begin(intent, sim);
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
        return runner.next(sim).orElseGet(() -> Command.walk(walk));
    }

    /** Moves the point that a throw or a skill lands on, swings a line, or turns the hero for a cone. */
    private void moveAim(SimView sim, Vec3 move) {
        Supplier<Vec3> start = () -> GroundMath.between(sim.hero().position(), shownAim(sim));
        if (aiming == Control.THROW) {
            cursor.move(move, KeyIntents.FURTHEST_THROW, start);
        } else {
            chosen(sim).ifPresent(cast -> cursor.steer(cast, move, start));
        }
        steering.turnToward(cursor.offset().orElse(move));
    }

    /** A held aim turns with the creature that it is on, which would otherwise walk out of it just before the cast. */
    private void followQuarry(SimView sim) {
        if (aiming != null
                && aiming.isCast()
                && !device.isPointing()
                && aimStick.length() == 0
                && cursor.offset().isEmpty()) {
            chosen(sim)
                    .flatMap(new KeyIntents(sim, Vec3.ZERO, Optional.empty())::quarry)
                    .ifPresent(quarry ->
                            steering.turnToward(GroundMath.between(sim.hero().position(), quarry.position())));
        }
    }

    private Optional<Skill> chosen(SimView sim) {
        return sim.level().skills().stream().skip(chosenSkill(sim)).findFirst().map(Level.SkillGrant::skill);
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

    private Vec3 move(SimView sim, Vec3 pointer) {
        if (held.contains(Control.POINTER_STRIKE) && maySteer && pointerHeld > PressIntents.CLICK_TICKS) {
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
            return Optional.of(runner.guarded(
                    intents(sim, pointer).of(pressOf(aiming != null ? aiming : Control.POINTER_STRIKE)), sim));
        }
        KeyIntents keys = new KeyIntents(sim, Vec3.ZERO, Optional.empty());
        return Optional.of(keys.hands()).filter(Intent::acts).or(keys::push);
    }

    /** What the second button would do with what is carried. */
    public Optional<Intent> secondPreview(SimView sim, Vec3 pointer) {
        return device.isPointing() && aiming == null && sim.heroState().isCarrying()
                ? Optional.of(runner.guarded(new ClickIntents(sim, pointer, device.isClickToWalk()).hands(), sim))
                : Optional.empty();
    }

    private PressIntents intents(SimView sim, Vec3 pointer) {
        return new PressIntents(sim, device, pointer, aimStick, pointerHeld);
    }
}
