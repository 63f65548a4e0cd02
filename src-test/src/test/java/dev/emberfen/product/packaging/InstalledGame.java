package dev.emberfen.product.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.condition.OS;

/** Starts a copy of the packaged game, from a folder outside the checkout. */
record InstalledGame(Path scratch, Path launcher) {
    /** Except on Windows, the folder gets a Chinese name, and the launcher is started through a link. */
    static InstalledGame of(Path scratch, Path folder, String launcher) throws IOException, InterruptedException {
        if (OS.WINDOWS.isCurrentOs()) {
            return new InstalledGame(scratch, folder.resolve(launcher));
        }
        // The shell does it, as this process may be in a locale that cannot spell the name.
        Path script = Files.writeString(scratch.resolve("move.sh"), "mv \"$1\" '余烬 沼泽' && ln -s \"余烬 沼泽/$2\" emberfen");
        List<String> move = List.of("sh", script.toString(), folder.toString(), launcher);
        assertThat(CommandResult.of(VirtualDesktop.headless(scratch, move), scratch))
                .isEqualTo(new CommandResult(0, "", ""));
        return new InstalledGame(scratch, scratch.resolve("emberfen"));
    }

    ProcessBuilder process(String... arguments) {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, launcher.toString());
        return VirtualDesktop.headless(scratch, command);
    }

    /** Needs the assets and Bullet, and so most of what is installed. */
    void winsALevelAsThisProcessDoes(String locale) throws IOException, InterruptedException {
        String[] arguments = {"run", Project.anyLevel(), "--play", "--json"};
        ProcessBuilder process = process(arguments);
        process.environment().remove("LC_CTYPE");
        process.environment().put("LANG", locale);
        CommandResult result = CommandResult.of(process, scratch);
        assertThat(result).isEqualTo(CommandResult.of((Object[]) arguments));
        assertThat(result.json().get("outcome").getAsString()).isEqualTo("won");
    }
}
