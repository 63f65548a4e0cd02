package dev.emberfen.game.sim.hero;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.thing.Hits;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.effect.AimedHits;
import dev.emberfen.game.sim.effect.Offers;
import dev.emberfen.game.sim.effect.Spawner;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.HeroState;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;

/** Casts the hero's skills. */
public record Casting(World world, Hands hands, Aiming aiming, AimedHits aimedHits, Offers offers, Spawner spawner) {
    private static final int RELEASE_TICK = 8;

    /** Starts a cast, if the hero has one of that skill left. */
    void begin(String name, Vec3 aim) {
        world.level
                .grant(name)
                .filter(grant -> world.heroState().castsLeft(grant) > 0)
                .ifPresent(grant -> {
                    world.put(world.hero().withState(world.heroState().casting(grant)));
                    hands.start(
                            HeroActivity.CAST,
                            aiming.point(grant.skill(), world.hero().position(), aim));
                });
    }

    /** Releases the skill at the right tick of the cast animation. */
    void step() {
        HeroState state = world.heroState();
        if (state.activity() == HeroActivity.CAST
                && state.ticks() == RELEASE_TICK
                && world.outcome == Outcome.PLAYING) {
            world.level.grant(state.skill()).ifPresent(grant -> cast(grant.skill(), state.aim()));
        }
    }

    private void cast(Skill skill, Vec3 aim) {
        Thing hero = world.hero();
        Vec3 from = hero.position();
        // A cone's aim is already its far end, tilted toward a target that is no longer at that point.
        Vec3 to = skill.delivery() instanceof Skill.Cone ? aim : aiming.point(skill, from, aim);
        Vec3 way = Aiming.way(hero, to);
        switch (skill.delivery().kind()) {
            case CONE -> {
                Hit cone = Hits.aimed(((Skill.Cone) skill.delivery()).hit(), way);
                aimedHits.deliverOnce(cone, from, hero);
                skill.offer().ifPresent(offer -> offers.toArea(offer, cone.shape(), from, hero.id()));
            }
            case SPOT -> {
                world.elements.hit(Hits.aimed(((Skill.Spot) skill.delivery()).hit(), way), to, hero.handle());
                offers.landed(skill, to);
            }
            case MISSILE -> {
                Skill.Missile missile = (Skill.Missile) skill.delivery();
                Vec3 start = aiming.missileStart(skill, from, to);
                int target = missile.flight().burst() == null
                        ? Thing.NONE
                        : aiming.target(skill, from, aim).map(Thing::id).orElse(Thing.NONE);
                Thing flier = spawner.spawn(missile.type(), start, GroundMath.angle(way));
                world.put(flier.moved(start, new Motion.Flying(to, target)));
            }
        }
        world.events.add(new SimEvent.Cast(hero, skill, to));
    }
}
