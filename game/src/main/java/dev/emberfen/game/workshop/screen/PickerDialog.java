package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.workshop.edit.KeyChoices;
import dev.emberfen.game.workshop.edit.Selection;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The dialog that picks the value of one key of the selected thing. */
final class PickerDialog implements Consumer<Form> {
    private static final String SEARCH = "find-choice";
    private static final int FEW = 16;

    private final WorkshopContext context;
    private final LevelDocument document;
    private final Selection spot;
    private final KeyChoices choices;
    private String search = "";

    PickerDialog(WorkshopContext context, LevelDocument document, Selection spot, KeyChoices choices) {
        this.context = context;
        this.document = document;
        this.spot = spot;
        this.choices = choices;
    }

    @Override
    public void accept(Form form) {
        String key = choices.key();
        LegendEntry piece = document.isEditable() ? spot.in(document.layout()).orElse(null) : null;
        if (piece == null) {
            context.dialog = null;
            return;
        }
        form.heading(piece.thing() + " · " + key);
        form.note(context.text("key." + key));
        form.field(
                "key-text",
                context.text("as-text"),
                piece.get(key),
                typed -> change(same -> DetailsPanel.typed(same, key, typed)));
        if (choices.names().size() > FEW) {
            form.field(SEARCH, "", search, context.text("search"), typed -> search = typed);
        }
        for (boolean any : choices.isList(piece) ? List.of(false, true) : List.<Boolean>of()) {
            String id = any ? "any-of" : "all-of";
            form.gridButton(
                    2,
                    id,
                    context.text(id),
                    choices.isAny(piece) == any,
                    () -> change(same -> choices.asking(any, same)));
        }
        String wanted = Names.key(context.textEditor.textOf(SEARCH, search));
        choices.names().stream()
                .filter(name -> Names.key(name).contains(wanted))
                .forEach(name -> choice(form, name, piece));
    }

    private void choice(Form form, String name, LegendEntry piece) {
        Optional<String> term = choices.termOf(name, piece);
        Runnable pick = () -> {
            change(same -> choices.picking(name, same));
            context.dialog = choices.manner() == KeyChoices.Manner.ONE ? null : this;
        };
        if (choices.key().equals("model")) {
            context.pictures.tile(
                    form,
                    "pick." + name,
                    name.replaceAll(".*/|\\.(glb|gltf)$", ""),
                    Optional.of(name),
                    term.isPresent(),
                    pick);
        } else {
            form.toggle("pick." + name, term.orElse(name), term.isPresent(), pick);
        }
    }

    private void change(UnaryOperator<LegendEntry> change) {
        document.editLayout(level -> spot.change(level, change));
    }
}
