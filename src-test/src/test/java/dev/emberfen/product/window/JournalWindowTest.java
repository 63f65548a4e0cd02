package dev.emberfen.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.product.support.VirtualDesktop;
import dev.emberfen.product.support.WatchedGame.Frame;
import dev.emberfen.product.support.WindowDriver;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The journal in the real window. */
@Tag("window")
class JournalWindowTest {
    @TempDir
    Path scratch;

    private static Frame showsFirst(WindowDriver player, int entry) throws Exception {
        return player.await("entry " + entry, seen -> seen.buttons().containsKey("entry." + entry));
    }

    @Test
    void whatIsSeenInPlayIsCountedAndItsPagesTurnByPadKeysAndPointer() throws Exception {
        Path level = Files.writeString(scratch.resolve("all.yaml"), """
                format: 1
                ground: |
                  gggggggggggggggggggggg
                things: |
                  @....f,...c.s.G.p.u.WE
                legend: {f: campfire, ",": dry-grass, c: crate, s: sheep, G: gas, p: pot, u: water-pot, W: cracked-wall}
                """);
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch, level.toString())) {
            player.tap("a");
            player.on(Phase.READY);
            player.pad("0 1");
            player.pad("0 0");
            player.await("the grass burn away", seen -> !seen.things().contains("dry-grass"));

            player.tap("back");
            assertThat(showsFirst(player, 0).texts())
                    .anyMatch(text -> text.says().matches("[2-9] / [2-9]\\d"));
            player.tap("rb");
            showsFirst(player, 21);
            player.keys("Prior");
            showsFirst(player, 0);
            player.click("entry.1");
            player.click("next-leaf");
            showsFirst(player, 21);
            player.tap("b");
            player.on(Phase.PLAYING);
        }
    }
}
