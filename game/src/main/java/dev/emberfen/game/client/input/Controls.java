package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;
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
    private static final int INPUT_BUFFER_TICKS = Ticks.of(0.45);
    /** With click to walk, a button that is held for longer than this steers. */
    private static final int TAP_TICKS = Ticks.of(0.25);

    private static final int MENU_REWIND_TICKS = Ticks.of(2);
    private static final float COS_45 = (float) Math.sqrt(0.5);

    private final Settings settings;
    private final Set<Control> held = EnumSet.noneOf(Control.class);
    private final Set<Control> tapped = EnumSet.noneOf(Control.class);
    private final Deque<Control> buffered = new ArrayDeque<>();
    private final ClickToWalk clickToWalk = new ClickToWalk();
    private @Nullable Control aiming;
    private Vec3 padStick = Vec3.ZERO;
    private Vec3 aimStick = Vec3.ZERO;
    private Vec3 touchStick = Vec3.ZERO;
    private int rewindLeft;
    private int bufferedTicks;
    private int pointerHeld;
    private int skill;
    private boolean pointing;
    private boolean onPad;
    private boolean keysUsed;
    private boolean hintAsked;
    private boolean armed;
    private boolean rewinding;

    public Controls(Settings settings) {
        this.settings = settings;
    }

    /** A control went down or came up. */
    public void set(Control control, boolean down, SimView sim) {
        boolean toggling = settings.is(Option.HOLDING, "toggle");
        if (!down) {
            boolean wasHeld = held.remove(control);
            rewinding &= toggling || control != Control.REWIND;
            if ((control == aiming && !toggling && !armed)
                    || (control == Control.POINTER_STRIKE && wasHeld && isClickToWalk() && pointerHeld <= TAP_TICKS)) {
                release(control);
            }
            return;
        }
        rewinding = control == Control.REWIND ? !(toggling && rewinding) : rewinding && !toggling;
        if (aiming != null && ((control == aiming && toggling) || (control == Control.POINTER_STRIKE && armed))) {
            pointing |= armed;
            release(aiming);
            return;
        }
        held.add(control);
        tapped.add(control);
        clickToWalk.cancel();
        press(control, sim);
    }

    private void press(Control control, SimView sim) {
        switch (control) {
            case UP, DOWN, LEFT, RIGHT -> keysUsed = true;
            case REWIND -> clearPresses();
            case NEXT_SKILL, PREVIOUS_SKILL -> cycleSkill(control == Control.NEXT_SKILL ? 1 : -1, sim);
            case CAST, SKILL_1, SKILL_2, SKILL_3, SKILL_4, SKILL_5 -> {
                int index = control == Control.CAST ? chosenSkill(sim) : Control.SKILLS.indexOf(control);
                if (index < sim.level().skills().size()) {
                    skill = index;
                    aim(control, false);
                }
            }
            case THROW, POINTER_HANDS -> {
                if (sim.heroState().isCarrying()) {
                    aim(control, false);
                } else if (control == Control.POINTER_HANDS) {
                    release(control);
                }
            }
            case POINTER_STRIKE -> {
                pointerHeld = 0;
                if (!isClickToWalk()) {
                    release(control);
                }
            }
            case HANDS, STRIKE -> release(control);
            case HINT -> hintAsked = true;
            case RESTART, JOURNAL, PAUSE -> {}
        }
    }

    private void aim(@Nullable Control control, boolean byButton) {
        aiming = control;
        armed = byButton;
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
        boolean aimedAnyhow = control.isCast() || armed;
        pointing = aimedAnyhow ? pointing : control == Control.POINTER_HANDS || control == Control.POINTER_STRIKE;
        aim(null, false);
        bufferedTicks = buffered.isEmpty() ? 0 : bufferedTicks;
        buffered.add(control);
    }

    void cycleSkill(int by, SimView sim) {
        skill = Math.floorMod(
                chosenSkill(sim) + by, Math.max(1, sim.level().skills().size()));
    }

    /** The chosen skill's index among the level's skills. */
    public int chosenSkill(SimView sim) {
        return skill < sim.level().skills().size() ? skill : 0;
    }

    void setSticks(Vec3 move, Vec3 aim) {
        padStick = move;
        aimStick = aim;
        if (move.length() + aim.length() > 0) {
            onPad = true;
            pointing = false;
        }
    }

    /** As x and z on the screen's plane, at most 1 long. */
    public void setTouchStick(Vec3 stick) {
        touchStick = stick;
    }

    void used(Input input) {
        onPad = input.isPad();
        pointing = input.isMouse() || (pointing && !onPad);
    }

    void pointerMoved() {
        pointing = true;
        onPad = false;
    }

    public boolean isRewinding() {
        return rewinding || rewindLeft > 0;
    }

    /** For a menu's button, which cannot be held: rewinds to before the attempt ended, and a little further. */
    public void rewindFromMenu() {
        rewindLeft = MENU_REWIND_TICKS;
    }

    /** Call after each step of rewinding. */
    public void rewound(int ticks, SimView sim) {
        boolean inDanger =
                sim.outcome() != Outcome.PLAYING || sim.hero().health().isDraining();
        rewindLeft = ticks == 0 ? 0 : inDanger ? rewindLeft : rewindLeft - ticks;
        clickToWalk.cancel();
    }

    /** Whether aiming follows the mouse, because it was used more recently than the keys or a gamepad. */
    public boolean isPointing() {
        return pointing;
    }

    /** Whether a hint has been asked for since the last call. */
    public boolean takeHint() {
        boolean asked = hintAsked;
        hintAsked = false;
        return asked;
    }

    public boolean isOnPad() {
        return onPad;
    }

    /** Whether a button on the screen is waiting for a click on the world. */
    public boolean isArmed() {
        return armed;
    }

    /** With the setting on auto, it is on until the player walks with the keys. */
    public boolean isClickToWalk() {
        return settings.is(Option.CLICK_TO_WALK, "on") || (settings.is(Option.CLICK_TO_WALK, "auto") && !keysUsed);
    }

    /** Where a click has sent the hero. */
    public Optional<Vec3> walkGoal() {
        return clickToWalk.goal();
    }

    /** Forgets what was pressed for another screen. Keys that are still down go on walking. */
    public void clearPresses() {
        hintAsked = false;
        tapped.clear();
        buffered.clear();
        held.remove(Control.POINTER_STRIKE);
        clickToWalk.cancel();
        aim(null, false);
    }

    void releaseAll() {
        clearPresses();
        held.clear();
        rewinding = false;
        touchStick = Vec3.ZERO;
    }

    /** The command for the next tick. {@code pointer} is the point of the map under the mouse. */
    public Command command(SimView sim, Vec3 pointer) {
        Vec3 move = move(sim, pointer);
        tapped.clear();
        if (buffered.peek() == Control.POINTER_STRIKE && isClickToWalk()) {
            buffered.remove();
            clickToWalk.start(sim, pointer);
        }
        if (move.length() > 0) {
            clickToWalk.cancel();
        }
        if (buffered.isEmpty() || sim.heroState().activity() != HeroActivity.NONE) {
            if (++bufferedTicks > INPUT_BUFFER_TICKS) {
                buffered.clear();
            }
            return clickToWalk.next().orElse(Command.walk(move));
        }
        bufferedTicks = 0;
        Intent intent = intent(buffered.remove(), sim, pointer);
        return new Command(move, intent.action(), intent.skill(), intent.aim());
    }

    private Vec3 move(SimView sim, Vec3 pointer) {
        if (held.contains(Control.POINTER_STRIKE) && isClickToWalk() && ++pointerHeld > TAP_TICKS) {
            return GroundMath.clampLength(
                    GroundMath.between(sim.hero().position(), pointer).times(2), 1);
        }
        Vec3 keys = new Vec3(axis(Control.RIGHT, Control.LEFT), 0, axis(Control.DOWN, Control.UP)).unit();
        Vec3 direction = GroundMath.clampLength(keys.plus(padStick).plus(touchStick), 1);
        return settings.is(Option.MOVEMENT, "grid") ? direction : screenToMap(direction);
    }

    /** Up the screen is north-west. */
    private static Vec3 screenToMap(Vec3 onScreen) {
        return new Vec3(onScreen.x() + onScreen.z(), 0, onScreen.z() - onScreen.x()).times(COS_45);
    }

    private float axis(Control more, Control less) {
        return (isOn(more) ? 1 : 0) - (isOn(less) ? 1 : 0);
    }

    private boolean isOn(Control control) {
        return held.contains(control) || tapped.contains(control);
    }

    /** What the hero would do next, for the aim markers to show. */
    public Intent preview(SimView sim, Vec3 pointer) {
        if (aiming != null) {
            return intent(aiming, sim, pointer);
        }
        Intent pointed = intent(Control.POINTER_HANDS, sim, pointer);
        return pointing && pointed.action() != Action.THROW ? pointed : intent(Control.HANDS, sim, pointer);
    }

    private Intent intent(Control control, SimView sim, Vec3 pointer) {
        boolean aimed = control.isCast() || control == Control.THROW;
        Vec3 stick = screenToMap(aimStick);
        return new IntentResolver(sim, pointer, aimed && pointing, stick).of(control, chosenSkill(sim));
    }
}
