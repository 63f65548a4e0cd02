package dev.emberfen.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests the commands for recipe tables: {@code check}, {@code explain}, {@code diff} and {@code matrix}. */
@Tag("slow")
class RecipeToolsTest {
    @TempDir
    Path scratch;

    static List<Path> packs() throws IOException {
        try (Stream<Path> files = Files.walk(Project.ASSETS.folder())) {
            return files.filter(file -> file.endsWith(Pack.MANIFEST))
                    .map(Path::getParent)
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("packs")
    void everyPackPassesAStrictCheck(Path pack) {
        CommandResult result =
                CommandResult.of("check", "--strict", pack.equals(Project.ASSETS.starter()) ? started() : pack);
        assertThat(result.out()).isEqualToIgnoringNewLines("0 errors, 0 warnings");
        assertThat(result.status()).isZero();
    }

    /** The starter is whole only once {@code new} has given it the campaign's rules. */
    private Path started() {
        assertThat(CommandResult.of("new", scratch).status()).isZero();
        return scratch;
    }

    private static List<String> findings(CommandResult result) {
        return result.json().getAsJsonArray("findings").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(each -> Path.of(each.get("file").getAsString()).getFileName() + ":" + each.get("line") + " "
                        + each.get("code").getAsString())
                .toList();
    }

    @Test
    void checkReportsTablesTestsAndLevelsInOneRun() throws IOException {
        Path pack = Project.copyOfReleased(scratch);
        Project.edit(pack.resolve("recipes.csv"), "thaw,burning,2", "thaw,burning,1");
        Project.edit(pack.resolve("recipes.csv"), "quench,frozen,1,burning", "quench,frozen,1,bunring");
        Project.edit(pack.resolve("reactions.csv"), "ice melts,frozen", "ice melts,frosen");
        Files.writeString(pack.resolve("levels/draft.yaml"), "format: 1\nground: gg\nthings: \"@.\"\n");
        Files.writeString(pack.resolve("levels/hot-wool.yaml"), "format: 1\nground: gg\nthings: \"@?\"\n");
        CommandResult result = CommandResult.of("check", pack, "--json");
        assertThat(result.status()).isEqualTo(1);
        assertThat(findings(result))
                .containsExactly(
                        "draft.yaml:1 no-solution",
                        "draft.yaml:1 no-exit",
                        "draft.yaml:1 unlisted",
                        "hot-wool.yaml:3 unknown-name",
                        "reactions.csv:5 unknown-name",
                        "recipes.csv:3 tie",
                        "recipes.csv:9 unknown-name");
        assertThat(CommandResult.of("check", pack).out())
                .contains(
                        "draft.yaml:1: warning: the level has no \"solution\", so nothing shows that it can be won",
                        "draft.yaml:1: warning: the level has no exit; put an \"E\" in \"things\"",
                        "draft.yaml:1: warning: no chapter in pack.yaml lists \"draft\", so no player will meet it",
                        "4 errors, 3 warnings");
    }

    @Test
    void anUnknownNeedFailsTheCheckButTheLevelStillPlays() throws IOException {
        Path level = Files.writeString(
                scratch.resolve("draft.yaml"), "format: 1\nground: gg\nthings: \"@E\"\nneeds: [burnin]\n");
        CommandResult result = CommandResult.of("check", level);
        assertThat(result.out())
                .contains(
                        "draft.yaml:4: error: unknown recipe, buff, skill or thing \"burnin\"; did you mean \"burning\"?");
        assertThat(result.status()).isEqualTo(1);
        assertThat(CommandResult.of("run", level).status()).isZero();
    }

    @Test
    void aFaultyRecipeIsNotReportedAgainByTheLevelsThatNeedIt() throws IOException {
        Path pack = Project.copyOfReleased(scratch);
        Project.edit(pack.resolve("recipes.csv"), "douse,wet,1", "douse,wet,first");
        assertThat(findings(CommandResult.of("check", pack, "--json"))).containsExactly("recipes.csv:7 bad-value");
    }

    @Test
    void checkWritesEachFindingAsJunitXml() throws IOException {
        Path tables = Files.createDirectory(scratch.resolve("tables"));
        Path xml = scratch.resolve("check.xml");
        Files.writeString(tables.resolve("recipes.csv"), "name,incoming,priority,requires,produces\n");
        Files.writeString(tables.resolve("buffs.csv"), "buff,allow\n<b>,unused-buff\n");
        assertThat(CommandResult.of("check", tables, "--junit", xml).out()).isEqualTo("0 errors, 0 warnings\n");
        assertThat(xml).content().contains("tests=\"1\" failures=\"0\"");
        Files.writeString(tables.resolve("buffs.csv"), "buff\n<b>\nc\n");
        assertThat(CommandResult.of("check", tables, "--junit", xml).status()).isZero();
        assertThat(xml).content().contains("tests=\"2\" failures=\"0\"", "<system-out>", "nothing uses \"&lt;b&gt;\"");
        assertThat(CommandResult.of("check", tables, "--strict", "--junit", xml).status())
                .isEqualTo(1);
        assertThat(xml).content().contains("tests=\"2\" failures=\"2\"", "buffs.csv:3 unused-buff\"><failure");
        assertThat(CommandResult.of("check", tables, "--junit", tables.resolve("buffs.csv"))
                        .out())
                .contains("was not written by \"check\"");
    }

    @Test
    void aWarningFailsOnlyAStrictCheck() throws IOException {
        Path level = Files.writeString(scratch.resolve("draft.yaml"), "format: 1\nground: gg\nthings: \"@E\"\n");
        assertThat(CommandResult.of("check", level).status()).isZero();
        assertThat(CommandResult.of("check", level, "--strict").status()).isEqualTo(1);
    }

    @Test
    void explainSaysWhyEachRecipeDidOrDidNotFire() {
        JsonObject json = CommandResult.of(
                        "explain", "--has", "Frozen + poisoned", "--add", "burning+burning+burning", "--json")
                .json();
        assertThat(json.get("holds")).hasToString("[\"steam\"]");
        assertThat(json.get("happened")).hasToString("[\"explosion\"]");
        assertThat(json.getAsJsonArray("steps")).hasSize(6);
        assertThat(json.getAsJsonArray("steps").get(0).toString())
                .contains(
                        "{\"recipe\":\"boil\",\"line\":2,\"fired\":false,\"missing\":[\"wet\"],\"forbidden\":[],\"why\":\"does not fire: it needs wet\",\"file\":");
        assertThat(CommandResult.of("explain", "--has", "flammable", "--add", "burning")
                        .out())
                .contains(
                        "\"no-fuel\" (line 5) does not fire: flammable is held, which its \"unless\" forbids",
                        "none matches, so burning is now held");
        assertThat(CommandResult.of("explain", "--add", "burnin").err())
                .startsWith("--add: error: unknown buff \"burnin\"; did you mean \"burning\"?");
        assertThat(CommandResult.of("explain", "--add", "flammable").err())
                .startsWith("--add: error: \"flammable\" is a trait, so it belongs after --has");
    }

    @Test
    void diffNamesTheOffersThatChangedAndTheLevelsThatBroke() throws IOException {
        Path pack = Project.copyOfReleased(scratch);
        Project.edit(pack.resolve("recipes.csv"), "poisoned,,,explosion,After", "poisoned,,,steam,After");
        CommandResult result = CommandResult.of("diff", Project.RELEASED.folder(), pack);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out())
                .containsIgnoringNewLines(
                        "offer burning to a thing that holds poisoned  was: explosion (detonate)  now: steam (detonate)");
        assertThat(CommandResult.of("diff", Project.RELEASED.folder(), pack, "--json")
                        .json()
                        .get("levels")
                        .toString())
                .contains("marsh-breath")
                .doesNotContain("long-fuse");
        assertThat(CommandResult.of("diff", pack, Project.RELEASED.folder()).status())
                .isZero();
    }

    @Test
    void renamingAndRenumberingIsNoDifference() throws IOException {
        Path pack = Project.copyOfReleased(scratch);
        Project.edit(pack.resolve("recipes.csv"), "spent,burning,5", "used-up,Burning,50");
        assertThat(CommandResult.of("diff", Project.RELEASED.folder(), pack).out())
                .isEqualToIgnoringNewLines("buffs changed: 0, offers changed: 0, levels broken: 0");
    }

    @Test
    void theMatrixIsOneFileInWhichNamesStayText() throws IOException {
        String name = "</td><script>alert('x')</script>&\"";
        String cell = "\"" + name.replace("\"", "\"\"") + "\"";
        Files.writeString(scratch.resolve("buffs.csv"), "buff,kind\nwet\n" + cell + ",trait\n");
        Files.writeString(
                scratch.resolve("recipes.csv"),
                "name,incoming,priority,requires,produces\n" + cell + ",wet,1," + cell + ",\nb,wet,1,,\n");
        assertThat(CommandResult.of("matrix", scratch, "--out", scratch.resolve("m.html"))
                        .status())
                .isZero();
        assertThat(scratch.resolve("m.html"))
                .content(StandardCharsets.UTF_8)
                .contains(
                        "<i>&lt;/td&gt;&lt;script&gt;alert(&#39;x&#39;)&lt;/script&gt;&amp;&quot;</i>",
                        "tie · recipes.csv:3")
                .containsOnlyOnce("<script")
                .doesNotContain("http:", "https:", " src=", "<link");
    }

    @Test
    void theTutorialDoesWhatItSays() throws IOException {
        Path page = Project.ROOT.resolve("docs/recipes.md");
        List<String> tables = Project.blocks(page, "csv");
        List<String> printed = Project.blocks(page, "text");
        Path oil = Files.createDirectory(scratch.resolve("oil"));
        Function<CommandResult, String> said = result ->
                (result.err() + result.out()).replace(oil + oil.getFileSystem().getSeparator(), "oil/");
        Files.writeString(oil.resolve("buffs.csv"), tables.get(0));
        Files.writeString(oil.resolve("recipes.csv"), tables.get(1));
        assertThat(said.apply(CommandResult.of("explain", oil, "--has", "oily", "--add", "burning")))
                .isEqualToNormalizingNewlines(printed.get(0));
        assertThat(said.apply(CommandResult.of("check", oil))).isEqualToNormalizingNewlines(printed.get(1));
        Files.writeString(oil.resolve("recipes.csv"), tables.get(1) + tables.get(2));
        Files.writeString(oil.resolve("reactions.csv"), tables.get(3));
        assertThat(CommandResult.of("check", "--strict", oil).status()).isZero();
        assertThat(said.apply(CommandResult.of("test", oil))).isEqualToNormalizingNewlines(printed.get(2));
    }
}
