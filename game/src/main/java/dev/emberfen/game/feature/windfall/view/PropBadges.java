package dev.emberfen.game.feature.windfall.view;

import static java.util.Objects.requireNonNull;

import com.jme3.material.Material;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.game.client.render.draw.Batch;
import dev.emberfen.game.client.render.draw.Canvas;
import dev.emberfen.game.client.render.draw.Layer;
import dev.emberfen.game.client.render.draw.Materials;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Triangles;
import dev.emberfen.game.feature.windfall.WindfallTables;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The shape that goes with each sort of prop, so that none is known by its colour alone: a disc, a star and a square. */
public final class PropBadges {
    private static final int DARK = 0x241a30;

    private final Map<WindfallTables.Category, Batch> flat = new EnumMap<>(WindfallTables.Category.class);
    private final Affine stroke = new Affine();

    public PropBadges(Canvas canvas) {
        Material plain = canvas.materials().mote(Materials.Style.PLAIN);
        flat.put(WindfallTables.Category.HELPFUL, canvas.batch(fan(24, 0.86f, 0.86f), plain, Layer.MARKS));
        flat.put(WindfallTables.Category.HARMFUL, canvas.batch(fan(16, 1.15f, 0.6f), plain, Layer.MARKS));
        flat.put(WindfallTables.Category.RANDOM, canvas.batch(fan(4, 1.1f, 1.1f), plain, Layer.MARKS));
    }

    /** Its corners are at the two radii by turns. */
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

    private static int colour(WindfallTables.Category sort) {
        return switch (sort) {
            case HELPFUL -> 0xfffbe8;
            case HARMFUL -> 0xf2482b;
            case RANDOM -> 0x7ad0ff;
        };
    }

    /** Behind a prop, in a frame that faces the viewer. */
    void behind(WindfallTables.Category sort, Affine frame) {
        Batch batch = requireNonNull(flat.get(sort));
        batch.add(
                stroke.set(frame).scale(1.13f),
                sort == WindfallTables.Category.HELPFUL ? 0xffffff : DARK,
                sort == WindfallTables.Category.HELPFUL ? 0.35f : 0.9f,
                0);
        batch.add(frame, colour(sort), sort == WindfallTables.Category.HELPFUL ? 0.7f : 0.95f, 0);
    }

    /** On the floor. It fills from the middle, and is full as the prop lands. */
    void marker(WindfallTables.Category sort, Affine frame, float nearness) {
        Batch batch = requireNonNull(flat.get(sort));
        batch.add(
                frame,
                sort == WindfallTables.Category.HELPFUL ? 0xffffff : DARK,
                sort == WindfallTables.Category.HELPFUL ? 0.25f : 0.45f + 0.45f * nearness,
                0);
        batch.add(stroke.set(frame).scale(0.12f + 0.72f * nearness * nearness), colour(sort), 0.95f, 0);
    }
}
