package dev.emberfen.product.bench;

import java.util.List;

/** Checks that the three implementations of the fire benchmark burn the same things. */
final class FireComparison {
    private FireComparison() {}

    /** Compares them every so many beats, and returns how many things are burning at the end. */
    static int check(FireScene field, int beats, int every) {
        List<FireWorld> worlds =
                FireWorld.NAMES.stream().map(name -> FireWorld.of(name, field)).toList();
        int burning = 0;
        for (int beat = 1; beat <= beats; beat++) {
            worlds.forEach(FireWorld::beat);
            if (beat % every == 0 || beat == beats) {
                burning = 0;
                for (int thing = 0; thing < field.size(); thing++) {
                    boolean library = worlds.get(0).isBurning(thing);
                    if (library != worlds.get(1).isBurning(thing)
                            || library != worlds.get(2).isBurning(thing)) {
                        throw new AssertionError("the implementations differ at beat " + beat + " on thing " + thing);
                    }
                    burning += library ? 1 : 0;
                }
            }
        }
        return burning;
    }
}
