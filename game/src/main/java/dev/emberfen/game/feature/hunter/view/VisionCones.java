package dev.emberfen.game.feature.hunter.view;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.feature.hunter.Hunter;
import dev.emberfen.game.feature.hunter.HunterState;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Thing;
import java.util.Map;
import java.util.WeakHashMap;

/** Draws each hunter's {@link SightPatch}, and traces it again when it may have changed. */
final class VisionCones {

    /** Clear of flagstones, floes and decks. */
    private static final float LIFT = 0.05f;
    /** The steps of a stair stand this far above the slope that feet follow. */
    private static final float STAIR_LIFT = 0.25f;
    /** How often the cone of a hunter that stands still is traced, for what moves in front of it. */
    private static final int STILL_TICKS = 3;
    /** In a crowd, the cones take turns, so that no more than this many are traced in a frame. */
    private static final int TRACED_IN_A_FRAME = 4;

    private static final class Cone {
        final SightPatch patch;
        Thing traced;
        int tick;

        Cone(SightPatch patch, Thing traced) {
            this.patch = patch;
            this.traced = traced;
        }
    }

    private final SimView sim;
    private final EffectShapes shapes;
    /** By figure, so that a jump in time, which replaces the figures, starts afresh. */
    private final Map<Figure, Cone> cones = new WeakHashMap<>();

    private final Affine transform = new Affine();
    private int frame;
    private int drawn;
    private int framesBetweenTraces = 1;

    VisionCones(SimView sim, EffectShapes shapes) {
        this.sim = sim;
        this.shapes = shapes;
    }

    /** Call once a frame, after the cones. */
    void endFrame() {
        frame++;
        framesBetweenTraces = Math.max(1, (drawn + TRACED_IN_A_FRAME - 1) / TRACED_IN_A_FRAME);
        drawn = 0;
    }

    void draw(Figure figure, Hunter hunter, int colour, int borderColour, float opacity) {
        SightPatch patch = patchOf(figure, hunter);
        for (int index = 0; index < patch.triangles.size(); index += 3) {
            Vec3 a = patch.triangles.get(index);
            Vec3 b = patch.triangles.get(index + 1);
            Vec3 c = patch.triangles.get(index + 2);
            place(a, a.y() != b.y() || a.y() != c.y())
                    .spanning(c.x() - a.x(), c.y() - a.y(), c.z() - a.z(), b.x() - a.x(), b.y() - a.y(), b.z() - a.z());
            shapes.triangle.add(transform, colour, opacity, 0);
        }
        for (int index = 0; index < patch.border.size(); index += 2) {
            Vec3 from = patch.border.get(index);
            Vec3 step = patch.border.get(index + 1).minus(from);
            place(from, step.y() != 0).along(step.x(), step.y(), step.z()).scale(0.025f, 1, step.length());
            shapes.strip.add(transform, borderColour, opacity + 0.45f, 0);
        }
    }

    /** It is lifted along the camera's line of sight, so that it stays at the very pixels of the feet. */
    private Affine place(Vec3 point, boolean onStairs) {
        Vec3 lifted = IsoCamera.along(point, point.y() + (onStairs ? STAIR_LIFT : LIFT));
        return transform.at(lifted.x(), lifted.y(), lifted.z());
    }

    private SightPatch patchOf(Figure figure, Hunter hunter) {
        drawn++;
        Thing thing = figure.thing;
        Cone cone = cones.get(figure);
        if (cone == null) {
            cone = new Cone(new SightPatch(sim), thing);
            cones.put(figure, cone);
        } else if (!isStale(cone, thing) || (frame + drawn) % framesBetweenTraces != 0) {
            return cone.patch;
        }
        cone.patch.trace(thing, hunter);
        cone.traced = thing;
        cone.tick = sim.tick();
        return cone.patch;
    }

    private boolean isStale(Cone cone, Thing thing) {
        return sim.tick() / STILL_TICKS != cone.tick / STILL_TICKS
                || thing.facing() != cone.traced.facing()
                || !thing.position().equals(cone.traced.position())
                || thing.state(HunterState.class).stance()
                        != cone.traced.state(HunterState.class).stance();
    }
}
