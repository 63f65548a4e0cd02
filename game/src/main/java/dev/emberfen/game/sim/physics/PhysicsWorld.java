package dev.emberfen.game.sim.physics;

import static java.util.Objects.requireNonNull;

import com.jme3.bullet.CollisionConfiguration;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.Activation;
import com.jme3.bullet.collision.ManifoldPoints;
import com.jme3.bullet.collision.PersistentManifolds;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.sim.state.Rotation;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A thin wrapper around a Bullet physics space, whose bodies are identified by keys that the caller chooses.
 *
 * <p>Bullet keeps contact caches that no snapshot can hold, even after a space is emptied. So the caller {@link
 * #discard discards} the space at every keyframe and adds the bodies again, and a restored run then behaves exactly
 * like an uninterrupted one.
 */
public final class PhysicsWorld {
    /** How long a body must be nearly still before it sleeps. */
    private static final float SECONDS_BEFORE_SLEEP = 0.25f;

    private static final float BULLET_SLEEP_SECONDS = 2;
    private static final float SLEEP_SPEED = 0.08f;
    private static final float SLEEP_SPIN = 0.2f;
    private static final float SPIN_DAMPING = 0.35f;
    private static final float ROUND_SPIN_DAMPING = 0.95f;
    private static final float CCD_THRESHOLD = 0.18f;
    private static final float CCD_RADIUS = 0.04f;
    private static final float CONTACT_DISTANCE = 0.005f;
    private static final int SPACES_PER_GC = 200;

    /** By the whole process, as a search makes many worlds that each have only a few. */
    private static final AtomicInteger SPACES_MADE = new AtomicInteger();
    /** More are allocated as they are needed. Clearing a larger pool was most of the cost of a new space. */
    private static final int POOLED_CONTACTS = 4;

    private static final int SOLIDS = PhysicsCollisionObject.COLLISION_GROUP_01;
    private static final int CREATURES = PhysicsCollisionObject.COLLISION_GROUP_02;

    private final ShapeCache shapes = new ShapeCache();
    private final Map<Long, RigidBody> bodies = new HashMap<>();
    private final Map<Collider, Deque<RigidBody>> pools = new HashMap<>();
    private @Nullable PhysicsSpace space;

    private static final class RigidBody extends PhysicsRigidBody {
        /** The pool that it returns to when removed, if it is reusable. */
        @Nullable
        Deque<RigidBody> pool;

        RigidBody(CollisionShape shape, float mass, Vec3 centre, Rotation rotation) {
            super(shape, mass);
            place(centre, rotation);
        }

        void place(Vec3 centre, Rotation rotation) {
            setPhysicsLocation(toBullet(centre));
            setPhysicsRotation(new Quaternion(rotation.x(), rotation.y(), rotation.z(), rotation.w()));
        }

        void enter(int state) {
            setActivationState(nativeId(), state);
        }
    }

    /** Loads Bullet now, which is otherwise left until a body first moves. */
    public static void load() {
        BulletLoader.load();
    }

    public boolean has(long key) {
        return bodies.containsKey(key);
    }

    public void addFixed(long key, Collider collider, Vec3 centre, Rotation rotation, float friction) {
        PhysicsSpace into = space();
        RigidBody body = new RigidBody(shapes.of(collider), 0, centre, rotation);
        body.setFriction(friction);
        // Bullet multiplies the two bodies' bounces, so the loose one's decides.
        body.setRestitution(1);
        if (collider instanceof Collider.Capsule) {
            body.setCollisionGroup(CREATURES);
            body.setCollideWithGroups(PhysicsCollisionObject.COLLISION_GROUP_NONE);
        }
        into.addCollisionObject(body);
        bodies.put(key, body);
    }

    public void addLoose(long key, Collider collider, BodyMaterial material, BodyState state) {
        space();
        enter(
                key,
                new RigidBody(shapes.of(collider), material.mass(), state.centre(), state.rotation()),
                collider,
                material,
                state);
    }

    /** Adds a short-lived body that never sleeps, reusing one from the pool if it can. */
    public void addPooled(long key, Collider collider, BodyMaterial material, BodyState state, float gravity) {
        space();
        Deque<RigidBody> pool = pools.computeIfAbsent(collider, shape -> new ArrayDeque<>());
        RigidBody body =
                pool.isEmpty() ? new RigidBody(shapes.of(collider), 1, Vec3.ZERO, Rotation.IDENTITY) : pool.pop();
        body.pool = pool;
        body.setMass(material.mass());
        body.clearForces();
        body.place(state.centre(), state.rotation());
        enter(key, body, collider, material, state);
        body.setGravity(new Vector3f(0, -gravity, 0));
    }

    private void enter(long key, RigidBody body, Collider collider, BodyMaterial material, BodyState state) {
        PhysicsSpace into = space();
        body.setFriction(material.friction());
        body.setRestitution(material.bounce());
        body.setDamping(0, collider instanceof Collider.Cylinder ? ROUND_SPIN_DAMPING : SPIN_DAMPING);
        // What would move further than this in a step is swept along its way, so that it cannot skip a thin wall.
        body.setCcdMotionThreshold(CCD_THRESHOLD);
        body.setCcdSweptSphereRadius(CCD_RADIUS);
        body.setSleepingThresholds(SLEEP_SPEED, SLEEP_SPIN);
        body.setCollideWithGroups(material.meetsCreatures() ? SOLIDS | CREATURES : SOLIDS);
        body.setLinearVelocity(toBullet(state.velocity()));
        body.setAngularVelocity(toBullet(state.spin()));
        into.addCollisionObject(body);
        body.setDeactivationTime(state.restSeconds());
        if (state.asleep()) {
            body.enter(Activation.sleeping);
        }
        bodies.put(key, body);
    }

    public void remove(long key) {
        RigidBody body = bodies.remove(key);
        if (body != null) {
            body.clearIgnoreList();
            space().removeCollisionObject(body);
            if (body.pool != null) {
                body.pool.push(body);
            }
        }
    }

    /** Lets two bodies pass through each other until either is removed. It does nothing unless both are there. */
    public void ignore(long one, long other) {
        RigidBody first = bodies.get(one);
        RigidBody second = bodies.get(other);
        if (first != null && second != null && !first.ignores(second)) {
            first.addToIgnoreList(second);
        }
    }

    /** Adds a force to a body for the next step. */
    public void push(long key, Vec3 force) {
        requireNonNull(bodies.get(key)).applyCentralForce(toBullet(force));
    }

    /** Two bodies that touched in the last step, the lower key first. */
    public record Contact(long one, long other) {}

    /** The contacts sorted by key, as Bullet's own order is not. */
    public List<Contact> contacts() {
        Map<Long, Long> keys = new HashMap<>();
        bodies.forEach((key, body) -> keys.put(body.nativeId(), key));
        return Arrays.stream(space().listManifoldIds())
                .filter(pair -> Arrays.stream(PersistentManifolds.listPointIds(pair))
                        .anyMatch(point -> ManifoldPoints.getDistance1(point) < CONTACT_DISTANCE
                                || ManifoldPoints.getAppliedImpulse(point) > 0))
                .mapToObj(pair -> {
                    long one = requireNonNull(keys.get(PersistentManifolds.getBodyAId(pair)));
                    long other = requireNonNull(keys.get(PersistentManifolds.getBodyBId(pair)));
                    return new Contact(Math.min(one, other), Math.max(one, other));
                })
                .distinct()
                .sorted(Comparator.comparingLong(Contact::one).thenComparingLong(Contact::other))
                .toList();
    }

    /** Sets an awake body's velocities, as for water drag, without resetting its sleep timer. */
    public void steer(long key, Vec3 velocity, Vec3 spin) {
        RigidBody body = requireNonNull(bodies.get(key));
        int state = body.getActivationState();
        float rest = body.getDeactivationTime();
        body.setLinearVelocity(toBullet(velocity));
        body.setAngularVelocity(toBullet(spin));
        body.enter(state);
        body.setDeactivationTime(rest);
    }

    public void step(float seconds) {
        space().update(seconds, 0);
    }

    /** A loose body after a step. */
    public BodyState read(long key) {
        RigidBody body = requireNonNull(bodies.get(key));
        float rest = body.getDeactivationTime();
        if (rest > SECONDS_BEFORE_SLEEP && rest < BULLET_SLEEP_SECONDS) {
            // Bullet's sleep delay is global, so the body's own timer is advanced instead.
            rest = BULLET_SLEEP_SECONDS;
            body.setDeactivationTime(rest);
        }
        Quaternion rotation = body.getPhysicsRotation(null);
        boolean asleep = !body.isActive();
        return new BodyState(
                fromBullet(body.getPhysicsLocation(null)),
                new Rotation(rotation.getX(), rotation.getY(), rotation.getZ(), rotation.getW()),
                asleep ? Vec3.ZERO : fromBullet(body.getLinearVelocity(null)),
                asleep ? Vec3.ZERO : fromBullet(body.getAngularVelocity(null)),
                rest,
                asleep);
    }

    /** Forgets every body, and the space with them. */
    public void discard() {
        if (space != null) {
            bodies.keySet().stream()
                    .filter(key -> requireNonNull(bodies.get(key)).pool != null)
                    .sorted()
                    .toList()
                    .forEach(this::remove);
            bodies.values().forEach(RigidBody::clearIgnoreList);
            space.destroy();
            space = null;
            bodies.clear();
        }
    }

    private PhysicsSpace space() {
        if (space == null) {
            BulletLoader.load();
            if (SPACES_MADE.incrementAndGet() % SPACES_PER_GC == 0) {
                // Native memory is freed only after a collection. With a window open, this one is concurrent.
                ForkJoinPool.commonPool().execute(System::gc);
            }
            Vector3f extent = new Vector3f(1000, 1000, 1000);
            space = new PhysicsSpace(
                    extent.negate(),
                    extent,
                    PhysicsSpace.BroadphaseType.DBVT,
                    1,
                    new CollisionConfiguration(POOLED_CONTACTS, 1));
            space.setGravity(new Vector3f(0, -World.GRAVITY, 0));
        }
        return space;
    }

    private static Vector3f toBullet(Vec3 from) {
        return new Vector3f(from.x(), from.y(), from.z());
    }

    private static Vec3 fromBullet(Vector3f from) {
        return new Vec3(from.x, from.y, from.z);
    }
}
