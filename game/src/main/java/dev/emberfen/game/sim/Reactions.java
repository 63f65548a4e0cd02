package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.Body;
import dev.emberfen.game.content.Effect;
import dev.emberfen.game.content.Feeling;
import dev.emberfen.game.content.ThingType;
import dev.emberfen.game.content.Tile;
import dev.emberfen.game.content.Trigger;

/** Carries out what {@code things.yaml} says should follow from a beat's events. */
record Reactions(World world, Footing footing, Spawner spawner, Vitals vitals, Drifting drifting) {
    private static final float FASTEST_SHOVE = 5;
    private static final float SHOVE_LIFT = 1.7f;

    void to(Event event) {
        Thing thing = world.things.find(event.thing());
        if (thing == null) {
            return;
        }
        world.events.add(new SimEvent.Reacted(thing, event));
        if (event instanceof Event.BuffAdded added) {
            if (world.level.rules().table().buff(added.buff()).type() == Buff.Type.STATE) {
                vitals.begin(thing.id(), added.buff());
            }
            apply(thing, Trigger.GAINS, added.buff());
        } else if (event instanceof Event.BuffEnded ended) {
            vitals.end(thing, ended.buff());
            if (ended.cause() instanceof Cause.RanOut) {
                apply(thing, Trigger.EXPIRES, ended.buff());
            }
            apply(thing, Trigger.LOSES, ended.buff());
        } else if (event instanceof Event.BandChanged change) {
            drifting.catchWind(thing);
            Feeling.enteredBy(change).forEach(band -> apply(thing, Trigger.FEELS, band));
        }
    }

    /** A list is carried out in full even if it removes the thing first, so its order cannot be got wrong. */
    private void apply(Thing subject, Trigger trigger, String name) {
        if (world.things.find(subject.id()) == null) {
            return;
        }
        SimEvent.Fate fate =
                trigger == Trigger.GAINS || trigger == Trigger.FEELS ? SimEvent.Fate.BROKEN : SimEvent.Fate.SPENT;
        for (Effect effect : subject.type().effects(trigger, name)) {
            if (effect instanceof Effect.Spawn spawn) {
                spawnBeneath(subject, world.level.rules().thing(spawn.thing()));
            } else if (effect instanceof Effect.Deliver deliver && trigger != Trigger.GAINS) {
                // On gaining a buff, the library has delivered it already.
                world.elements.hit(deliver.hit(), subject.position(), subject.handle());
            }
            Thing thing = world.things.find(subject.id());
            if (thing != null) {
                change(thing, effect, fate);
            }
        }
    }

    private void change(Thing thing, Effect effect, SimEvent.Fate fate) {
        if (effect instanceof Effect.Offer offer) {
            world.elements.offer(thing.handle(), offer.buff());
        } else if (effect instanceof Effect.Damage damage) {
            vitals.hurt(thing.id(), damage.hearts());
        } else if (effect instanceof Effect.Wear wear) {
            world.put(thing.wearing(wear.model()));
        } else if (effect instanceof Effect.Shove shove) {
            shove(thing, shove.momentum());
        } else if (effect instanceof Effect.Become become) {
            world.remove(thing, fate);
            spawner.spawn(world.level.rules().thing(become.thing()), thing.position(), thing.facing());
        } else if (effect instanceof Effect.Remove remove
                && remove.unless().stream().noneMatch(buff -> world.elements.holds(thing.handle(), buff))) {
            world.remove(thing, fate);
        }
    }

    private void spawnBeneath(Thing thing, ThingType type) {
        Tile tile = thing.tile();
        if (!world.terrain.ground(tile).isGap()) {
            spawner.spawn(
                    type, Plane.atHeight(thing.position(), footing.ground(tile, thing.position())), thing.facing());
        }
    }

    /** Up and away from the impact, tumbling end over end. */
    private void shove(Thing thing, float momentum) {
        Body body = thing.type().body();
        if (body == null || !(thing.motion() instanceof Motion.Loose || thing.motion() instanceof Motion.Sliding)) {
            return;
        }
        float speed = Math.min(FASTEST_SHOVE, momentum / body.mass());
        Vec3 away = Plane.atHeight(world.elements.push(thing.handle(), Elements.IMPACT), 0)
                .unit();
        Vec3 velocity = away.times(speed).plus(0, speed * SHOVE_LIFT, 0);
        Vec3 spin = new Vec3(away.z(), 0, -away.x()).times(speed * SHOVE_LIFT);
        world.wakeAbove(thing);
        world.put(thing.moved(thing.position(), new Motion.Loose(thing.rotation(), velocity, spin, 0, false)));
    }
}
