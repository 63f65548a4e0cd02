package dev.emberfen.game.sim.effect;

import dev.emberfen.game.sim.state.Health;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;

/** Applies damage and healing. */
public record HealthSystem(World world) {
    public void hurt(int id, int hearts) {
        Thing thing = world.things.find(id);
        if (thing == null || thing.health().hearts() == 0 || (id == world.heroId && world.outcome != Outcome.PLAYING)) {
            return;
        }
        Thing hurt = thing.withHealth(new Health(
                Math.max(0, thing.health().hearts() - hearts), thing.health().timers()));
        world.put(hurt);
        world.events.add(new SimEvent.Hurt(hurt));
        if (hurt.health().hearts() == 0) {
            world.remove(hurt, SimEvent.RemovalCause.BROKEN);
        }
    }

    /** Heals, up to the hearts that the thing started with. A defeated hero stays so. */
    public void heal(Thing thing, int hearts) {
        if (thing.id() == world.heroId && world.outcome != Outcome.PLAYING) {
            return;
        }
        world.put(thing.withHealth(new Health(
                Math.min(thing.type().hearts(), thing.health().hearts() + hearts),
                thing.health().timers())));
    }
}
