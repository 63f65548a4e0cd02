package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.workshop.edit.ThingGroup;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Picture buttons for choosing one of a pack's things: named, in groups, and searched by name. */
final class ThingPalette {
    private static final String SEARCH = "find-thing";

    private final WorkshopContext context;
    private String search = "";
    private @Nullable Rules ownOf;
    private Set<String> own = Set.of();

    ThingPalette(WorkshopContext context) {
        this.context = context;
    }

    @SuppressWarnings("ReferenceEquality") // Each reading of a pack has rules of its own.
    void add(Form form, Rules rules, Predicate<ThingType> offered, String chosen, Consumer<String> choose) {
        if (ownOf != rules) {
            ownOf = rules;
            new Findings().attempt(() -> own = context.workshop.things().ownNames());
        }
        form.field(SEARCH, "", search, context.text("search"), typed -> search = typed);
        String wanted = Names.key(context.textEditor.textOf(SEARCH, search));
        for (ThingGroup group : ThingGroup.values()) {
            String heading = context.text("group", group);
            List<ThingType> members = rules.things().values().stream()
                    .filter(type -> offered.test(type) && ThingGroup.of(type, own) == group)
                    .filter(type -> Names.key(String.join(" ", type.name(), heading, String.join(" ", type.traits())))
                            .replace('-', ' ')
                            .contains(wanted.replace('-', ' ')))
                    .toList();
            if (!members.isEmpty()) {
                form.note(heading);
            }
            for (ThingType type : members) {
                context.pictures.tile(
                        form,
                        "thing." + type.name(),
                        type.name(),
                        type.models().stream().findFirst(),
                        type.name().equals(chosen),
                        () -> choose.accept(type.name()));
            }
        }
    }
}
