package dev.emberfen.product.bench;

import java.util.List;

/**
 * What each implementation of the fire benchmark provides. {@link FireScene} states the rule. Things are numbered row
 * by row.
 */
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
