package dev.emberfen.game.client.render.figure;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.draw.SurfaceLook;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.HashNoise;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Rotation;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The visual state of one thing: its position between ticks, and all of its animated values. */
public final class Figure {
    static final int NO_SILHOUETTE = -1;

    private static final float STRIDES_PER_TILE = 0.85f;
    private static final float SETTLING = 0.4f;

    public final Vector3f at = new Vector3f();
    /** Which way and how far the wind is bending it. */
    final Vector3f bend = new Vector3f();

    public final Affine frame = new Affine();
    public final SurfaceLook look = new SurfaceLook();
    public final Animator animator = new Animator();
    public final WornLooks worn = new WornLooks();
    /** A random number from 0 to 1 for this figure, so that no two things move in step. */
    public final float seed;

    public Thing thing;

    public @Nullable RenderModel renderModel;

    public float facing;
    Rotation rotation = Rotation.IDENTITY;
    /** How fast it is walking, in tiles a second. */
    public float walkSpeed;
    /** The angle of its walk cycle. */
    float stride;
    /** How far its flames have grown. */
    public float fire;
    /** How far it has sunk into the hero's arms from where the simulation holds it. */
    float cradled;
    /** How far a machine's parts have shifted. */
    float shifted;
    /** The colour in which it shows through what hides it. */
    int silhouette = NO_SILHOUETTE;

    float sinceHurt = Float.POSITIVE_INFINITY;

    /** How thick its cloak is. */
    public float cloak;
    /** Seconds until its ice goes, and the share of its time that the ice has had. */
    public float iceLeft;

    public float iceSpent;
    /** How much of it has melted away, and how much has burnt away, from 0 to 1. */
    public float melted;

    public float burnt;

    /** How far it is pressed down round something that lies in it, from 0 to 1, and how far it should be. */
    float flattened;

    float flattenTo;
    /** The span of ticks in which that was worked out. */
    int flattenedAt = -1;
    /** How far it is drawn back from where it stands, to keep its head out of things. */
    float drawnBack;
    /** How far it may look about, from 0 while something stands beside its head to 1. */
    float glancing = 1;
    /** Its bearing from the pillar that it is stepping round, or NaN. */
    float roundPillar = Float.NaN;
    /** The clock of its own movements, which stops while it is frozen. */
    public float animationTime;
    /** How far it has grown in, from 0 to 1. */
    public float grown;

    public float age;
    /** Seconds since it was jolted. */
    public float sinceJolt = Float.POSITIVE_INFINITY;
    /** Seconds since it left the world, or since the hero's attempt ended; negative until then. */
    public float sinceEnd = -1;

    /** Seconds since its thing last changed place. */
    private float sinceMoved = Float.POSITIVE_INFINITY;

    /** A fence's rails, and when they were worked out. */
    List<FenceRig.FencePart> joins = List.of();

    int joinedAt = -1;

    private Thing before;
    private int beforeTick = -1;

    public Figure(Thing thing, float age) {
        this.thing = thing;
        this.before = thing;
        this.age = age;
        grown = Ease.clamp(age);
        seed = HashNoise.at(thing.tile().x(), thing.tile().y(), thing.id());
        interpolate(0, 1, 0);
    }

    /** Takes the thing as it is now. */
    public void setThing(Thing now, RenderModelCache renderModels) {
        if (!now.model().equals(thing.model())) {
            renderModel = renderModels.of(now);
        }
        if (!now.position().equals(thing.position())) {
            sinceMoved = 0;
        }
        thing = now;
    }

    /** Whether it has kept its place for a while. Even a fixed thing may ride or fall. */
    public boolean isSettled() {
        return sinceMoved > SETTLING;
    }

    /** Notes how the thing was before the tick that is about to run. */
    public void setPrevious(Thing now, int tick) {
        before = now;
        beforeTick = tick;
    }

    /** Interpolates between the last two ticks, and advances the figure's clocks. */
    public void interpolate(int tick, float between, float seconds) {
        Thing from = beforeTick == tick - 1 ? before : thing;
        at.set(
                Ease.mix(from.position().x(), thing.position().x(), between),
                Ease.mix(from.position().y(), thing.position().y(), between),
                Ease.mix(from.position().z(), thing.position().z(), between));
        facing = from.facing() + GroundMath.turn(from.facing(), thing.facing()) * between;
        if (thing.is(Body::isLoose)) {
            rotation = from.rotation().toward(thing.rotation(), between);
        }
        if (thing.motion() instanceof Motion.Walking) {
            walkSpeed = Ease.damp(
                    walkSpeed,
                    Math.min(
                            8,
                            GroundMath.distance(from.position(), thing.position())
                                    / (seconds < 0 ? -seconds : Ticks.SECONDS)),
                    14,
                    seconds);
            // Slow walkers take short steps.
            stride += seconds * FastMath.TWO_PI * STRIDES_PER_TILE * (walkSpeed + Math.min(walkSpeed, 0.8f));
        }
        age += seconds;
        animationTime += worn.frozen ? 0 : seconds;
        grown = Math.min(1, grown + Math.abs(seconds) / FigureRenderer.FADE);
        bend.multLocal(Ease.damp(1, 0, 2.5f, seconds));
        sinceMoved += Math.abs(seconds);
        sinceJolt += Math.abs(seconds);
        sinceHurt += Math.abs(seconds);
        sinceEnd += sinceEnd >= 0 ? seconds : 0;
    }

    public void blow(Vec3 wind) {
        if (wind.x() != 0 || wind.z() != 0) {
            bend.set(wind.x(), 0, wind.z()).normalizeLocal();
        }
    }

    public float height() {
        return renderModel == null ? 0.1f : renderModel.height;
    }

    public float radius() {
        return renderModel == null ? 0.4f : renderModel.radius;
    }

    /** A springy wobble that dies away after a jolt, from -1 to 1. */
    float wobble() {
        return sinceJolt > 1 ? 0 : FastMath.sin(sinceJolt * 24) * FastMath.exp(-sinceJolt * 7);
    }

    public void draw(String limb, Affine where) {
        draw(limb, where, null);
    }

    void draw(String limb, Affine where, float @Nullable [] bones) {
        RenderModel.Limb found =
                renderModel == null ? null : renderModel.limbs().get(limb);
        if (found != null) {
            found.batch().posed(bones).add(where, look);
        }

        if (found != null && silhouette != NO_SILHOUETTE) {
            found.silhouette().posed(bones).add(where, silhouette, 1, at.y);
        }
    }

    /** A limb's pivot; a model may leave out any limb that its rig knows. */
    Vec3 pivot(String limb) {
        RenderModel.Limb found =
                renderModel == null ? null : renderModel.limbs().get(limb);
        return found == null ? Vec3.ZERO : found.pivot();
    }
}
