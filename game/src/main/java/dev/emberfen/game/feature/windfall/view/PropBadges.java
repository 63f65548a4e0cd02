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
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Draws a disc, a star or a square for each category of prop, so that none is told apart by colour alone. */
public final class PropBadges {
    private static final int DARK = 0x241a30;

    private final Map<WindfallTables.Category, Batch> batches = new EnumMap<>(WindfallTables.Category.class);
    private final Affine stroke = new Affine();

    public PropBadges(Canvas canvas) {
        Material plain = canvas.materials().particle(Materials.Style.PLAIN);
        batches.put(WindfallTables.Category.HELPFUL, canvas.batch(fan(24, 0.86f, 0.86f), plain, DrawLayer.MARKS));
        batches.put(WindfallTables.Category.HARMFUL, canvas.batch(fan(16, 1.15f, 0.6f), plain, DrawLayer.MARKS));
        batches.put(WindfallTables.Category.RANDOM, canvas.batch(fan(4, 1.1f, 1.1f), plain, DrawLayer.MARKS));
    }

    /** A triangle fan whose corners alternate between two radii. */
    private static Triangles fan(int corners, float even, float odd) {
        Triangles shape = new Triangles();
        IntFunction<Triangles.Corner> corner = at -> {
            float angle = FastMath.TWO_PI * at / corners;
            return new Triangles.Corner(
                    new Vector3f(FastMath.sin(angle), 0, FastMath.cos(angle)).multLocal(at % 2 == 0 ? even : odd),
                    0xffffff,
                    1);
        };
        IntStream.range(0, corners)
                .forEach(at -> shape.add(
                        new Triangles.Corner(Vector3f.ZERO, 0xffffff, 1), corner.apply(at), corner.apply(at + 1)));
        return shape;
    }

    private static int colour(WindfallTables.Category category) {
        return switch (category) {
            case HELPFUL -> 0xfffbe8;
            case HARMFUL -> 0xf2482b;
            case RANDOM -> 0x7ad0ff;
        };
    }

    /** Draws the badge behind a prop. The transform must face the viewer. */
    void behind(WindfallTables.Category category, Affine transform) {
        Batch batch = requireNonNull(batches.get(category));
        batch.add(
                stroke.set(transform).scale(1.13f),
                category == WindfallTables.Category.HELPFUL ? 0xffffff : DARK,
                category == WindfallTables.Category.HELPFUL ? 0.35f : 0.9f,
                0);
        batch.add(transform, colour(category), category == WindfallTables.Category.HELPFUL ? 0.7f : 0.95f, 0);
    }

    /** Draws the landing marker on the floor. It fills from the middle, and is full as the prop lands. */
    void marker(WindfallTables.Category category, Affine transform, float nearness) {
        Batch batch = requireNonNull(batches.get(category));
        batch.add(
                transform,
                category == WindfallTables.Category.HELPFUL ? 0xffffff : DARK,
                category == WindfallTables.Category.HELPFUL ? 0.25f : 0.45f + 0.45f * nearness,
                0);
        batch.add(stroke.set(transform).scale(0.12f + 0.72f * nearness * nearness), colour(category), 0.95f, 0);
    }
}
