package dev.emberfen.game.sim.physics;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.grid.Obstacle;
import dev.emberfen.game.sim.motion.IceFloors;
import dev.emberfen.game.sim.motion.SupportSystem;
import dev.emberfen.game.sim.physics.PhysicsExtension.Touch;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Rotation;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps Bullet's bodies in sync with the things that they represent. Only what is near a moving thing is added. */
public final class BulletMirror {
    private static final long CEILING_KEY = Long.MIN_VALUE;
    private static final int BODY_RANGE_TILES = 2;
    private static final int SLAB_RANGE_TILES = 3;
    private static final int KEYS_PER_THING = 4;
    private static final float PILLAR_HEIGHT = 10;
    private static final float MIN_SOLID_HEIGHT = 0.045f;

    /** A thing's state when its body was last synced. */
    private record SyncedState(Vec3 position, Motion motion, float friction, float height, boolean phasing) {}

    private final World world;
    private final Footing footing;
    private final IceFloors floors;
    private final SupportSystem supports;
    private final List<PhysicsExtension> extensions = new ArrayList<>();
    private final PhysicsWorld physics = new PhysicsWorld();
    private final GroundColliders slabs;
    private final TreeMap<Integer, SyncedState> synced = new TreeMap<>();

    public BulletMirror(World world, Footing footing, IceFloors floors, SupportSystem supports) {
        this.supports = supports;
        this.world = world;
        this.footing = footing;
        this.floors = floors;
        slabs = new GroundColliders(world.terrain);
    }

    public void extend(PhysicsExtension extension) {
        extensions.add(extension);
    }

    List<PhysicsExtension> extensions() {
        return extensions;
    }

    void step() {
        physics.step(Ticks.SECONDS);
    }

    BodyState read(Thing thing) {
        return physics.read(key(thing.id()));
    }

    void steer(Thing thing, Vec3 velocity, Vec3 spin) {
        physics.steer(key(thing.id()), velocity, spin);
    }

    private static long key(int id) {
        return (long) id * KEYS_PER_THING;
    }

    void discard() {
        physics.discard();
        synced.clear();
    }

    /** The ids of the things that Bullet has, in order. */
    List<Integer> ids() {
        return List.copyOf(synced.keySet());
    }

    /** Notes a change that Bullet itself made. */
    void accept(Thing thing) {
        synced.put(thing.id(), syncedStateOf(thing));
    }

    void update(List<Thing> moving) {
        for (int id : ids()) {
            Thing thing = world.things.find(id);
            if (thing != null
                    && thing.motion() instanceof Motion.Loose loose
                    && onlySpeedsDiffer(syncedStateOf(thing), synced.get(id))) {
                // Recreating the body would lose its contacts.
                steer(thing, loose.velocity(), loose.spin());
                accept(thing);
            } else if (thing == null || !syncedStateOf(thing).equals(synced.get(id))) {
                synced.remove(id);
                IntStream.range(0, KEYS_PER_THING).forEach(part -> physics.remove(key(id) + part));
                Optional.ofNullable(thing).ifPresent(this::add);
            }
        }
        extensions.forEach(extension ->
                extension.enclosure().filter(box -> !physics.has(CEILING_KEY)).ifPresent(this::enclose));
        for (Thing thing : moving) {
            addSlabsAround(thing.tile());
            add(thing);
            world.things.around(thing.position(), BODY_RANGE_TILES).forEach(this::add);
        }
        moving.forEach(this::ignoreCargoCollisions);
    }

    /** To Bullet a fixture is immovable, so it would pin down what it rides on. */
    private void ignoreCargoCollisions(Thing carrier) {
        for (Thing rider : supports.cargo(carrier)) {
            IntStream.range(0, KEYS_PER_THING)
                    .forEach(part -> physics.ignore(key(carrier.id()), key(rider.id()) + part));
        }
    }

    private void enclose(PhysicsExtension.Enclosure box) {
        Vec3 middle = box.low().plus(box.high()).times(0.5f);
        Vec3 size = box.high().minus(box.low());
        Collider slab = new Collider.Box(size.x(), size.y() + 2, size.z());
        physics.addFixed(CEILING_KEY, slab, middle.plus(0, size.y() + 1, 0), Rotation.IDENTITY, 0);
        for (Direction side : Direction.ALL) {
            physics.addFixed(
                    CEILING_KEY + 1 + Direction.ALL.indexOf(side),
                    slab,
                    middle.plus(side.dx() * size.x(), 0, side.dy() * size.z()),
                    Rotation.IDENTITY,
                    0);
        }
    }

    void push(Thing thing, Vec3 force) {
        physics.push(key(thing.id()), force);
    }

    public List<Touch> touches() {
        return synced.isEmpty()
                ? List.of()
                : physics.contacts().stream()
                        .flatMap(contact -> {
                            int other = (int) (contact.other() / KEYS_PER_THING);
                            if (contact.one() >= 0) {
                                return Stream.of(
                                        new Touch(other, (int) (contact.one() / KEYS_PER_THING)),
                                        new Touch((int) (contact.one() / KEYS_PER_THING), other));
                            }
                            boolean side =
                                    contact.one() > CEILING_KEY && contact.one() <= CEILING_KEY + Direction.ALL.size();
                            return side
                                    ? Stream.empty()
                                    : Stream.of(new Touch(
                                            other, contact.one() == CEILING_KEY ? Touch.CEILING : Touch.GROUND));
                        })
                        .toList();
    }

    private static boolean onlySpeedsDiffer(SyncedState now, @Nullable SyncedState was) {
        return was != null
                && !now.equals(was)
                && now.position().equals(was.position())
                && now.friction() == was.friction()
                && now.motion() instanceof Motion.Loose loose
                && loose.coasting()
                && was.motion() instanceof Motion.Loose before
                && !before.asleep()
                && before.restSeconds() == 0;
    }

    private void addSlabsAround(Tile tile) {
        for (int y = tile.y() - SLAB_RANGE_TILES; y <= tile.y() + SLAB_RANGE_TILES; y++) {
            for (int x = tile.x() - SLAB_RANGE_TILES; x <= tile.x() + SLAB_RANGE_TILES; x++) {
                GroundColliders.Slab slab = slabs.under(x, y);
                if (slab != null && !physics.has(-1L - slab.number())) {
                    physics.addFixed(
                            -1L - slab.number(), slab.collider(), slab.centre(), Rotation.IDENTITY, slab.friction());
                }
            }
        }
    }

    private void add(Thing thing) {
        Body body = thing.type().body();
        float height = solidHeight(thing);
        if (height <= 0 || thing.motion() instanceof Motion.Carried || synced.containsKey(thing.id())) {
            return;
        }
        accept(thing);
        long key = key(thing.id());
        Vec3 centre = GroundMath.atHeight(thing.position(), thing.top() - height / 2);
        if (body == null) {
            physics.addFixed(
                    key, new Collider.Box(1, height, 1), centre, Rotation.IDENTITY, GroundColliders.ICE_FRICTION);
        } else if (thing.motion() instanceof Motion.Loose loose) {
            // A thrown thing starts its flight inside the hero, so what can be carried never collides with creatures.
            BodyMaterial material = new BodyMaterial(
                    body.mass(), world.friction(thing), body.bounce(), !body.passable() && !body.carriable());
            BodyState state = new BodyState(
                    centre, loose.rotation(), loose.velocity(), loose.spin(), loose.restSeconds(), loose.asleep());
            Optional<PhysicsExtension.PooledBody> pooled = pooledBodyOf(thing);
            if (pooled.isPresent()) {
                physics.addPooled(
                        key,
                        collider(thing, body, height),
                        new BodyMaterial(
                                pooled.get().mass(),
                                0,
                                body.bounce(),
                                pooled.get().meetsCreatures()),
                        state,
                        pooled.get().gravity());
            } else {
                physics.addLoose(key, collider(thing, body, height), material, state);
            }
        } else if (body.shape() == Body.BodyShape.FENCE) {
            for (Obstacle rail : footing.outline(thing)) {
                Collider box = new Collider.Box(rail.halfX() * 2, body.height(), rail.halfZ() * 2);
                physics.addFixed(
                        key++, box, new Vec3(rail.x(), centre.y(), rail.z()), Rotation.IDENTITY, body.friction());
            }
        } else {
            physics.addFixed(key, collider(thing, body, height), centre, thing.rotation(), world.friction(thing));
        }
    }

    /** The height of its collider, measured down from its top; 0 if it needs none. */
    private float solidHeight(Thing thing) {
        Body body = thing.type().body();
        if (body == null) {
            return world.isFloor(thing) && !floors.isFilled(thing) ? IceFloors.THICKNESS : 0;
        }
        if (body.shape() == Body.BodyShape.DECK) {
            return body.opaque() ? PILLAR_HEIGHT : body.height();
        }
        return thing.height() > MIN_SOLID_HEIGHT ? thing.height() : 0;
    }

    private static Collider collider(Thing thing, Body body, float height) {
        if (thing.type().walks()) {
            return new Collider.Capsule(body.width(), body.height());
        }
        return switch (body.shape()) {
            case ROUND -> new Collider.Cylinder(body.width(), body.height());
            case STAIRS -> new Collider.Wedge(body.height());
            case BALL -> new Collider.Ball(body.width());
            case BOX, FENCE, DECK -> new Collider.Box(body.width(), height, body.width());
        };
    }

    private SyncedState syncedStateOf(Thing thing) {
        return new SyncedState(
                thing.position(),
                thing.motion(),
                world.friction(thing),
                solidHeight(thing),
                pooledBodyOf(thing).filter(body -> !body.meetsCreatures()).isPresent());
    }

    private Optional<PhysicsExtension.PooledBody> pooledBodyOf(Thing thing) {
        Optional<PhysicsExtension.PooledBody> body = Optional.empty();
        for (int index = 0; index < extensions.size() && body.isEmpty(); index++) {
            body = extensions.get(index).bodyOf(thing);
        }
        return body;
    }
}
