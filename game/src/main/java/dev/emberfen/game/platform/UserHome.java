package dev.emberfen.game.platform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The folder for what belongs to this user: settings, saves, replays, logs and unpacked natives. */
public record UserHome(Path folder) {
    /** {@code EMBERFEN_HOME}, or the system's usual place. */
    public static UserHome ofUser() {
        return of(System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
    }

    static UserHome of(Map<String, String> environment, String system, Path userHome) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
        Path usual;
        if (system.startsWith("Windows")) {
            usual = variable.apply("APPDATA")
                    .orElse(userHome.resolve("AppData/Roaming"))
                    .resolve("Emberfen");
        } else if (system.startsWith("Mac")) {
            usual = userHome.resolve("Library/Application Support/Emberfen");
        } else {
            usual = variable.apply("XDG_DATA_HOME")
                    .orElse(userHome.resolve(".local/share"))
                    .resolve("emberfen");
        }
        return new UserHome(variable.apply("EMBERFEN_HOME").orElse(usual).toAbsolutePath());
    }

    public Path settings() {
        return folder.resolve("settings.txt");
    }

    public Path packs() {
        return folder.resolve("packs");
    }

    /** Returns a subfolder, creating it if needed, or a temporary folder if it cannot be written. */
    public Path writableFolder(String name) {
        try {
            Path inside = Files.createDirectories(folder.resolve(name));
            return Files.isWritable(inside) ? inside : temporary(name);
        } catch (IOException e) {
            return temporary(name);
        }
    }

    public static Path temporary(String name) {
        try {
            return Files.createTempDirectory("emberfen-" + name);
        } catch (IOException e) {
            throw new MachineException(
                    "cannot write to the home folder or the temporary folder; set EMBERFEN_HOME to a folder that can be written",
                    e);
        }
    }
}
