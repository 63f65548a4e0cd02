package dev.emberfen.game.feature.windfall;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.sim.effect.Spawner;
import dev.emberfen.game.sim.motion.Coasting;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.stream.Stream;

/** Spawns a random prop from a random spawner, and launches it. */
public record PropSpawner(World world, Arena arena, Spawner spawner) {
    /** At a speed of 1, a fall from overhead takes a little over two seconds. */
    private static final float GRAVITY = 1.9f;

    private static final float THROW_SPEED = 3.7f;
    private static final float SPIN = 7;

    void spawnProp(WindfallTables.Tier tier) {
        WindfallTables tables = arena.tables();
        WindfallTables.Category category = world.pick(List.of(WindfallTables.Category.values()), tier::share);
        WindfallTables.PropRow prop = world.pick(
                tables.props().stream()
                        .filter(each -> each.category() == category && each.chance() > 0)
                        .toList(),
                WindfallTables.PropRow::chance);
        WindfallTables.Spawner from =
                world.pick(tables.spawners(), each -> each.pace().weight());
        float speed = prop.speed() * tier.speed() * jitter();
        boolean overhead = from.side() == WindfallTables.Side.OVERHEAD;
        Vec3 at = overhead
                ? dropPoint(from, category == WindfallTables.Category.HARMFUL && world.random(0, 1) < tier.aimed())
                : arena.originOf(from);
        Vec3 velocity = overhead
                ? Vec3.ZERO
                : Arena.aim(from, world.tick * Ticks.SECONDS).times(THROW_SPEED * speed * world.random(0.8f, 1.2f));
        Vec3 spin = overhead
                ? new Vec3(0, world.random(-2, 2), 0)
                : Coasting.rolling(GroundMath.atHeight(velocity, 0).unit(), 1 / SPIN);
        Thing thing = spawner.spawn(world.level.rules().thing(prop.thing()), at, Direction.SOUTH.angle());
        world.put(thing.moved(at, Motion.Loose.thrown(thing.rotation(), velocity, spin))
                .withState(new PropState(jitter(), GRAVITY * speed * speed, world.tick, false)));
    }

    private float jitter() {
        return world.random(1 - arena.weather().jitter(), 1 + arena.weather().jitter());
    }

    /**
     * A random point over the floor within the spawner's spread; or if {@code aimed}, the nearest such point to the
     * hero.
     */
    private Vec3 dropPoint(WindfallTables.Spawner from, boolean aimed) {
        Vec3 origin = arena.originOf(from);
        if (aimed) {
            return arena.clamp(origin.plus(GroundMath.clampLength(
                    GroundMath.between(origin, world.hero().position()), from.spread())));
        }
        return Stream.generate(() -> origin.plus(GroundMath.heading(world.random(0, 2 * (float) StrictMath.PI))
                        .times(from.spread() * (float) Math.sqrt(world.random(0, 1)))))
                .limit(8)
                .filter(point -> arena.clamp(point).equals(point))
                .findFirst()
                .orElse(origin);
    }
}
