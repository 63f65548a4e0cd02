package dev.emberfen.product.bench;

import java.util.List;

/** One implementation of the benchmark's rule, which {@link FireScene} states. Things are numbered row by row. */
interface FireWorld {
    List<String> NAMES = List.of("library", "artemis", "floor");

    static FireWorld of(String name, FireScene field) {
        return switch (name) {
            case "library" -> new LibraryFire(field);
            case "artemis" -> new ArtemisFire(field);
            default -> new ArrayFire(field);
        };
    }

    void beat();

    boolean isBurning(int thing);
}
