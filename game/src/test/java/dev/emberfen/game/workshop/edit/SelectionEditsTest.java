package dev.emberfen.game.workshop.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.TestPacks;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.GroundType;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.workshop.files.Drafts;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelectionEditsTest {
    private static final String ROOM = """
            format: 1
            ground: |
              ssdgg
              sswgg
              ggggg
            heights: |
              21111
              11111
              11111
            things: |
              _|...
              wF...
              @...E
            legend:
              _: {thing: plate, sends: weight, id: pad}
              "|": {thing: gate, opens: not weight}
              w: {thing: watcher, route: ["1,0"]}
              F: fan
            solution: ["walk 4,2"]
            """;

    @TempDir
    Path scratch;

    private final Editor editor = new Editor();
    private final EditCommands commands = new EditCommands(editor);
    private LevelDocument document;

    private LevelDocument open(String name, String text) throws IOException {
        return new LevelDocument(
                Files.writeString(scratch.resolve(name), text),
                TestLevels.RULES,
                new Drafts(new UserHome(scratch), Assets.find()));
    }

    @BeforeEach
    void openTheRoom() throws IOException {
        document = open("one.yaml", ROOM);
    }

    private void drag(int fromX, int fromY, int toX, int toY) {
        Tile from = new Tile(fromX, fromY);
        editor.press(new Selection(from, document.layout().at(from).things().size() - 1));
        editor.drag(new Tile(toX, toY), document.layout());
        editor.release(new Selection(new Tile(toX, toY), Selection.NO_THING), document);
    }

    private void box(int fromX, int fromY, int toX, int toY) {
        editor.hold(true, false);
        drag(fromX, fromY, toX, toY);
        editor.hold(false, false);
    }

    private LegendEntry at(int x, int y) {
        return document.layout().at(new Tile(x, y)).things().get(0);
    }

    private String text() {
        return document.text().text();
    }

    @Test
    void aRoomIsPastedIntoAnotherLevelWithItsGroundRouteAndWiresInOneStep() throws IOException {
        box(0, 0, 1, 2);
        commands.copy(document);
        document =
                open("two.yaml", "format: 1\nground: |\n  dddd\n  dddd\n  dddd\nthings: |\n  @...\n  ..E.\n  ....\n");

        commands.paste();
        drag(2, 1, 2, 1);

        assertThat(text())
                .contains("  ddss\n  ddss\n  ddgg\n", "heights: |\n  1121\n", "route: [\"3,0\"]", "opens: not weight}")
                .doesNotContain("E");
        assertThat(at(0, 0).thing()).isEqualTo("hero");
        document.undo();
        assertThat(document.isUnsaved()).isFalse();
    }

    @Test
    void aDuplicateHasItsOwnIdsAndSignalsAndTheLevelGrowsToHoldIt() {
        box(0, 0, 1, 0);
        commands.duplicate(document);
        drag(-2, 0, -2, 0);

        assertThat(List.of(at(0, 0).get("id"), at(0, 0).get("sends"), at(1, 0).get("opens")))
                .containsExactly("pad2", "weight2", "not weight2");
        assertThat(at(3, 0).get("opens")).isEqualTo("not weight");
        assertThat(text()).contains("  ssssdgg\n  ..sswgg\n", "route: [\"3,0\"]", "walk 6,2");
    }

    @Test
    void aSenderCopiedAloneKeepsItsSignal() {
        drag(0, 0, 0, 0);
        commands.duplicate(document);
        drag(3, 0, 3, 0);

        assertThat(at(3, 0).get("sends")).isEqualTo("weight");
    }

    @Test
    void turningAndMirroringTakeTheGroundRoutesAndFacingsAlong() {
        box(0, 0, 1, 1);

        commands.flip(Flip.TURN, document);
        assertThat(List.of(at(1, 0).thing(), at(0, 0).get("route"), at(0, 1).get("facing")))
                .containsExactly("plate", "[\"1,1\"]", "west");
        assertThat(document.layout().at(new Tile(1, 0)).height()).isEqualTo(2);

        commands.flip(Flip.EAST_WEST, document);
        assertThat(List.of(at(0, 0).thing(), at(1, 0).get("route"), at(1, 1).get("facing")))
                .containsExactly("plate", "[\"0,1\"]", "east");
    }

    @Test
    void fourTurnsOfAnOblongBringItBack() {
        box(0, 0, 2, 1);
        Stamp stamp = new SelectionEdits(document).copy(editor.selection(document));

        Stamp turned = Stream.iterate(stamp, each -> each.transformed(Flip.TURN))
                .skip(4)
                .findFirst()
                .orElseThrow();

        assertThat(turned.patches().keySet())
                .containsExactlyElementsOf(stamp.patches().keySet());
    }

    @Test
    void severalThingsAreMovedTogetherButNeverOffTheLevel() {
        editor.hold(false, true);
        drag(0, 0, 0, 0);
        drag(1, 1, 1, 1);
        editor.hold(false, false);

        drag(0, 0, 4, 0);
        assertThat(document.isUnsaved()).isFalse();
        drag(0, 0, 3, 0);

        assertThat(List.of(at(3, 0).thing(), at(4, 1).thing(), at(1, 0).thing()))
                .containsExactly("plate", "fan", "gate");
    }

    @Test
    void cuttingLeavesTheHeroWithGroundUnderIt() {
        box(0, 1, 1, 2);

        commands.cut(document);

        assertThat(text()).contains("  ..wgg\n  g.ggg\n", "  .....\n  @...E\n");
    }

    @Test
    void aFillStopsAtOtherGroundAndOtherHeights() {
        editor.chooseGround(GroundType.plain(Ground.ICE));
        editor.chooseBrush(Brush.FILL);

        drag(1, 1, 1, 1);

        assertThat(text()).contains("  sidgg\n  iiwgg\n  ggggg\n");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void whatIsPickedInATurnedViewIsTheSameThingInTheLevel(int quarters) {
        ViewTurn turn = ViewTurn.of(quarters, document.level().orElseThrow());
        Level shown = turn.apply(document);

        assertThat(IntStream.range(0, shown.placements().size())
                        .filter(id -> !shown.placements().get(id).type().name().equals("water")))
                .hasSize(6)
                .allSatisfy(id -> assertThat(turn.real(Selection.of(shown, id))
                                .in(document.layout())
                                .orElseThrow()
                                .thing())
                        .isEqualTo(shown.placements().get(id).type().name()));
        assertThat(document.isUnsaved()).isFalse();
    }

    @Test
    void pickersSetBuffsAndConditionsWithNoTyping() {
        Pack pack = TestPacks.read(Assets.find().campaign());
        LegendEntry gate = at(1, 0);
        KeyChoices opens = KeyChoices.of("opens", gate, document, pack).orElseThrow();
        KeyChoices buffs = KeyChoices.of("buffs", gate, document, pack).orElseThrow();

        assertThat(opens.termOf("weight", gate)).contains("not weight");
        assertThat(opens.asking(true, opens.picking("lit", gate)).get("opens")).isEqualTo("{any: [not weight, lit]}");
        assertThat(buffs.picking("wet", buffs.picking("metal", buffs.picking("wet", gate)))
                        .get("buffs"))
                .isEqualTo("[metal]");
    }

    @Test
    void aRegionGetsArchesDoorsAndLeversThatAreValidAsTheyAre() throws IOException {
        document = open(
                "isle.yaml", "format: 1\nground: gggggg\nthings: '@a....'\nlegend: {a: {thing: arch, leads: first}}\n");
        editor.leadTo(() -> new Destinations(List.of("first", "second"), List.of("isle", "home")));
        List<String> things = List.of("arch", "door", "lever", "gate");
        for (int index = 0; index < things.size(); index++) {
            editor.chooseThing(things.get(index));
            drag(2 + index, 0, 2 + index, 0);
        }
        editor.choose(Tool.WIRE);
        editor.press(new Selection(new Tile(4, 0), 0));
        editor.release(new Selection(new Tile(5, 0), 0), document);

        assertThat(List.of(at(2, 0).get("leads"), at(3, 0).get("leads"), at(5, 0).get("opens")))
                .containsExactly("second", "home", "kept.isle-lever");
    }
}
