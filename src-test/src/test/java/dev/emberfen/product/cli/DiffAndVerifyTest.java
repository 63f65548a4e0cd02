package dev.emberfen.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.emberfen.game.workshop.files.NewFiles;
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

/** Tests what {@code emberfen diff} and {@code emberfen verify} report when a pack is changed. */
@Tag("slow")
class DiffAndVerifyTest {
    private static final String YARD = "format: 1\nground: ggg\nthings: \"@rE\"\nlegend: {r: rubble}\n";

    @TempDir
    Path scratch;

    private Path before;
    private Path after;

    @BeforeEach
    void startTwoPacks() throws IOException {
        before = scratch.resolve("before");
        after = scratch.resolve("after");
        for (Path pack : List.of(before, after)) {
            Project.newStandalonePack(pack);
            Files.writeString(pack.resolve("pack.yaml"), "extras: [yard, toys]\n", StandardOpenOption.APPEND);
            Files.writeString(pack.resolve("levels/yard.yaml"), YARD + "solution: [\"walk 2,0\"]\n");
            Files.writeString(pack.resolve("levels/toys.yaml"), YARD);
        }
    }

    @Test
    void theOffersOfANewBuffAreListed() {
        Path oil = Project.ASSETS.examples().resolve("oil");
        assertThat(CommandResult.of("diff", before, oil).out())
                .contains(
                        "offer oily to a thing that holds wet\n  was: cannot be offered\n  now: oily (displace)\n",
                        "thing amphora is added\n");
        assertThat(CommandResult.of("diff", before, oil, "--json")
                        .json()
                        .get("offers")
                        .toString())
                .contains(
                        "{\"has\":[\"wet\"],\"add\":\"oily\",\"was\":{\"holds\":[\"wet\"],\"happened\":[],\"fired\":[],\"runaway\":false,\"offered\":false}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mass: 200             | mass: 250           | things   | thing block  | body.mass: was 200, now 250
            precious: true        | hearts: 2           | things   | thing relic  | hearts: was not given, now 2
            frost: {reach: 3      | frost: {reach: 5    | skills   | skill frost  | reach: was 3, now 5
            cold: frozen          | cold: wet           | links    | link cold    | was frozen, now wet
            blast: [{shove: 72}]  | blast: [{shove: 9}] | defaults | default feels | blast: was {shove: 72}, now {shove: 9}
            singed: smoke         | singed: plume       | shows    | show singed  | was smoke, now plume
            """)
    void aChangeInThingsIsNamed(String from, String to, String section, String heading, String value)
            throws IOException {
        Project.edit(after.resolve("things.yaml"), from, to);
        assertThat(CommandResult.of("diff", before, after).out())
                .startsWith(heading + "\n  " + value + "\n")
                .endsWith("buffs changed: 0, offers changed: 0, " + section + " changed: 1, levels broken: 0\n");
    }

    @Test
    void andIsInTheJson() throws IOException {
        Project.edit(after.resolve("things.yaml"), "mass: 200", "mass: 250");
        Project.edit(after.resolve("things.yaml"), "cold: frozen", "");
        JsonObject json = CommandResult.of("diff", before, after, "--json").json();
        assertThat(json.get("things"))
                .hasToString(
                        "[{\"name\":\"block\",\"change\":\"redefined\",\"values\":[{\"key\":\"body.mass\",\"was\":\"200\",\"now\":\"250\"}]}]");
        assertThat(json.get("links"))
                .hasToString(
                        "[{\"name\":\"cold\",\"change\":\"removed\",\"values\":[{\"key\":\"\",\"was\":\"frozen\",\"now\":null}]}]");
        assertThat(json.get("skills")).hasToString("[]");
    }

    @Test
    void anotherWayOfWritingTheSameIsNoChange() throws IOException {
        Path things = after.resolve("things.yaml");
        Project.edit(things, "{box: 0.8, mass: 200,", "{Mass: 200.0, box: .80,");
        Project.edit(things, "[flammable, cloaked]", "[Cloaked, flammable] # either order");
        Project.edit(things, "holds: [wet]", "holds: wet");
        Files.writeString(things, Files.readString(things).replaceFirst("(?m)^links:\\R(  .*\\R)+", ""));
        assertThat(CommandResult.of("diff", before, after).out())
                .isEqualTo("buffs changed: 0, offers changed: 0, levels broken: 0\n");
    }

    @Test
    void aChangeInWindfallsTablesIsNamed() throws IOException {
        Path copy = scratch.resolve("windfall");
        NewFiles.copy(Project.ASSETS.windfall(), copy);
        Project.edit(copy.resolve("props.csv"), "score 10,1.2", "score 12,1.20");
        Project.edit(copy.resolve("tiers.csv"), "0.60,0.36,0.04", "60%,36%,4%");
        assertThat(CommandResult.of("diff", Project.ASSETS.windfall(), copy).out())
                .isEqualTo("""
                        prop apple
                          effect: was score 10, now score 12
                        buffs changed: 0, offers changed: 0, props changed: 1, levels broken: 0
                        """);
    }

    @Test
    void anExtraIsProvedIfItHasASolution() throws IOException {
        assertThat(CommandResult.of("verify", after).out())
                .contains("yard: won", "2 passed, 0 failed")
                .doesNotContain("toys");
        Project.edit(after.resolve("things.yaml"), "model: rubble", "model: rubble\n    body: {box: [1, 2]}");
        CommandResult verified = CommandResult.of("verify", after);
        assertThat(verified.out()).contains("yard: FAILED");
        CommandResult compared = CommandResult.of("diff", before, after);
        assertThat(compared.out()).endsWith("levels broken: yard\n");
        assertThat(List.of(verified.status(), compared.status())).containsExactly(1, 1);
    }

    @Test
    void anExtraThatCannotBeReadFails() throws IOException {
        Project.edit(after.resolve("levels/toys.yaml"), "rubble", "rubbel");
        CommandResult result = CommandResult.of("verify", after);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("toys.yaml:4: error: unknown thing \"rubbel\"");
    }
}
