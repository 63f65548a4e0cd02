package dev.emberfen.game.sim;

import dev.emberfen.game.content.Effect;
import dev.emberfen.game.content.Trigger;
import java.util.stream.Stream;

/** Hearts: taking them at once, and taking more each second while a harmful buff is held. */
record Vitals(World world) {
    void hurt(int id, int hearts) {
        Thing thing = world.things.find(id);
        if (thing == null || thing.health().hearts() == 0 || (id == world.heroId && world.outcome != Outcome.PLAYING)) {
            return;
        }
        Thing hurt = thing.with(new Health(
                Math.max(0, thing.health().hearts() - hearts), thing.health().aches()));
        world.put(hurt);
        world.events.add(new SimEvent.Hurt(hurt));
        if (hurt.health().hearts() == 0) {
            world.remove(hurt, SimEvent.Fate.BROKEN);
        }
    }

    /** Up to what it started with. */
    void heal(Thing thing, int hearts) {
        world.put(thing.with(new Health(
                Math.min(thing.type().hearts(), thing.health().hearts() + hearts),
                thing.health().aches())));
    }

    /** Starts the aches of the buffs that a new thing comes with. */
    void beginWith(Thing thing) {
        if (thing.health().hearts() > 0) {
            thing.type().traits().forEach(trait -> begin(thing.id(), trait));
            world.elements.states(thing.handle()).forEach(state -> begin(thing.id(), state.name()));
        }
    }

    void begin(int id, String buff) {
        Thing thing = world.things.get(id);
        int hearts = thing.type().effects(Trigger.WHILE, buff).stream()
                .mapToInt(effect -> effect instanceof Effect.Damage damage ? damage.hearts() : 0)
                .sum();
        if (hearts > 0 && thing.health().hearts() > 0) {
            setAches(
                    thing,
                    Stream.concat(
                            thing.health().aches().stream(), Stream.of(new Health.Ache(buff, hearts, world.tick))));
        }
    }

    void end(Thing thing, String buff) {
        setAches(
                thing,
                thing.health().aches().stream().filter(ache -> !ache.buff().equals(buff)));
    }

    /** Takes the hearts that are due. Only between beats, as a thing may be removed. */
    void collect(Thing thing) {
        int due = thing.health().aches().stream()
                .filter(this::isDue)
                .mapToInt(Health.Ache::hearts)
                .sum();
        if (due > 0) {
            setAches(
                    thing,
                    thing.health().aches().stream()
                            .map(ache -> isDue(ache)
                                    ? new Health.Ache(ache.buff(), ache.hearts(), world.tick + Ticks.PER_SECOND)
                                    : ache));
            hurt(thing.id(), due);
        }
    }

    private boolean isDue(Health.Ache ache) {
        return ache.due() <= world.tick;
    }

    private void setAches(Thing thing, Stream<Health.Ache> aches) {
        world.put(thing.with(new Health(thing.health().hearts(), aches.toList())));
    }
}
