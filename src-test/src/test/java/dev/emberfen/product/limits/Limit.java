package dev.emberfen.product.limits;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Describes one limit of docs/limits.md, with a way to make input of any size.
 *
 * @param inside a size that must be accepted; nothing for what is never allowed
 * @param beyond a size that must be refused with {@code refusal}
 */
record Limit(String name, OptionalInt inside, int beyond, String refusal, Maker maker) {
    interface Maker {
        /** Writes input of some size into an empty folder, and returns the arguments of a command that reads it. */
        List<Object> make(Path folder, int size) throws IOException;
    }

    static Limit of(String name, int most, String refusal, Maker maker) {
        return between(name, most, most + 1, refusal, maker);
    }

    static Limit between(String name, int inside, int beyond, String refusal, Maker maker) {
        return new Limit(name, OptionalInt.of(inside), beyond, refusal, maker);
    }

    static Limit never(String name, int size, String refusal, Maker maker) {
        return new Limit(name, OptionalInt.empty(), size, refusal, maker);
    }

    static List<Limit> all() {
        return Stream.of(
                        TextLimits.tables(),
                        WorkbookLimits.all(),
                        TextLimits.levels(),
                        TextLimits.packs(),
                        BinaryLimits.models(),
                        BinaryLimits.zips(),
                        BinaryLimits.heightmaps(),
                        BinaryLimits.replays())
                .flatMap(List::stream)
                .toList();
    }

    /** A text so many times over, with its number in place of each {@code #}. */
    static String numbered(int count, String text) {
        return IntStream.range(0, count)
                .mapToObj(number -> text.replace("#", "" + number))
                .collect(Collectors.joining());
    }

    @Override
    public String toString() {
        return name;
    }
}
