package dev.emberfen.game.content.check;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.io.TableKind;
import dev.emberfen.game.content.bench.BenchCase;
import dev.emberfen.game.content.model.ModelFiles;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackFiles;
import dev.emberfen.game.content.pack.PackZip;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.content.thing.FeatureTables;
import dev.emberfen.game.content.thing.LooksFile;
import dev.emberfen.game.content.yaml.DataFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files that look like part of a pack, but that the game never reads because of their name or folder. */
final class IgnoredFiles {
    private static final List<String> CORE_FILES = List.of(
            Pack.MANIFEST, Pack.THINGS, LooksFile.NAME, "buffs.csv", "recipes.csv", "reactions.csv", BenchCase.FILE);
    /**
     * Notepad appends ".txt" by itself. Spreadsheets, pictures and backups are the designer's own files, and get no
     * warning.
     */
    private static final Pattern DATA = Pattern.compile("(?is).*\\.(ya?ml|csv|tsv|glb|gltf|properties)(\\.txt)?");

    private static final Pattern OTHER_MODEL = Pattern.compile("(?is).*\\.(obj|fbx|dae|stl|j3o)");
    private static final Pattern SOUND = Pattern.compile("(?is)sounds/.*|.*\\.(ogg|wav|mp3|flac)");
    private static final Pattern OTHER_LEVEL = Pattern.compile("(?is)levels/([^.]*|.*\\.(txt|json))");
    private static final Pattern NOTES =
            Pattern.compile("(?is).*\\.md|(.*/)?(read.?me|licen[cs]e|notes|credits)(\\.txt)?");
    private static final int MAX_DEPTH = 4;
    private static final int MAX_FILES = 5000;

    private final Path folder;
    private final List<String> names;
    private final Set<String> models = new HashSet<>();

    private final List<String> topFiles;

    private IgnoredFiles(Path folder, List<String> names, List<String> topFiles) {
        this.topFiles = topFiles;
        this.folder = folder;
        this.names = names;
        ModelFiles.imported(folder.resolve("models")).forEach(file -> models.add(stem("" + file.getFileName())));
    }

    /** {@code folder} is {@code given} itself, or where that zip file has been unpacked. */
    static List<Diagnostic> warnings(Path given, Path folder, FeatureSet features) {
        List<String> topFiles = Stream.concat(
                        CORE_FILES.stream(),
                        FeatureTables.all(features).stream().map(FeatureTables.Table::file))
                .toList();
        boolean isPack = Files.exists(folder.resolve(Pack.MANIFEST)) || Files.exists(folder.resolve(Pack.THINGS));
        List<String> names = PackZip.isZip(given) ? PackZip.names(given) : filesIn(folder, isPack ? MAX_DEPTH : 1);
        // A folder with only tables may hold unrelated files too, so only near misses are reported.
        return new IgnoredFiles(
                        folder,
                        names.stream()
                                .filter(name ->
                                        isPack || intendedName(name, topFiles).isPresent())
                                .toList(),
                        topFiles)
                .warnings();
    }

    private List<Diagnostic> warnings() {
        // A folder with rules of its own, such as a copy that is kept for "diff", is no part of this pack.
        List<String> otherPacks = names.stream()
                .filter(name -> name.matches("(?s).*/(pack\\.yaml|buffs\\.csv)"))
                .map(name -> name.substring(0, name.lastIndexOf('/') + 1))
                .filter(above -> PackFiles.FOLDERS.stream().noneMatch(own -> above.equals(own + "/")))
                .toList();
        List<Diagnostic> warnings = new ArrayList<>();
        Map<String, String> taken = new HashMap<>();
        for (String name : names) {
            if (Stream.of(name.split("/")).anyMatch(DataFiles::isHidden)
                    || otherPacks.stream().anyMatch(name::startsWith)) {
                continue;
            }
            Optional<String> why = isRead(name) ? whyShadowed(name, taken) : whyNotRead(name);
            why.ifPresent(reason -> warnings.add(Diagnostic.warning(
                    "ignored-file",
                    new Place(folder + File.separator + name.replace("/", File.separator), 0),
                    "the game does not read this file: " + reason)));
        }
        return warnings;
    }

    private boolean isRead(String name) {
        String[] parts = name.split("/", -1);
        if (parts.length == 1) {
            // PackTables says which of a table's files is passed over.
            return topFiles.stream().anyMatch(known -> resolvesTo(known, name))
                    || Stream.of(TableKind.values()).anyMatch(kind -> kind.goesBy(name));
        }
        return PackFiles.isImportedModel(name)
                || (parts.length == 2
                        && PackFiles.FOLDERS.stream()
                                .filter(known -> resolvesTo(known, parts[0]))
                                .anyMatch(known -> PackFiles.isReadIn(known, parts[1])));
    }

    /** Whether opening {@code known} would open this file. Letter case matters only on some file systems. */
    private boolean resolvesTo(String known, String name) {
        try {
            return known.equalsIgnoreCase(name) && Files.isSameFile(folder.resolve(known), folder.resolve(name));
        } catch (IOException e) {
            return false;
        }
    }

    /** Model and theme names ignore case, so of two files that differ only in case, only the first is read. */
    private static Optional<String> whyShadowed(String name, Map<String, String> taken) {
        return Optional.ofNullable(name.startsWith("levels/") ? null : taken.putIfAbsent(Names.key(name), name))
                .map(first -> first + " has the same name, and is read in its place");
    }

    private Optional<String> whyNotRead(String name) {
        if (NOTES.matcher(name).matches()) {
            return Optional.empty();
        }
        if (SOUND.matcher(name).matches()) {
            return Optional.of("a sound is a .yaml, .ogg or .wav file, directly in \"sounds\"");
        }
        if (OTHER_MODEL.matcher(name).matches()) {
            // If a .glb has the same name, this file is its source.
            return Optional.of("export it as a .glb file, into \"models\"").filter(why -> !models.contains(stem(name)));
        }
        if (!DATA.matcher(name).matches() && !OTHER_LEVEL.matcher(name).matches()) {
            return Optional.empty();
        }
        String plain = name.substring(name.lastIndexOf('/') + 1);
        Optional<String> ownFolder = PackFiles.FOLDERS.stream()
                .filter(own -> Names.key(name).startsWith(own + "/"))
                .findFirst();
        if (name.matches("(?is).*\\.(glb|gltf)(\\.txt)?")) {
            return Optional.of(
                    "a model must be models/" + stem(name) + (name.matches("(?is).*\\.gltf.*") ? ".gltf" : ".glb"));
        }
        if (ownFolder.isPresent() && !plain.matches("(?is).*\\.[ct]sv(\\.txt)?")) {
            return Optional.of("it would have to be " + ownFolder.get() + "/" + stem(name) + ".yaml");
        }
        return intendedName(plain, topFiles)
                .map(known -> "only " + known + " is read, by exactly that name and at the top of the folder")
                .or(() -> Optional.of("a pack has " + String.join(", ", topFiles) + ", and the folders "
                        + String.join(", ", PackFiles.FOLDERS)));
    }

    /** The top-level file that this name is a copy or a misspelling of, if any. */
    private static Optional<String> intendedName(String name, List<String> topFiles) {
        List<String> words = List.of(Names.key(name).split("\\P{L}+"));
        return topFiles.stream()
                .filter(known -> Names.nearest(stem(known), words).isPresent())
                .findFirst();
    }

    private static String stem(String name) {
        return Names.key(name.substring(name.lastIndexOf('/') + 1)).replaceFirst("(\\.\\p{Alnum}{3,4}){1,2}$", "");
    }

    /** Relative paths, separated by "/". A folder that cannot be listed is skipped. */
    private static List<String> filesIn(Path folder, int depth) {
        List<String> names = new ArrayList<>();
        collect(folder, "", depth, names);
        return names.stream().sorted().toList();
    }

    private static void collect(Path folder, String prefix, int depth, List<String> names) {
        new Findings().attempt(() -> {
            for (Path file : DataFiles.in(folder, Pattern.compile("(?s).*"))) {
                if (!Files.isDirectory(file) && names.size() < MAX_FILES) {
                    names.add(prefix + file.getFileName());
                } else if (depth > 1 && names.size() < MAX_FILES && !Files.isSymbolicLink(file)) {
                    collect(file, prefix + file.getFileName() + "/", depth - 1, names);
                }
            }
        });
    }
}
