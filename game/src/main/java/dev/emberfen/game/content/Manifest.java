package dev.emberfen.game.content;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A pack's {@code pack.yaml}. */
record Manifest(
        Optional<Level.Need> id,
        String name,
        List<Pack.Chapter> chapters,
        List<String> extras,
        Optional<String> ending) {
    /** Only the id and the name, which hold even while a listed level is missing. */
    static Manifest identity(Path folder) {
        Fields file = open(folder);
        return new Manifest(
                file.find("id").map(Level.Need::of), file.get("name").text(), List.of(), List.of(), Optional.empty());
    }

    private static Fields open(Path folder) {
        return YamlFiles.open(folder.resolve(Pack.MANIFEST), "id", "name", "chapters", "extras", "ending");
    }

    static Manifest read(Path folder) {
        Fields file = open(folder);
        Findings findings = new Findings();
        List<Pack.Chapter> chapters = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Value chapter : file.list("chapters")) {
            Fields fields = chapter.fields("name", "theme", "levels");
            List<String> ids = new ArrayList<>();
            fields.list("levels").forEach(id -> findings.attempt(() -> ids.add(levelId(id, folder, seen))));
            chapters.add(new Pack.Chapter(
                    fields.get("name").text(), fields.find("theme").map(Level.Need::of), List.copyOf(ids)));
        }
        List<String> extras = new ArrayList<>();
        file.list("extras").forEach(id -> findings.attempt(() -> extras.add(levelId(id, folder, seen))));
        findings.failOnErrors();
        return new Manifest(
                file.find("id").map(Level.Need::of),
                file.get("name").text(),
                List.copyOf(chapters),
                List.copyOf(extras),
                file.find("ending").map(id -> levelId(id, folder, seen)));
    }

    List<String> levelIds() {
        return chapters.stream().flatMap(chapter -> chapter.levels().stream()).toList();
    }

    private static String levelId(Value id, Path folder, Set<String> seen) {
        if (!id.text().matches("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_ .-]*")) {
            throw id.bad(
                    "\"" + id.text() + "\" is not a level's id: that is its file's name in \"levels\", with no folder");
        }
        String plain = LevelReader.idOf(Path.of(id.text()));
        if (!Files.isRegularFile(Pack.levelFile(folder, plain))) {
            throw new InvalidInputException("missing-file", id.place(), "there is no file levels/" + plain + ".yaml");
        }
        if (!seen.add(plain)) {
            throw id.bad("the level \"" + plain + "\" is listed twice");
        }
        return plain;
    }
}
