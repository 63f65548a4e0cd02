package dev.emberfen.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles every variant of every shader with the reference compiler, as Mesa accepts what a player's driver may not.
 */
@Tag("slow")
class ShadersTest {
    private static final Pattern TECHNIQUE = Pattern.compile(
            "(?s)VertexShader GLSL(\\d+): (\\S+)\\s+FragmentShader GLSL\\1: (\\S+)(.*?)(?=Technique|\\z)");

    @TempDir
    Path scratch;

    record Variant(String version, String vertex, String fragment, String defines) {}

    static List<Variant> variants() throws IOException {
        List<Variant> variants = new ArrayList<>();
        for (Path file : DataFiles.in(Project.ASSETS.folder().resolve("shaders"), Pattern.compile(".*\\.j3md"))) {
            String material = Files.readString(file);
            List<MatchResult> techniques = matches(TECHNIQUE.pattern(), material);
            assertThat(techniques).as("the techniques of %s", file).hasSameSizeAs(matches("Technique", material));
            for (MatchResult technique : techniques) {
                String code = source(technique.group(2)) + source(technique.group(3));
                List<String> sets = List.of("");
                for (MatchResult define : matches("(\\w+) *: *(\\w+)", technique.group(4))) {
                    List<String> lines = choices(define.group(1), material.contains("Int " + define.group(2)), code);
                    sets = sets.stream()
                            .flatMap(set -> lines.stream().map(line -> set + line))
                            .toList();
                }
                sets.forEach(set ->
                        variants.add(new Variant(technique.group(1), technique.group(2), technique.group(3), set)));
            }
        }
        return variants;
    }

    /** A switch is on or left out. A number takes each value that the code asks about, and one that it does not. */
    private static List<String> choices(String name, boolean number, String code) {
        return number
                ? Stream.concat(
                                Stream.of("99"),
                                matches(name + " == (\\d+)", code).stream().map(value -> value.group(1)))
                        .distinct()
                        .map(value -> "#define " + name + " " + value + "\n")
                        .toList()
                : List.of("", "#define " + name + " 1\n");
    }

    private static List<MatchResult> matches(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().toList();
    }

    private static String source(String name) throws IOException {
        return source(name, new HashSet<>());
    }

    /** As the engine does, it takes in each library once. */
    private static String source(String name, Set<String> imported) throws IOException {
        StringBuilder code = new StringBuilder();
        for (String line : Files.readAllLines(Project.ASSETS.folder().resolve(name))) {
            String library = line.replaceFirst("^#import \"(.*)\"", "$1");
            code.append(library.equals(line) ? line + "\n" : imported.add(library) ? source(library, imported) : "");
        }
        return code.toString();
    }

    private CommandResult compile(String vertex, String fragment) throws Exception {
        VirtualDesktop.needPrograms("glslangValidator");
        Files.writeString(scratch.resolve("a.vert"), vertex);
        Files.writeString(scratch.resolve("a.frag"), fragment);
        return CommandResult.of(
                VirtualDesktop.headless(scratch, List.of("glslangValidator", "-l", "a.vert", "a.frag")), scratch);
    }

    @ParameterizedTest
    @MethodSource("variants")
    @EnabledOnOs(OS.LINUX)
    void itCompilesAndLinks(Variant variant) throws Exception {
        String head = "#version " + variant.version() + " core\n" + variant.defines();
        CommandResult result = compile(head + source(variant.vertex()), head + source(variant.fragment()));
        assertThat(result.status()).as(result.out()).isZero();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFaultIsFound() throws Exception {
        CommandResult result =
                compile("#version 150 core\nvoid main() { int a = 0.5; }", "#version 150 core\nvoid main() {}");
        assertThat(result.status()).isNotZero();
    }
}
