package dev.emberfen.game.content;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.rules.io.TableReader;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A folder of rules and levels. The levels are read when they are wanted, so a broken one stops no other. */
public record Pack(Path folder, String name, Rules rules, List<Chapter> chapters) {
    /** The file that makes a folder a pack. */
    public static final String MANIFEST = "pack.yaml";

    /** A chapter, and the ids of its levels in order. */
    public record Chapter(String name, List<String> levels) {}

    /** Reads a pack's manifest, tables and things. Warnings are left in {@code findings}. */
    public static Pack read(Path folder, Assets assets, Findings findings) {
        Fields manifest = YamlFiles.open(folder.resolve(MANIFEST), "name", "chapters");
        List<Chapter> chapters = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Value chapter : manifest.list("chapters")) {
            Fields fields = chapter.fields("name", "levels");
            chapters.add(new Chapter(
                    fields.get("name").text(),
                    fields.list("levels").stream()
                            .map(id -> levelId(id, folder, seen))
                            .toList()));
        }
        Models models = new Models(List.of(folder.resolve("models"), assets.models()));
        Rules rules = ThingsReader.read(folder.resolve("things.yaml"), TableReader.read(folder, findings), models);
        return new Pack(folder, manifest.get("name").text(), rules, List.copyOf(chapters));
    }

    private static String levelId(Value id, Path folder, Set<String> seen) {
        if (!id.text().matches("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_ .-]*")) {
            throw id.bad(
                    "\"" + id.text() + "\" is not a level's id: that is its file's name in \"levels\", with no folder");
        }
        String plain = LevelReader.idOf(Path.of(id.text()));
        if (!Files.isRegularFile(levelFile(folder, plain))) {
            throw new InvalidInputException("missing-file", id.place(), "there is no file levels/" + plain + ".yaml");
        }
        if (!seen.add(plain)) {
            throw id.bad("the level \"" + plain + "\" is listed twice");
        }
        return plain;
    }

    private static Path levelFile(Path folder, String id) {
        return folder.resolve("levels").resolve(id + ".yaml");
    }

    public List<String> levelIds() {
        return chapters.stream().flatMap(chapter -> chapter.levels().stream()).toList();
    }

    /** As {@link #levelIds}, for when having none is a fault. */
    public List<String> playableIds() {
        if (levelIds().isEmpty()) {
            throw new InvalidInputException(
                    "bad-value", new Place(folder.resolve(MANIFEST).toString(), 0), "the pack lists no levels");
        }
        return levelIds();
    }

    public Path levelFile(String id) {
        return levelFile(folder, id);
    }

    public Level level(String id) {
        return LevelReader.read(levelFile(id), rules);
    }
}
