package dev.emberfen.elements.rules.io;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The three tables. */
public enum TableKind {
    /** The buffs, whose rows are named under {@code buff}. */
    BUFFS("buff", new Sheet(List.of("buff"), List.of("kind", "seconds", "stacking", "then", "allow"), 256, "buffs")),
    /** The recipes. */
    RECIPES(
            "name",
            new Sheet(
                    List.of("name", "incoming", "priority", "requires", "produces"),
                    List.of("unless", "keeps", "both-ways", "allow"),
                    4096,
                    "recipes")),
    /** The tests. */
    REACTIONS("name", new Sheet(List.of("name", "has", "add", "expect"), List.of("allow"), 100_000, "tests"));

    final String nameColumn;

    @SuppressWarnings("ImmutableEnumChecker") // Its lists are unmodifiable.
    final Sheet sheet;

    TableKind(String nameColumn, Sheet sheet) {
        this.nameColumn = nameColumn;
        this.sheet = sheet;
    }

    /** The name of its sheet in a workbook, such as {@code recipes}. */
    public String title() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The plain name of its file, such as {@code recipes.csv}. */
    public String fileName() {
        return title() + ".csv";
    }

    /** The columns that a new file of it starts with. */
    public List<String> usualColumns() {
        return switch (this) {
            case BUFFS -> List.of("buff", "kind", "seconds", "stacking", "then", "notes");
            case RECIPES ->
                List.of(
                        "name",
                        "incoming",
                        "priority",
                        "requires",
                        "unless",
                        "keeps",
                        "produces",
                        "both-ways",
                        "notes");
            case REACTIONS -> sheet.required();
        };
    }

    /** Whether a file may hold it: the plain name in any letter case, or as in {@code Storm - recipes.csv}. */
    public boolean goesBy(String fileName) {
        String key = Names.key(fileName);
        return key.equals(fileName())
                || (key.endsWith(" - " + fileName()) && !key.startsWith(".") && !key.startsWith("~"));
    }

    /**
     * Its CSV file in a folder, if there is one. The plain name wins.
     *
     * @throws InvalidInputException if several files have an equal claim
     */
    public Optional<Path> fileIn(Path folder) {
        if (Files.exists(folder.resolve(fileName()), LinkOption.NOFOLLOW_LINKS)) {
            return Optional.of(folder.resolve(fileName()));
        }
        List<Path> all = candidatesIn(folder);
        List<Path> plain = all.stream()
                .filter(file -> Names.key("" + file.getFileName()).equals(fileName()))
                .toList();
        List<Path> best = plain.isEmpty() ? all : plain;
        if (best.size() > 1) {
            throw new InvalidInputException(
                    "bad-file",
                    new Place(best.get(0).toString(), 0),
                    "\"" + best.get(1).getFileName() + "\" could be the " + title()
                            + " as well; keep one, or name the right one " + fileName());
        }
        return best.stream().findFirst();
    }

    /** The files of a folder that it {@link #goesBy}, in order of name; none if the folder cannot be listed. */
    public List<Path> candidatesIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> goesBy("" + file.getFileName()))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }
}
