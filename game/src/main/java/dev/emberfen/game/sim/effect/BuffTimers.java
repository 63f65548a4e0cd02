package dev.emberfen.game.sim.effect;

import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.state.Health;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps the time for what a held buff does at once and again each second: damage, healing and offers. */
public record BuffTimers(World world) {
    /** Starts the timers of the buffs that a new thing spawns with. */
    void startInitial(Thing thing) {
        Set<Class<?>> lasting = thing.type().continuousEffectTypes();
        if (lasting.contains(Effect.Damage.class)
                || lasting.contains(Effect.Heal.class)
                || lasting.contains(Effect.Offer.class)) {
            thing.type().traits().forEach(trait -> start(thing.id(), trait));
            world.elements.states(thing.handle()).forEach(state -> start(thing.id(), state.name()));
        }
    }

    void start(int id, String buff) {
        Thing thing = world.things.get(id);
        List<Effect> effects = thing.type().effects(Trigger.WHILE, buff);
        boolean hasHearts = thing.health().hearts() > 0;
        int hearts = hasHearts
                ? effects.stream()
                        .mapToInt(effect -> effect instanceof Effect.Damage damage ? damage.hearts() : 0)
                        .sum()
                : 0;
        if (hearts > 0
                || effects.stream()
                        .anyMatch(effect ->
                                effect instanceof Effect.Offer || (hasHearts && effect instanceof Effect.Heal))) {
            set(
                    thing,
                    Stream.concat(
                            thing.health().timers().stream(), Stream.of(new Health.Timer(buff, hearts, world.tick))));
        }
    }

    void stop(Thing thing, String buff) {
        set(
                thing,
                thing.health().timers().stream().filter(timer -> !timer.buff().equals(buff)));
    }

    /** Returns the timers that are due, and sets them for a second from now. */
    List<Health.Timer> takeDue(Thing thing) {
        List<Health.Timer> timers = thing.health().timers();
        List<Health.Timer> due = timers.isEmpty()
                ? timers
                : timers.stream().filter(timer -> timer.due() <= world.tick).toList();
        if (!due.isEmpty()) {
            set(
                    thing,
                    timers.stream()
                            .map(timer -> due.contains(timer)
                                    ? new Health.Timer(timer.buff(), timer.hearts(), world.tick + Ticks.PER_SECOND)
                                    : timer));
        }
        return due;
    }

    private void set(Thing thing, Stream<Health.Timer> timers) {
        world.put(thing.withHealth(new Health(thing.health().hearts(), timers.toList())));
    }
}
