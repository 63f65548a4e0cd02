package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.io.TableKind;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.workshop.rules.TableEdits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields of the one row of a table that is open. A change is saved as soon as it leaves the tables sound. */
final class RowEditor {
    private static final int MAX_FINDINGS = 6;

    private final WorkshopContext context;
    private final TableEdits table;
    private boolean isOpen;
    /** As the file has it; empty for a row that is not yet added. */
    private String name = "";

    /** Whether it has yet to be scrolled into view, with room for its findings. */
    private boolean isFresh;

    private boolean isOwn;
    private Map<String, String> saved = Map.of();
    private final Map<String, String> unsaved = new LinkedHashMap<>();
    private @Nullable Map<String, String> checked;
    private List<Diagnostic> findings = List.of();
    private @Nullable RuleTable readFrom;

    RowEditor(WorkshopContext context, TableKind kind) {
        this.context = context;
        table = context.workshop.table(kind);
    }

    boolean isOpen(String row) {
        return isOpen && Names.key(name).equals(Names.key(row));
    }

    /** A second click closes it. */
    void toggle(String row) {
        boolean wasOpen = isOpen(row);
        isOpen = false;
        name = row;
        unsaved.clear();
        if (!wasOpen) {
            read();
            isOpen = true;
            isFresh = true;
        }
    }

    void startNew(Map<String, String> cells) {
        toggle("");
        unsaved.putAll(cells);
    }

    private void read() {
        saved = table.row(name);
        isOwn = table.isOwn(name);
        checked = null;
    }

    @SuppressWarnings("ReferenceEquality") // Each reading of a pack has a table of its own.
    void fill(Form form, RuleTable rules) {
        if (readFrom != rules) {
            readFrom = rules;
            new Findings().attempt(this::read);
        }
        List<String> columns = Stream.concat(table.kind().usualColumns().stream(), Stream.of("allow"))
                .toList();
        Optional<String> edited = columns.stream()
                .filter(column -> context.textEditor.isEditing(idOf(column)))
                .findFirst();
        Map<String, String> typed = new LinkedHashMap<>(unsaved);
        edited.ifPresent(column ->
                typed.put(column, context.textEditor.textOf(idOf(column), "").strip()));
        if (!typed.equals(checked)) {
            checked = typed;
            findings = table.findingsWith(name, typed);
        }
        for (String column : columns) {
            form.field(
                    idOf(column),
                    column,
                    unsaved.getOrDefault(column, saved.getOrDefault(column, "")),
                    context.text("column." + column),
                    text -> set(column, text));
        }
        if (isFresh) {
            form.revealNext();
            isFresh = false;
        }
        buttons(form, rules);
        findings.stream()
                .limit(MAX_FINDINGS)
                .forEach(found -> form.text(context.brief(found), ChecksPanel.colourOf(found)));
        if (!unsaved.isEmpty() && !name.isEmpty()) {
            form.note(context.text("row-unsaved"));
        }
    }

    private static String idOf(String column) {
        return "cell." + column;
    }

    private void buttons(Form form, RuleTable rules) {
        if (name.isEmpty()) {
            form.gridButton(2, "row-add", context.text("row-add"), true, this::save);
        } else {
            form.gridButton(4, "row-up", context.text("row-up"), false, () -> table.move(name, -1, rules));
            form.gridButton(4, "row-down", context.text("row-down"), false, () -> table.move(name, 1, rules));
            form.gridButton(4, "row-remove", context.text(isOwn ? "delete" : "row-leave-out"), false, () -> {
                table.remove(name);
                isOpen = false;
            });
        }
        form.gridButton(name.isEmpty() ? 2 : 4, "row-close", context.text("close"), false, () -> isOpen = false);
    }

    private void set(String column, String text) {
        unsaved.put(column, text.strip());
        if (!name.isEmpty() && firstError().isEmpty()) {
            save();
        }
    }

    private Optional<Diagnostic> firstError() {
        return table.findingsWith(name, unsaved).stream()
                .filter(found -> found.severity() == Diagnostic.Severity.ERROR)
                .findFirst();
    }

    private void save() {
        firstError().ifPresent(error -> {
            throw new InvalidInputException(List.of(error));
        });
        table.set(name, unsaved);
        name = unsaved.getOrDefault(table.kind().usualColumns().get(0), name);
        unsaved.clear();
        read();
        context.showStatus("row-saved", name);
    }
}
