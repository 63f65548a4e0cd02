package dev.emberfen.elements;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.manager.PendingHit;
import dev.emberfen.elements.field.manager.SavedConductor;
import dev.emberfen.elements.rules.RuleTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world's whole state between two beats. It is immutable, and shares what has not changed with the one before. */
public final class Snapshot {
    static final int PAGE = 32;
    private static final int[] NO_ROW = {};

    /** One slot. A free one has no kind, but keeps its generation so that old handles stay stale. */
    static final class SavedSlot {
        final @Nullable Kind kind;
        final int generation;
        final Vec3 at;
        final @Nullable Handle ignored;
        final boolean asleep;
        final int[] row;
        final List<SavedConductor> conductors;

        /** A free slot. */
        SavedSlot(int generation) {
            this(null, generation, Vec3.ZERO, null, false, NO_ROW, List.of());
        }

        SavedSlot(
                @Nullable Kind kind,
                int generation,
                Vec3 at,
                @Nullable Handle ignored,
                boolean asleep,
                int[] row,
                List<SavedConductor> conductors) {
            this.kind = kind;
            this.generation = generation;
            this.at = at;
            this.ignored = ignored;
            this.asleep = asleep;
            this.row = row;
            this.conductors = conductors;
        }
    }

    final RuleTable table;
    final List<Element> elements;
    final int beat;
    final boolean conductionChanging;
    final SavedSlot[][] pages;
    final List<PendingHit> hits;
    final List<PendingInput.Offer> offers;

    Snapshot(
            RuleTable table,
            List<Element> elements,
            int beat,
            boolean conductionChanging,
            SavedSlot[][] pages,
            List<PendingHit> hits,
            List<PendingInput.Offer> offers) {
        this.table = table;
        this.elements = elements;
        this.beat = beat;
        this.conductionChanging = conductionChanging;
        this.pages = pages;
        this.hits = List.copyOf(hits);
        this.offers = List.copyOf(offers);
    }

    /** How many beats had ended. */
    public int beat() {
        return beat;
    }

    /**
     * The snapshot for a file, which {@link ElementWorld#read} opens in this and every later version of the library.
     *
     * @param earlier a snapshot that the reader will have too, so that only what differs from it is written; or null
     */
    public byte[] toBytes(@Nullable Snapshot earlier) {
        return SnapshotWriter.write(this, pagesOf(earlier));
    }

    static SavedSlot[][] pagesOf(@Nullable Snapshot snapshot) {
        return snapshot == null ? new SavedSlot[0][] : snapshot.pages;
    }
}
