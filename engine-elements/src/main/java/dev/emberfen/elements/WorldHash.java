package dev.emberfen.elements;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Shape;
import dev.emberfen.elements.field.manager.PendingHit;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Boils a world's state down to one number, the same on every run and however far the beat under way has got. */
final class WorldHash {
    private long hash = 0xcbf29ce484222325L;

    static long of(Store store, Readings readings, Inbox taken, List<Change> waiting) {
        WorldHash sum = new WorldHash();
        sum.add(store.beat);
        for (int slot = 0; slot < store.slots.capacity(); slot++) {
            if (store.slots.isUsed(slot)) {
                sum.add(store.slots.handle(slot));
                sum.add(store.slots.archetype(slot).kind.name().hashCode());
                sum.add(store.sensors.position(slot));
                sum.add(store.slots.ignored(slot));
                Arrays.stream(readings.row(slot)).forEach(sum::add);
            } else if (store.slots.generation(slot) > 0) {
                sum.add(store.slots.handle(slot));
            }
        }
        sum.add(taken);
        sum.add(store.inbox);
        for (Change change : waiting) {
            sum.add(change.getClass().getSimpleName().hashCode());
            sum.add(change.thing());
            if (change instanceof Change.Move move) {
                sum.add(move.to());
            } else if (change instanceof Change.Ignore ignore) {
                sum.add(ignore.source());
            }
        }
        return sum.hash;
    }

    private void add(Inbox inbox) {
        add(inbox.hits.size());
        for (PendingHit pending : inbox.hits) {
            add(pending.at());
            add(pending.source());
            add(pending.target());
            add(Float.floatToIntBits(pending.hit().shape().reach()));
            if (pending.hit().shape() instanceof Shape.Cone cone) {
                add(cone.axis());
                add(Float.floatToIntBits(cone.degrees()));
            }
            for (Dose dose : pending.hit().doses()) {
                add(dose.element().name().hashCode());
                add(dose.amount());
                add(dose.direction());
            }
        }
        add(inbox.offers.size());
        for (Inbox.Offer offer : inbox.offers) {
            add(offer.thing());
            add(offer.buff().index());
        }
    }

    private void add(@Nullable Handle handle) {
        add(handle == null ? -1 : handle.slot());
        add(handle == null ? -1 : handle.generation());
    }

    private void add(Vec3 vector) {
        add(Float.floatToIntBits(vector.x()));
        add(Float.floatToIntBits(vector.y()));
        add(Float.floatToIntBits(vector.z()));
    }

    private void add(int value) {
        hash = (hash ^ Integer.toUnsignedLong(value)) * 0x9e3779b97f4a7c15L;
        hash ^= hash >>> 29;
    }
}
