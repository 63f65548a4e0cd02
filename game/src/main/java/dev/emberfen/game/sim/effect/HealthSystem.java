package dev.emberfen.game.sim.effect;

import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.state.Health;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.stream.Stream;

/** Hearts: taking them at once, and taking more each second while a harmful buff is held. */
public record HealthSystem(World world) {
    public void hurt(int id, int hearts) {
        Thing thing = world.things.find(id);
        if (thing == null || thing.health().hearts() == 0 || (id == world.heroId && world.outcome != Outcome.PLAYING)) {
            return;
        }
        Thing hurt = thing.withHealth(new Health(
                Math.max(0, thing.health().hearts() - hearts), thing.health().damageOverTime()));
        world.put(hurt);
        world.events.add(new SimEvent.Hurt(hurt));
        if (hurt.health().hearts() == 0) {
            world.remove(hurt, SimEvent.RemovalCause.BROKEN);
        }
    }

    /** Up to what it started with. */
    public void heal(Thing thing, int hearts) {
        world.put(thing.withHealth(new Health(
                Math.min(thing.type().hearts(), thing.health().hearts() + hearts),
                thing.health().damageOverTime())));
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
                            thing.health().damageOverTime().stream(),
                            Stream.of(new Health.DamageOverTime(buff, hearts, world.tick))));
        }
    }

    void end(Thing thing, String buff) {
        setAches(
                thing,
                thing.health().damageOverTime().stream()
                        .filter(ache -> !ache.buff().equals(buff)));
    }

    /** Takes the hearts that are due. Only between beats, as a thing may be removed. */
    public void collect(Thing thing) {
        int due = thing.health().damageOverTime().stream()
                .filter(this::isDue)
                .mapToInt(Health.DamageOverTime::hearts)
                .sum();
        if (due > 0) {
            setAches(
                    thing,
                    thing.health().damageOverTime().stream()
                            .map(ache -> isDue(ache)
                                    ? new Health.DamageOverTime(
                                            ache.buff(), ache.hearts(), world.tick + Ticks.PER_SECOND)
                                    : ache));
            hurt(thing.id(), due);
        }
    }

    private boolean isDue(Health.DamageOverTime ache) {
        return ache.due() <= world.tick;
    }

    private void setAches(Thing thing, Stream<Health.DamageOverTime> aches) {
        world.put(thing.withHealth(new Health(thing.health().hearts(), aches.toList())));
    }
}
