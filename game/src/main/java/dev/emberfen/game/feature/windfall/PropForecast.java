package dev.emberfen.game.feature.windfall;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;

/**
 * A prop's predicted path to the floor. It allows for the known gust, the sides and the ceiling, but not for other
 * props.
 *
 * @param path where its underside will be, from the next tick until it lands
 */
public record PropForecast(Thing thing, WindfallTables.PropRow prop, List<Vec3> path) {
    private static final int MAX_TICKS = Ticks.of(20);

    /** One for each prop in the air, in id order. */
    public static List<PropForecast> all(SimView sim, Arena arena) {
        return sim.activeThings().stream()
                .filter(thing -> thing.motion() instanceof Motion.Loose)
                .flatMap(thing -> arena
                        .tables()
                        .propOf(thing.type())
                        .map(prop -> new PropForecast(thing, prop, path(sim, arena, thing, prop)))
                        .stream())
                .toList();
    }

    public Vec3 landing() {
        return path.get(path.size() - 1);
    }

    /** Integrates the flight with the same steps as Bullet. */
    private static List<Vec3> path(SimView sim, Arena arena, Thing thing, WindfallTables.PropRow prop) {
        PropState state = thing.state(PropState.class);
        RoundState.Gust gust = RoundState.of(sim).gust();
        float bounce = requireNonNull(thing.type().body()).bounce();
        boolean dropping = state.dropping();
        Vec3 velocity = ((Motion.Loose) thing.motion()).velocity();
        Vec3 at = thing.position();
        List<Vec3> path = new ArrayList<>();
        do {
            Vec3 wind = gust.blowsAt(sim.tick() + path.size()) && !dropping
                    ? gust.direction().vector().times(gust.force() / prop.mass())
                    : Vec3.ZERO;
            velocity = velocity.plus(wind.plus(0, -state.gravity(), 0).times(Ticks.SECONDS));
            velocity = new Vec3(
                    bounced(
                            at.x(),
                            velocity.x(),
                            arena.low().x() + thing.radius(),
                            arena.high().x() - thing.radius(),
                            bounce),
                    velocity.y(),
                    bounced(
                            at.z(),
                            velocity.z(),
                            arena.low().z() + thing.radius(),
                            arena.high().z() - thing.radius(),
                            bounce));
            if (at.y() + thing.height() >= arena.high().y() && velocity.y() > 0) {
                dropping = true;
                velocity = Vec3.ZERO;
            }
            at = at.plus(velocity.times(Ticks.SECONDS));
            path.add(at);
        } while (at.y() > arena.low().y() && path.size() < MAX_TICKS);
        return path;
    }

    private static float bounced(float at, float speed, float min, float max, float bounce) {
        return (at <= min && speed < 0) || (at >= max && speed > 0) ? -speed * bounce : speed;
    }
}
