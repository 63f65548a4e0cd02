package dev.emberfen.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands {@code grade} and {@code twist}, and what {@code verify} and {@code solve} say of deeds and wisps. */
class DesignToolsTest {
    private static final String LEVEL = """
format: 1
ground: |
  gggggg
things: |
  w@.x.E
legend: {x: bramble, w: wisp}
skills: {flame: 2, frost: 1}
solution: ["cast flame 3,0", wait 6, "walk 5,0"]
wisp: ["walk 0,0", "cast flame 3,0", wait 6, "walk 5,0"]
""";

    @TempDir
    Path scratch;

    private Path level(String text) throws IOException {
        return Files.writeString(scratch.resolve("hedge.yaml"), text);
    }

    private static JsonObject json(Object... arguments) {
        CommandResult result = CommandResult.of(
                Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray());
        assertThat(result.status()).as(result.err()).isZero();
        return JsonParser.parseString(result.out()).getAsJsonObject();
    }

    @Test
    void verifyGivesDeedsAlternativesAndTheWisp() throws IOException {
        JsonArray levels = json("verify", level(LEVEL), Project.RELEASED.levelFile("kettle"))
                .getAsJsonArray("levels");
        assertThat(levels.asList())
                .map(JsonElement::getAsJsonObject)
                .map(level -> level.get("deeds") + " " + level.get("alternatives") + " " + level.get("wisp"))
                .containsExactly("1 0 true", "2 1 false");
    }

    @Test
    void solveCanBeHeldToTheWisp() throws IOException {
        assertThat(CommandResult.of("solve", level(LEVEL), "--wisp").out()).contains("walk 0,0");
        assertThat(CommandResult.onReleased("solve", "kettle", "--wisp").status())
                .isEqualTo(2);
    }

    @Test
    void gradeGivesDeedsWaysAndObvious() throws IOException {
        JsonObject grade = json("grade", level(LEVEL), "--seconds", 60);
        assertThat(grade.get("deeds").getAsInt()).isEqualTo(1);
        assertThat(grade.get("obvious").getAsBoolean()).isTrue();
        assertThat(grade.getAsJsonArray("ways")).singleElement().asString().contains("\"flame\"");
    }

    @Test
    void twistListsChangesWithTheirSolutionsAndWantsOneThatWins() throws IOException {
        assertThat(json("twist", level(LEVEL)).getAsJsonArray("twists"))
                .anyMatch(twist -> twist.toString().contains("make 4,0 deep-water")
                        && twist.toString().contains("cast frost 4,0"));
        CommandResult unsolved =
                CommandResult.of("twist", level(LEVEL.replace("solution: [\"cast flame 3,0\", ", "solution: [")));
        assertThat(unsolved.status()).isEqualTo(1);
        assertThat(unsolved.err()).contains("hedge.yaml:8: error: \"walk 5,0\" cannot be done");
    }

    @Test
    void aCommandTakesALevelsFormerId() throws IOException {
        Path pack = Project.copyOfReleased(scratch);
        Project.edit(pack.resolve("levels/kettle.yaml"), "format: 1", "format: 1\nwas: [teapot]");
        assertThat(CommandResult.of("verify", "teapot", "--pack", pack).out()).startsWith("kettle: won");
    }

    @Test
    void anOptionalLevelMustBeInItsChapter() throws IOException {
        Path pack = Project.copyOfReleased(scratch);
        Project.edit(pack.resolve("pack.yaml"), "  - name: Fen\n", "  - name: Fen\n    optional: [kettle]\n");
        assertThat(CommandResult.of("check", pack).out())
                .contains("pack.yaml:7: error: \"kettle\" is not among this chapter's \"levels\"");
    }
}
