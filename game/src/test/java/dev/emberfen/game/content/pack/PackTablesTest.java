package dev.emberfen.game.content.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.TableCheck;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests how a pack's tables lie on top of those that it inherits. */
class PackTablesTest {
    private static final String RECIPES = "name,incoming,priority,requires,produces\n";
    private static final String TESTS = "name,has,add,expect\n";

    @TempDir
    Path scratch;

    private final Findings findings = new Findings();

    @BeforeEach
    void writeBase() throws IOException {
        write("base/pack.yaml", "format: 1\nid: base\nname: Base\n");
        write("base/buffs.csv", "buff,kind,seconds,owner\nwet,state,20\nburning,state,4\nsteam,instant\n");
        write("base/recipes.csv", RECIPES + "boil,burning,1,wet,steam\nfizz,steam,1,burning,\n");
        write("base/reactions.csv", TESTS + "it boils,wet,burning,steam\n,,wet,wet\nit burns,,burning,burning\n");
        write("own/pack.yaml", "format: 1\nid: own\nname: Own\nextends: base\n");
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(scratch.resolve(file).getParent());
        Files.writeString(scratch.resolve(file), text);
    }

    private PackLayers layers() {
        return PackLayers.of(scratch.resolve("own"), Assets.find());
    }

    private PackTables tables() {
        return new PackTables(layers());
    }

    private List<String> checked() {
        return tables().check(tables().table(findings)).stream()
                .map(found -> found.code() + " "
                        + Path.of(found.place().file()).getParent().getFileName() + ":"
                        + found.place().line())
                .toList();
    }

    @Test
    void aPackWithNoTablesHasItsBasesButNotTheirWarnings() {
        RuleTable table = tables().table(findings);
        assertThat(table.names()).containsExactly("wet", "burning", "steam");
        assertThat(tables().tests(table, findings)).hasSize(3);
        assertThat(findings.all()).isEmpty();
        assertThat(TableCheck.of(table)).extracting(Diagnostic::code).containsExactly("one-sided");
        assertThat(checked()).isEmpty();
    }

    @Test
    void aRowReplacesItsNamesakeInPlaceAndTheRestComeAfter() throws IOException {
        write("own/buffs.csv", "buff,seconds\noily,\nWET,1\n");
        write("own/recipes.csv", RECIPES + "new,oily,1,,\nBoil,burning,1,oily,\n");
        write("own/reactions.csv", TESTS + ",,oily,\nit boils,oily,burning,\n");
        RuleTable table = tables().table(findings);
        assertThat(table.names()).containsExactly("WET", "burning", "steam", "oily");
        assertThat(table.buff("wet").beats()).isEqualTo(Beats.of(1));
        assertThat(table.recipes())
                .extracting(table::cite)
                .containsExactly("own/recipes.csv:3", "base/recipes.csv:3", "own/recipes.csv:2");
        assertThat(tables().tests(table, findings))
                .extracting(Reaction::name)
                .containsExactly("it boils", "line 3", "it burns", "line 2");
        assertThat(tables().tests(table, findings))
                .allMatch(test -> Trial.failureOf(table, test).isEmpty());
    }

    @Test
    void aNameTwiceInOnePackIsStillAnError() throws IOException {
        write("own/recipes.csv", RECIPES + "boil,burning,1,,\nboil,burning,2,,\n");
        assertThatThrownBy(() -> tables().table(findings))
                .hasMessageContaining("recipes.csv:3: error: column \"name\": \"boil\" is already defined on line 2");
    }

    @Test
    void atEqualPriorityThePacksOwnGoesFirstAndOnlyItsOwnCanTie() throws IOException {
        write("own/recipes.csv", RECIPES + "first,burning,1,,\n");
        RuleTable table = tables().table(findings);
        assertThat(table.recipesFor(table.buff("burning")))
                .extracting(Recipe::name)
                .containsExactly("first", "boil");
        assertThat(checked()).containsExactly("shadowed base:2");
        assertThat(tables().tests(table, findings))
                .filteredOn(test -> Trial.failureOf(table, test).isPresent())
                .extracting(Reaction::name)
                .containsExactly("it boils", "it burns");
        write("own/recipes.csv", RECIPES + "a,steam,1,wet,\nb,steam,1,wet+burning,\n");
        assertThat(checked()).containsExactly("tie own:3", "shadowed own:3");
    }

    @Test
    void aLoopThroughInheritedRowsIsLaidAtThePacksOwn() throws IOException {
        write("own/recipes.csv", RECIPES + "\n\nagain,steam,0,,wet+burning\n");
        assertThat(checked()).contains("loop own:4").doesNotContain("loop base:2");
    }

    @Test
    void removesLeavesOutInheritedRecipesAndTests() throws IOException {
        write("own/pack.yaml", "format: 1\nname: Own\nextends: base\nremoves: [Boil, it boils, wet]\n");
        RuleTable table = tables().table(findings);
        assertThat(table.recipes()).extracting(Recipe::name).containsExactly("fizz");
        assertThat(table.names()).contains("wet");
        assertThat(tables().tests(table, findings)).extracting(Reaction::name).containsExactly("line 3", "it burns");
        assertThat(PackTables.removableNames(layers())).containsExactly("boil", "fizz", "it boils", "it burns");
    }

    @Test
    void anInheritedRowThatThePackBreaksIsNamedInItsOwnFile() throws IOException {
        write("own/buffs.csv", "buff,kind\nwet,instant\n");
        assertThatThrownBy(() -> tables().table(findings))
                .hasMessageContaining(
                        Path.of("base", "recipes.csv") + ":2: error: column \"requires\": \"wet\" is an instant");
    }

    @Test
    void aBuffThatLooksLikeACommentStaysIfAThingNamesIt() throws IOException {
        write("own/buffs.csv", "buff\n#tag\n# a comment\n");
        write("own/things.yaml", "format: 1\n# a comment\nthings: {rock: {holds: [\"#tag\"]}}\n");
        assertThat(tables().table(findings).names()).containsExactly("wet", "burning", "steam", "#tag");
    }
}
