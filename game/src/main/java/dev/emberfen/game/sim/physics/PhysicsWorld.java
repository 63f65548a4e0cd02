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
import org.jspecify.annotations.Nullable;

/**
 * Bodies under Bullet, by keys of the caller's choosing.
 *
 * <p>Bullet keeps contact caches that no snapshot can hold, and an emptied space remembers its past. So this is a
 * scratch pad: the caller {@link #discard discards} it at every keyframe and adds the bodies again, and a run that is
 * restored then meets the same Bullet as one that was not.
 */
public final class PhysicsWorld {
    /** In tiles a second, each second. A tile is about a metre, and true gravity looks floaty at this scale. */
    private static final float REST_BEFORE_SLEEP = 0.25f;

    private static final float BULLETS_OWN_DEADLINE = 2;
    private static final float STILL_SPEED = 0.08f;
    private static final float STILL_SPIN = 0.2f;
    private static final float SPIN_DAMPING = 0.35f;
    private static final float ROUND_SPIN_DAMPING = 0.95f;
    private static final float SWEPT_FROM = 0.18f;
    private static final float SWEPT_RADIUS = 0.04f;
    private static final float TOUCHING = 0.005f;
    private static final int SPACES_PER_COLLECTION = 200;
    private static final int SOLIDS = PhysicsCollisionObject.COLLISION_GROUP_01;
    private static final int CREATURES = PhysicsCollisionObject.COLLISION_GROUP_02;

    private final ShapeCache shapes = new ShapeCache();
    private final Map<Long, Rigid> bodies = new HashMap<>();
    private final Map<Collider, Deque<Rigid>> pools = new HashMap<>();
    private @Nullable PhysicsSpace space;
    private int spacesMade;

    private static final class Rigid extends PhysicsRigidBody {
        /** Where it goes when it is done with, if it is to be used again. */
        @Nullable
        Deque<Rigid> pool;

        Rigid(CollisionShape shape, float mass, Vec3 centre, Rotation rotation) {
            super(shape, mass);
            place(centre, rotation);
        }

        void place(Vec3 centre, Rotation rotation) {
            setPhysicsLocation(vector(centre));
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
        Rigid body = new Rigid(shapes.of(collider), 0, centre, rotation);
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

    public void addLoose(long key, Collider collider, BodyMaterial substance, BodyState state) {
        space();
        enter(
                key,
                new Rigid(shapes.of(collider), substance.mass(), state.centre(), state.rotation()),
                collider,
                substance,
                state);
    }

    /** For what comes and goes all the time and never rests: its body is one that has been used before, if there is one. */
    public void addPooled(long key, Collider collider, BodyMaterial substance, BodyState state, float gravity) {
        space();
        Deque<Rigid> pool = pools.computeIfAbsent(collider, shape -> new ArrayDeque<>());
        Rigid body = pool.isEmpty() ? new Rigid(shapes.of(collider), 1, Vec3.ZERO, Rotation.NONE) : pool.pop();
        body.pool = pool;
        body.setMass(substance.mass());
        body.clearForces();
        body.place(state.centre(), state.rotation());
        enter(key, body, collider, substance, state);
        body.setGravity(new Vector3f(0, -gravity, 0));
    }

    private void enter(long key, Rigid body, Collider collider, BodyMaterial substance, BodyState state) {
        PhysicsSpace into = space();
        body.setFriction(substance.friction());
        body.setRestitution(substance.bounce());
        body.setDamping(0, collider instanceof Collider.Cylinder ? ROUND_SPIN_DAMPING : SPIN_DAMPING);
        // What would move further than this in a step is swept along its way, so that it cannot skip a thin wall.
        body.setCcdMotionThreshold(SWEPT_FROM);
        body.setCcdSweptSphereRadius(SWEPT_RADIUS);
        body.setSleepingThresholds(STILL_SPEED, STILL_SPIN);
        body.setCollideWithGroups(substance.meetsCreatures() ? SOLIDS | CREATURES : SOLIDS);
        body.setLinearVelocity(vector(state.velocity()));
        body.setAngularVelocity(vector(state.spin()));
        into.addCollisionObject(body);
        body.setDeactivationTime(state.rest());
        if (state.asleep()) {
            body.enter(Activation.sleeping);
        }
        bodies.put(key, body);
    }

    public void remove(long key) {
        Rigid body = bodies.remove(key);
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
        Rigid first = bodies.get(one);
        Rigid second = bodies.get(other);
        if (first != null && second != null && !first.ignores(second)) {
            first.addToIgnoreList(second);
        }
    }

    /** Adds a force to a body for the next step. */
    public void push(long key, Vec3 force) {
        requireNonNull(bodies.get(key)).applyCentralForce(vector(force));
    }

    /** Two bodies that touched in the last step, the lower key first. */
    public record Contact(long one, long other) {}

    /** In the order of their keys, which Bullet's own is not. */
    public List<Contact> contacts() {
        Map<Long, Long> keys = new HashMap<>();
        bodies.forEach((key, body) -> keys.put(body.nativeId(), key));
        return Arrays.stream(space().listManifoldIds())
                .filter(pair -> Arrays.stream(PersistentManifolds.listPointIds(pair))
                        .anyMatch(point -> ManifoldPoints.getDistance1(point) < TOUCHING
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

    /** Changes a waking body's speeds, as water does, without disturbing its rest. */
    public void steer(long key, Vec3 velocity, Vec3 spin) {
        Rigid body = requireNonNull(bodies.get(key));
        int state = body.getActivationState();
        float rest = body.getDeactivationTime();
        body.setLinearVelocity(vector(velocity));
        body.setAngularVelocity(vector(spin));
        body.enter(state);
        body.setDeactivationTime(rest);
    }

    public void step(float seconds) {
        space().update(seconds, 0);
    }

    /** A loose body after a step. */
    public BodyState read(long key) {
        Rigid body = requireNonNull(bodies.get(key));
        float rest = body.getDeactivationTime();
        if (rest > REST_BEFORE_SLEEP && rest < BULLETS_OWN_DEADLINE) {
            // Bullet's deadline is global, so a body is hurried past it instead.
            rest = BULLETS_OWN_DEADLINE;
            body.setDeactivationTime(rest);
        }
        Quaternion turn = body.getPhysicsRotation(null);
        boolean asleep = !body.isActive();
        return new BodyState(
                vec(body.getPhysicsLocation(null)),
                new Rotation(turn.getX(), turn.getY(), turn.getZ(), turn.getW()),
                asleep ? Vec3.ZERO : vec(body.getLinearVelocity(null)),
                asleep ? Vec3.ZERO : vec(body.getAngularVelocity(null)),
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
            bodies.values().forEach(Rigid::clearIgnoreList);
            space.destroy();
            space = null;
            bodies.clear();
        }
    }

    private PhysicsSpace space() {
        if (space == null) {
            BulletLoader.load();
            if (++spacesMade % SPACES_PER_COLLECTION == 0) {
                // Native memory is freed only after a collection. The launchers make this one concurrent.
                ForkJoinPool.commonPool().execute(System::gc);
            }
            Vector3f extent = new Vector3f(1000, 1000, 1000);
            space = new PhysicsSpace(
                    extent.negate(), extent, PhysicsSpace.BroadphaseType.DBVT, 1, new CollisionConfiguration(256, 1));
            space.setGravity(new Vector3f(0, -World.GRAVITY, 0));
        }
        return space;
    }

    private static Vector3f vector(Vec3 from) {
        return new Vector3f(from.x(), from.y(), from.z());
    }

    private static Vec3 vec(Vector3f from) {
        return new Vec3(from.x, from.y, from.z);
    }
}
