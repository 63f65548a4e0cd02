package dev.emberfen.game.client.render;

import java.util.HashMap;
import dev.emberfen.game.content.level.Level;
import java.util.List;
import java.util.Map;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.client.render.figure.RenderModelCache;
import dev.emberfen.game.sim.SimView;
import java.util.stream.Stream;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.content.map.Tile;
import com.jme3.math.Vector3f;
/** Chooses the points of a level that the camera must keep in the window. */
final class Framing {
    private Framing() {}

    /** They depend on the level's start, and not on the moment at which it is first shown. */
    static List<Vector3f> mustShow(SimView sim, RenderModelCache renderModels) {
        Level level = sim.level();
        List<Vector3f> mustShow = Scenery.outline(level.terrain());
        // A thing on a lift is listed after the lift, and rises as far.
        Map<Tile, Float> rises = new HashMap<>();
        for (Thing thing : (sim.tick() == 0 ? sim : SimView.startOf(level)).things()) {
            Placement placement = level.placements().get(thing.id());
            Tile tile = placement.tile();
            float tallest = Stream.concat(placement.type().models().stream(), Stream.ofNullable(placement.model()))
                    .map(name -> renderModels.named(name).height)
                    .reduce(0f, Math::max);
            placement.type().travelsTo().ifPresent(to -> rises.put(tile, Math.max(0, to - thing.position().y())));
            float foot = thing.position().y() + rises.getOrDefault(tile, 0f);
            mustShow.add(new Vector3f((float) tile.x(), foot + tallest * 1.1f, (float) tile.y()));
        }
        return mustShow;
    }
}
