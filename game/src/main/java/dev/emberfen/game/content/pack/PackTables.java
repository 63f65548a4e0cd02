package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.TableCheck;
import dev.emberfen.elements.rules.io.Row;
import dev.emberfen.elements.rules.io.TableKind;
import dev.emberfen.elements.rules.io.TableLayer;
import dev.emberfen.elements.rules.io.TableReader;
import dev.emberfen.elements.rules.io.TableSource;
import dev.emberfen.game.content.yaml.YamlValue;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads the reaction tables of a pack, on top of those that it inherits. Its workbooks are opened only once. */
public final class PackTables {
    private final List<TableFiles> layers;

    public PackTables(PackLayers packs) {
        layers = packs.layers().stream()
                .map(pack -> new TableFiles(
                        pack.folder(),
                        pack.removes().stream().map(YamlValue::text).toList(),
                        pack.extendsAny()))
                .toList();
    }

    /** Of a pack, or of any folder with the tables. */
    public static PackTables of(Path folder, Assets assets) {
        return new PackTables(PackLayers.of(folder, assets));
    }

    public static RuleTable read(PackLayers layers, Findings findings) {
        return new PackTables(layers).table(findings);
    }

    /** The names of the inherited recipes and tests. */
    public static List<String> removableNames(PackLayers layers) {
        List<TableFiles> bases = new PackTables(layers).bases();
        return Stream.of(TableKind.RECIPES, TableKind.REACTIONS)
                .flatMap(kind -> TableReader.rowNames(bases, kind).stream())
                .toList();
    }

    /** Throws every fault, if any is an error. Warnings are left in {@code findings}. */
    public RuleTable table(Findings findings) {
        return TableReader.read(layers, findings);
    }

    /** The table without its faulty rows. */
    public RuleTable whatIsValid(Findings findings) {
        return TableReader.readWhatIsValid(layers, findings);
    }

    /** The same, as it would be with other rows in place of the pack's own of one table. */
    public RuleTable whatIsValidWith(TableKind edited, TableSource rows, Findings findings) {
        List<TableLayer> changed = new ArrayList<>(bases());
        changed.add(new TableLayer() {
            @Override
            public List<TableSource> sources(TableKind kind) {
                return kind == edited ? List.of(rows) : own().sources(kind);
            }

            @Override
            public Collection<String> removes() {
                return own().removes();
            }
        });
        return TableReader.readWhatIsValid(changed, findings);
    }

    /** The inherited rows and the pack's own. */
    public List<Row> rows(TableKind kind) {
        return TableReader.rows(layers, kind);
    }

    public List<String> inheritedNames(TableKind kind) {
        return TableReader.rowNames(bases(), kind).stream().map(Names::key).toList();
    }

    /** One of {@link #filesToEdit}. */
    public Path fileToEdit(TableKind kind) {
        return own().toEdit(kind);
    }

    /** The inherited tests and then the pack's own, without the faulty rows. There may be none. */
    public List<Reaction> tests(RuleTable table, Findings findings) {
        return TableReader.readReactions(layers, table, findings);
    }

    /** Throws unless the pack or one of its bases has a table of tests. */
    public void requireTests() {
        if (layers.stream().noneMatch(layer -> layer.has(TableKind.REACTIONS))) {
            throw own().missing(TableKind.REACTIONS);
        }
    }

    /** The pack's own files that its tables are edited in. One that it has only inherited so far does not exist yet. */
    public List<Path> filesToEdit() {
        return own().toEdit();
    }

    /** A warning for each of the pack's files and sheets that could have held a table, but is not read. */
    public List<Diagnostic> passedOver() {
        return own().passedOver();
    }

    /** Whether a row is in a table of one of the bases. */
    public boolean isInherited(Place row) {
        return bases().stream().anyMatch(base -> base.contains(row));
    }

    /** What {@link TableCheck} finds, but for the warnings about inherited rows that the bases have without this pack. */
    public List<Diagnostic> check(RuleTable table) {
        List<Diagnostic> found = TableCheck.of(table);
        Predicate<Diagnostic> mayBeInherited =
                each -> each.severity() == Diagnostic.Severity.WARNING && isInherited(each.place());
        if (found.stream().noneMatch(mayBeInherited)) {
            return found;
        }
        Set<List<Object>> known = new HashSet<>();
        new Findings()
                .attempt(() -> TableCheck.of(TableReader.readWhatIsValid(bases(), new Findings()))
                        .forEach(each -> known.add(identity(each))));
        return found.stream()
                .filter(mayBeInherited
                        .and(each -> known.contains(identity(each)))
                        .negate())
                .toList();
    }

    /** A row is shadowed once, by whatever comes before it, but may be one-sided for each of several pairs. */
    private static List<Object> identity(Diagnostic warning) {
        return List.of(warning.place(), warning.code().equals("shadowed") ? warning.code() : warning.message());
    }

    private List<TableFiles> bases() {
        return layers.subList(0, layers.size() - 1);
    }

    private TableFiles own() {
        return layers.get(layers.size() - 1);
    }
}
