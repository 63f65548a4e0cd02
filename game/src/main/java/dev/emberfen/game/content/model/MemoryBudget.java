package dev.emberfen.game.content.model;

import java.io.IOException;

/** Limits the memory of a pack's models together: small files can make large models, so a limit on each would not protect the heap. */
final class MemoryBudget {
    /** There is no room for one more. */
    static final class Exceeded extends IOException {
        private static final long serialVersionUID = 1;

        Exceeded() {
            super(
                    "with this one, the pack's models take more than 96 MB of memory; take out those that are not used, or use fewer triangles or smaller textures");
        }
    }

    private static final long MAX_BYTES = 96 << 20;

    private long spent;

    synchronized void spend(long bytes) throws Exceeded {
        if (spent + bytes > MAX_BYTES) {
            throw new Exceeded();
        }
        spent += bytes;
    }
}
