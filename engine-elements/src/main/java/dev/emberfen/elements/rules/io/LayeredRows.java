package dev.emberfen.elements.rules.io;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges the rows of a stack of layers: a row with an inherited name replaces that one, and the rest come after. */
final class LayeredRows {
    /** A row, and the index of its layer. */
    record Entry(Row row, int layer) {}

    private final List<? extends TableLayer> layers;
    private @Nullable Set<String> hashNames;

    LayeredRows(List<? extends TableLayer> layers) {
        this.layers = layers;
    }

    boolean isInherited(Entry entry) {
        return entry.layer() < layers.size() - 1;
    }

    /** {@code isName} says which lone cells that start with {@code #} are no comment. */
    List<Entry> of(TableKind kind, Predicate<String> isName, Findings findings) {
        List<Entry> merged = new ArrayList<>();
        for (int layer = 0; layer < layers.size(); layer++) {
            Set<String> removed =
                    layers.get(layer).removes().stream().map(Names::key).collect(Collectors.toSet());
            if (kind != TableKind.BUFFS) {
                merged.removeIf(entry -> removed.contains(name(kind, entry.row())));
            }
            Findings own = new Findings();
            List<Entry> rows = new ArrayList<>();
            try {
                for (TableSource source : layers.get(layer).sources(kind)) {
                    for (Row row : kind.sheet.read(source, isName, own)) {
                        rows.add(new Entry(row, layer));
                    }
                }
            } finally {
                // A warning about an inherited file is for its own pack.
                boolean isLast = layer == layers.size() - 1;
                own.all().stream()
                        .filter(found -> isLast || found.severity() == Diagnostic.Severity.ERROR)
                        .forEach(findings::add);
            }
            merged = merged.isEmpty() ? rows : merge(kind, merged, rows);
            if (layer > 0 && merged.size() > kind.sheet.mostRows()) {
                throw kind.sheet.tooManyRows(
                        merged.get(kind.sheet.mostRows()).row().place());
            }
        }
        return merged;
    }

    private static List<Entry> merge(TableKind kind, List<Entry> inherited, List<Entry> own) {
        Set<String> names =
                inherited.stream().map(entry -> name(kind, entry.row())).collect(Collectors.toSet());
        Map<String, Entry> replacements = new HashMap<>();
        List<Entry> rest = new ArrayList<>();
        for (Entry entry : own) {
            String name = name(kind, entry.row());
            if (name.isEmpty() || !names.contains(name) || replacements.putIfAbsent(name, entry) != null) {
                rest.add(entry);
            }
        }
        // Tests may share a name, and are then replaced together.
        Set<String> placed = new HashSet<>();
        List<Entry> merged = new ArrayList<>();
        for (Entry entry : inherited) {
            String name = name(kind, entry.row());
            Entry replacement = replacements.get(name);
            if (replacement == null || placed.add(name)) {
                merged.add(replacement == null ? entry : replacement);
            }
        }
        merged.addAll(rest);
        return merged;
    }

    private static String name(TableKind kind, Row row) {
        return Names.key(row.text(kind.nameColumn));
    }

    /** Whether anything names a buff like this, which starts with {@code #}. */
    boolean isUsed(String name) {
        if (hashNames == null) {
            Set<String> found = new HashSet<>();
            collectHashNames(TableKind.BUFFS, List.of("then"), found);
            collectHashNames(TableKind.RECIPES, List.of("incoming", "requires", "unless", "produces"), found);
            collectHashNames(TableKind.REACTIONS, List.of("has", "add", "expect"), found);
            hashNames = found;
        }
        return hashNames.contains(Names.key(name)) || layers.stream().anyMatch(layer -> layer.namesBuff(name));
    }

    private void collectHashNames(TableKind kind, List<String> columns, Set<String> found) {
        // Faults are reported when each table is read for its own sake.
        new Findings()
                .attempt(() -> of(kind, name -> false, new Findings()).stream()
                        .flatMap(entry -> columns.stream()
                                .flatMap(column -> Stream.of(entry.row().list(column))))
                        .map(Names::key)
                        .flatMap(name -> Stream.concat(
                                Stream.of(name), Stream.of(name.split("\\|")).map(String::strip)))
                        .filter(name -> name.startsWith("#"))
                        .forEach(found::add));
    }
}
