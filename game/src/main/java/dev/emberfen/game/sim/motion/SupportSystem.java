package dev.emberfen.game.sim.motion;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.grid.StartPlacement;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeSet;

/**
 * Keeps each {@link Thing#isFixture fixture} on its support: it rides along when the support moves, and falls when the
 * support is gone. Only changes are examined, so things at rest cost nothing.
 */
public final class SupportSystem implements World.Listener {
    /** A thing stands on a top that is this near its feet. */
    private static final float CONTACT_MARGIN = 0.05f;

    private static final float BOTTOMLESS = 4 * World.KILL_HEIGHT;

    private final World world;

    /** What has moved or gone since the last {@link #settle}, as it was before, lowest first. */
    private final PriorityQueue<Thing> shifted =
            new PriorityQueue<>(Comparator.comparingDouble(Thing::bottom).thenComparingInt(Thing::id));

    private final Set<Integer> shiftedIds = new HashSet<>();

    private final TreeSet<Integer> maybeUnsupported = new TreeSet<>();

    /** The tiles where something opaque has moved. Line of sight may be updated only between beats. */
    private final Set<Tile> staleSight = new HashSet<>();

    public SupportSystem(World world) {
        this.world = world;
    }

    @Override
    public void removed(Thing thing) {
        shifted(thing);
    }

    @Override
    public void changed(Thing was, Thing now) {
        boolean moved = !was.position().equals(now.position()) || was.top() != now.top();
        if (was.type().body() != null && (moved || now.motion() instanceof Motion.Carried)) {
            shifted(was);
        }
        if (moved && was.is(Body::opaque)) {
            staleSight.add(was.tile());
            staleSight.add(now.tile());
        }
        if (was.motion() instanceof Motion.Sliding) {
            markMaybeUnsupported(now);
        }
    }

    /** Notes that a thing may no longer support what stood on it. */
    public void shifted(Thing was) {
        List<Thing> others = world.things.sharingTileWith(was);
        for (int index = 0; index < others.size(); index++) {
            if (standsOn(others.get(index), was) && shiftedIds.add(was.id())) {
                shifted.add(was);
            }
        }
    }

    /** Notes that a thing may have nothing under it. */
    public void markMaybeUnsupported(Thing thing) {
        if (thing.isFixture()) {
            maybeUnsupported.add(thing.id());
        }
    }

    /**
     * Moves or drops the riders of all shifted things. A moved rider is queued in turn, so a whole stack follows; each
     * is queued only once, so the loop ends.
     */
    public void settle() {
        if (shifted.isEmpty() && maybeUnsupported.isEmpty()) {
            return;
        }
        while (!shifted.isEmpty()) {
            Thing was = shifted.remove();
            Thing now = world.things.find(was.id());
            for (Thing rider : world.things.sharingTileWith(was)) {
                if (standsOn(rider, was) && (now == null || !isSupportingNow(now) || !ride(rider, was, now))) {
                    markMaybeUnsupported(rider);
                }
            }
        }
        shiftedIds.clear();
        while (!maybeUnsupported.isEmpty()) {
            Thing thing = world.things.find(maybeUnsupported.pollFirst());
            if (thing != null && thing.isFixture() && !isHeldAt(thing, landing(thing, Thing.NONE))) {
                world.put(thing.moved(thing.position(), new Motion.Falling(0)));
            }
        }
    }

    /**
     * Returns whether the rider moved with its support. If it also rests on something else, it can be lifted off that
     * but is never dragged sideways.
     */
    private boolean ride(Thing rider, Thing was, Thing support) {
        Vec3 floor = landing(rider, support.id());
        boolean sideways = GroundMath.distance(was.position(), support.position()) > 0;
        if (sideways && isHeldAt(rider, floor)) {
            return false;
        }
        Vec3 over = sideways ? support.position() : rider.position();
        move(rider, GroundMath.atHeight(over, Math.max(support.top(), floor.y())), rider.motion());
        return true;
    }

    void move(Thing fixture, Vec3 to, Motion motion) {
        if (fixture.type().body() != null && !to.equals(fixture.position())) {
            world.wakeAbove(fixture);
        }
        world.put(fixture.moved(to, motion));
    }

    /** The fixtures that are stacked over a loose thing, and so go with it. */
    public List<Thing> cargo(Thing carrier) {
        List<Thing> others = world.things.sharingTileWith(carrier);
        return others.size() < 2
                ? List.of()
                : others.stream()
                        .filter(other -> other.isFixture()
                                && other.type().body() != null
                                && other.position().y() >= carrier.top() - CONTACT_MARGIN
                                && GroundMath.distance(other.position(), carrier.position()) < CONTACT_MARGIN)
                        .toList();
    }

    private static boolean isHeldAt(Thing thing, Vec3 landing) {
        return landing.y() >= thing.position().y() - CONTACT_MARGIN;
    }

    private boolean standsOn(Thing rider, Thing support) {
        return rider.isFixture()
                && rider.id() != support.id()
                && Math.abs(rider.position().y() - support.top()) <= CONTACT_MARGIN
                && canSupport(support, rider)
                && !isPartOfTheGround(rider);
    }

    private boolean isPartOfTheGround(Thing thing) {
        ThingType held = world.terrain
                .type(thing.tile())
                .holds()
                .map(world.level.rules()::thing)
                .orElse(null);
        return held != null && held.name().equals(thing.type().name());
    }

    /**
     * As in a level's starting stacks, a bodiless thing rests only on floors, and anything else on any body under it.
     */
    private static boolean canSupport(Thing support, Thing rider) {
        if (support.type().hasShape(Body.BodyShape.DECK)) {
            return true;
        }
        if (support.type().body() == null) {
            return support.type().continuousEffectTypes().contains(Effect.Floor.class);
        }
        // An open gate has no height, so there the order of the stack decides.
        float rise = rider.position().y() - support.position().y();
        return rider.type().body() != null && (rise > 0 || (rise == 0 && support.id() < rider.id()));
    }

    private boolean isSupportingNow(Thing support) {
        return support.type().body() == null ? world.isFloor(support) : !(support.motion() instanceof Motion.Carried);
    }

    /**
     * Where a thing would come to rest if it fell, leaving out the thing {@code ignored}: deep in the abyss if there is
     * nothing beneath. It lands in the middle of a body, and on no creature.
     */
    Vec3 landing(Thing thing, int ignored) {
        Tile tile = thing.tile();
        float ground = Math.max(BOTTOMLESS, world.terrain.top(tile.x(), tile.y()));
        float slope = new Footing(world).ground(tile, thing.position());
        if (slope <= thing.position().y() + CONTACT_MARGIN) {
            ground = Math.max(ground, slope);
        }
        if (StartPlacement.liesOnWater(thing.type())) {
            ground = Math.max(ground, world.terrain.waterSurface(tile.x(), tile.y()));
        }
        // Walking and pathfinding assume that a fixed body is at the centre of its tile.
        Vec3 floor = thing.type().body() == null ? thing.position() : tile.centre(0);
        Vec3 best = GroundMath.atHeight(floor, ground);
        for (Thing below : world.things.sharingTileWith(thing)) {
            boolean wide = below.type().body() == null || below.type().hasShape(Body.BodyShape.DECK);
            if (below.id() != thing.id()
                    && below.id() != ignored
                    && below.top() > best.y()
                    && below.top() <= thing.position().y() + CONTACT_MARGIN
                    && below.tile().equals(tile)
                    && (wide
                            || GroundMath.distance(below.position(), thing.position())
                                    < below.radius() + thing.radius())
                    && !below.type().walks()
                    && canSupport(below, thing)
                    && isSupportingNow(below)) {
                best = GroundMath.atHeight(wide ? floor : below.position(), below.top());
            }
        }
        return best;
    }

    /** Updates line of sight where opaque things have moved. Call only between beats. */
    public void refreshSight() {
        if (!staleSight.isEmpty()) {
            staleSight.forEach(world::refreshSight);
            staleSight.clear();
        }
    }

    /** Clears all pending work, none of which may outlast a keyframe. Call only between beats. */
    public void clearCaches() {
        shifted.clear();
        shiftedIds.clear();
        maybeUnsupported.clear();
        refreshSight();
    }
}
