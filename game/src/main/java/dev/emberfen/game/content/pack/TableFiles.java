package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.elements.rules.io.TableKind;
import dev.emberfen.elements.rules.io.TableLayer;
import dev.emberfen.elements.rules.io.TableSource;
import dev.emberfen.game.content.workbook.Workbook;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.content.yaml.YamlFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the tables of one folder, in its CSV files or its workbook. A CSV file of buffs or recipes wins over the sheet,
 * and a folder that has both of those has no workbook read. The tests of a sheet and of a file are all run.
 */
final class TableFiles implements TableLayer {
    private static final Pattern QUOTED = Pattern.compile("[\"'](#[^\"'\\n]{0,200})[\"']");

    private final Path folder;
    private final List<String> removes;
    private final boolean inherits;
    private @Nullable List<Workbook> opened;
    private @Nullable Set<String> quotedNames;

    /** In a folder that {@code inherits}, any table may be missing. */
    TableFiles(Path folder, List<String> removes, boolean inherits) {
        this.folder = folder;
        this.removes = removes;
        this.inherits = inherits;
    }

    /** The CSV file of a table. A new pack's has only a header, and gives way to a workbook that is put beside it. */
    private Optional<Path> csv(TableKind kind) {
        boolean mayGiveWay = inherits
                && kind != TableKind.REACTIONS
                && !DataFiles.in(folder, Workbook.NAME).isEmpty();
        return kind.fileIn(folder)
                .filter(file -> !mayGiveWay || TextFiles.read(file).strip().contains("\n"));
    }

    @Override
    public Collection<String> removes() {
        return removes;
    }

    @Override
    public List<TableSource> sources(TableKind kind) {
        Optional<Path> csv = csv(kind);
        List<TableSource> sources = new ArrayList<>();
        if (csv.isEmpty() || kind == TableKind.REACTIONS) {
            workbook().ifPresent(book -> book.find(kind.title()).map(book::read).ifPresent(sources::add));
        }
        csv.map(TableSource.Csv::new).ifPresent(sources::add);
        if (sources.isEmpty() && !inherits && kind != TableKind.REACTIONS) {
            throw missing(kind);
        }
        return sources;
    }

    boolean contains(Place row) {
        Path file = Path.of(row.file());
        return file.equals(folder.resolve("" + file.getFileName()));
    }

    boolean has(TableKind kind) {
        return csv(kind).isPresent()
                || workbook().flatMap(book -> book.find(kind.title())).isPresent();
    }

    InvalidInputException missing(TableKind kind) {
        Optional<Workbook> book = workbook().or(() -> workbooks().stream().findFirst());
        if (book.isPresent()) {
            return new InvalidInputException(
                    "missing-file",
                    new Place(book.get().file().toString(), 0),
                    "it has no sheet \"" + kind.title() + "\", and there is no " + kind.fileName() + "; its sheets are "
                            + book.get().sheets().stream()
                                    .limit(12)
                                    .map(Names::printable)
                                    .collect(Collectors.joining(", ")));
        }
        String hint = DataFiles.in(folder, Pattern.compile("(?is).*\\.(ods|xls|xlsm|numbers)")).stream()
                .findFirst()
                .map(other -> "; to use " + other.getFileName() + ", save it as .xlsx")
                .orElse("");
        return new InvalidInputException(
                "missing-file", new Place(folder.resolve(kind.fileName()).toString(), 0), "no such file" + hint);
    }

    /** The workbook that tables are read from, if there is one. */
    private Optional<Workbook> workbook() {
        List<Workbook> books =
                workbooks().stream().filter(TableFiles::hasTables).toList();
        if (books.size() > 1) {
            throw new InvalidInputException(
                    "bad-file",
                    new Place(books.get(0).file().toString(), 0),
                    "\"" + books.get(1).file().getFileName()
                            + "\" has tables as well; keep one workbook in the folder");
        }
        return books.stream().findFirst();
    }

    /** Those with tables, or else the first. Each is held in memory, so no more than two are kept. */
    private List<Workbook> workbooks() {
        if (opened == null) {
            List<Workbook> books = new ArrayList<>();
            for (Path file : isAllCsv() ? List.<Path>of() : DataFiles.in(folder, Workbook.NAME)) {
                Workbook book = new Workbook(file);
                if (hasTables(book)) {
                    books.removeIf(other -> !hasTables(other));
                }
                if (books.isEmpty() || hasTables(book)) {
                    books.add(book);
                }
                if (books.size() > 1) {
                    break;
                }
            }
            opened = books;
        }
        return opened;
    }

    private boolean isAllCsv() {
        return csv(TableKind.BUFFS).isPresent() && csv(TableKind.RECIPES).isPresent();
    }

    private static boolean hasTables(Workbook book) {
        return Stream.of(TableKind.values())
                .anyMatch(kind -> book.find(kind.title()).isPresent());
    }

    /** YAML has to quote a name that starts with {@code #}. */
    @Override
    public boolean namesBuff(String name) {
        if (quotedNames == null) {
            Set<String> names = new HashSet<>();
            for (Path file : Stream.concat(
                            Stream.of(folder.resolve(Pack.THINGS)), YamlFiles.in(folder.resolve("levels")).stream())
                    .toList()) {
                new Findings()
                        .attempt(() -> QUOTED.matcher(TextFiles.read(file))
                                .results()
                                .forEach(found -> names.add(Names.key(found.group(1)))));
            }
            quotedNames = names;
        }
        return quotedNames.contains(Names.key(name));
    }

    /** The files that a designer edits the tables in, for each table the one that is read or else its plain name. */
    List<Path> toEdit() {
        return Stream.of(TableKind.RECIPES, TableKind.BUFFS, TableKind.REACTIONS)
                .map(this::toEdit)
                .distinct()
                .toList();
    }

    Path toEdit(TableKind kind) {
        Path plain = folder.resolve(kind.fileName());
        try {
            return csv(kind)
                    .or(() -> workbook()
                            .filter(book -> book.find(kind.title()).isPresent())
                            .map(Workbook::file))
                    .or(() -> kind.fileIn(folder))
                    .orElse(plain);
        } catch (InvalidInputException e) {
            return Path.of(e.diagnostics().get(0).place().file());
        }
    }

    /** A warning for each file and sheet that could have held a table, but is not the one that is read. */
    List<Diagnostic> passedOver() {
        List<Diagnostic> warnings = new ArrayList<>();
        for (TableKind kind : TableKind.values()) {
            // A file that cannot be read is either reported by the reader, or is none of the game's business.
            new Findings()
                    .attempt(() -> kind.fileIn(folder)
                            .ifPresent(read -> kind.candidatesIn(folder).stream()
                                    .filter(other -> !isSameFile(read, other))
                                    .forEach(other -> warnings.add(ignored(
                                            new Place(other.toString(), 0),
                                            "file: " + read.getFileName() + " is read in its place")))));
        }
        for (Path file : DataFiles.in(folder, Workbook.NAME)) {
            new Findings().attempt(() -> passedOver(new Workbook(file), warnings));
        }
        return warnings;
    }

    private void passedOver(Workbook book, List<Diagnostic> warnings) {
        Place whole = new Place(book.file().toString(), 0);
        if (isAllCsv()) {
            if (hasTables(book)) {
                warnings.add(ignored(whole, "file: the CSV files beside it are read in its place"));
            }
            return;
        }
        for (TableKind kind : TableKind.values()) {
            Optional<Path> csv = csv(kind).filter(file -> kind != TableKind.REACTIONS);
            book.find(kind.title())
                    .ifPresentOrElse(
                            sheet -> csv.ifPresent(read -> warnings.add(
                                    ignored(sheet, "sheet: " + read.getFileName() + " is read in its place"))),
                            () -> Names.nearest(kind.title(), book.sheets())
                                    .ifPresent(near -> warnings.add(ignored(
                                            new Place(whole.file(), near, 0),
                                            "sheet: it would have to be named \"" + kind.title() + "\""))));
        }
        if (warnings.isEmpty()
                && workbook().isEmpty()
                && csv(TableKind.BUFFS).isEmpty()
                && csv(TableKind.RECIPES).isEmpty()) {
            warnings.add(ignored(whole, "file: it has no sheet named buffs, recipes or reactions"));
        }
    }

    private static Diagnostic ignored(Place place, String what) {
        return Diagnostic.warning("ignored-file", place, "the game does not read this " + what);
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false;
        }
    }
}
