package dev.emberfen.game.session.replay;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.history.RecordingFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The replays in the user's folder. The oldest are deleted, but never one that the player has renamed. */
public record ReplayFolder(UserHome home) {
    private static final int KEPT = 100;
    private static final String EXTENSION = ".replay";
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss-SSS", Locale.ROOT);
    private static final Pattern DATED = Pattern.compile("\\d{4}-\\d\\d-\\d\\d-\\d{6}-\\d{3}-(.*)\\" + EXTENSION);

    public Path folder() {
        return home.folder().resolve("replays");
    }

    /** Those whose names start with a date, oldest first. */
    public List<Path> list() {
        try (Stream<Path> files = Files.list(folder())) {
            return files.filter(file ->
                            DATED.matcher(String.valueOf(file.getFileName())).matches())
                    .sorted()
                    .toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    public void add(Replay replay, LocalDateTime time) {
        AtomicFiles.write(
                folder().resolve(STAMP.format(time) + "-" + replay.level().id() + EXTENSION), replay.toBytes());
        List<Path> all = list();
        if (all.size() > KEPT) {
            List<Path> own = all.stream().filter(ReplayFolder::hasOriginalName).toList();
            own.subList(0, Math.max(0, own.size() - KEPT))
                    .forEach(old -> old.toFile().delete());
        }
    }

    private static boolean hasOriginalName(Path file) {
        Matcher name = DATED.matcher(String.valueOf(file.getFileName()));
        try {
            return name.matches() && name.group(1).equals(RecordingFormat.levelOf(file, "replay"));
        } catch (InvalidInputException notOurs) {
            return false;
        }
    }
}
