package dev.emberfen.elements;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.manager.PendingHit;
import dev.emberfen.elements.field.manager.SavedConductor;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Hashes a world's state. The result is the same on every run, however far the current beat has got. */
final class WorldHash {
    private long hash = 0xcbf29ce484222325L;

    static long of(WorldState world, StateReader reader, PendingInput currentInput, List<WorldChange> deferred) {
        WorldHash sum = new WorldHash();
        IntConsumer adder = sum::add;
        sum.add(world.beat);
        for (int slot = 0; slot < world.slots.capacity(); slot++) {
            if (world.slots.isUsed(slot)) {
                sum.add(slot);
                sum.add(world.slots.generation(slot));
                sum.add(world.slots.resolvedKind(slot).kind.name().hashCode());
                for (int axis = 0; axis < 3; axis++) {
                    sum.add(Float.floatToIntBits(world.sensors.coordinate(slot, axis)));
                }
                sum.add(world.slots.ignored(slot));
                reader.visitRow(slot, adder);
                List<SavedConductor> conductors = world.sensors.relays().save(slot);
                for (int index = 0; index < conductors.size(); index++) {
                    sum.add(conductors.get(index));
                }
            } else if (world.slots.generation(slot) > 0) {
                sum.add(world.slots.handle(slot));
            }
        }
        if (world.sensors.relays().isChanging()) {
            sum.add(1);
        }
        sum.add(currentInput);
        sum.add(world.input);
        for (WorldChange change : deferred) {
            sum.add(change.getClass().getSimpleName().hashCode());
            sum.add(change.thing());
            change.addDetailsTo(sum);
        }
        return sum.hash;
    }

    private void add(SavedConductor conductor) {
        add(conductor.element());
        conductor.received().forEach(this::add);
        add(conductor.strength());
        if (conductor.cause() != null) {
            FlatCause cause = FlatCause.of(conductor.cause());
            add(conductor.birth());
            add(cause.relay());
            add(cause.source());
            add(Objects.hashCode(cause.buff()));
        }
    }

    private void add(PendingInput input) {
        add(input.hits.size());
        for (PendingHit pending : input.hits) {
            add(pending.at());
            add(pending.source());
            add(pending.target());
            add(Float.floatToIntBits(pending.hit().shape().reach()));
            FlatShape.of(pending.hit().shape()).extras().forEach(number -> add(Float.floatToIntBits(number)));
            for (Dose dose : pending.hit().doses()) {
                add(dose.element().name().hashCode());
                add(dose.amount());
                add(dose.direction());
            }
        }
        add(input.offers.size());
        for (PendingInput.Offer offer : input.offers) {
            add(offer.thing());
            add(offer.buff().index());
        }
    }

    void add(@Nullable Handle handle) {
        add(handle == null ? -1 : handle.slot());
        add(handle == null ? -1 : handle.generation());
    }

    void add(Vec3 vector) {
        add(Float.floatToIntBits(vector.x()));
        add(Float.floatToIntBits(vector.y()));
        add(Float.floatToIntBits(vector.z()));
    }

    private void add(int value) {
        hash = (hash ^ Integer.toUnsignedLong(value)) * 0x9e3779b97f4a7c15L;
        hash ^= hash >>> 29;
    }
}
