package dev.emberfen.game.sim.state;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Stores the things by id in copy-on-write pages that keyframes share, and indexes them by tile and by handle. */
public final class ThingStore {
    private static final int PAGE_SIZE = 32;

    /** The things at one moment. Its pages are never written again. */
    public static final class Frozen {
        private final @Nullable Thing[][] pages;
        private final int nextId;

        private Frozen(@Nullable Thing[][] pages, int nextId) {
            this.pages = pages;
            this.nextId = nextId;
        }

        public int nextId() {
            return nextId;
        }

        public @Nullable Thing find(int id) {
            return lookUp(pages, id);
        }

        /** The ids of the things that differ from those of another moment, or are in only one of the two. */
        public List<Integer> changedSince(Frozen other) {
            List<Integer> ids = new ArrayList<>();
            for (int page = 0; page < Math.max(pages.length, other.pages.length); page++) {
                boolean shared = page < pages.length && page < other.pages.length && pages[page] == other.pages[page];
                for (int id = page * PAGE_SIZE; !shared && id < (page + 1) * PAGE_SIZE; id++) {
                    if (!Objects.equals(find(id), other.find(id))) {
                        ids.add(id);
                    }
                }
            }
            return ids;
        }

        /** A copy with some things removed and others added or replaced. */
        public Frozen with(List<Integer> gone, List<Thing> changed, int next) {
            @Nullable Thing[][] copy = Arrays.copyOf(pages, Math.max(pages.length, (next + PAGE_SIZE - 1) / PAGE_SIZE));
            BitSet own = new BitSet();
            BiConsumer<Integer, @Nullable Thing> put = (id, thing) -> {
                int page = id / PAGE_SIZE;
                if (!own.get(page)) {
                    copy[page] = copy[page] == null ? new Thing[PAGE_SIZE] : copy[page].clone();
                    own.set(page);
                }
                copy[page][id % PAGE_SIZE] = thing;
            };
            gone.forEach(id -> put.accept(id, null));
            changed.forEach(thing -> put.accept(thing.id(), thing));
            return new Frozen(copy, next);
        }

        public static Frozen empty() {
            return new Frozen(new Thing[0][], 0);
        }
    }

    private final int width;
    private final int depth;
    private final List<Thing>[] byTile;
    private final GridChanges changes;
    /** The id of the thing that last had each slot of the element world. */
    private int[] idBySlot = new int[0];

    private int count;
    private final BitSet active = new BitSet();
    private final BitSet ownPages = new BitSet();
    private @Nullable Thing[][] pages = new Thing[0][];
    private boolean ownsPageList;
    private int nextId;

    @SuppressWarnings("unchecked") // An array of a generic type cannot be made.
    ThingStore(Terrain terrain) {
        width = terrain.width();
        depth = terrain.depth();
        byTile = (List<Thing>[]) new List<?>[width * depth];
        Arrays.fill(byTile, List.of());
        changes = new GridChanges(terrain);
    }

    public GridChanges changes() {
        return changes;
    }

    public int claimId() {
        return nextId++;
    }

    public int nextId() {
        return nextId;
    }

    public @Nullable Thing find(int id) {
        return id < 0 ? null : lookUp(pages, id);
    }

    public @Nullable Thing find(Handle handle) {
        Thing thing = handle.slot() >= 0 && handle.slot() < idBySlot.length ? find(idBySlot[handle.slot()]) : null;
        return thing != null && thing.handle().equals(handle) ? thing : null;
    }

    public Thing get(int id) {
        return requireNonNull(find(id));
    }

    /** The things on a tile, in id order. What is off the map counts as on the nearest tile. */
    public List<Thing> on(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < depth ? byTile[y * width + x] : List.of();
    }

    public List<Thing> on(Tile tile) {
        return on(tile.x(), tile.y());
    }

    /** The things on the same tile as one, even if that is off the map. */
    public List<Thing> sharingTileWith(Thing thing) {
        return byTile[cell(thing)];
    }

    /** The things on the tiles within {@code tiles} of a point's, row by row. */
    public List<Thing> around(Vec3 point, int tiles) {
        Tile middle = Tile.at(point);
        List<Thing> found = new ArrayList<>();
        for (int y = middle.y() - tiles; y <= middle.y() + tiles; y++) {
            for (int x = middle.x() - tiles; x <= middle.x() + tiles; x++) {
                List<Thing> here = on(x, y);
                for (int index = 0; index < here.size(); index++) {
                    found.add(here.get(index));
                }
            }
        }
        return found;
    }

    public List<Thing> all() {
        List<Thing> all = new ArrayList<>(count);
        for (int id = 0; id < pages.length * PAGE_SIZE; id++) {
            Thing thing = lookUp(pages, id);
            if (thing != null) {
                all.add(thing);
            }
        }
        return Collections.unmodifiableList(all);
    }

    public int count() {
        return count;
    }

    /** The lowest id from {@code from} on of a thing that needs updating in every tick, or {@link Thing#NONE}. */
    public int nextActive(int from) {
        return active.nextSetBit(from);
    }

    /** Visits the latest version of each thing that needs updating in every tick, in id order. */
    public void forEachActive(Consumer<Thing> visitor) {
        for (int id = active.nextSetBit(0); id >= 0; id = active.nextSetBit(id + 1)) {
            visitor.accept(get(id));
        }
    }

    public void set(int id, @Nullable Thing thing) {
        int page = id / PAGE_SIZE;
        reindex(find(id), thing);
        if (!ownsPageList || page >= pages.length) {
            pages = Arrays.copyOf(pages, Math.max(pages.length, page + 1));
            ownsPageList = true;
        }
        if (!ownPages.get(page)) {
            pages[page] = pages[page] == null ? new Thing[PAGE_SIZE] : pages[page].clone();
            ownPages.set(page);
        }
        pages[page][id % PAGE_SIZE] = thing;
    }

    public Frozen freeze() {
        ownPages.clear();
        ownsPageList = false;
        return new Frozen(pages, nextId);
    }

    /** Restores a frozen moment, earlier or later. Returns the tiles whose things have changed. */
    public List<Tile> restore(Frozen frozen) {
        List<Tile> tiles = new ArrayList<>();
        for (int id : frozen.changedSince(new Frozen(pages, nextId))) {
            Thing was = find(id);
            Thing now = frozen.find(id);
            if (was != null) {
                reindex(was, null);
                tiles.add(was.tile());
            }
            if (now != null) {
                reindex(null, now);
                tiles.add(now.tile());
            }
        }
        pages = frozen.pages;
        nextId = frozen.nextId;
        ownPages.clear();
        ownsPageList = false;
        return tiles;
    }

    private static @Nullable Thing lookUp(@Nullable Thing[][] pages, int id) {
        return id / PAGE_SIZE < pages.length && pages[id / PAGE_SIZE] != null
                ? pages[id / PAGE_SIZE][id % PAGE_SIZE]
                : null;
    }

    private void reindex(@Nullable Thing old, @Nullable Thing updated) {
        changes.note(old, updated);
        int from = old == null ? -1 : cell(old);
        int to = updated == null ? -1 : cell(updated);
        if (old != null && from != to) {
            byTile[from] = replaced(byTile[from], old.id(), null);
        }
        if (updated != null) {
            byTile[to] = replaced(byTile[to], updated.id(), updated);
            active.set(
                    updated.id(),
                    updated.motion() instanceof Motion.Walking
                            || updated.isMovingPassively()
                            || updated.type().has(Behaviour.Machine.class)
                            || updated.type().has(Behaviour.Controller.class)
                            || !updated.health().timers().isEmpty());
        } else if (old != null) {
            active.clear(old.id());
            count--;
        }
        if (old == null && updated != null) {
            int slot = updated.handle().slot();
            idBySlot = slot < idBySlot.length ? idBySlot : Arrays.copyOf(idBySlot, 2 * slot + 1);
            idBySlot[slot] = updated.id();
            count++;
        }
    }

    /** A tile's things, in id order, with one put in, changed or taken out. */
    private static List<Thing> replaced(List<Thing> things, int id, @Nullable Thing thing) {
        if (things.isEmpty() || (things.size() == 1 && things.get(0).id() == id)) {
            return thing == null ? List.of() : List.of(thing);
        }
        List<Thing> changed = new ArrayList<>(things.size() + 1);
        int index = 0;
        while (index < things.size() && things.get(index).id() < id) {
            changed.add(things.get(index++));
        }
        if (thing != null) {
            changed.add(thing);
        }
        for (; index < things.size(); index++) {
            if (things.get(index).id() != id) {
                changed.add(things.get(index));
            }
        }
        return List.copyOf(changed);
    }

    private int cell(Thing thing) {
        int x = Math.max(0, Math.min(width - 1, Math.round(thing.position().x())));
        return Math.max(0, Math.min(depth - 1, Math.round(thing.position().z()))) * width + x;
    }
}
