package dev.emberfen.game.client.render.figure;

import com.jme3.material.Material;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.draw.Batch;
import dev.emberfen.game.client.render.draw.Canvas;
import dev.emberfen.game.client.render.draw.DrawLayer;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.render.mesh.ModelMesher;
import dev.emberfen.game.client.render.mesh.Triangles;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.model.ModelTexture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A model made ready to draw: a batch for each part, and what is known of its size and colours. */
public final class RenderModel {
    /** A part that a rig can move. */
    public record Limb(Vec3 pivot, Triangles shape, Batch batch, Batch silhouette) {}

    /** The materials that models share, and the colour that scenery fades toward. */
    record Finish(Material plain, Material seeThrough, Material silhouette, int haze) {}

    /** In tiles. */
    private static final float OUTLINE = 0.028f;

    private static final float FINE_OUTLINE = 0.011f;
    private static final int INK = 0x261c38;

    /** How many colours an imported part gives its debris. */
    private static final int SAMPLES = 12;

    private static final int THINNING = 3;

    public final Model model;
    public final float height;
    public final float radius;
    public final List<Model.Flame> flames;
    /** How far it reaches in front of its middle. */
    final float front;

    /** The colour of the distance, into which it fades if it is scenery. */
    public final int haze;

    /** Null unless it was imported with clips. */
    final @Nullable ClipRig clips;

    private final Map<String, Limb> limbs = new LinkedHashMap<>();
    private final List<String> parts = new ArrayList<>();
    private final List<Integer> colours = new ArrayList<>();

    /** With {@code crowd}, for a model that a level uses very often, it has less detail. */
    RenderModel(Model model, boolean crowd, boolean outlined, Canvas canvas, Finish finish) {
        this.model = model;
        haze = finish.haze();
        clips = model.skeleton() == null ? null : new ClipRig(model.skeleton());
        Material plain = finish.plain();
        float foremost = 0;
        float top = 0;
        float widest = 0;
        for (Model.ModelPart part : model.parts()) {
            Triangles shape = ModelMesher.of(part, crowd ? THINNING : 1);
            boolean veil = model.rig() == Model.RigType.PORTAL && part.name().equals(FigureRenderer.VEIL);
            Material material = veil ? finish.seeThrough() : plain;
            boolean cutOut = false;
            if (part.pieces().get(0).solid() instanceof Model.Solid.Imported imported) {
                ModelTexture texture = imported.texture();
                material = texture == null
                        ? plain
                        : canvas.materials()
                                .textured(
                                        texture,
                                        !plain.getAdditionalRenderState().isDepthWrite());
                cutOut = // An outline would show through them.
                        texture != null && texture.hasHoles();
                int every = 1 + shape.corners().size() / SAMPLES;
                IntStream.iterate(0, at -> at < shape.corners().size(), at -> at + every)
                        .forEach(at -> colours.add(shape.corners().get(at).colour()));
            } else {
                part.pieces().forEach(piece -> colours.add(piece.top()));
            }
            boolean solid = material.getAdditionalRenderState().isDepthWrite();
            parts.add(part.name());
            limbs.put(
                    part.name(),
                    new Limb(
                            part.pivot(),
                            shape,
                            canvas.batch(
                                    !solid
                                            ? shape.smoothed()
                                            : outlined && !crowd && !cutOut ? withOutline(shape) : shape,
                                    material,
                                    solid ? DrawLayer.SOLID : DrawLayer.CLOUDS,
                                    model.skeleton()),
                            canvas.batch(
                                    shape.smoothed(), finish.silhouette(), DrawLayer.SILHOUETTES, model.skeleton())));
            for (Triangles.Corner corner : shape.corners()) {
                top = Math.max(top, corner.at().y);
                foremost = Math.max(foremost, corner.at().z);
                widest = Math.max(widest, Math.max(Math.abs(corner.at().x), Math.abs(corner.at().z)));
            }
        }
        // The darkest colours are cracks and hollows, which would make poor debris.
        float reddest = colours.stream().map(Colours::red).reduce(0f, Math::max);
        colours.removeIf(colour -> Colours.red(colour) < reddest / 2);
        height = top * model.size();
        radius = widest * model.size();
        front = foremost * model.size();
        // A character's width is that of its hat or its arms.
        float aside = widest * (clips == null ? 0.6f : 0.25f);
        flames = model.flames().isEmpty()
                ? List.of(
                        new Model.Flame(new Vec3(0, top * 0.7f, 0), 0.5f + widest),
                        new Model.Flame(new Vec3(aside, top * 0.35f, aside), 0.3f + widest * 0.7f))
                : crowd ? model.flames().subList(0, 1) : model.flames();
    }

    /** It is part of the mesh, so it costs no draw call. Ink would blacken blades of grass, which get their own shade. */
    private Triangles withOutline(Triangles shape) {
        return model.sway() > 0.1f
                ? shape.outlined(FINE_OUTLINE, colour -> Colours.mix(colour, INK, 0.4f))
                : shape.outlined(OUTLINE, colour -> INK);
    }

    /** The limbs' names, in order. */
    List<String> parts() {
        return parts;
    }

    public Map<String, Limb> limbs() {
        return limbs;
    }

    /** One of its colours, for debris; {@code share} is from 0 to 1. */
    public int colour(float share) {
        return colours.isEmpty() ? 0 : colours.get(Math.min(colours.size() - 1, (int) (share * colours.size())));
    }
}
