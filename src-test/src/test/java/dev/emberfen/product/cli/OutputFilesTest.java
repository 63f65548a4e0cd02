package dev.emberfen.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.cli.Main;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that no command writes over a file, unless it is empty or that command's own earlier output. */
@Tag("slow")
class OutputFilesTest {
    private static final List<String> COMMANDS = List.of(
            "verify " + Project.anyLevel() + " --junit",
            "test --junit",
            "matrix --out",
            "balance --games 1 --seconds 1 --out");
    private static final String SHOT = "shot " + Project.anyLevel() + " --out";

    @TempDir
    Path scratch;

    static List<String> commands() {
        return COMMANDS;
    }

    private static CommandResult run(String command, Path file) {
        return CommandResult.of(
                Stream.concat(Stream.of(command.split(" ")), Stream.of(file)).toArray());
    }

    private static void isRefused(String command, Path file) throws IOException {
        byte[] before = Files.readAllBytes(file);
        CommandResult result = run(command, file);
        assertThat(result.status()).as("%s %s", command, file).isOne();
        assertThat(result.err()).startsWith(file + ": error: this file was not written by");
        assertThat(file).hasBinaryContent(before);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void itWritesOverNothingButAnEmptyFileAndItsOwn(String command) throws IOException {
        Path out = Files.createFile(scratch.resolve("out"));
        assertThat(List.of(run(command, out), run(command, out)))
                .extracting(CommandResult::status)
                .containsOnly(0);
        for (String other : COMMANDS) {
            if (!other.equals(command)) {
                isRefused(other, out);
            }
        }
        Path pack = Project.copyOfReleased(scratch);
        isRefused(command, pack.resolve("levels/kettle.yaml"));
        isRefused(command, pack.resolve("recipes.csv"));
        isRefused(
                command,
                Files.writeString(
                        scratch.resolve("index.html"), "<!doctype html>\n<html lang=\"en\">\n<title>Mine</title>"));
        isRefused(
                command,
                Files.writeString(
                        scratch.resolve("other.xml"),
                        "<?xml version=\"1.0\"?>\n<testsuite name=\"Mine\" tests=\"1\"/>"));
    }

    @ParameterizedTest
    @CsvSource({"0, levels.xml", "1, reactions.xml", "2, matrix.html", "3, balance.html"})
    void itWritesOverWhatTheFirstReleaseWrote(int command, String name) throws IOException {
        Path out = Files.copy(Project.FORMAT_1.resolve("outputs").resolve(name), scratch.resolve(name));
        assertThat(run(COMMANDS.get(command), out).status()).isZero();
    }

    @Test
    void shotLeavesAnyOtherPictureAlone() throws IOException {
        Random random = new Random(1);
        List<IntBinaryOperator> pictures = List.of(
                (x, y) -> 0x010101 * 4 * y,
                (x, y) -> random.nextInt(),
                (x, y) -> y < 32 ? 0xff0000 : 0x00ff00,
                (x, y) -> 0x040000 * x + 4 * y);
        for (IntBinaryOperator colour : pictures) {
            BufferedImage picture = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
            IntStream.range(0, 64 * 64)
                    .forEach(at -> picture.setRGB(at % 64, at / 64, colour.applyAsInt(at % 64, at / 64)));
            ImageIO.write(picture, "png", scratch.resolve("mine.png").toFile());
            isRefused(SHOT, scratch.resolve("mine.png"));
        }
        isRefused(SHOT, Files.writeString(scratch.resolve("short"), "no"));
        isRefused(SHOT, Project.copyOfReleased(scratch).resolve("things.yaml"));
    }

    @Test
    @Tag("window")
    void shotWritesOverTheFirstReleasesPictureAndThenItsOwn() throws Exception {
        Path out = Files.copy(Project.FORMAT_1.resolve("outputs/shot.png"), scratch.resolve("shot.png"));
        try (VirtualDesktop desktop = new VirtualDesktop(scratch)) {
            for (int width : List.of(32, 48)) {
                CommandResult result = CommandResult.of(
                        desktop.process(VirtualDesktop.java(
                                Main.class,
                                "shot",
                                Project.anyLevel(),
                                "--size",
                                width + "x16",
                                "--out",
                                out.toString())),
                        scratch);
                assertThat(result.err()).isEmpty();
                assertThat(ImageIO.read(out.toFile()).getWidth()).isEqualTo(width);
            }
        }
    }
}
