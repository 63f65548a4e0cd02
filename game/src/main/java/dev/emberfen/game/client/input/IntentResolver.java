package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.SimView;
import java.util.function.Supplier;

/**
 * Works out what a control would do, and at what.
 *
 * @param byPointer whether a skill or a throw goes to the pointer
 * @param stick the second stick, on the map; zero if it is at rest
 */
record IntentResolver(SimView sim, Vec3 pointer, boolean byPointer, Vec3 stick) {
    private static final float FURTHEST_THROW = 3.2f;

    Intent of(Control control, int skillIndex) {
        boolean carrying = sim.heroState().isCarrying();
        Vec3 here = sim.hero().position();
        if (control.isCast() && skillIndex < sim.level().skills().size()) {
            Skill skill = sim.level().skills().get(skillIndex).skill();
            return new Intent(
                    Action.CAST,
                    skill.name(),
                    aim(skill.reach(), () -> sim.aiming().lockOn(skill)));
        }
        if (control == Control.THROW) {
            return new Intent(
                    Action.THROW, aim(FURTHEST_THROW, () -> sim.reach().lockOn(Action.THROW)));
        }
        if (control == Control.POINTER_STRIKE) {
            return new Intent(Action.STRIKE, pointer);
        }
        if (control == Control.POINTER_HANDS && carrying) {
            return new Intent(sim.reach().drop(here, pointer).isPresent() ? Action.DROP : Action.THROW, pointer);
        }
        if (control == Control.POINTER_HANDS) {
            // A click that misses still lifts what the ring marks.
            return new Intent(
                    Action.LIFT,
                    sim.reach().lift(here, pointer).isPresent()
                            ? pointer
                            : sim.reach().lockOn(Action.LIFT));
        }
        Action action = control == Control.STRIKE ? Action.STRIKE : carrying ? Action.DROP : Action.LIFT;
        return new Intent(action, sim.reach().lockOn(action));
    }

    private Vec3 aim(float reach, Supplier<Vec3> lockOn) {
        if (stick.length() > 0) {
            return sim.hero().position().plus(stick.unit().times(Math.max(1, reach * stick.length())));
        }
        return byPointer ? pointer : lockOn.get();
    }
}
