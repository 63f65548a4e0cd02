package dev.emberfen.product.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Generates a valid table of 60 buffs and 400 recipes for benchmarks. It is shaped like a designer's: short chains, and
 * some circles.
 */
final class LargeTable {
    private static final int STATES = 48;
    private static final int INSTANTS = 6;
    private static final int TRAITS = 6;
    private static final int RECIPES = 400;
    private static final int LAYER = 12;

    private LargeTable() {}

    /** Products come from a later layer of states, or are instants. One recipe in twenty gives back what came in. */
    static Path write(Path folder) throws IOException {
        Random random = new Random(60);
        StringBuilder buffs = new StringBuilder("buff,kind,seconds\n");
        IntStream.range(0, STATES).forEach(i -> buffs.append("s" + i + ",state,5\n"));
        IntStream.range(0, INSTANTS).forEach(i -> buffs.append("i" + i + ",instant,\n"));
        IntStream.range(0, TRAITS).forEach(i -> buffs.append("t" + i + ",trait,\n"));
        StringBuilder recipes = new StringBuilder("name,incoming,priority,requires,unless,produces\n");
        for (int row = 0; row < RECIPES; row++) {
            int incoming = row % STATES;
            int later = (incoming / LAYER + 1) * LAYER;
            String requires = "s" + (incoming + 1 + 5 * (row / STATES)) % STATES
                    + (random.nextInt(4) == 0 ? "+t" + random.nextInt(TRAITS / 2) : "");
            String unless = random.nextInt(5) == 0 ? "t" + (TRAITS / 2 + random.nextInt(TRAITS / 2)) : "";
            String instant = "i" + random.nextInt(INSTANTS);
            String product = later < STATES ? "s" + (later + random.nextInt(STATES - later)) : instant;
            int roll = random.nextInt(20);
            String produces = roll == 0 ? "s" + incoming : roll < 4 ? "" : roll < 7 ? product + "+" + instant : product;
            recipes.append(String.join(",", "r" + row, "s" + incoming, "" + row / STATES, requires, unless, produces))
                    .append('\n');
        }
        Files.writeString(Files.createDirectories(folder).resolve("buffs.csv"), buffs);
        Files.writeString(folder.resolve("recipes.csv"), recipes);
        return folder;
    }
}
