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

/** Applies damage and healing, including damage each second while a harmful buff is held. */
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

    /** Heals, up to the hearts that the thing started with. */
    public void heal(Thing thing, int hearts) {
        world.put(thing.withHealth(new Health(
                Math.min(thing.type().hearts(), thing.health().hearts() + hearts),
                thing.health().damageOverTime())));
    }

    /** Starts the damage over time of the buffs that a new thing spawns with. */
    void startInitialDamageOverTime(Thing thing) {
        if (thing.health().hearts() > 0) {
            thing.type().traits().forEach(trait -> startDamageOverTime(thing.id(), trait));
            world.elements.states(thing.handle()).forEach(state -> startDamageOverTime(thing.id(), state.name()));
        }
    }

    void startDamageOverTime(int id, String buff) {
        Thing thing = world.things.get(id);
        int hearts = thing.type().effects(Trigger.WHILE, buff).stream()
                .mapToInt(effect -> effect instanceof Effect.Damage damage ? damage.hearts() : 0)
                .sum();
        if (hearts > 0 && thing.health().hearts() > 0) {
            setDamageOverTime(
                    thing,
                    Stream.concat(
                            thing.health().damageOverTime().stream(),
                            Stream.of(new Health.DamageOverTime(buff, hearts, world.tick))));
        }
    }

    void stopDamageOverTime(Thing thing, String buff) {
        setDamageOverTime(
                thing,
                thing.health().damageOverTime().stream()
                        .filter(damage -> !damage.buff().equals(buff)));
    }

    /** Applies the damage over time that is due. Call only between beats, as it may remove the thing. */
    public void applyDamageOverTime(Thing thing) {
        int due = thing.health().damageOverTime().stream()
                .filter(this::isDue)
                .mapToInt(Health.DamageOverTime::hearts)
                .sum();
        if (due > 0) {
            setDamageOverTime(
                    thing,
                    thing.health().damageOverTime().stream()
                            .map(damage -> isDue(damage)
                                    ? new Health.DamageOverTime(
                                            damage.buff(), damage.hearts(), world.tick + Ticks.PER_SECOND)
                                    : damage));
            hurt(thing.id(), due);
        }
    }

    private boolean isDue(Health.DamageOverTime damage) {
        return damage.due() <= world.tick;
    }

    private void setDamageOverTime(Thing thing, Stream<Health.DamageOverTime> damages) {
        world.put(thing.withHealth(new Health(thing.health().hearts(), damages.toList())));
    }
}
