package dev.emberfen.product.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.cli.Main;
import dev.emberfen.game.platform.Logs;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests what the game does when the disk is full. A limit on file size fails a write in the same way, and needs no
 * special rights.
 */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no ulimit")
@Tag("slow")
public class FullDiskTest {
    @TempDir
    Path scratch;

    private CommandResult withLittleRoom(Class<?> main, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 1 && exec \"$@\"", "sh"));
        command.addAll(VirtualDesktop.java(main, arguments));
        return CommandResult.of(VirtualDesktop.headless(scratch, command), scratch);
    }

    @Test
    void newLeavesNothingBehindAndCanBeTriedAgain() throws Exception {
        CommandResult result = withLittleRoom(Main.class, "new", "packs/tiny");
        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("error: cannot write the file").hasLineCount(1);
        assertThat(scratch.resolve("packs")).doesNotExist();
        assertThat(CommandResult.of("new", scratch.resolve("packs/tiny")).status())
                .isZero();
    }

    @Test
    void librariesThatCannotBeUnpackedAreOneMessageAndAreUnpackedNextTime() throws Exception {
        CommandResult result = withLittleRoom(Main.class, "verify", Project.anyLevel());
        assertThat(result.err())
                .contains("error: cannot unpack the game's libraries into")
                .hasLineCount(1);
        assertThat(CommandResult.of(
                                VirtualDesktop.headless(
                                        scratch, VirtualDesktop.java(Main.class, "verify", Project.anyLevel())),
                                scratch)
                        .status())
                .isZero();
    }

    /** Logs more than there is room for. */
    public static void main(String[] arguments) {
        Logs.silenceConsole();
        Logs.toFile(UserHome.ofUser());
        Logger.getLogger("").warning("full ".repeat(10_000));
    }

    @Test
    void aLogThatCannotBeWrittenPrintsNothing() throws Exception {
        assertThat(withLittleRoom(FullDiskTest.class)).isEqualTo(new CommandResult(0, "", ""));
        assertThat(scratch.resolve("home/logs/game-0.log")).isNotEmptyFile();
    }
}
