package dev.emberfen.game.feature.projectile;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Hits;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.effect.Offers;
import dev.emberfen.game.sim.hero.Aiming;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.LineOfSight;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.Optional;

/** Moves projectiles. One either bursts on the first thing that it meets, or skims the ground for its whole range. */
public record ProjectileSystem(World world, Aiming aiming, Offers offers) implements BehaviourSystem<Projectile> {
    private static final float PICK_UP_RADIUS = 0.75f;
    private static final float MAX_DESCENT_PER_TICK = 0.08f;

    @Override
    public void tick(Thing thing, Projectile fly) {
        if (thing.motion() instanceof Motion.Flying flight) {
            fly(thing, flight, fly);
        }
    }

    private void fly(Thing thing, Motion.Flying flight, Projectile fly) {
        Thing target = world.things.find(flight.target());
        Vec3 to = target == null ? flight.to() : target.position();
        Vec3 from = thing.position();
        Vec3 toGoal = fly.burst() == null ? GroundMath.between(from, to) : to.minus(from);
        Vec3 next = from.plus(GroundMath.clampLength(toGoal, fly.speed() * Ticks.SECONDS));
        if (fly.burst() == null) {
            next = GroundMath.atHeight(next, Math.max(aiming.skimHeight(next), from.y() - MAX_DESCENT_PER_TICK));
        }
        boolean hitsWall = world.sight.top(Tile.at(next)) > next.y() + LineOfSight.EYE_HEIGHT;
        Optional<Vec3> met =
                fly.burst() == null ? Optional.empty() : aiming.thingHitAt(next).map(Thing::position);
        Thing moved = thing.moved(hitsWall ? from : next, new Motion.Flying(to, flight.target()));
        world.put(moved);
        if (hitsWall || met.isPresent() || toGoal.length() <= fly.speed() * Ticks.SECONDS) {
            if (fly.burst() != null) {
                world.elements.hit(
                        Hits.aimed(fly.burst(), toGoal),
                        met.orElse(moved.position()),
                        world.hero().handle());
            }
            for (Skill skill : world.level.rules().skills().values()) {
                if (skill.fires(thing.type())) {
                    offers.landed(skill, met.orElse(moved.position()));
                }
            }
            world.remove(moved, SimEvent.RemovalCause.SPENT);
        } else if (world.tick % Ticks.PER_BEAT == 0) {
            if (fly.trail() != null) {
                world.elements.hit(Hits.aimed(fly.trail(), toGoal), next, thing.handle());
            }
            fly.takes().forEach(state -> pickUpState(moved, state));
        }
    }

    private void pickUpState(Thing projectile, String state) {
        boolean offered = !world.elements.holds(projectile.handle(), state)
                && world.things.around(projectile.position(), 1).stream()
                        .anyMatch(other ->
                                other.position().minus(projectile.position()).length() < PICK_UP_RADIUS
                                        && world.elements.holds(other.handle(), state)
                                        && world.sight.clear(projectile.position(), other.position()));
        if (offered) {
            world.elements.offer(projectile.handle(), state);
        }
    }
}
