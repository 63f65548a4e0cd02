package dev.emberfen.product.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.cli.Main;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.VirtualDesktop;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that huge or malformed input is refused with a clear message, in a process with a small heap. */
@Tag("slow")
class HostileInputTest {
    private static final String LEVEL = "format: 1\nground: gg\nthings: \"@E\"\n";
    private static final String RECIPES = "name,incoming,priority,requires,produces\n";
    private static final int NEARLY_THE_LIMIT = 8_000_000;

    @TempDir
    Path scratch;

    private static Arguments input(String name, String file, Supplier<String> text, String refusal) {
        return Arguments.argumentSet(name, file, text, refusal);
    }

    static Stream<Arguments> inputs() {
        return Stream.of(
                input(
                        "a million rows",
                        "buffs.csv",
                        () -> "buff\n" + "abcdefg\n".repeat(1_000_000),
                        "buffs.csv:258: error: a table may have at most 256 buffs"),
                input(
                        "eight million columns",
                        "buffs.csv",
                        () -> "buff" + ",".repeat(NEARLY_THE_LIMIT),
                        "buffs.csv:1: error: this row has more cells than a spreadsheet can hold"),
                input(
                        "a list of four million",
                        "recipes.csv",
                        () -> RECIPES + "a,wet,1,," + "a+".repeat(NEARLY_THE_LIMIT / 2),
                        "recipes.csv:2: error: a cell may have at most 32,767 characters"),
                input(
                        "a spreadsheet's own file",
                        "buffs.csv",
                        () -> "PK\3\4\24\0\6\0",
                        "buffs.csv: error: this is not a text file"),
                input(
                        "nesting",
                        "level.yaml",
                        () -> LEVEL + "needs: " + "[".repeat(NEARLY_THE_LIMIT),
                        "level.yaml:4: error: lists and keys nest more than 32 deep"),
                input(
                        "four million values",
                        "level.yaml",
                        () -> LEVEL + "needs: [" + "a,".repeat(NEARLY_THE_LIMIT / 2) + "]",
                        "level.yaml:4: error: the file has more than 200,000 values"),
                input(
                        "an alias of itself",
                        "level.yaml",
                        () -> LEVEL + "needs: &a [*a]\n",
                        "level.yaml:4: error: the alias *a is inside what it stands for"),
                input(
                        "aliases of aliases",
                        "level.yaml",
                        () -> LEVEL + "a0: &a0 [x, x]\n"
                                + IntStream.range(1, 24)
                                        .mapToObj(
                                                i -> "a" + i + ": &a" + i + " [*a" + (i - 1) + ", *a" + (i - 1) + "]\n")
                                        .collect(Collectors.joining()),
                        "level.yaml:19: error: the file has more than 200,000 values"),
                input(
                        "millions of rows of ground",
                        "level.yaml",
                        () -> "format: 1\nthings: \"@\"\nground: |\n" + " g\n".repeat(NEARLY_THE_LIMIT / 3),
                        "level.yaml:3: error: a level may be at most 256 by 256 tiles"));
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void isRefused(String file, Supplier<String> text, String refusal) throws Exception {
        Files.writeString(scratch.resolve("buffs.csv"), "buff\nwet\n");
        Files.writeString(scratch.resolve("recipes.csv"), RECIPES);
        Files.writeString(scratch.resolve(file), text.get());
        List<String> command = VirtualDesktop.java(Main.class, "check", file);
        command.add(1, "-Xmx256m");
        CommandResult result = CommandResult.of(VirtualDesktop.headless(scratch, command), scratch);
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).contains(refusal).hasLineCount(2);
        assertThat(result.status()).isEqualTo(1);
    }
}
