package dev.emberfen.game.content.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelTextTest {
    private static final Path FILE = Path.of("level.yaml");
    private static final String TYPED = """
            # The catch.
            format: 1
            ground: |   # seen from above
                gggg
                gGgg
            things: |
                @.p.
                .p.E
            legend:
              # Pots are for throwing.
              p: Pot    # two of them
              w: {thing: watcher, route: ["3,0"]}

            # How it is done.
            solution:
              - walk 2,1   # round the pot
              - walk 3, 1
            # The end.
            """;

    private static String changed(String text, UnaryOperator<LevelLayout> change) {
        LevelText level = new LevelText(FILE, text);
        return level.with(change.apply(level.layout())).text();
    }

    private static List<String> comments(String text) {
        return Pattern.compile("# [A-Za-z].*")
                .matcher(text)
                .results()
                .map(found -> found.group())
                .toList();
    }

    @Test
    void aChangeTouchesOnlyItsOwnLines() {
        assertThat(changed(TYPED, level -> level)).isEqualTo(TYPED);
        assertThat(changed(TYPED, level -> level.with(new Tile(1, 0), cell -> cell.withGround(Ground.FORD.symbol()))))
                .isEqualTo(TYPED.replace("gggg", "gfgg"));
        assertThat(changed(
                        TYPED,
                        level -> level.with(
                                new Tile(1, 0), cell -> cell.withHeight(3).plus(LegendEntry.of("crate")))))
                .isEqualTo(TYPED.replace("things: |\n    @.p.", "heights: |\n  1311\n  1111\nthings: |\n    @cp.")
                        .replace("]}\n", "]}\n  c: crate\n"));
    }

    @Test
    void aChangedThingKeepsItsCharacterOnlyIfNoOtherTileUsesIt() {
        String one = changed(
                TYPED, level -> level.with(new Tile(2, 0), cell -> cell.changing(0, pot -> pot.with("id", "first"))));
        assertThat(one).contains("@.o.", "  p: Pot    # two of them", "  o: {thing: pot, id: first}");
        assertThat(changed(
                        one,
                        level -> level.with(
                                new Tile(1, 1), cell -> cell.changing(0, pot -> pot.with("buffs", "[ wet ]")))))
                .contains(".p.E", "  p: {thing: pot, buffs: [wet]}    # two of them");
        assertThat(changed(one, level -> level.with(new Tile(2, 0), cell -> cell.minus(0))))
                .isEqualTo(TYPED.replace("@.p.", "@..."));
    }

    @Test
    void aStepThatYamlTakesForAKeyWithNoValueMovesWithTheLandToo() {
        LevelText level =
                new LevelText(FILE, "format: 1\nground: gg\nthings: \"@E\"\nsolution:\n  - ? x 1,0\n  - walk 1,0\n");

        assertThat(level.resized(Direction.WEST, 1).text()).contains("  - ? x 2,0\n  - walk 2,0\n");
    }

    @Test
    void growingToTheWestAndNorthMovesScriptsAndRoutesWithTheLand() {
        LevelText level = new LevelText(FILE, TYPED.replace("@.p.", "@wp."))
                .resized(Direction.WEST, 2)
                .resized(Direction.NORTH, 1);
        assertThat(level.text())
                .contains(
                        "    ......\n    ..@wp.\n", "route: [\"5,1\"]", "- walk 4,2   # round the pot\n  - walk 5,2\n");
        assertThatThrownBy(() -> level.resized(Direction.SOUTH, -3)).hasMessageContaining("from 1 to 256");
    }

    @Test
    void aNewSolutionKeepsTheOldOnesComments() {
        LevelText level = new LevelText(FILE, TYPED)
                .withSolution(List.of("walk 3,1"))
                .withScript("alternatives", "way", List.of("wait 1", "walk 3,1"))
                .withScript("alternatives", "way", List.of("walk 3,1"));
        assertThat(level.text())
                .endsWith(
                        "# How it is done.\n# - walk 2,1   # round the pot\nsolution:\n  - walk 3,1\nalternatives:\n  way 1:\n    - wait 1\n    - walk 3,1\n  way 2:\n    - walk 3,1\n# The end.\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a: b",
                "# no comment",
                "null",
                "\"quoted\" 'twice'",
                "=1+1",
                "- [x]",
                "\u6c34 \ud83d\udd25",
                "*star &amp"
            })
    void anyNameIsQuotedAsPlainText(String name) {
        assertThat(TestLevels.read(new LevelText(FILE, TYPED)
                                .withText("name", name)
                                .withText("theme", "fen")
                                .text())
                        .name())
                .isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{format: 1, ground: [ggg], things: ['@.E']}",
                "format: 1\nground: ggg\nthings: '@.E'\nlegend: {}\nskills:\nsolution:",
                "format: 1\nground:\n- ggg # row\nthings:\n- '@.E'\nlegend: {p: pot}\nskills:\n- gust # first\n",
                "---\nFormat: 1\nGround: |-\n\n  ggg\n\nThings: |\n  @\u706bE\nlegend:\n  \u706b: &fire {thing: campfire}\n  z: *fire\n...\n"
            })
    void everyYamlStyleCanBeEdited(String text) {
        LevelText level = new LevelText(FILE, text)
                .resized(Direction.SOUTH, 1)
                .with("skills", "[flame]")
                .withSolution(List.of("walk 2,0"));
        Level read = TestLevels.read(level.with(level.layout()
                        .with(
                                new Tile(0, 1),
                                cell -> cell.withGround(Ground.STONE.symbol())
                                        .withHeight(2)
                                        .plus(LegendEntry.of("crate"))
                                        .plus(LegendEntry.of("pot"))))
                .text());
        assertThat(read.placements())
                .filteredOn(each -> each.tile().y() == 1)
                .extracting(each -> each.type().name())
                .containsExactly("crate", "pot");
        assertThat(List.of(
                        read.terrain().level(0, 1),
                        read.skills().size(),
                        read.solution().orElseThrow().lines().size()))
                .containsExactly(2 * Terrain.STEP, 1, 1);
        assertThat(comments(read.source().text())).containsExactlyElementsOf(comments(text));
    }

    static List<String> levels() {
        return TestLevels.PACK.levelIds();
    }

    @ParameterizedTest
    @MethodSource("levels")
    void seededEditsOfARealLevelAreReadBackAndKeepItsCommentsAndScripts(String id) {
        String before = TestLevels.PACK.level(id).source().text();
        Random random = new Random(id.hashCode());
        List<String> things = List.copyOf(TestLevels.RULES.things().keySet());
        String text = before;
        for (int edit = 0; edit < 12; edit++) {
            LevelLayout was = new LevelText(FILE, text).layout();
            LevelLayout wanted =
                    was.with(was.tiles().get(random.nextInt(was.cells().size())), cell -> switch (random.nextInt(4)) {
                        case 0 ->
                            cell.withGround(List.of(Ground.values())
                                            .get(random.nextInt(8))
                                            .symbol())
                                    .withHeight(random.nextInt(10));
                        case 1 -> cell.plus(LegendEntry.of(things.get(random.nextInt(things.size()))));
                        case 2 -> cell.minus(0);
                        default -> cell.changing(0, piece -> piece.with("facing", "east"));
                    });
            text = changed(text, level -> wanted);
            assertThat(new LevelText(FILE, text).layout().withoutSymbols()).isEqualTo(wanted.withoutSymbols());
        }
        assertThat(comments(text)).containsExactlyElementsOf(comments(before));
        assertThat(text)
                .endsWith(before.substring(before.indexOf(before.contains("\nneeds:") ? "\nneeds:" : "\nsolution:")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "levels: [a]  # so far|levels: [a, b]  # so far",
                "levels:~    - a # first|levels:~    - a # first~    - b",
                "levels: []|levels: [b]",
                "levels: a|levels: [a, b]"
            })
    void aLevelJoinsTheLastChapterHoweverThatIsWritten(String before, String after) {
        UnaryOperator<String> manifest = levels ->
                "format: 1\nname: P\nchapters:\n  - name: C\n    " + levels.replace('~', '\n') + "\nextras: []\n";
        assertThat(new ManifestText(FILE, manifest.apply(before)).withLevel("b").text())
                .isEqualTo(manifest.apply(after));
    }
}
