package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlFiles;
import dev.emberfen.game.content.yaml.YamlValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The contents of a {@code pack.yaml}: the pack's id, name and lists of levels. */
public record Manifest(
        Optional<NameRef> id,
        String name,
        List<Pack.Chapter> chapters,
        List<String> extras,
        Optional<String> ending,
        List<String> earlierOrder,
        List<String> regions) {
    /** Reads only the id and the name, which works even if a listed level is missing. */
    static Manifest identity(Path folder) {
        YamlFields file = open(folder);
        return new Manifest(
                file.find("id").map(NameRef::of),
                file.get("name").text(),
                List.of(),
                List.of(),
                Optional.empty(),
                List.of(),
                List.of());
    }

    static YamlFields open(Path folder) {
        return YamlFiles.open(
                folder.resolve(Pack.MANIFEST),
                "id",
                "name",
                "extends",
                "removes",
                "chapters",
                "extras",
                "ending",
                "earlier-order",
                "regions");
    }

    public static Manifest read(Path folder) {
        YamlFields file = open(folder);
        Findings findings = new Findings();
        List<Pack.Chapter> chapters = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (YamlValue chapter : file.list("chapters")) {
            YamlFields fields = chapter.fields("name", "theme", "levels", "optional");
            List<String> ids = new ArrayList<>();
            fields.list("levels").forEach(id -> findings.attempt(() -> ids.add(levelId(id, folder, seen))));
            List<String> optional = new ArrayList<>();
            fields.list("optional").forEach(id -> findings.attempt(() -> optional.add(optionalId(id, fields))));
            chapters.add(new Pack.Chapter(
                    fields.get("name").text(),
                    fields.find("theme").map(NameRef::of),
                    List.copyOf(ids),
                    List.copyOf(optional)));
        }
        List<String> extras = new ArrayList<>();
        file.list("extras").forEach(id -> findings.attempt(() -> extras.add(levelId(id, folder, seen))));
        List<String> regions = new ArrayList<>();
        file.list("regions").forEach(id -> findings.attempt(() -> regions.add(levelId(id, folder, seen))));
        findings.failOnErrors();
        return new Manifest(
                file.find("id").map(NameRef::of),
                file.get("name").text(),
                List.copyOf(chapters),
                List.copyOf(extras),
                file.find("ending").map(id -> levelId(id, folder, seen)),
                file.list("earlier-order").stream()
                        .map(id -> DataFiles.withoutExtension(id.text()))
                        .toList(),
                List.copyOf(regions));
    }

    private static String optionalId(YamlValue id, YamlFields chapter) {
        String plain = DataFiles.withoutExtension(id.text());
        if (chapter.list("levels").stream()
                .noneMatch(listed -> DataFiles.withoutExtension(listed.text()).equals(plain))) {
            throw id.error("\"" + plain + "\" is not among this chapter's \"levels\"; list it there too");
        }
        return plain;
    }

    public List<String> levelIds() {
        return chapters.stream().flatMap(chapter -> chapter.levels().stream()).toList();
    }

    private static String levelId(YamlValue id, Path folder, Set<String> seen) {
        if (!id.text().matches("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_ .-]*")) {
            throw id.error(
                    "\"" + id.text() + "\" is not a level's id: that is its file's name in \"levels\", with no folder");
        }
        String plain = DataFiles.idOf(Path.of(id.text()));
        if (!Files.isRegularFile(Pack.levelFile(folder, plain))) {
            throw new InvalidInputException("missing-file", id.place(), "there is no file levels/" + plain + ".yaml");
        }
        if (!seen.add(plain)) {
            throw id.error("the level \"" + plain + "\" is listed twice");
        }
        return plain;
    }
}
