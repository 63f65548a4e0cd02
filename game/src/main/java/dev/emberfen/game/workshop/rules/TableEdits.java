package dev.emberfen.game.workshop.rules;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.io.Row;
import dev.emberfen.elements.rules.io.TableKind;
import dev.emberfen.elements.rules.io.TableText;
import dev.emberfen.game.content.edit.ManifestText;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackTables;
import dev.emberfen.game.content.workbook.Workbook;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Edits the buffs or the recipes of a pack. An inherited row is changed by a row of the same name in the pack's own file. */
public record TableEdits(TableKind kind, Path pack, Assets assets, RuleFiles files) {
    /** A larger table is analysed only once it is saved. */
    private static final int MAX_ANALYSED = 300;

    private static final String PRIORITY = "priority";

    private PackTables tables() {
        return PackTables.of(pack, assets);
    }

    private Path file() {
        Path file = tables().fileToEdit(kind);
        if (Workbook.NAME.matcher(file.toString()).matches()) {
            throw new InvalidInputException(
                    "bad-file",
                    new Place(file.toString(), 0),
                    "the workshop never rewrites a workbook; change this in your spreadsheet");
        }
        return file;
    }

    private TableText own() {
        String text = RuleFiles.textOf(file());
        return new TableText(kind, file(), text.isBlank() ? String.join(",", kind.usualColumns()) + "\n" : text);
    }

    /** Whether the pack's own file has a row of this name. */
    public boolean isOwn(String name) {
        return own().row(name).isPresent();
    }

    /** A row's cells by column. Those of an inherited one lack its notes. */
    public Map<String, String> row(String name) {
        return own().row(name)
                .or(() -> tables().rows(kind).stream()
                        .filter(row ->
                                Names.key(row.text(kind.usualColumns().get(0))).equals(Names.key(name)))
                        .map(Row::cells)
                        .findFirst())
                .orElse(Map.of());
    }

    private TableText changed(TableText table, String name, Map<String, String> cells) {
        Map<String, String> all = new LinkedHashMap<>(table.row(name).isPresent() ? Map.of() : row(name));
        all.putAll(cells);
        return table.with(name, all);
    }

    /** What {@code check} would find in the tables if a row had these cells. A new row has the empty name. */
    public List<Diagnostic> findingsWith(String name, Map<String, String> cells) {
        Findings findings = new Findings();
        findings.attempt(() -> {
            PackTables tables = tables();
            RuleTable table =
                    tables.whatIsValidWith(kind, changed(own(), name, cells).asSource(), findings);
            if (!findings.hasErrors() && table.recipes().size() <= MAX_ANALYSED) {
                tables.check(table).forEach(findings::add);
            }
        });
        return findings.byPlace();
    }

    public void set(String name, Map<String, String> cells) {
        files.write(file(), changed(own(), name, cells).text());
    }

    /** Takes out the pack's own row, so that any inherited one is back. A recipe that is only inherited goes under {@code removes}. */
    public void remove(String name) {
        Path manifest = pack.resolve(Pack.MANIFEST);
        if (isOwn(name)) {
            files.write(file(), own().without(name).text());
        } else if (kind == TableKind.RECIPES) {
            files.write(
                    manifest,
                    new ManifestText(manifest, RuleFiles.textOf(manifest))
                            .removing(name)
                            .text());
        } else {
            throw inheritedBuff();
        }
    }

    private static InvalidInputException inheritedBuff() {
        return new InvalidInputException(
                "bad-value", new Place("", 0), "an inherited buff can be changed, but not moved or taken out");
    }

    /** One place earlier or later, as -1 or 1: a recipe among those for its offer, and a buff among the pack's own. */
    public void move(String name, int by, RuleTable table) {
        if (kind == TableKind.RECIPES) {
            TableText text = own();
            for (Map.Entry<String, Integer> each :
                    RecipeOrder.moving(name, by, table).entrySet()) {
                text = changed(
                        text, each.getKey(), Map.of(PRIORITY, each.getValue().toString()));
            }
            files.write(file(), text.text());
            return;
        }
        int to = table.buff(name).index() + by;
        if (to >= 0 && to < table.buffs().size()) {
            List<String> pair = List.of(name, table.buffs().get(to).name());
            if (pair.stream()
                    .anyMatch(each ->
                            !isOwn(each) || tables().inheritedNames(kind).contains(Names.key(each)))) {
                throw inheritedBuff();
            }
            files.write(file(), own().swapping(pair.get(0), pair.get(1)).text());
        }
    }
}
