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
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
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

    private final Terrain terrain;
    private final List<List<Thing>> byTile;
    private final Map<Handle, Integer> byHandle = new HashMap<>();
    private final BitSet active = new BitSet();
    private final BitSet ownPages = new BitSet();
    private @Nullable Thing[][] pages = new Thing[0][];
    private boolean ownsPageList;
    private int nextId;

    ThingStore(Terrain terrain) {
        this.terrain = terrain;
        byTile = new ArrayList<>(Collections.nCopies(terrain.width() * terrain.depth(), List.of()));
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
        return find(byHandle.getOrDefault(handle, Thing.NONE));
    }

    public Thing get(int id) {
        return requireNonNull(find(id));
    }

    /** The things on a tile, in id order. What is off the map counts as on the nearest tile. */
    public List<Thing> on(int x, int y) {
        return terrain.contains(x, y) ? byTile.get(y * terrain.width() + x) : List.of();
    }

    public List<Thing> on(Tile tile) {
        return on(tile.x(), tile.y());
    }

    /** The things on the same tile as one, even if that is off the map. */
    public List<Thing> sharingTileWith(Thing thing) {
        return byTile.get(cell(thing));
    }

    /** The things on the tiles within {@code tiles} of a point's, row by row. */
    public List<Thing> around(Vec3 point, int tiles) {
        Tile middle = Tile.at(point);
        List<Thing> found = new ArrayList<>();
        for (int y = middle.y() - tiles; y <= middle.y() + tiles; y++) {
            for (int x = middle.x() - tiles; x <= middle.x() + tiles; x++) {
                List<Thing> here = on(x, y);
                if (!here.isEmpty()) {
                    found.addAll(here);
                }
            }
        }
        return found;
    }

    public List<Thing> all() {
        return Arrays.stream(pages)
                .filter(Objects::nonNull)
                .flatMap(Arrays::stream)
                .filter(Objects::nonNull)
                .toList();
    }

    public int count() {
        return byHandle.size();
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
        List<Thing> leaving = new ArrayList<>();
        List<Thing> coming = new ArrayList<>();
        for (int id : frozen.changedSince(new Frozen(pages, nextId))) {
            Optional.ofNullable(find(id)).ifPresent(leaving::add);
            Optional.ofNullable(frozen.find(id)).ifPresent(coming::add);
        }
        leaving.forEach(thing -> reindex(thing, null));
        coming.forEach(thing -> reindex(null, thing));
        pages = frozen.pages;
        nextId = frozen.nextId;
        ownPages.clear();
        ownsPageList = false;
        return Stream.concat(leaving.stream(), coming.stream()).map(Thing::tile).toList();
    }

    private static @Nullable Thing lookUp(@Nullable Thing[][] pages, int id) {
        return id / PAGE_SIZE < pages.length && pages[id / PAGE_SIZE] != null
                ? pages[id / PAGE_SIZE][id % PAGE_SIZE]
                : null;
    }

    private void reindex(@Nullable Thing old, @Nullable Thing updated) {
        if (old != null) {
            List<Thing> rest = new ArrayList<>(byTile.get(cell(old)));
            rest.removeIf(each -> each.id() == old.id());
            byTile.set(cell(old), List.copyOf(rest));
            active.clear(old.id());
            if (updated == null) {
                byHandle.remove(old.handle());
            }
        }
        if (updated != null) {
            List<Thing> more = new ArrayList<>(byTile.get(cell(updated)));
            more.add(updated);
            more.sort(Comparator.comparingInt(Thing::id));
            byTile.set(cell(updated), List.copyOf(more));
            active.set(
                    updated.id(),
                    updated.motion() instanceof Motion.Walking
                            || updated.isMovingPassively()
                            || updated.type().has(Behaviour.Machine.class)
                            || updated.type().has(Behaviour.Controller.class)
                            || !updated.health().timers().isEmpty());
            if (old == null) {
                byHandle.put(updated.handle(), updated.id());
            }
        }
    }

    private int cell(Thing thing) {
        Tile tile = thing.tile();
        int x = Math.max(0, Math.min(terrain.width() - 1, tile.x()));
        return Math.max(0, Math.min(terrain.depth() - 1, tile.y())) * terrain.width() + x;
    }
}
