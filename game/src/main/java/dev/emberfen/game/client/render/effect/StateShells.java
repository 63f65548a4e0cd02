package dev.emberfen.game.client.render.effect;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.game.client.render.draw.SurfaceLook;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.figure.RenderModel;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.HashNoise;
import dev.emberfen.game.content.look.Gradient;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.thing.Body;

/** Draws the geometry that a state adds to a thing: a shell of ice, an ice floe, a cloak of gas. */
final class StateShells {
    /** Ice starts to break up this many seconds before it melts. */
    private static final float THAWING = 3;
    /** How many cracks ice has at the end of its time. They come one by one. */
    private static final int CRACKS = 6;

    private static final int CRACK_PIECES = 3;
    private static final int CRACK_COLOUR = 0x1f4f96;

    private final EffectShapes shapes;

    private final Affine frame = new Affine();
    private final SurfaceLook floe = new SurfaceLook();
    private final Affine face = new Affine();
    private final Affine stroke = new Affine();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    StateShells(EffectShapes shapes) {

        this.shapes = shapes;
    }

    void draw(Figure figure) {
        RenderModel renderModel = figure.renderModel;
        if (figure.look.ice > 0.03f && renderModel == null) {
            floe(figure);
        } else if (figure.look.ice > 0.03f
                && renderModel != null
                && (renderModel.model.opacity() == 1 || renderModel.model.rig() == Model.RigType.CLOUD)) {
            shell(figure, renderModel);
        }
        if (figure.cloak > 0.02f && figure.worn.cloak != null) {
            cloak(figure, figure.worn.cloak);
        }
    }

    /** Four slabs, which drift apart and bob as the ice is about to go. */
    private void floe(Figure figure) {
        float breaking = Ease.clamp(1 - figure.iceLeft / THAWING);
        floe.ice = 0.75f;
        // The rim of the cold that made it would hide its shape, so it shows only that of what melts it.
        floe.rim = Colours.isWarm(figure.look.rimColour) ? figure.look.rim : 0;
        floe.rimColour = figure.look.rimColour;
        for (int slab = 0; slab < 4; slab++) {
            float size = Ease.out(figure.look.ice * 1.1f) * (0.505f - 0.11f * breaking);
            float bob = breaking * 0.035f * FastMath.sin(figure.age * 9 + slab * 1.9f);
            frame.at(
                    figure.at.x + (slab % 2 - 0.5f) * 0.5f,
                    figure.at.y + bob + 0.012f * HashNoise.at(figure.thing.id(), slab, 1),
                    figure.at.z + (slab < 2 ? -0.25f : 0.25f));
            shapes.floe.add(
                    frame.yaw(breaking * 0.25f * HashNoise.signed(figure.thing.id(), slab, 2))
                            .scale(size, 0.5f, size),
                    floe);
        }
        crack(figure, face.at(figure.at.x, figure.at.y + 0.045f, figure.at.z), 0);
    }

    private void shell(Figure figure, RenderModel renderModel) {
        float grown = Ease.out(figure.look.ice);
        float shiver = figure.iceLeft < 0.8f ? 0.02f * FastMath.sin(figure.age * 50) : 0;
        float radius = renderModel.radius / renderModel.model.size();
        float height = renderModel.height / renderModel.model.size();
        boolean square = figure.thing.type().hasShape(Body.BodyShape.BOX);
        if (renderModel.model.rig() == Model.RigType.CLOUD) {
            shapes.shell.add(
                    frame.at(figure.at.x + shiver, figure.at.y, figure.at.z).scale(0.95f, 0.85f * grown, 0.95f),
                    0xc8ecff,
                    0.55f,
                    0);
            crackShell(figure);
        } else if (figure.thing.type().body() != null && !figure.thing.type().hasShape(Body.BodyShape.DECK)) {
            float width = square ? 2 * radius + 0.08f : 1.75f * radius + 0.1f;
            frame.set(figure.frame)
                    .move(shiver, 0, 0)
                    .yaw(square ? 0 : 0.4f)
                    .scale(width, (height + 0.06f) * grown, width);
            shapes.shell.add(frame, 0xc8ecff, 0.38f, 0);
            crackShell(figure);
        }
        for (int i = 0; i < 7; i++) {
            float length = figure.look.ice * (0.16f + 0.14f * HashNoise.at(figure.thing.id(), i, 0));
            frame.set(figure.frame).yaw(i * 0.9f).move(radius * 1.05f, height * 0.62f, 0);
            shapes.icicle.add(frame.scale(length), 0xffffff, 1, 0);
        }
    }

    /** Cracks the top and sides of the shell that {@link #frame} has just placed. */
    private void crackShell(Figure figure) {
        crack(figure, face.set(frame).move(0, 1, 0).scale(0.8f), 0);
        for (int side = 0; side < 4; side++) {
            // Only the sides that face the camera.
            face.set(frame).yaw(side * FastMath.HALF_PI).move(0, 0.5f, 0.5f).pitch(FastMath.HALF_PI);
            face.point(0, 1, 0, to).subtractLocal(face.point(0, 0, 0, from));
            if (to.x + to.z > 0) {
                crack(figure, face.scale(0.8f), side + 1);
            }
        }
    }

    /** Jagged lines that creep outward from near the middle of a square face, one unit wide. */
    private void crack(Figure figure, Affine on, int faceNumber) {
        int seed = figure.thing.id() * 5 + faceNumber;
        float pieces = figure.worn.frozen ? figure.iceSpent * CRACKS * CRACK_PIECES - 1 : 0;
        float x = 0;
        float z = 0;
        for (int piece = 0; piece < pieces; piece++) {
            int crack = piece / CRACK_PIECES;
            if (piece % CRACK_PIECES == 0) {
                x = 0.07f * HashNoise.signed(seed, 0, 4);
                z = 0.07f * HashNoise.signed(seed, 0, 5);
            }
            float angle = seed + crack * 2.4f + (piece % 2 - 0.5f) * (0.5f + HashNoise.at(seed, piece, 6));
            float length = 0.16f * Ease.clamp(pieces - piece);
            on.point(x, 0, z, from);
            x += length * FastMath.sin(angle);
            z += length * FastMath.cos(angle);
            on.point(x, 0, z, to).subtractLocal(from);
            float width = 0.034f - 0.008f * (piece % CRACK_PIECES);
            stroke.at(from.x, from.y, from.z).along(to.x, to.y, to.z).scale(width, width, to.length());
            shapes.bolt.add(stroke, CRACK_COLOUR, 0.85f, 0);
        }
    }

    /** Blown off, it flies outward; coming back, it gathers. */
    private void cloak(Figure figure, Gradient colours) {
        float out = 0.42f + 0.7f * (1 - figure.cloak);
        for (int puff = 0; puff < 9; puff++) {
            float angle = figure.animationTime * (puff % 2 == 0 ? 0.9f : -0.6f) + puff * 0.7f;
            float height = 0.16f + 0.24f * (puff % 3) + 0.05f * FastMath.sin(figure.animationTime * 2 + puff);
            frame.at(figure.at.x, figure.at.y + height, figure.at.z)
                    .yaw(angle)
                    .move(out * (1 - 0.12f * (puff % 3)), 0, 0);
            shapes.puff.add(
                    frame.scale(0.3f - 0.03f * (puff % 3)),
                    puff % 2 == 0 ? colours.from() : colours.to(),
                    0.62f * figure.cloak,
                    0);
        }
    }
}
