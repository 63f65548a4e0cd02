package dev.emberfen.game.feature.windfall.view;

import static java.util.Objects.requireNonNull;

import com.jme3.material.Material;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.game.client.render.draw.Batch;
import dev.emberfen.game.client.render.draw.Canvas;
import dev.emberfen.game.client.render.draw.DrawLayer;
import dev.emberfen.game.client.render.draw.Materials;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Triangles;
import dev.emberfen.game.feature.windfall.WindfallTables;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.BiFunction;

/** Draws a disc, a star or a square for each category of prop, so that none is told apart by colour alone. */
public final class PropBadges {
    private static final int DARK = 0x241a30;

    /** Where a marker's rim begins, as a share of its radius. */
    private static final float RIM = 0.84f;

    /** A category's shape: among the level's things, and filled and as a rim in front of them all. */
    private record Batches(Batch placed, Batch filled, Batch rim) {}

    private final Map<WindfallTables.Category, Batches> batches = new EnumMap<>(WindfallTables.Category.class);
    private final Affine stroke = new Affine();

    public PropBadges(Canvas canvas) {
        Material plain = canvas.materials().particle(Materials.Style.PLAIN);
        Material onTop = canvas.materials().particle(Materials.Style.PLAIN);
        onTop.getAdditionalRenderState().setDepthTest(false);
        for (WindfallTables.Category category : WindfallTables.Category.values()) {
            batches.put(
                    category,
                    new Batches(
                            canvas.batch(outline(category, 0), plain, DrawLayer.MARKS),
                            canvas.batch(outline(category, 0), onTop, DrawLayer.GLOWS),
                            canvas.batch(outline(category, RIM), onTop, DrawLayer.GLOWS)));
        }
    }

    private static Triangles outline(WindfallTables.Category category, float hole) {
        return switch (category) {
            case HELPFUL -> band(24, 0.86f, 0.86f, hole);
            case HARMFUL -> band(16, 1.15f, 0.6f, hole);
            case RANDOM -> band(4, 1.1f, 1.1f, hole);
        };
    }

    /** A shape whose corners alternate between two radii, with a hole of this share of its size. */
    private static Triangles band(int corners, float even, float odd, float hole) {
        Triangles shape = new Triangles();
        BiFunction<Integer, Float, Triangles.Corner> corner = (at, share) -> {
            float angle = FastMath.TWO_PI * at / corners;
            Vector3f way = new Vector3f(FastMath.sin(angle), 0, FastMath.cos(angle));
            return new Triangles.Corner(way.multLocal(share * (at % 2 == 0 ? even : odd)), 0xffffff, 1);
        };
        for (int at = 0; at < corners; at++) {
            shape.add(
                    corner.apply(at, hole), corner.apply(at, 1f), corner.apply(at + 1, 1f), corner.apply(at + 1, hole));
        }
        return shape;
    }

    static int colour(WindfallTables.Category category) {
        return switch (category) {
            case HELPFUL -> 0xfffbe8;
            case HARMFUL -> 0xf2482b;
            case RANDOM -> 0x7ad0ff;
        };
    }

    /** Draws the badge behind a prop. The transform must face the viewer. */
    void behind(WindfallTables.Category category, Affine transform) {
        Batch batch = requireNonNull(batches.get(category)).placed();
        batch.add(
                stroke.set(transform).scale(1.13f),
                category == WindfallTables.Category.HELPFUL ? 0xffffff : DARK,
                category == WindfallTables.Category.HELPFUL ? 0.35f : 0.9f,
                0);
        batch.add(transform, colour(category), category == WindfallTables.Category.HELPFUL ? 0.7f : 0.95f, 0);
    }

    /**
     * Draws the landing marker on the floor. It fills from the middle, and is full as the prop lands. It shows through
     * whatever stands before it or hangs over it; but {@code underHero} only its rim does, so that the hero is not hidden.
     */
    void marker(WindfallTables.Category category, Affine transform, float nearness, boolean underHero) {
        Batches shapes = requireNonNull(batches.get(category));
        Batch batch = underHero ? shapes.placed() : shapes.filled();
        boolean helpful = category == WindfallTables.Category.HELPFUL;
        batch.add(transform, helpful ? 0xffffff : DARK, helpful ? 0.25f : 0.45f + 0.45f * nearness, 0);
        batch.add(stroke.set(transform).scale(0.12f + 0.72f * nearness * nearness), colour(category), 0.95f, 0);
        shapes.rim().add(stroke.set(transform).scale(1.2f), DARK, 0.7f, 0);
        shapes.rim().add(stroke.set(transform).scale(1.08f), colour(category), 1, 0);
    }
}
