package dev.emberfen.game.client.render;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Shape;
import dev.emberfen.game.client.render.draw.SurfaceLook;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.figure.RenderModel;
import dev.emberfen.game.client.render.figure.RenderModelCache;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws overlays (lines, rings, outlines, ghost models) into the level, for one frame. */
public final class OverlayPen {
    private static final float ABOVE = 0.05f;
    private static final int SIDES = 24;

    private final EffectShapes shapes;
    private final RenderModelCache renderModels;
    private final Affine frame = new Affine();
    private final SurfaceLook pale = new SurfaceLook();
    private final SurfaceLook faint = new SurfaceLook();

    OverlayPen(EffectShapes shapes, RenderModelCache renderModels) {
        this.shapes = shapes;
        this.renderModels = renderModels;
        pale.flash = 0.15f;
        pale.opacity = 0.8f;
        faint.flash = 0.4f;
        faint.opacity = 0.6f;
    }

    public void line(Vec3 from, Vec3 to, float width, int colour, float opacity) {
        Vec3 way = to.minus(from);
        if (GroundMath.distance(from, to) > 1e-3f) {
            shapes.rod.add(
                    frame.at(from.x(), from.y(), from.z())
                            .along(way.x(), way.y(), way.z())
                            .scale(width, width, way.length()),
                    colour,
                    opacity,
                    0);
        } else {
            shapes.rod.add(
                    frame.at(from.x(), from.y() + way.y() / 2, from.z() - width / 2)
                            .scale(width, Math.abs(way.y()) + 1e-3f, width),
                    colour,
                    opacity,
                    0);
        }
    }

    public void arrow(Vec3 from, Vec3 to, int colour) {
        line(from, to, 0.05f, colour, 1);
        Vec3 back = from.minus(to).unit().times(0.24f);
        for (float side : new float[] {-0.6f, 0.6f}) {
            line(to, to.plus(back).plus(back.z() * side, 0, -back.x() * side), 0.05f, colour, 1);
        }
    }

    /** A patch of colour as large as a tile. */
    public void patch(Vec3 middle, int colour, float opacity) {
        shapes.strip.add(
                frame.at(middle.x(), middle.y() + ABOVE, middle.z() - 0.47f).scale(0.47f, 1, 0.94f),
                colour,
                opacity,
                0);
    }

    /** A tile's edge. */
    public void square(Vec3 middle, float width, int colour, float opacity) {
        outline(
                corners(middle.plus(0, ABOVE, 0), 0.5f * FastMath.sqrt(2), 4, FastMath.QUARTER_PI),
                width,
                colour,
                opacity);
    }

    public void ring(Vec3 middle, float radius, int colour) {
        outline(corners(middle.plus(0, ABOVE, 0), radius, SIDES, 0), 0.035f, colour, 0.95f);
    }

    /** Outlines the area that an emission or a hit covers on the ground. */
    public void reach(Vec3 from, Shape shape, int colour) {
        if (shape instanceof Shape.Cone cone
                && GroundMath.atHeight(cone.axis(), 0).length() > 0.5f) {
            Vec3 tip = from.plus(0, ABOVE, 0);
            outline(
                    Stream.concat(
                                    Stream.of(tip),
                                    IntStream.rangeClosed(-4, 4)
                                            .mapToObj(ray -> tip.plus(GroundMath.heading(GroundMath.angle(cone.axis())
                                                            + ray * cone.degrees() * FastMath.DEG_TO_RAD / 8)
                                                    .times(cone.reach()))))
                            .toList(),
                    0.035f,
                    colour,
                    0.95f);
        } else {
            ring(from, shape.reach(), colour);
        }
    }

    /** The edges of the space that a thing's body takes up. */
    public void body(Thing thing, int colour) {
        Body body = thing.type().body();
        if (body == null) {
            return;
        }
        boolean round = body.shape() == Body.BodyShape.ROUND || body.shape() == Body.BodyShape.BALL;
        float height = body.shape() == Body.BodyShape.DECK ? -body.height() : thing.height();
        Affine place = new Affine()
                .at(
                        thing.position().x(),
                        thing.position().y() + height / 2,
                        thing.position().z());
        if (body.isLoose() && body.shape() != Body.BodyShape.BALL) {
            place.rotate(thing.rotation());
        }
        List<List<Vec3>> ends = Stream.of(-1, 1)
                .map(end -> corners(
                                new Vec3(0, end * (height / 2 + 0.01f), 0),
                                (thing.radius() + 0.02f) * (round ? 1 : FastMath.sqrt(2)),
                                round ? 8 : 4,
                                FastMath.QUARTER_PI)
                        .stream()
                        .map(corner -> place.point(new Vector3f(corner.x(), corner.y(), corner.z())))
                        .map(at -> new Vec3(at.x, at.y, at.z))
                        .toList())
                .toList();
        ends.forEach(end -> outline(end, 0.025f, colour, 1));
        IntStream.range(0, ends.get(0).size())
                .forEach(edge -> line(ends.get(0).get(edge), ends.get(1).get(edge), 0.025f, colour, 1));
    }

    /** A model that can be seen through. */
    public void ghost(String model, Vec3 at) {
        RenderModel renderModel = renderModels.ghostNamed(model);
        frame.at(at.x(), at.y(), at.z()).scale(renderModel.model.size());
        renderModel.limbs().values().forEach(limb -> limb.batch().add(frame, pale));
    }

    /** As {@link #ghost}, but too small and faint to be taken for the thing itself. */
    void phantom(String model, Vec3 at) {
        RenderModel renderModel = renderModels.ghostNamed(model);
        frame.at(at.x(), at.y(), at.z())
                .scale(renderModel.model.size() * (renderModel.model.opacity() < 1 ? 0.45f : 0.8f));
        renderModel.limbs().values().forEach(limb -> limb.batch().add(frame, faint));
    }

    private static List<Vec3> corners(Vec3 middle, float radius, int sides, float first) {
        return IntStream.range(0, sides)
                .mapToObj(side -> middle.plus(GroundMath.heading(first + side * FastMath.TWO_PI / sides)
                        .times(radius)))
                .toList();
    }

    private void outline(List<Vec3> corners, float width, int colour, float opacity) {
        for (int side = 0; side < corners.size(); side++) {
            line(corners.get(side), corners.get((side + 1) % corners.size()), width, colour, opacity);
        }
    }
}
