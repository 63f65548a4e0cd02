package dev.emberfen.game.sim;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Body;
import dev.emberfen.game.content.Effect;
import dev.emberfen.game.content.Tile;
import dev.emberfen.game.physics.BodyState;
import dev.emberfen.game.physics.Collider;
import dev.emberfen.game.physics.PhysicsWorld;
import dev.emberfen.game.physics.Rotation;
import dev.emberfen.game.physics.Substance;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Keeps Bullet's bodies like the things that they stand for. Only what is near a moving thing is ever added. */
final class BulletMirror {
    private static final int BODIES_AROUND = 2;
    private static final int SLABS_AROUND = 3;
    private static final int PARTS = 4;

    /** A thing as Bullet last knew it. */
    private record Known(Vec3 position, Motion motion, float friction) {}

    private final World world;
    private final Footing footing;
    private final PhysicsWorld physics;
    private final Slabs slabs;
    private final TreeMap<Integer, Known> known = new TreeMap<>();

    BulletMirror(World world, Footing footing, PhysicsWorld physics) {
        this.world = world;
        this.footing = footing;
        this.physics = physics;
        slabs = new Slabs(world.terrain);
    }

    static long key(int id) {
        return (long) id * PARTS;
    }

    void discard() {
        physics.discard();
        known.clear();
    }

    /** The ids of the things that Bullet has, in order. */
    List<Integer> ids() {
        return List.copyOf(known.keySet());
    }

    /** Notes a change that Bullet itself made. */
    void accept(Thing thing) {
        known.put(thing.id(), knownAs(thing));
    }

    void update(List<Thing> moving) {
        for (int id : ids()) {
            Thing thing = world.things.find(id);
            if (thing == null || !knownAs(thing).equals(known.get(id))) {
                known.remove(id);
                IntStream.range(0, PARTS).forEach(part -> physics.remove(key(id) + part));
                Optional.ofNullable(thing).ifPresent(this::add);
            }
        }
        for (Thing thing : moving) {
            addSlabsAround(thing.tile());
            add(thing);
            world.things.around(thing.position(), BODIES_AROUND).forEach(this::add);
        }
    }

    private void addSlabsAround(Tile tile) {
        for (int y = tile.y() - SLABS_AROUND; y <= tile.y() + SLABS_AROUND; y++) {
            for (int x = tile.x() - SLABS_AROUND; x <= tile.x() + SLABS_AROUND; x++) {
                Slabs.Slab slab = slabs.under(x, y);
                if (slab != null && !physics.has(-1L - slab.number())) {
                    physics.addFixed(
                            -1L - slab.number(), slab.collider(), slab.centre(), Rotation.NONE, slab.friction());
                }
            }
        }
    }

    private void add(Thing thing) {
        Body body = thing.type().body();
        if (body == null || thing.motion() instanceof Motion.Carried || known.containsKey(thing.id())) {
            return;
        }
        accept(thing);
        long key = key(thing.id());
        Vec3 centre = thing.position().plus(0, body.height() / 2, 0);
        if (thing.motion() instanceof Motion.Loose loose) {
            // What is carried starts its flight inside the hero.
            Substance substance =
                    new Substance(body.mass(), friction(thing), body.bounce(), !body.passable() && !body.carriable());
            BodyState state = new BodyState(
                    centre, loose.rotation(), loose.velocity(), loose.spin(), loose.rest(), loose.asleep());
            physics.addLoose(key, collider(thing, body), substance, state);
        } else if (body.form() == Body.Form.FENCE) {
            for (Obstacle rail : footing.outline(thing)) {
                Collider box = new Collider.Box(rail.halfX() * 2, body.height(), rail.halfZ() * 2);
                physics.addFixed(key++, box, new Vec3(rail.x(), centre.y(), rail.z()), Rotation.NONE, body.friction());
            }
        } else {
            physics.addFixed(key, collider(thing, body), centre, thing.rotation(), friction(thing));
        }
    }

    private static Collider collider(Thing thing, Body body) {
        if (thing.motion() instanceof Motion.Walking) {
            return new Collider.Capsule(body.width(), body.height());
        }
        return switch (body.form()) {
            case ROUND -> new Collider.Cylinder(body.width(), body.height());
            case STAIRS -> new Collider.Wedge(body.height());
            case BOX, FENCE -> new Collider.Box(body.width(), body.height(), body.width());
        };
    }

    private Known knownAs(Thing thing) {
        return new Known(thing.position(), thing.motion(), friction(thing));
    }

    private float friction(Thing thing) {
        List<Effect.Friction> changed = world.ongoing(thing, Effect.Friction.class);
        return changed.isEmpty()
                ? requireNonNull(thing.type().body()).friction()
                : changed.get(0).friction();
    }
}
