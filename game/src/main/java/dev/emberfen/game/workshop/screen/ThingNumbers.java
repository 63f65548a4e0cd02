package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.content.edit.ThingsText;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.workshop.rules.ThingEdits;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The numbers of the thing on the bench, to be changed in place, and a field that makes a new thing like it. */
final class ThingNumbers {
    private final WorkshopContext context;
    private @Nullable ThingType readFor;
    private List<ThingsText.Setting> numbers = List.of();

    ThingNumbers(WorkshopContext context) {
        this.context = context;
    }

    /** {@code made} is told the name of a new thing. */
    @SuppressWarnings("ReferenceEquality") // Each reading of a pack has types of its own.
    void fill(Form form, ThingType type, Rules rules, String filter, Consumer<String> made) {
        ThingEdits things = context.workshop.things();
        if (readFor != type) {
            readFor = type;
            numbers = List.of();
            new Findings().attempt(() -> numbers = things.numbersOf(type.name(), rules));
        }
        form.heading(context.text("new-thing", type));
        form.field("new-thing", "", "", name -> made.accept(things.addLike(name, type.name(), rules)));
        form.heading(context.text("numbers", type));
        Set<String> ids = new HashSet<>();
        for (ThingsText.Setting number : numbers) {
            String id = "number." + number.label();
            while (!ids.add(id)) {
                id += "'";
            }
            if (number.label().contains(filter)) {
                form.narrowField(
                        id, number.label(), number.value().text(), typed -> things.set(type.name(), number, typed));
            }
        }
    }
}
