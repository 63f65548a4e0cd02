package dev.emberfen.elements;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import org.jspecify.annotations.Nullable;

/** A change to what is where. One that arrives during a beat is kept until the beat has ended. */
sealed interface Change {
    Handle thing();

    record Enter(Handle thing) implements Change {}

    record Move(Handle thing, Vec3 to) implements Change {}

    record Ignore(Handle thing, @Nullable Handle source) implements Change {}

    record Remove(Handle thing) implements Change {}
}
