package dev.emberfen.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

/** Tests the command line's help, usage errors and exit statuses, and the commands that play a level with no window. */
class CommandLineTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--help",
                "play --help",
                "run --help",
                "verify --help",
                "shot --help",
                "test -h",
                "check --help",
                "explain --help",
                "matrix --help",
                "diff --help"
            })
    void everyCommandHasHelp(String line) {
        CommandResult result = CommandResult.of((Object[]) line.split(" "));
        assertThat(result.status()).isZero();
        assertThat(result.out()).startsWith("Usage: emberfen").contains("--json");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "frolic",
                "run",
                "run LEVEL --seconds -1",
                "run LEVEL --seconds NaN",
                "run LEVEL --budget 0",
                "shot LEVEL",
                "shot LEVEL --out x.png --size big",
                "verify --fast",
                "explain",
                "matrix",
                "diff one"
            })
    void wrongUsageIsStatusTwo(String line) {
        CommandResult result = CommandResult.of(
                (Object[]) line.replace("LEVEL", Project.anyLevel()).split(" "));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err())
                .startsWith("emberfen: error: ")
                .contains("--help")
                .doesNotContain("Exception");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run nowhere.yaml    | nowhere.yaml: error: no such file
            verify nowhere.yaml | nowhere.yaml: error: no such file
            test nowhere        | nowhere: error: no such folder
            play --pack nowhere | nowhere: error: no such folder
            """)
    void whatIsMissingIsOneMessageAndStatusOne(String line, String message) {
        assertThat(CommandResult.of((Object[]) line.split(" ")))
                .isEqualTo(new CommandResult(1, "", message + System.lineSeparator()));
        assertThat(CommandResult.of((Object[]) (line + " --json").split(" "))
                        .json()
                        .getAsJsonArray("findings"))
                .hasSize(1);
    }

    @Test
    void aMisspeltLevelIsOneMessageThatSuggestsTheRightOne() {
        assertThat(CommandResult.onReleased("play", "long-fuze"))
                .isEqualTo(
                        new CommandResult(
                                1,
                                "",
                                "long-fuze: error: no such file, and unknown level \"long-fuze\"; did you mean \"long-fuse\"?\n"));
        assertThat(CommandResult.onReleased("play", "long-fuze", "--json")
                        .json()
                        .getAsJsonArray("findings"))
                .hasSize(1);
    }

    @Test
    @Tag("slow")
    void solveSaysWhetherItFoundAWinOrRanOutOfTime() {
        JsonObject found = CommandResult.onReleased("solve", "first-steam", "--seconds", "600", "--json")
                .json();
        assertThat(found.getAsJsonArray("script").toString()).contains("cast flame");
        JsonObject rushed = CommandResult.onReleased(
                        "solve", "first-steam", "--seconds", "0", "--without", "flame", "--json")
                .json();
        assertThat(List.of(found, rushed))
                .extracting(json -> json.get("found") + " " + json.get("exhausted"))
                .containsExactly("true false", "false false");
        assertThat(CommandResult.onReleased("solve", "first-steam", "--without", "flam"))
                .extracting(CommandResult::status, result -> result.err().contains("did you mean \"flame\"?"))
                .containsExactly(2, true);
    }

    @Test
    void traceTellsEachStepAndWhatCameOfItForAnyScript() {
        assertThat(CommandResult.onReleased("trace", "long-fuse").out())
                .containsSubsequence(
                        "0.00 > lift 9,11", "branch", "+burning", "bramble 6,3 is spent", "ends the level: won");
        assertThat(CommandResult.onReleased("trace", "long-fuse", "--script", "Straight through the ford")
                        .out())
                .contains("[douse]")
                .doesNotContain("won");
        assertThat(CommandResult.onReleased("trace", "long-fuse", "--script", "solutoin"))
                .extracting(CommandResult::status, result -> result.err().contains("did you mean \"solution\"?"))
                .containsExactly(1, true);
    }

    @Test
    void runDescribesTheWorldAndLeavesOutWhatIsGone() {
        JsonObject before = CommandResult.onReleased("run", "marsh-breath", "--seconds", 1, "--json")
                .json();
        Tile fire = Project.RELEASED.level("marsh-breath").placements().stream()
                .filter(each -> each.type().name().equals("campfire"))
                .findFirst()
                .orElseThrow()
                .tile();
        assertThat(before.getAsJsonArray("things").toString())
                .contains(
                        "{\"thing\":\"campfire\",\"at\":[" + fire.x() + ".0," + fire.y()
                                + ".0],\"height\":1.0,\"buffs\":[\"burning\"]}",
                        "cracked-wall");
        JsonObject after = CommandResult.onReleased("run", "marsh-breath", "--play", "--seconds", 1, "--json")
                .json();
        assertThat(after.getAsJsonArray("things").toString()).doesNotContain("cracked-wall", "bramble");
        assertThat(after.get("outcome").getAsString()).isEqualTo("won");
        assertThat(after.get("hearts").getAsInt()).isEqualTo(3);
        assertThat(after.get("hash")).isNotEqualTo(before.get("hash"));
        assertThat(CommandResult.onReleased("--json", "run", "marsh-breath", "--play", "--seconds", 1, "--budget", 2)
                        .json())
                .isEqualTo(after);
    }

    @Test
    @Tag("slow")
    void verifyGoesOnPastABrokenLevel() throws IOException {
        Path pack = Project.copyOfReleased(scratch);
        Project.edit(pack.resolve("levels/long-fuse.yaml"), "b: branch", "b: twig");
        CommandResult result = CommandResult.of("verify", pack, "--json");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err())
                .containsPattern("long-fuse.yaml:\\d+: error: unknown thing \"twig\"")
                .hasLineCount(1);
        List<JsonElement> levels = result.json().getAsJsonArray("levels").asList();
        assertThat(levels)
                .extracting(level -> level.getAsJsonObject().get("won").getAsBoolean())
                .startsWith(false, true, true);
        assertThat(levels.get(1).getAsJsonObject().keySet()).contains("id", "won", "seconds", "steps", "traps");
    }

    @ParameterizedTest
    @ValueSource(strings = {"run --play", "verify"})
    void recipesThatRunAwayInPlayAreReported(String command) throws IOException {
        Path pack = Project.copyOfReleased(scratch);
        Project.edit(pack.resolve("recipes.csv"), "\nboil,", "\nspin,burning,0,,,,burning,\nboil,");
        CommandResult result =
                CommandResult.of(Stream.concat(Stream.of(command.split(" ")), Stream.of("long-fuse", "--pack", pack))
                        .toArray());
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err())
                .contains(
                        "recipes.csv:2: error: offering \"burning\" runs away: more than 32 recipes fire, the last being \"spin\"");
    }

    @Test
    void aLevelInAPackIsPlayedUnderThatPacksRules() throws IOException {
        Path pack = Project.copyOfReleased(scratch);
        Project.edit(pack.resolve("things.yaml"), "hearts: 3", "hearts: 5");
        Path outside = Files.copy(pack.resolve("levels/long-fuse.yaml"), scratch.resolve("copy.yaml"));
        assertThat(CommandResult.of("run", pack.resolve("levels/long-fuse.yaml"), "--json")
                        .json()
                        .get("hearts")
                        .getAsInt())
                .isEqualTo(5);
        assertThat(CommandResult.of("run", outside, "--json")
                        .json()
                        .get("hearts")
                        .getAsInt())
                .isEqualTo(3);
    }

    @Test
    void aFailedReactionNamesItsRowAndItsNameStaysTextInTheXml() throws Exception {
        Path pack = Project.copyOfReleased(scratch);
        Files.writeString(
                pack.resolve("reactions.csv"), "name,has,add,expect\nfine,,wet,wet\n<b>&\1 湿,wet,burning,explosion\n");
        Path xml = scratch.resolve("reports/reactions.xml");
        CommandResult result = CommandResult.of("test", pack, "--json", "--junit", xml);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).contains("\"passed\":1,\"failed\":1");
        assertThat(result.err())
                .contains(
                        "reactions.csv:3: error: ",
                        "expected explosion but got steam",
                        "\"boil\" (line 2) FIRES",
                        "\"detonate\" (line 4) does not fire: it needs poisoned");
        Element suite = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(xml.toFile())
                .getDocumentElement();
        assertThat(suite.getAttribute("failures")).isEqualTo("1");
        assertThat(((Element) suite.getElementsByTagName("testcase").item(1)).getAttribute("name"))
                .isEqualTo("<b>&\ufffd 湿");
    }
}
