package dev.emberfen.game.sim.grid;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.state.LineOfSight;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Plane;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.List;

/** What a hunter can see. The picture draws its gaze from the same answers. */
public final class Vision {
    private static final float HIDDEN_WITHIN = 0.8f;
    private static final float MOST_ABOVE_OR_BELOW = 1.7f;
    private static final float STRIDE = 0.1f;

    private final World world;

    public Vision(World world) {
        this.world = world;
    }

    /** One that is {@code roused} also knows of a hero at its back, if close. */
    public boolean seesHero(Thing hunter, Behaviour.Hunt hunt, boolean roused) {
        Vec3 from = hunter.position();
        Vec3 hero = world.hero().position();
        float distance = Plane.distance(from, hero);
        if (world.outcome != Outcome.PLAYING
                || distance > hunt.sight()
                || Math.abs(hero.y() - from.y()) > MOST_ABOVE_OR_BELOW) {
            return false;
        }
        float aside = Math.abs(Plane.turn(hunter.facing(), Plane.angle(Plane.between(from, hero))));
        return (aside <= StrictMath.toRadians(hunt.view() / 2) || (roused && distance < 2))
                && world.sight.clear(from, hero)
                && !isVeiled(from, hero, veils(hunter, hunt));
    }

    /** How far it sees along level ground, at each of so many angles across its gaze. */
    public float[] gaze(Thing hunter, Behaviour.Hunt hunt, float facing, int rays) {
        List<Vec3> veils = veils(hunter, hunt);
        float[] lengths = new float[rays];
        for (int ray = 0; ray < rays; ray++) {
            Vec3 way = Plane.heading(facing + (float) StrictMath.toRadians(hunt.view()) * ((ray + 0.5f) / rays - 0.5f));
            lengths[ray] = openLength(hunter.position(), way, hunt.sight(), veils);
        }
        return lengths;
    }

    /** How far anything can go from a point before it meets a wall or a cliff. */
    public float openLength(Vec3 from, Vec3 way, float most) {
        return openLength(from, way, most, List.of());
    }

    private float openLength(Vec3 from, Vec3 way, float most, List<Vec3> veils) {
        float length = 0;
        while (length < most && isOpen(from.plus(way.times(length + STRIDE)), veils)) {
            length += STRIDE;
        }
        return Math.min(length, most);
    }

    private boolean isOpen(Vec3 point, List<Vec3> veils) {
        return world.sight.top(Tile.at(point)) < point.y() + LineOfSight.EYE && !isVeiled(point, point, veils);
    }

    /** A creature is not blinded by what it gives off itself. */
    private List<Vec3> veils(Thing hunter, Behaviour.Hunt hunt) {
        return world.things.around(hunter.position(), (int) hunt.sight() + 1).stream()
                .filter(thing -> thing.id() != hunter.id() && world.has(thing, Effect.Hides.class))
                .map(Thing::position)
                .toList();
    }

    private static boolean isVeiled(Vec3 from, Vec3 to, List<Vec3> veils) {
        Vec3 line = Plane.between(from, to);
        for (Vec3 veil : veils) {
            float share = line.length() == 0
                    ? 0
                    : Math.max(0, Math.min(1, Plane.between(from, veil).dot(line) / line.dot(line)));
            if (Plane.distance(from.plus(line.times(share)), veil) < HIDDEN_WITHIN) {
                return true;
            }
        }
        return false;
    }
}
