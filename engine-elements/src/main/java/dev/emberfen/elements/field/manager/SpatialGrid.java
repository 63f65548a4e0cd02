package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.core.util.SlotSet;
import java.util.Arrays;

/** A spatial hash that finds the things near a point. Cells are hashed, so the world needs no bounds. */
final class SpatialGrid {
    private static final int NONE = -1;
    private static final int FURTHEST_CELL = 1 << 29;

    private final Positions positions;
    private final float cellsPerUnit;
    private final SlotSet members = new SlotSet();
    // The cells ever used, so that a flat world does not pay for a third dimension.
    private final int[] lowest = {FURTHEST_CELL, FURTHEST_CELL, FURTHEST_CELL};
    private final int[] highest = {-FURTHEST_CELL, -FURTHEST_CELL, -FURTHEST_CELL};
    private int[] buckets = emptyBuckets(256);
    /** How far apart the buckets of neighbouring rows are: odd, and near the square root of their number. */
    private int rowStride = 17;

    private int[] next = new int[0];
    private int[] previous = new int[0];

    SpatialGrid(Positions positions, float cellSize) {
        this.positions = positions;
        this.cellsPerUnit = 1 / cellSize;
    }

    void grow(int capacity) {
        next = Arrays.copyOf(next, capacity);
        previous = Arrays.copyOf(previous, capacity);
    }

    int size() {
        return members.size();
    }

    boolean contains(int slot) {
        return members.contains(slot);
    }

    void add(int slot) {
        if (members.size() == buckets.length) {
            buckets = emptyBuckets(buckets.length * 2);
            rowStride = (int) Math.sqrt(buckets.length) | 1;
            for (int member = members.next(0); member != SlotSet.NONE; member = members.next(member + 1)) {
                link(member);
            }
        }
        members.add(slot);
        link(slot);
        widen(0, cell(positions.x(slot)));
        widen(1, cell(positions.y(slot)));
        widen(2, cell(positions.z(slot)));
    }

    /** Sets a member's position. */
    void move(int slot, Vec3 to) {
        boolean stays = isIn(slot, cell(to.x()), cell(to.y()), cell(to.z()));
        if (!stays) {
            remove(slot);
        }
        positions.set(slot, to);
        if (!stays) {
            add(slot);
        }
    }

    /** Call before the slot's position changes. */
    void remove(int slot) {
        if (!members.contains(slot)) {
            return;
        }
        members.remove(slot);
        if (previous[slot] == NONE) {
            buckets[bucketOf(slot)] = next[slot];
        } else {
            next[previous[slot]] = next[slot];
        }
        if (next[slot] != NONE) {
            previous[next[slot]] = previous[slot];
        }
    }

    /** Replaces {@code found} with the members within reach of a point, in no particular order. */
    void near(float x, float y, float z, float reach, IntList found) {
        found.clear();
        int fromX = Math.max(lowest[0], cell(x - reach));
        int fromY = Math.max(lowest[1], cell(y - reach));
        int fromZ = Math.max(lowest[2], cell(z - reach));
        int toX = Math.min(highest[0], cell(x + reach));
        int toY = Math.min(highest[1], cell(y + reach));
        int toZ = Math.min(highest[2], cell(z + reach));
        if (fromX > toX || fromY > toY || fromZ > toZ) {
            return;
        }
        float limit = reach * reach;
        if ((toX - fromX + 1.0) * (toY - fromY + 1.0) * (toZ - fromZ + 1.0) > members.size()) {
            for (int slot = members.next(0); slot != SlotSet.NONE; slot = members.next(slot + 1)) {
                if (positions.distanceSquared(slot, x, y, z) <= limit) {
                    found.add(slot);
                }
            }
            return;
        }
        // The cells of a small, flat window never share a bucket, so nothing can be found twice.
        boolean distinct = fromY == toY && toX - fromX < rowStride && (toZ - fromZ + 1L) * rowStride <= buckets.length;
        for (int cellY = fromY; cellY <= toY; cellY++) {
            for (int cellZ = fromZ; cellZ <= toZ; cellZ++) {
                for (int cellX = fromX; cellX <= toX; cellX++) {
                    for (int slot = buckets[bucket(cellX, cellY, cellZ)]; slot != NONE; slot = next[slot]) {
                        if (positions.distanceSquared(slot, x, y, z) <= limit
                                && (distinct || isIn(slot, cellX, cellY, cellZ))) {
                            found.add(slot);
                        }
                    }
                }
            }
        }
    }

    private boolean isIn(int slot, int cellX, int cellY, int cellZ) {
        return cell(positions.x(slot)) == cellX && cell(positions.z(slot)) == cellZ && cell(positions.y(slot)) == cellY;
    }

    private void link(int slot) {
        int bucket = bucketOf(slot);
        next[slot] = buckets[bucket];
        previous[slot] = NONE;
        if (buckets[bucket] != NONE) {
            previous[buckets[bucket]] = slot;
        }
        buckets[bucket] = slot;
    }

    private void widen(int axis, int cell) {
        lowest[axis] = Math.min(lowest[axis], cell);
        highest[axis] = Math.max(highest[axis], cell);
    }

    private int bucketOf(int slot) {
        return bucket(cell(positions.x(slot)), cell(positions.y(slot)), cell(positions.z(slot)));
    }

    /** Neighbours along x stay neighbours in memory. */
    private int bucket(int cellX, int cellY, int cellZ) {
        return (cellX + cellZ * rowStride + ((cellY * 0x85EBCA6B) >>> 7)) & (buckets.length - 1);
    }

    private int cell(float coordinate) {
        int whole = (int) Math.floor(coordinate * cellsPerUnit + 0.5f);
        return Math.max(-FURTHEST_CELL, Math.min(FURTHEST_CELL, whole));
    }

    private static int[] emptyBuckets(int count) {
        int[] buckets = new int[count];
        Arrays.fill(buckets, NONE);
        return buckets;
    }
}
