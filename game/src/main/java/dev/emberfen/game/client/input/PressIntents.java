package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.thing.Hits;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.effect.Area;
import dev.emberfen.game.sim.hero.Aiming;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Ticks;

/**
 * Works out what a press means, by the pointer or by the keys.
 *
 * @param aimStick the second stick, as it lies on the screen
 * @param pointerHeld for how many ticks a mouse button has been down
 */
record PressIntents(SimView sim, DeviceInUse device, Vec3 pointer, Vec3 aimStick, int pointerHeld) {
    /** The first button steers, and the second aims a throw, only once held for longer than any click lasts. */
    static final int CLICK_TICKS = Ticks.of(0.5);

    Intent of(Press press) {
        Control control = press.control();
        ClickIntents click = new ClickIntents(sim, pointer, device.isClickToWalk());
        KeyIntents keys = new KeyIntents(sim, Steering.screenToMap(aimStick), press.cursor());
        if (control.isCast() && press.skill() < sim.level().skills().size()) {
            Level.SkillGrant grant = sim.level().skills().get(press.skill());
            if (sim.heroState().castsLeft(grant) == 0) {
                return refusedHere(HeroActivity.CAST, grant.skill().name(), Refusal.Reason.NO_CASTS);
            }
            return unlessWasted(device.isPointing() ? click.cast(grant.skill()) : keys.cast(grant.skill()), grant);
        }
        if (control == Control.THROW && !sim.heroState().isCarrying()) {
            return refusedHere(HeroActivity.THROW, "", Refusal.Reason.NOTHING_THERE);
        }
        return switch (control) {
            case THROW -> device.isPointing() ? click.throwing() : keys.throwing();
            case POINTER_STRIKE -> click.use();
            case POINTER_HANDS -> secondButton(click);
            case STRIKE ->
                click.strikeInReach().filter(strike -> press.pointerFresh()).orElseGet(keys::strike);
            default -> keys.hands();
        };
    }

    private Intent secondButton(ClickIntents click) {
        Intent hands = click.hands();
        boolean isHold = pointerHeld > (hands.acts() ? CLICK_TICKS : CLICK_TICKS / 2);
        return isHold
                        && sim.heroState().isCarrying()
                        && sim.reach().drop(sim.hero().position(), pointer).isEmpty()
                ? click.throwing()
                : hands;
    }

    /** A rationed cast is not spent on bare ground. */
    private Intent unlessWasted(Intent cast, Level.SkillGrant grant) {
        Skill skill = grant.skill();
        if (cast.command().isEmpty()
                || grant.casts() == Level.SkillGrant.UNLIMITED
                || !(skill.delivery() instanceof Skill.Spot spot)) {
            return cast;
        }
        Vec3 here = sim.hero().position();
        Vec3 point = sim.aiming().point(skill, here, cast.aim());
        return sim.coverage().things(new Area(Hits.aimed(spot.hit(), Aiming.way(sim.hero(), point)), point)).stream()
                        .allMatch(thing -> thing.id() == sim.hero().id())
                ? Intent.refused(
                        HeroActivity.CAST, skill.name(), new Refusal(Refusal.Reason.NOTHING_THERE, here, point, point))
                : cast;
    }

    private Intent refusedHere(HeroActivity verb, String skill, Refusal.Reason reason) {
        Vec3 here = sim.hero().position();
        return Intent.refused(verb, skill, new Refusal(reason, here, here, here));
    }
}
