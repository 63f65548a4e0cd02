package dev.emberfen.game.session;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.platform.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One save on disk, with the last good one beside it. At every moment at least one of the two is whole. */
final class SaveFile {
    private static final String KIND = "save";

    private final Path file;
    private final Path spare;
    private final Consumer<Notice> notices;
    /** What {@link #file} is known to hold, if that is good. */
    private byte @Nullable [] good;

    private boolean refused;

    SaveFile(Path file, Consumer<Notice> notices) {
        this.file = file;
        this.spare = file.resolveSibling(file.getFileName() + ".bak");
        this.notices = notices;
    }

    /** The levels are those that can be played now; with no save, the first is next. */
    Save load(List<Level> levels) {
        AtomicFiles.sweep(file);
        AtomicFiles.sweep(spare);
        boolean damaged = false;
        for (Path each : List.of(file, spare)) {
            if (Files.exists(each)) {
                try {
                    JsonObject header = Reel.header(each, KIND);
                    Save save = read(each, header, levels).with(HighScore.read(header, each));
                    good = each.equals(file) ? Files.readAllBytes(file) : null;
                    if (damaged) {
                        notices.accept(Notice.of(
                                Notice.Sort.SAVE_RESTORED, file, "the save is damaged, so the last good one is used"));
                    }
                    return save;
                } catch (InvalidInputException | IOException e) {
                    if (e instanceof InvalidInputException invalid
                            && invalid.diagnostics().get(0).code().equals(Reel.NEWER)) {
                        refused = true;
                        notices.accept(Notice.of(
                                Notice.Sort.SAVE_NEWER,
                                each,
                                invalid.diagnostics().get(0).message()
                                        + "; it is left as it is, and this game will not be saved"));
                        return new Save(List.of(), List.of(), levels.get(0), List.of());
                    }
                    damaged = true;
                    setAside(each);
                }
            }
        }
        if (damaged) {
            notices.accept(Notice.of(
                    Notice.Sort.SAVE_LOST, file, "the save is damaged and there is no good one to go back to"));
        }
        return new Save(List.of(), List.of(), levels.get(0), List.of());
    }

    private Save read(Path from, JsonObject header, List<Level> levels) {
        List<String> won = names(header, "won", from);
        List<String> seen = names(header, "seen", from);
        String id = Reel.text(header, "level", from, KIND);
        String fingerprint = Reel.text(header, "fingerprint", from, KIND);
        Optional<Level> level =
                levels.stream().filter(each -> each.id().equals(id)).findFirst();
        if (level.isEmpty()) {
            return new Save(
                    won,
                    seen,
                    levels.stream()
                            .filter(each -> !won.contains(each.id()))
                            .findFirst()
                            .orElse(levels.get(0)),
                    List.of());
        }
        String again = ", so " + id + " starts again";
        if (fingerprint.isEmpty() || fingerprint.equals(level.get().source().fingerprint())) {
            try {
                return new Save(won, seen, level.get(), Reel.stretches(from, KIND, level.get()));
            } catch (InvalidInputException e) {
                notices.accept(Notice.of(
                        Notice.Sort.ATTEMPT_LOST, from, e.diagnostics().get(0).message() + again));
            }
        } else {
            notices.accept(
                    Notice.of(Notice.Sort.LEVEL_EDITED, from, "the level has been edited since it was saved" + again));
        }
        return new Save(won, seen, level.get(), List.of());
    }

    private static List<String> names(JsonObject header, String key, Path from) {
        if (!(header.asMap().getOrDefault(key, new JsonArray()) instanceof JsonArray names)
                || !names.asList().stream().allMatch(JsonElement::isJsonPrimitive)) {
            throw Reel.damaged(from, KIND);
        }
        return names.asList().stream().map(JsonElement::getAsString).toList();
    }

    /** Somebody may yet mend it, so it is not written over. What cannot even be moved is left alone for good. */
    private void setAside(Path damaged) {
        try {
            Files.move(
                    damaged,
                    damaged.resolveSibling(damaged.getFileName() + ".damaged"),
                    StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            refused = true;
        }
    }

    /** A file that cannot be written is an {@link InvalidInputException}, and leaves what was there. */
    void write(Save save) {
        if (refused) {
            return;
        }
        Gson gson = new Gson();
        JsonObject header = new JsonObject();
        header.add("won", gson.toJsonTree(save.won()));
        header.add("seen", gson.toJsonTree(save.seen()));
        if (!save.scores().isEmpty()) {
            header.add("scores", gson.toJsonTree(save.scores()));
        }
        header.addProperty("level", save.level().id());
        header.addProperty(
                "fingerprint",
                save.past().isEmpty() ? "" : save.level().source().fingerprint());
        byte[] bytes = Reel.write(KIND, header, save.level(), save.past());
        if (Arrays.equals(bytes, good)) {
            return;
        }
        if (good != null) {
            AtomicFiles.write(spare, good);
        }
        AtomicFiles.write(file, bytes);
        good = bytes;
    }
}
