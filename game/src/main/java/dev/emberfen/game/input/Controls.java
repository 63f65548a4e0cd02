package dev.emberfen.game.input;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Deed;
import dev.emberfen.game.content.Skill;
import dev.emberfen.game.sim.Act;
import dev.emberfen.game.sim.Command;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Ticks;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes one command a tick out of the controls that are held and those that were pressed since the last. */
public final class Controls {
    /** A press made while the hero is busy waits this long for its turn. */
    private static final int PATIENCE = Ticks.of(0.35);

    private static final Vec3 SCREEN_UP = new Vec3(-1, 0, -1);
    private static final Vec3 SCREEN_RIGHT = new Vec3(1, 0, -1);

    private final Set<Control> held = EnumSet.noneOf(Control.class);
    private final Set<Control> tapped = EnumSet.noneOf(Control.class);
    private @Nullable Control aiming;
    private @Nullable Control waiting;
    private int waited;
    private boolean pointing;
    private int skill;

    /** A control went down or came up. */
    public void set(Control control, boolean down, Simulation sim) {
        if (!down) {
            held.remove(control);
            if (control == aiming) {
                aiming = null;
                queue(control);
            }
            return;
        }
        held.add(control);
        tapped.add(control);
        switch (control) {
            case UP, DOWN, LEFT, RIGHT -> {}
            case REWIND -> forgetPresses();
            case NEXT_SKILL -> turnSkill(1, sim);
            case CAST, SKILL_1, SKILL_2, SKILL_3, SKILL_4, SKILL_5 -> {
                int place = control == Control.CAST ? chosenSkill(sim) : Control.SKILLS.indexOf(control);
                if (place < sim.level().skills().size()) {
                    skill = place;
                    aiming = control;
                }
            }
            case THROW, POINTER_HANDS -> {
                if (sim.heroMind().isCarrying()) {
                    aiming = control;
                } else if (control == Control.POINTER_HANDS) {
                    queue(control);
                }
            }
            case HANDS, STRIKE, POINTER_STRIKE -> queue(control);
        }
    }

    private void queue(Control control) {
        waiting = control;
        waited = 0;
        pointing = isCast(control) ? pointing : control == Control.POINTER_HANDS || control == Control.POINTER_STRIKE;
    }

    private static boolean isCast(Control control) {
        return control == Control.CAST || Control.SKILLS.contains(control);
    }

    void turnSkill(int by, Simulation sim) {
        skill = Math.floorMod(
                chosenSkill(sim) + by, Math.max(1, sim.level().skills().size()));
    }

    /** Its place among the level's skills. */
    public int chosenSkill(Simulation sim) {
        return skill < sim.level().skills().size() ? skill : 0;
    }

    public boolean isRewinding() {
        return held.contains(Control.REWIND);
    }

    public void pointerMoved() {
        pointing = true;
    }

    /** Whether the mouse was used more lately than the keys that stand in for it. */
    public boolean isPointing() {
        return pointing;
    }

    /** Forgets what was pressed for another screen. Keys that are still down go on walking. */
    public void forgetPresses() {
        tapped.clear();
        aiming = null;
        waiting = null;
    }

    /** The command for the next tick. {@code pointer} is the point of the map under the mouse. */
    public Command command(Simulation sim, Vec3 pointer) {
        Vec3 move = SCREEN_UP
                .times(axis(Control.UP, Control.DOWN))
                .plus(SCREEN_RIGHT.times(axis(Control.RIGHT, Control.LEFT)))
                .unit();
        tapped.clear();
        Control pressed = waiting;
        if (pressed == null || sim.heroMind().act() != Act.NONE) {
            waiting = ++waited > PATIENCE ? null : pressed;
            return Command.walk(move);
        }
        waiting = null;
        Intent intent = intent(pressed, sim, pointer);
        return new Command(move, intent.deed(), intent.skill(), intent.aim());
    }

    /** What the hands would do next, for the picture to mark. */
    public Intent preview(Simulation sim, Vec3 pointer) {
        if (aiming != null) {
            return intent(aiming, sim, pointer);
        }
        Intent pointed = intent(Control.POINTER_HANDS, sim, pointer);
        return pointing && pointed.deed() != Deed.THROW ? pointed : intent(Control.HANDS, sim, pointer);
    }

    private float axis(Control more, Control less) {
        return (isOn(more) ? 1 : 0) - (isOn(less) ? 1 : 0);
    }

    private boolean isOn(Control control) {
        return held.contains(control) || tapped.contains(control);
    }

    private Intent intent(Control control, Simulation sim, Vec3 pointer) {
        if (isCast(control) && !sim.level().skills().isEmpty()) {
            Skill chosen = sim.level().skills().get(chosenSkill(sim)).skill();
            return new Intent(
                    Deed.CAST, chosen.name(), pointing ? pointer : sim.aiming().lockOn(chosen));
        }
        boolean carrying = sim.heroMind().isCarrying();
        if (control == Control.POINTER_STRIKE) {
            return new Intent(Deed.STRIKE, pointer);
        }
        if (control == Control.POINTER_HANDS) {
            Vec3 here = sim.hero().position();
            if (carrying) {
                return new Intent(sim.reach().drop(here, pointer).isPresent() ? Deed.DROP : Deed.THROW, pointer);
            }
            // A click that misses still lifts what the ring marks.
            return new Intent(
                    Deed.LIFT,
                    sim.reach().lift(here, pointer).isPresent()
                            ? pointer
                            : sim.reach().lockOn(Deed.LIFT));
        }
        Deed hands = carrying ? Deed.DROP : Deed.LIFT;
        Deed deed = control == Control.STRIKE ? Deed.STRIKE : control == Control.THROW ? Deed.THROW : hands;
        return new Intent(deed, sim.reach().lockOn(deed));
    }
}
