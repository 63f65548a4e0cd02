package dev.emberfen.game.workshop.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.GroundType;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.workshop.files.Drafts;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorTest {
    @TempDir
    Path scratch;

    private final Editor editor = new Editor();
    private final EditCommands commands = new EditCommands(editor);
    private LevelDocument document;

    @BeforeEach
    void open() throws IOException {
        Path file = Files.writeString(
                scratch.resolve("one.yaml"),
                "format: 1\nground: |\n  ggggg\n  ggggg\nthings: |\n  @_v|E\n  w....\nlegend:\n  _: plate\n  v: vane\n  \"|\": gate\n  w: watcher\n");
        document = new LevelDocument(file, TestLevels.RULES, new Drafts(new UserHome(scratch), Assets.find()));
    }

    private String drag(int fromX, int fromY, int toX, int toY) {
        editor.press(new Selection(new Tile(fromX, fromY), 0));
        editor.drag(new Tile(toX, toY), document.layout());
        editor.release(new Selection(new Tile(toX, toY), 0), document);
        return document.text().text();
    }

    @Test
    void aStrokeIsOneUndoStepAndSkipsTheHeroAndTheExit() {
        editor.chooseGround(GroundType.plain(Ground.DEEP_WATER));
        assertThat(drag(0, 0, 4, 0)).contains("  gwwwg\n");
        editor.choose(Tool.RAISE);
        assertThat(drag(1, 0, 3, 1)).contains("heights: |\n  12211\n  11221\n");
        document.undo();
        document.undo();
        assertThat(document.isUnsaved()).isFalse();
    }

    @Test
    void thingsArePlacedStackedTurnedMovedAndErased() {
        editor.chooseThing("crate");
        assertThat(drag(0, 1, 2, 1)).contains("  wcc..\n");
        drag(2, 1, 2, 1);
        commands.flip(Flip.TURN, document);
        assertThat(document.text().text()).contains("  wcr..\n", "r: [crate, {thing: crate, facing: west}]");
        editor.chooseThing("hero");
        assertThat(drag(4, 1, 4, 1)).contains("  ._v|E\n  wcr.@\n");
        editor.choose(Tool.SELECT);
        assertThat(drag(0, 1, 3, 1)).contains("  .crw@\n");
        editor.choose(Tool.ERASE);
        assertThat(drag(0, 1, 4, 1)).contains("  ....@\n").doesNotContain("crate", "watcher");
    }

    @Test
    void wiringAgainInvertsAndThenDisconnects() {
        editor.choose(Tool.WIRE);
        assertThat(drag(1, 0, 3, 0)).contains("_: {thing: plate, sends: plate}", "{thing: gate, opens: plate}");
        assertThat(drag(3, 0, 2, 0)).contains("opens: [plate, vane]");
        assertThat(drag(1, 0, 3, 0)).contains("opens: [not plate, vane]");
        assertThat(drag(1, 0, 3, 0)).contains("opens: vane}");
        assertThat(drag(0, 1, 4, 0)).contains("win: {signal: watcher}");
        assertThatThrownBy(() -> drag(1, 0, 2, 0)).hasMessageContaining("to what can be powered");
    }

    @Test
    void aRouteIsDrawnStopByStop() {
        editor.choose(Tool.ROUTE);
        assertThatThrownBy(() -> drag(2, 1, 2, 1)).hasMessageContaining("patrols first");
        IntStream.of(0, 4, 2, 3).forEach(x -> drag(x, 1, x, 1));
        assertThat(drag(2, 1, 2, 1)).contains("route: [\"4,1\", \"3,1\"]");
    }
}
