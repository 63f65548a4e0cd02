package dev.emberfen.game.client.render;

import com.jme3.math.Vector2f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.input.ClickIntents;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.figure.Figures;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.Optional;

/** Finds the thing or map point under a pixel, for the mouse. */
public final class Picker {
    /** A smaller thing is as easy to point at as one this wide. */
    private static final float SMALLEST = 0.6f;

    /** Near enough to a thing's foot that a click still means it. */
    private static final float OFF_FOOT = 0.2f;

    private static final float FLAME_HEIGHT = 0.45f;

    private final SimView sim;
    private final Figures figures;
    private final IsoCamera camera;

    Picker(SimView sim, Figures figures, IsoCamera camera) {
        this.sim = sim;
        this.figures = figures;
        this.camera = camera;
    }

    /** The point of the map that a pixel shows: the foot of the thing there, if a click can mean it, or the ground. */
    public Vec3 point(Vector2f pixel) {
        Terrain terrain = sim.level().terrain();
        Vec3 seen = camera.unproject(pixel, 0);
        for (float height = 11 * Terrain.STEP; height > -1; height -= 0.08f) {
            Vec3 point = IsoCamera.along(seen, height);
            Tile tile = Tile.at(point);
            for (Thing thing : sim.thingsOn(tile)) {
                if (isPointedAt(thing, point)) {
                    return thing.type().has(Behaviour.Drifter.class) ? sideOf(thing, seen) : thing.position();
                }
                if (thing.type().hasShape(Body.BodyShape.DECK)
                        && height <= thing.top()
                        && height > thing.top() - 0.2f) {
                    return point;
                }
            }
            if (height <= Math.max(sim.groundAt(point), terrain.waterSurface(tile.x(), tile.y()))) {
                return point;
            }
        }
        return camera.unproject(pixel, sim.hero().position().y());
    }

    /** A cloud that lies corner to corner with the hero can be blown either way, and the pointer's side of it says which. */
    private static Vec3 sideOf(Thing cloud, Vec3 seen) {
        Vec3 foot = cloud.position();
        return foot.plus(GroundMath.clampLength(GroundMath.between(foot, IsoCamera.along(seen, foot.y())), OFF_FOOT));
    }

    /** The thing that a pixel shows, of whatever sort; or else the uppermost on the ground there. */
    public Optional<Thing> thing(Vector2f pixel) {
        Terrain terrain = sim.level().terrain();
        Vec3 seen = camera.unproject(pixel, 0);
        for (float height = 13 * Terrain.STEP; height > -1; height -= 0.04f) {
            Vec3 point = IsoCamera.along(seen, height);
            Tile tile = Tile.at(point);
            Optional<Thing> met = sim.thingsOn(tile).stream()
                    .filter(thing -> covers(thing, point))
                    .reduce((under, over) -> over);
            if (met.isPresent()
                    || height <= Math.max(terrain.top(tile.x(), tile.y()), terrain.waterSurface(tile.x(), tile.y()))) {
                return met.or(() -> sim.thingsOn(tile).stream().reduce((under, over) -> over));
            }
        }
        return Optional.empty();
    }

    private boolean covers(Thing thing, Vec3 point) {
        Figure figure = figures.find(thing.id());
        return figure != null
                && figure.renderModel != null
                && point.y() >= thing.position().y() - 0.1f
                && point.y() <= thing.position().y() + figure.height()
                && GroundMath.distance(point, thing.position()) <= Math.max(0.25f, figure.radius() * 1.1f);
    }

    private boolean isPointedAt(Thing thing, Vec3 point) {
        Figure figure = figures.find(thing.id());
        return figure != null
                && ClickIntents.canBeClicked(sim, thing)
                && point.y() >= thing.position().y()
                && point.y() <= clickableTop(figure)
                && GroundMath.distance(point, thing.position()) <= Math.max(SMALLEST / 2, figure.radius());
    }

    /** Players point at a fire's flames, and at a cloud where it is drawn, which on stairs is above where it lies. */
    private static float clickableTop(Figure figure) {
        float body = figure.height() * (figure.thing.type().has(Behaviour.Drifter.class) ? 0.55f : 0.9f);
        return Math.max(figure.at.y, figure.thing.position().y())
                + Math.max(SMALLEST / 2, body)
                + FLAME_HEIGHT * figure.fire;
    }
}
