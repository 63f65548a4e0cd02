package dev.emberfen.game.workshop.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.io.TableKind;
import dev.emberfen.game.TestPacks;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleEditsTest {
    @TempDir
    Path pack;

    private RuleFiles files;
    private TableEdits recipes;
    private TableEdits buffs;
    private ThingEdits things;

    @BeforeEach
    void open() {
        TestPacks.write(pack);
        files = new RuleFiles(this::rules);
        recipes = new TableEdits(TableKind.RECIPES, pack, Assets.find(), files);
        buffs = new TableEdits(TableKind.BUFFS, pack, Assets.find(), files);
        things = new ThingEdits(pack, Assets.find(), files);
    }

    private Rules rules() {
        return TestPacks.read(pack).rules();
    }

    private List<String> order() {
        RuleTable table = rules().table();
        return table.recipesFor(table.buff("burning")).stream()
                .map(Recipe::name)
                .toList();
    }

    @Test
    void anInheritedRecipeIsChangedByARowOfThePacksOwnAndUndoTakesTheFileAway() {
        recipes.set("thaw", Map.of("produces", "steam"));
        assertThat(pack.resolve("recipes.csv")).content().endsWith("\nthaw,burning,2,frozen,,,steam,,\n");

        files.undo();
        assertThat(pack.resolve("recipes.csv")).doesNotExist();
        files.redo();
        assertThat(recipes.row("thaw")).containsEntry("produces", "steam");
    }

    @Test
    void findingsComeBeforeAnythingIsSaved() {
        assertThat(recipes.findingsWith("thaw", Map.of("requires", "frozne")))
                .singleElement()
                .asString()
                .contains("did you mean \"frozen\"");
        assertThat(recipes.findingsWith("thaw", Map.of("requires", "wet")))
                .extracting(Diagnostic::code)
                .contains("shadowed");
        assertThat(recipes.findingsWith("thaw", Map.of("notes", "melts"))).isEmpty();
        assertThat(pack.resolve("recipes.csv")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"boil, 1", "thaw, -1", "thaw, 1", "detonate, -1", "no-fuel, 1", "spent, -1"})
    void aRecipeMovesPastItsNeighbourAndNoOther(String name, int by) {
        List<String> expected = new ArrayList<>(order());
        Collections.swap(expected, expected.indexOf(name), expected.indexOf(name) + by);

        recipes.move(name, by, rules().table());

        assertThat(order()).isEqualTo(expected);
    }

    @Test
    void anInheritedRecipeIsLeftOutByTheManifest() {
        recipes.remove("thaw");

        assertThat(order()).doesNotContain("thaw");
        files.undo();
        assertThat(order()).contains("thaw");
    }

    @Test
    void thePacksOwnBuffsAreAddedAndReordered() {
        buffs.set("", Map.of("buff", "salted"));
        buffs.set("", Map.of("buff", "盐", "seconds", "3"));

        buffs.move("盐", -1, rules().table());

        assertThat(rules().table().names()).endsWith("盐", "salted");
        assertThatThrownBy(() -> buffs.move("盐", -1, rules().table())).hasMessageContaining("inherited buff");
    }

    @Test
    void anEditThatWouldBreakThePackIsTakenBack() {
        assertThatThrownBy(() -> buffs.set("metal", Map.of("kind", "instant"))).hasMessageContaining("things.yaml");

        assertThat(pack.resolve("buffs.csv")).doesNotExist();
        assertThat(files.canUndo()).isFalse();
    }

    @Test
    void undoNeverWritesOverWhatAnotherProgramHasSaved() throws IOException {
        buffs.set("", Map.of("buff", "salted"));
        Files.writeString(pack.resolve("buffs.csv"), "buff\nsweet\n");

        assertThatThrownBy(files::undo).hasMessageContaining("another program");
        assertThat(pack.resolve("buffs.csv")).hasContent("buff\nsweet\n");
    }

    private void setNumber(String thing, String label, String typed) {
        things.set(
                thing,
                things.numbersOf(thing, rules()).stream()
                        .filter(number -> number.label().equals(label))
                        .findFirst()
                        .orElseThrow(),
                typed);
    }

    @Test
    void aThingIsMadeLikeAnotherAndItsNumbersAreChanged() {
        assertThat(things.addLike("Big Pot", "water-pot", rules())).isEqualTo("big-pot");

        setNumber("big-pot", "body mass", "9");
        setNumber("big-pot", "body round 2", "0,75");
        setNumber("big-pot", "gains struck hit reach", "3");
        setNumber("big-pot", "body mass", "7");

        Body body = rules().thing("big-pot").body();
        assertThat(List.of(body.mass(), body.width(), body.height())).containsExactly(7f, 0.42f, 0.75f);
        assertThat(pack.resolve("things.yaml"))
                .content()
                .contains("like: water-pot", "{hit: {water: 200, reach: 3}}, remove");
        assertThat(things.ownNames()).containsExactly("big-pot");
    }

    @Test
    void anInheritedThingIsChangedByOneLikeItselfAndABadNumberIsRefused() {
        setNumber("crate", "seconds burning", "12");

        assertThatThrownBy(() -> setNumber("crate", "body mass", "heavy")).hasMessageContaining("not a number");
        assertThat(rules().thing("crate").seconds()).containsEntry("burning", 12.0);
        assertThat(rules().thing("crate").body().mass()).isEqualTo(20);
    }
}
