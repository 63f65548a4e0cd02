package dev.emberfen.game.client.render;

import com.jme3.math.Vector3f;
import dev.emberfen.game.client.render.draw.FramePoints;
import dev.emberfen.game.client.render.figure.RenderModelCache;
import dev.emberfen.game.client.render.figure.Usable;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses the points of a level that the camera must keep in the window. */
final class Framing {
    /** The hero's height, hat and all. */
    private static final float HEADROOM = 1.4f;
    /** How far toward the viewer the ground is kept in view from the middle of a tile. */
    private static final float FOOTROOM = 0.4f;
    /** And from a thing, which then stands clear of the prompts at the bottom of the window. */
    private static final float PROMPT_ROOM = 0.95f;

    private Framing() {}

    /** They depend on the level's start, and not on the moment at which it is first shown. */
    static FramePoints mustShow(SimView sim, RenderModelCache renderModels) {
        Level level = sim.level();
        if (level.isRegion()) {
            // It is followed in play, so only its outline is wanted.
            List<Vector3f> outline = Scenery.outline(level.terrain());
            sim.things().stream()
                    .filter(thing -> !thing.model().isEmpty())
                    .forEach(thing -> outline.add(new Vector3f(
                            thing.position().x(),
                            thing.position().y() + renderModels.named(thing.model()).height,
                            thing.position().z())));
            return new FramePoints(outline, List.of());
        }
        SimView start = sim.tick() == 0 ? sim : SimView.startOf(level);
        List<Vector3f> points = new ArrayList<>();
        List<Vector3f> backdrop = Scenery.outline(level.terrain());
        PlayArea area = new PlayArea(start);
        for (Tile tile : level.terrain().tiles()) {
            if (area.contains(tile)) {
                float lowest = level.terrain().surface(tile.x(), tile.y());
                add(tile, Math.min(lowest, area.height(tile)), area.height(tile) + HEADROOM, FOOTROOM, points);
            }
        }
        addWhereOthersGo(start, area, points);
        // A thing on a lift is listed after the lift, and rises as far.
        Map<Tile, Float> rises = new HashMap<>();
        for (Thing thing : start.things()) {
            Placement placement = level.placements().get(thing.id());
            Tile tile = placement.tile();
            float tallest = Stream.concat(placement.type().models().stream(), Stream.ofNullable(placement.model()))
                    .map(name -> renderModels.named(name).height)
                    .reduce(0f, Math::max);
            placement
                    .type()
                    .travelsTo()
                    .ifPresent(to ->
                            rises.put(tile, Math.max(0, to - thing.position().y())));
            float foot = thing.position().y() + rises.getOrDefault(tile, 0f);
            if (Usable.is(thing.type()) && !thing.model().isEmpty()) {
                add(tile, thing.position().y(), foot + tallest * 1.1f, PROMPT_ROOM, points);
            } else {
                backdrop.add(new Vector3f((float) tile.x(), foot + tallest * 1.1f, (float) tile.y()));
            }
            for (Tile stop : thing.type().route()) {
                float ground = level.terrain().standingHeight(stop.x(), stop.y());
                add(stop, ground, ground + tallest * 1.1f, FOOTROOM, points);
            }
        }
        return new FramePoints(points, backdrop);
    }

    /** A creature or a ball that starts where the hero cannot go may run or roll along its own ledge. */
    private static void addWhereOthersGo(SimView start, PlayArea heros, List<Vector3f> points) {
        Set<Tile> covered = new HashSet<>();
        for (Thing thing : start.things()) {
            if ((thing.type().walks() || thing.type().hasShape(Body.BodyShape.BALL))
                    && !heros.contains(thing.tile())
                    && !covered.contains(thing.tile())) {
                PlayArea own = new PlayArea(start, thing);
                for (Tile tile : start.level().terrain().tiles()) {
                    if (own.contains(tile) && covered.add(tile)) {
                        add(tile, own.height(tile), own.height(tile) + thing.height(), FOOTROOM, points);
                    }
                }
            }
        }
    }

    /** The corners of what stands on a tile, as they are seen on the screen. */
    private static void add(Tile tile, float foot, float top, float front, List<Vector3f> into) {
        float x = (float) tile.x();
        float z = (float) tile.y();
        Collections.addAll(
                into,
                new Vector3f(x - 0.5f, foot, z + 0.5f),
                new Vector3f(x + 0.5f, foot, z - 0.5f),
                new Vector3f(x + front, foot, z + front),
                new Vector3f(x, top, z));
    }
}
