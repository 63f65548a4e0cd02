package dev.emberfen.elements;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A request to add, move or remove a thing, or to set what it ignores. One that arrives during a beat is deferred until
 * the beat has ended. The records' names are part of {@link WorldHash}.
 */
sealed interface WorldChange {
    Handle thing();

    /** {@code slot} is the thing's. */
    void applyTo(WorldState world, int slot);

    /** Hashes what it holds beside the thing. */
    void addDetailsTo(WorldHash hash);

    record Enter(Handle thing) implements WorldChange {
        @Override
        public void applyTo(WorldState world, int slot) {
            world.sensors.enter(slot, world.slots.resolvedKind(slot).propertiesOn(slot, world.buffs));
            world.enterRelays(slot);
        }

        @Override
        public void addDetailsTo(WorldHash hash) {}
    }

    record Move(Handle thing, Vec3 to) implements WorldChange {
        @Override
        public void applyTo(WorldState world, int slot) {
            world.sensors.move(slot, to);
        }

        @Override
        public void addDetailsTo(WorldHash hash) {
            hash.add(to);
        }
    }

    record Ignore(Handle thing, @Nullable Handle source) implements WorldChange {
        @Override
        public void applyTo(WorldState world, int slot) {
            world.slots.ignore(slot, source);
        }

        @Override
        public void addDetailsTo(WorldHash hash) {
            hash.add(source);
        }
    }

    record Remove(Handle thing) implements WorldChange {
        @Override
        public void applyTo(WorldState world, int slot) {
            world.clearSlot(slot);
            world.slots.release(slot);
        }

        @Override
        public void addDetailsTo(WorldHash hash) {}
    }
}
