package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Arcade;
import dev.emberfen.game.content.Arena;
import dev.emberfen.game.content.Direction;
import java.util.List;
import java.util.stream.Stream;

/** Draws a prop and a spawner, and sends the one off from the other. */
record Flinging(World world, Arena arena, Spawner spawner) {
    /** At a speed of 1, a fall from overhead takes a little over two seconds. */
    private static final float GRAVITY = 1.9f;

    private static final float THROW = 3.7f;
    private static final float SPIN = 7;

    void send(Arcade.Tier tier) {
        Arcade arcade = arena.arcade();
        Arcade.Sort sort = world.pick(List.of(Arcade.Sort.values()), tier::share);
        Arcade.Prop prop = world.pick(
                arcade.props().stream()
                        .filter(each -> each.sort() == sort && each.chance() > 0)
                        .toList(),
                Arcade.Prop::chance);
        Arcade.Spawner from = world.pick(arcade.spawners(), each -> each.pace().weight());
        float speed = prop.speed() * tier.speed() * jitter();
        boolean overhead = from.side() == Arcade.Side.OVERHEAD;
        Vec3 at = overhead
                ? dropPoint(from, sort == Arcade.Sort.HARMFUL && world.roll(0, 1) < tier.aimed())
                : arena.mouth(from);
        Vec3 velocity = overhead
                ? Vec3.ZERO
                : Arena.aim(from, world.tick * Ticks.SECONDS).times(THROW * speed * world.roll(0.8f, 1.2f));
        Vec3 spin = overhead
                ? new Vec3(0, world.roll(-2, 2), 0)
                : Coasting.rolling(Plane.atHeight(velocity, 0).unit(), 1 / SPIN);
        Thing thing = spawner.spawn(world.level.rules().thing(prop.thing()), at, Direction.SOUTH.angle());
        world.put(thing.moved(at, Motion.Loose.thrown(thing.rotation(), velocity, spin))
                .thinking(new Mind.Prop(jitter(), GRAVITY * speed * speed, world.tick, false)));
    }

    private float jitter() {
        return world.roll(1 - arena.weather().jitter(), 1 + arena.weather().jitter());
    }

    /** Anywhere over the floor within its spread; or if {@code aimed}, as near over the hero as that allows. */
    private Vec3 dropPoint(Arcade.Spawner from, boolean aimed) {
        Vec3 mouth = arena.mouth(from);
        if (aimed) {
            return arena.within(
                    mouth.plus(Plane.capped(Plane.between(mouth, world.hero().position()), from.spread())));
        }
        return Stream.generate(() -> mouth.plus(Plane.heading(world.roll(0, 2 * (float) StrictMath.PI))
                        .times(from.spread() * (float) StrictMath.sqrt(world.roll(0, 1)))))
                .limit(8)
                .filter(point -> arena.within(point).equals(point))
                .findFirst()
                .orElse(mouth);
    }
}
