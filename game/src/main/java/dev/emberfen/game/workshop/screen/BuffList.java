package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.io.TableKind;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Lists the buffs, in the order in which the offers of one moment are taken. */
final class BuffList {
    private static final List<Float> COLUMNS = List.of(0.28f, 0.17f, 0.17f, 0.18f, 0.2f);

    private final WorkshopContext context;
    private final RowEditor editor;

    BuffList(WorkshopContext context) {
        this.context = context;
        editor = new RowEditor(context, TableKind.BUFFS);
    }

    void fill(Form form, RuleTable table, String filter) {
        form.button("new-buff", context.text("new-buff"), () -> editor.startNew(Map.of("kind", "state")));
        if (editor.isOpen("")) {
            editor.fill(form, table);
        }
        form.tableRow(TableKind.BUFFS.usualColumns().subList(0, COLUMNS.size()), COLUMNS, UiStyle.INK, UiStyle.FAINT);
        for (Buff buff : table.buffs()) {
            boolean isOpen = editor.isOpen(buff.name());
            if (isOpen || Names.key(String.join(" ", cells(buff))).contains(filter)) {
                form.tableButton(
                        "buff." + buff,
                        cells(buff),
                        COLUMNS,
                        isOpen ? UiStyle.SLATE : UiStyle.INK,
                        UiStyle.CREAM,
                        () -> editor.toggle(buff.name()));
                if (isOpen) {
                    editor.fill(form, table);
                } else {
                    new ChecksPanel(context).fillFor(form, buff.place());
                }
            }
        }
    }

    private static List<String> cells(Buff buff) {
        boolean isState = buff.type() == Buff.Type.STATE;
        return List.of(
                buff.name(),
                WorkshopContext.idOf(buff.type()),
                isState && buff.beats() > 0 && buff.beats() != Beats.FOREVER
                        ? YamlValue.plain((float) buff.beats() / Beats.PER_SECOND)
                        : "",
                isState ? WorkshopContext.idOf(buff.stacking()) : "",
                Objects.requireNonNullElse(buff.then(), ""));
    }
}
