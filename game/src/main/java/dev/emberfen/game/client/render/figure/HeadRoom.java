package dev.emberfen.game.client.render.figure;

import com.jme3.math.FastMath;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;

/** Keeps the head of a creature that is longer than its body is round out of whatever it stands against. */
final class HeadRoom {
    private static final float HEAD_RADIUS = 0.16f;
    private static final float STEP = 0.05f;
    private static final float RATE = 25;

    private final SimView sim;

    HeadRoom(SimView sim) {
        this.sim = sim;
    }

    /** Eases {@link Figure#drawnBack} toward the least that leaves its head free, and stops it looking round into things. */
    void update(Figure figure, RenderModel renderModel, float seconds) {
        float overhang = renderModel.front - figure.thing.radius();
        float back = 0;
        while (back < overhang && isBlocked(figure, renderModel.front - HEAD_RADIUS - back, 0)) {
            back += STEP;
        }
        figure.drawnBack = Ease.damp(figure.drawnBack, back, back > figure.drawnBack ? RATE : RATE / 4, seconds);
        float cheek = 0.5f * renderModel.front - back;
        boolean hemmedIn = overhang > 0
                && (isBlocked(figure, cheek, renderModel.front * 0.8f)
                        || isBlocked(figure, cheek, -renderModel.front * 0.8f));
        figure.glancing = Ease.damp(figure.glancing, hemmedIn ? 0 : 1, RATE / 2, seconds);
    }

    private boolean isBlocked(Figure figure, float ahead, float aside) {
        float x = figure.at.x + ahead * FastMath.sin(figure.facing) + aside * FastMath.cos(figure.facing);
        float z = figure.at.z + ahead * FastMath.cos(figure.facing) - aside * FastMath.sin(figure.facing);
        float chin = figure.at.y + figure.thing.height() / 2;
        for (int row = Math.round(z) - 1; row <= Math.round(z) + 1; row++) {
            for (int column = Math.round(x) - 1; column <= Math.round(x) + 1; column++) {
                if (sim.level().terrain().top(column, row) > chin
                        && Math.max(Math.abs(x - column), Math.abs(z - row)) < 0.5f + HEAD_RADIUS) {
                    return true;
                }
                List<Thing> things = sim.thingsOn(new Tile(column, row));
                for (int index = 0; index < things.size(); index++) {
                    Thing thing = things.get(index);
                    if (!thing.type().walks() && thing.top() > chin && thing.bottom() < chin && touches(thing, x, z)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean touches(Thing thing, float x, float z) {
        float dx = Math.abs(x - thing.position().x());
        float dz = Math.abs(z - thing.position().z());
        float distance =
                thing.type().hasShape(Body.BodyShape.BOX) ? Math.max(dx, dz) : FastMath.sqrt(dx * dx + dz * dz);
        return !thing.type().hasShape(Body.BodyShape.STAIRS) && distance < thing.radius() + HEAD_RADIUS;
    }
}
