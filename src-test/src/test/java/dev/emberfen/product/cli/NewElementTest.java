package dev.emberfen.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.rules.io.TableKind;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows "Adding an element" in the manual, and makes the slips that a newcomer makes there. */
class NewElementTest {
    @TempDir
    Path folder;

    private Path pack;

    @BeforeEach
    void followTheManual() throws IOException {
        pack = folder.resolve("light");
        CommandResult.of("new", pack.toString());
        Path page = Project.ROOT.resolve("docs/packs.md");
        Files.writeString(pack.resolve("buffs.csv"), Project.blocks(page, "csv").get(0));
        Files.writeString(
                pack.resolve("things.yaml"), Project.blocks(page, "yaml").get(1));
        Files.writeString(
                pack.resolve("looks.yaml"), Project.blocks(page, "yaml").get(2));
    }

    private Path level(String needs) throws IOException {
        return Files.writeString(pack.resolve("levels/beam.yaml"), """
                format: 1
                ground: |
                  gggg.
                  ggggg
                things: |
                  LPe..
                  @..|E
                legend:
                  L: lamp
                  P: prism
                  e: {thing: sun-eye, sends: lit}
                  "|": {thing: gate, opens: lit}
                solution: [wait until lit, "walk 4,1"]
                needs:\s""" + needs);
    }

    private String said(String command, Path on) {
        CommandResult result = CommandResult.of(command, on.toString());
        return result.out() + result.err();
    }

    @Test
    void itChecksCleanAndALevelCanNeedTheElement() throws IOException {
        assertThat(said("check", pack)).contains("0 errors, 0 warnings");
        assertThat(said("verify", level("[light, prism]"))).contains("1 passed, 0 failed");
        assertThat(said("verify", level("[wind]"))).contains("wins without \"wind\"");
        assertThat(said("trace", level("[]"))).contains("prism 1,0 relays light");
    }

    @Test
    void verifyNamesAMistypedNeed() throws IOException {
        assertThat(said("verify", level("[prsim]")))
                .contains("did you mean \"prism\"?")
                .doesNotContain("wins without");
    }

    @Test
    void aLostLinkIsNamed() throws IOException {
        Files.writeString(
                pack.resolve("recipes.csv"), "name,incoming,priority,requires,produces\ndry,glowing,1,wet,\n");
        assertThat(said("check", pack)).doesNotContain("nothing offers");
        Project.edit(pack.resolve("things.yaml"), "links: {lit: glowing}", "");
        assertThat(said("check", pack)).contains("write links: {lit: glowing}");
    }

    @Test
    void aThingThatCanNeverGainItsBuffIsNamed() throws IOException {
        Project.edit(
                pack.resolve("things.yaml"),
                "things:\n",
                "things:\n  gloom: {holds: [wet], gains: {glowing: [remove]}}\n");
        assertThat(said("check", pack)).contains("\"gloom\" senses nothing, so it never gains glowing");
    }

    @Test
    void aColourThatBecameACommentIsExplained() throws IOException {
        Files.writeString(pack.resolve("looks.yaml"), "format: 1\nlooks:\n  halo:\n    colour: #ffd66e\n");
        assertThat(said("check", pack)).contains("looks.yaml:4", "leave out any #");
    }

    @Test
    void aSkillWithARecipesNameIsNamed() throws IOException {
        Project.edit(pack.resolve("things.yaml"), "  shine:", "  flash:");
        assertThat(said("check", pack)).contains("things.yaml:7", "recipes.csv", "is called \"flash\" too");
    }

    @Test
    void theStartersTablesHaveTheUsualColumns() throws IOException {
        assertThat(Files.readAllLines(pack.resolve("recipes.csv")))
                .containsExactly(String.join(",", TableKind.RECIPES.usualColumns()));
    }
}
