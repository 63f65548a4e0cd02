package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.workshop.edit.Editor;
import dev.emberfen.game.workshop.edit.Flip;
import dev.emberfen.game.workshop.edit.KeyChoices;
import dev.emberfen.game.workshop.edit.Selection;
import dev.emberfen.game.workshop.edit.SelectionSet;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The editor's right panel: the keys of the selected thing, or else of the level, and whether its solution still wins. */
record DetailsPanel(WorkshopContext context, Form form, LevelDocument document) {
    void fill() {
        Level level = document.level().orElseThrow();
        SelectionSet selected = context.editor.selection(document);
        context.editor
                .selected(document)
                .ifPresentOrElse(
                        spot -> thing(spot, level.rules()),
                        selected.isEmpty() ? () -> level(level) : () -> several(selected));
        if (level.isRegion()) {
            document.faults().forEach(fault -> form.text(context.brief(fault), UiStyle.BAD));
        } else {
            verification(level);
        }
    }

    private void several(SelectionSet selected) {
        form.heading(context.text(
                "selected",
                selected.area().size(),
                selected.thingsOnly(document.layout()).things().size()));
        actions();
    }

    private void actions() {
        Editor editor = context.editor;
        form.newLine();
        for (Flip flip : Flip.values()) {
            form.gridButton(
                    3,
                    WorkshopContext.idOf(flip),
                    context.text("flip", flip),
                    false,
                    () -> context.commands.flip(flip, document));
        }
        form.gridButton(3, "copy", context.text("copy"), false, () -> context.copy(document));
        form.gridButton(3, "cut", context.text("cut"), false, () -> context.commands.cut(document));
        form.gridButton(3, "duplicate", context.text("duplicate"), false, () -> context.commands.duplicate(document));
        form.gridButton(2, "delete", context.text("delete"), false, () -> context.commands.delete(document));
        form.gridButton(2, "deselect", context.text("deselect"), false, () -> editor.select(null));
    }

    private void thing(Selection spot, Rules rules) {
        List<LegendEntry> stack = document.layout().at(spot.tile()).things();
        LegendEntry piece = stack.get(spot.index());
        form.heading(piece.thing() + " · " + spot.tile());
        for (int place = 0; stack.size() > 1 && place < stack.size(); place++) {
            Selection other = new Selection(spot.tile(), place);
            form.toggle(
                    "stack." + place, stack.get(place).thing(), other.equals(spot), () -> context.editor.select(other));
        }
        actions();
        for (String key : keysOf(
                rules.thing(piece.thing()),
                piece,
                rules.features(),
                document.level().orElseThrow().isRegion())) {
            Optional<KeyChoices> choices =
                    context.workshop.pack().flatMap(pack -> KeyChoices.of(key, piece, document, pack));
            if (choices.isPresent()) {
                form.picker(
                        "key." + key,
                        key,
                        piece.get(key).replace("\"", ""),
                        () -> context.dialog = new PickerDialog(context, document, spot, choices.get()));
                continue;
            }
            form.field(
                    "key." + key,
                    key,
                    piece.get(key),
                    context.text("key." + key),
                    text -> document.editLayout(level -> spot.change(level, same -> typed(same, key, text))));
            if (context.textEditor.isEditing("key." + key)) {
                form.note(context.text("key." + key));
            }
        }
    }

    private static List<String> keysOf(ThingType type, LegendEntry piece, FeatureSet features, boolean isRegion) {
        List<String> own = type.behaviours().stream()
                .flatMap(each -> features.typeOf(each).legendKeys().stream())
                .toList();
        Predicate<String> applies = key -> switch (key) {
            case "sends" -> type.canSendSignal() || type.canBeRemoved();
            case "hold" -> !piece.get("sends").isEmpty();
            case "opens" -> type.has(Behaviour.Receiver.class);
            case "when" -> isRegion;
            default -> own.contains(key) || !features.legendKeys().contains(key);
        };
        return Stream.concat(
                        Stream.of("facing", "id", "buffs", "seconds", "model", "sends", "hold", "opens", "when"),
                        features.legendKeys().stream())
                .filter(key -> applies.test(key) || !piece.get(key).isEmpty())
                .toList();
    }

    static LegendEntry typed(LegendEntry piece, String key, String text) {
        return piece.with(key, key.equals("buffs") ? asList(text) : text);
    }

    /** Names with commas or pluses between them, as one would type them, are a list. */
    private static String asList(String typed) {
        return typed.isBlank() || typed.strip().matches("[\\[{].*")
                ? typed
                : "[" + typed.replaceAll("[+＋，]", ",") + "]";
    }

    private void level(Level level) {
        form.heading(context.text("level"));
        form.field("key.name", "name", level.name(), typed -> document.edit(text -> text.withText("name", typed)));
        if (!level.isRegion()) {
            puzzle(level);
        }
        land(level);
    }

    private void puzzle(Level level) {
        form.field(
                "key.needs",
                "needs",
                document.text().get("needs").replaceAll("^\\[|]$", ""),
                typed -> document.edit(text -> text.with("needs", asList(typed))));
        form.field(
                "key.skills",
                "skills",
                document.text().get("skills").replaceAll("^\\[|]$", ""),
                typed -> document.edit(text -> text.with("skills", asList(typed))));
        for (String skill : level.rules().skills().keySet()) {
            form.toggle(
                    "skill." + skill,
                    skill,
                    level.grant(skill).isPresent(),
                    () -> document.edit(text -> text.with("skills", asList(toggled(level, skill)))));
        }
    }

    private void land(Level level) {
        form.heading(context.text("theme"));
        for (String theme : context.workshop.pack().orElseThrow().themes().names()) {
            boolean own = level.theme()
                    .filter(named -> Names.key(named.name()).equals(theme))
                    .isPresent();
            form.toggle(
                    "theme." + theme,
                    theme,
                    own,
                    () -> document.edit(text -> text.withText("theme", own ? "" : theme)));
        }
        form.heading(
                context.text("size", level.terrain().width(), level.terrain().depth()));
        for (int by : List.of(1, -1)) {
            for (Direction side : List.of(Direction.WEST, Direction.NORTH, Direction.SOUTH, Direction.EAST)) {
                form.gridButton(
                        4,
                        (by > 0 ? "grow." : "shrink.") + side,
                        (by > 0 ? "+ " : "- ") + context.text("side", side),
                        false,
                        () -> document.edit(text -> text.resized(side, by)));
            }
        }
        form.gridButton(
                2, "import", context.text("import"), false, () -> context.dialog = new ImportDialog(context, document));
        form.gridButton(
                2, "open-level", context.text("open-text"), false, () -> context.openExternally(document.file()));
    }

    /** The level's skills with this one added or removed. The others keep their limits on casts. */
    private static String toggled(Level level, String skill) {
        return level.rules().skills().keySet().stream()
                .filter(name -> level.grant(name).isPresent() != name.equals(skill))
                .map(name -> level.grant(name)
                        .filter(grant -> grant.casts() != Level.SkillGrant.UNLIMITED)
                        .map(grant -> "{" + name + ": " + grant.casts() + "}")
                        .orElse(name))
                .collect(Collectors.joining(", "));
    }

    private void verification(Level level) {
        form.heading(context.text("proof"));
        document.faults().forEach(fault -> form.text(context.brief(fault), UiStyle.BAD));
        if (!document.faults().isEmpty()) {
            return;
        }
        context.workshop
                .verifier()
                .of(level)
                .ifPresentOrElse(
                        proof -> {
                            proof.faults()
                                    .forEach(fault -> form.text(
                                            fault.code().equals("no-solution")
                                                    ? context.text("no-solution")
                                                    : context.brief(fault),
                                            ChecksPanel.colourOf(fault)));
                            if (proof.faults().isEmpty()) {
                                form.text(
                                        context.text(proof.complete() ? "proved" : "proving", proof.seconds()),
                                        UiStyle.GOOD);
                            }
                        },
                        () -> form.note(context.text("checking")));
        form.gridButton(
                1, "design", context.text("design"), false, () -> context.dialog = new DesignDialog(context, document));
    }
}
