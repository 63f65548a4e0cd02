package dev.emberfen.game.client.render.figure;

import com.jme3.math.Vector3f;
import dev.emberfen.game.client.render.mesh.Occlusion;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;

/** Tells whether anything might stand between a walker and the camera. If not, its silhouette need not be drawn. */
record Cover(SimView sim, Occlusion occlusion) {
    private static final int TILES_AHEAD = 6;

    /** How much a line of sight rises over one tile along one axis. */
    private static final float RISE = 0.43f;

    /** Models are larger than their bodies, and some have none. */
    private static final float TALLEST_UNKNOWN = 2.4f;

    boolean mayHide(Vector3f feet, int id) {
        Vector3f point = new Vector3f();
        for (float side = -0.35f; side < 0.4f; side += 0.35f) {
            if (occlusion.hides(point.set(feet).addLocal(side, 0.05f, -side))) {
                return true;
            }
        }
        int x = Math.round(feet.x);
        int z = Math.round(feet.z);
        for (int east = -1; east <= TILES_AHEAD; east++) {
            for (int south = Math.max(-east, east - 2); south <= east + 2; south++) {
                if (hasCover(sim.thingsOn(x + east, z + south), feet.y + (east + south - 2) * RISE, id)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean hasCover(List<Thing> things, float above, int id) {
        for (int index = 0; index < things.size(); index++) {
            Thing thing = things.get(index);
            float height = thing.type().body() == null ? TALLEST_UNKNOWN : thing.height() * 1.5f;
            if (thing.id() != id
                    && !thing.model().isEmpty()
                    && !thing.type().isDecal()
                    && !(thing.motion() instanceof Motion.Carried)
                    && thing.position().y() + height > above) {
                return true;
            }
        }
        return false;
    }
}
