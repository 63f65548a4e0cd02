package dev.emberfen.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that {@code emberfen check} warns of mistakes that do not stop a file from being read. */
@Tag("slow")
class CheckWarningsTest {
    @TempDir
    Path scratch;

    private Path pack;

    @BeforeEach
    void startAPack() throws IOException {
        pack = Project.newStandalonePack(scratch.resolve("mine"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        elements: {light: {kind: dose, bands: [dim, lit], colour: ffffff}}                                 | unsensed-element things.yaml:2 no thing senses "light"
        things: {wire: {traits: [cloaked], while: {cloaked: [{relay: {element: water}}]}}}                 | unsensed-element things.yaml:2 "wire" is cloaked
        things: {jar: {like: pot, gains: {struck: [{offer: {buff: wet, reach: 1}}]}}, seed: {gains: {wet: [remove]}}} | unfelt-offer things.yaml:2 "seed" senses nothing
        """)
    void whatCanNeverArriveIsNamedUntilSomethingSensesIt(String yaml, String warning) throws IOException {
        pack = scratch.resolve("extending/mine");
        assertThat(CommandResult.of("new", pack).status()).isZero();
        Files.writeString(pack.resolve("things.yaml"), "format: 1\n" + yaml);
        assertThat(warnings(pack)).singleElement().asString().startsWith(warning);

        String mended = yaml.startsWith("elements")
                ? yaml + "\nthings: {eye: {senses: [light]}}"
                : yaml.replaceFirst("(wire|seed): \\{", "$1: {senses: [water], ");
        Files.writeString(pack.resolve("things.yaml"), "format: 1\n" + mended);
        assertThat(warnings(pack)).isEmpty();
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(pack.resolve(name).getParent());
        Files.writeString(pack.resolve(name), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    /** Each as {@code code file:line message}, with forward slashes. */
    private static List<String> warnings(Path target) {
        CommandResult result = CommandResult.of("check", target, "--json");
        assertThat(result.status()).as(result.out()).isZero();
        return result.json().getAsJsonArray("findings").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(each -> each.get("code").getAsString() + " "
                        + each.get("file").getAsString().replace('\\', '/').replaceFirst(".*/mine/", "") + ":"
                        + each.get("line") + " " + each.get("message").getAsString())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            levels/two.yml        | it would have to be levels/two.yaml
            levels/two.YAML       | it would have to be levels/two.yaml
            levels/two.yaml.txt   | it would have to be levels/two.yaml
            levels/two            | it would have to be levels/two.yaml
            levels/old/two.yaml   | it would have to be levels/two.yaml
            themes/bog.yml        | it would have to be themes/bog.yaml
            level/two.yaml        | and the folders levels, models, themes
            two.yaml              | and the folders levels, models, themes
            sounds/x.mp3          | a sound is a .yaml, .ogg or .wav file
            bell.ogg              | a sound is a .yaml, .ogg or .wav file
            recipes (1).csv       | only recipes.csv is read
            Copy of buffs.csv     | only buffs.csv is read
            reaction.csv          | only reactions.csv is read
            levels/recipes.csv    | only recipes.csv is read
            things.yml            | only things.yaml is read
            lamp.glb              | a model must be models/lamp.glb
            models/lamp.fbx       | export it as a .glb file
            """)
    void aFileThatIsNeverReadIsNamed(String name, String advice) throws IOException {
        write(name, "format: 1\n");
        assertThat(warnings(pack))
                .singleElement()
                .asString()
                .startsWith("ignored-file " + name + ":0")
                .contains(advice);
    }

    @Test
    void aDesignersOwnFilesAreLetBe() throws IOException {
        // Beside tables that are in use, a workbook is only their source.
        Files.writeString(pack.resolve("buffs.csv"), "tar\n", StandardOpenOption.APPEND);
        Files.writeString(pack.resolve("recipes.csv"), "stick,tar,1\n", StandardOpenOption.APPEND);
        for (String name : List.of(
                "README.md",
                "levels/notes.txt",
                "recipes.xlsx",
                "hills.png",
                "models/lamp.blend",
                "things.yaml.bak",
                "~$recipes.csv",
                ".github/build.yml",
                "before/buffs.csv",
                "before/levels/two.yaml")) {
            write(name, "x");
        }
        assertThat(warnings(pack)).isEmpty();
    }

    @Test
    void amongBareTablesOnlyAStrayTableIsNamed() throws IOException {
        Files.delete(pack.resolve("pack.yaml"));
        Files.delete(pack.resolve("things.yaml"));
        write("prices.csv", "x");
        write("recipes (1).csv", "x");
        assertThat(warnings(pack)).singleElement().asString().startsWith("ignored-file recipes (1).csv:0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            hot: burning                 | hot:                       | no-value      | the link "hot" has no value
            blast: [{shove: 72}]         | blast:                     | no-value      | "blast" under "feels" has no value
            frozen: [floor]              | frozen:                    | no-value      | "frozen" under "while" has no value
            holds: [frozen]              | holds: [frozen, Frozen]    | repeated-name | means one frozen
            traits: [flammable, cloaked] | traits: [cloaked, cloaked] | repeated-name | means one cloaked
            """)
    void aSlipInThingsIsNamedWithItsLine(String from, String to, String code, String says) throws IOException {
        Path things = pack.resolve("things.yaml");
        int line = 1
                + Files.readAllLines(things).stream()
                        .map(String::strip)
                        .toList()
                        .indexOf(from);
        Project.edit(things, from, to);
        assertThat(warnings(pack))
                .singleElement()
                .asString()
                .startsWith(code + " things.yaml:" + line + " ")
                .contains(says);
    }

    @Test
    void linksWithNothingUnderItIsNotTheUsualLinks() throws IOException {
        Path things = pack.resolve("things.yaml");
        Files.writeString(things, Files.readString(things).replaceFirst("(?m)^links:\\R(  .*\\R)+", "links:\n"));
        assertThat(warnings(pack))
                .singleElement()
                .asString()
                .startsWith("no-value things.yaml:")
                .contains("no sensor offers any buff");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Total", "```"})
    void aBuffThatNothingUsesIsNamed(String name) throws IOException {
        int line = Files.readAllLines(pack.resolve("buffs.csv")).size() + 1;
        write("buffs.csv", name + ",,55\n");
        assertThat(warnings(pack))
                .singleElement()
                .asString()
                .startsWith("unused-buff buffs.csv:" + line + " ")
                .contains("\"" + name + "\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            buffs.csv     | singed,state,6,refresh, | singed,state,6,refresh,tar
            recipes.csv   | boil,burning,1,wet,     | boil,burning,1,wet,tar
            things.yaml   | cold: frozen            | cold: tar
            things.yaml   | holds: [wet]            | holds: [tar]
            things.yaml   | {offer: wet}            | {offer: tar}
            things.yaml   | {unless: frozen}        | {unless: tar}
            things.yaml   | takes: [frozen]         | takes: [tar]
            things.yaml   | frozen: [floor]         | tar: [floor]
            """)
    void oneUseIsEnough(String file, String from, String to) throws IOException {
        write("buffs.csv", "tar\n");
        Project.edit(pack.resolve(file), from, to);
        assertThat(warnings(pack)).noneMatch(warning -> warning.startsWith("unused-buff"));
    }

    @Test
    void aLevelsSlipsAreNamedWithTheirLines() throws IOException {
        write("buffs.csv", "tar\n");
        write("pack.yaml", "extras: [cliff]\n");
        write("levels/cliff.yaml", """
                format: 1
                ground: |
                  gggg
                  ....
                  ....
                things: |
                  @.tE
                  -BGT
                  Tc..
                legend:
                  T: tree
                  c: crate
                  G: gas
                  "-": bridge
                  B: [bridge, crate]
                  t: {thing: tree, buffs: [tar, tar]}
                solution: [wait 1]
                """);
        assertThat(warnings(pack))
                .satisfiesExactly(
                        tree -> assertThat(tree)
                                .startsWith(
                                        "no-ground levels/cliff.yaml:8 the tree at 3,1 and 0,2 has nothing under it"),
                        crate -> assertThat(crate).startsWith("no-ground levels/cliff.yaml:9 the crate at 1,2 has"),
                        twice -> assertThat(twice).startsWith("repeated-name levels/cliff.yaml:16 \"tar\" twice"));
    }
}
