package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.Names;
import dev.emberfen.game.client.ui.FindingLines;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.workshop.edit.Selection;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The editor's right panel: the keys of the selected thing, or else of the level, and whether its solution still wins. */
record DetailsPanel(WorkshopContext context, Form form, LevelDocument document) {
    void fill() {
        Level level = document.level().orElseThrow();
        context.editor.selected(document).ifPresentOrElse(spot -> thing(spot, level.rules()), () -> level(level));
        proof(level);
    }

    private void thing(Selection spot, Rules rules) {
        List<LegendEntry> stack = document.layout().at(spot.tile()).pieces();
        LegendEntry piece = stack.get(spot.place());
        form.heading(piece.thing() + " · " + spot.tile());
        for (int place = 0; stack.size() > 1 && place < stack.size(); place++) {
            Selection other = new Selection(spot.tile(), place);
            form.chip(
                    "stack." + place, stack.get(place).thing(), other.equals(spot), () -> context.editor.select(other));
        }
        form.newLine();
        form.chipOf(3, "turn", context.word("turn"), false, () -> context.editor.turn(document));
        form.chipOf(3, "delete", context.word("delete"), false, () -> context.editor.erase(spot, document));
        form.chipOf(3, "deselect", context.word("deselect"), false, () -> context.editor.select(null));
        for (String key : keysOf(rules.thing(piece.thing()), piece, rules.features())) {
            form.field(
                    "key." + key,
                    key,
                    piece.get(key),
                    typed -> document.redraw(level ->
                            spot.change(level, same -> same.with(key, key.equals("buffs") ? asList(typed) : typed))));
            if (!context.typing.isIn("key." + key) && piece.get(key).isEmpty()) {
                form.placeholder(context.word("key." + key));
            }
            if (context.typing.isIn("key." + key)) {
                form.note(context.word("key." + key));
            }
        }
    }

    private static List<String> keysOf(ThingType type, LegendEntry piece, FeatureSet features) {
        List<String> own = type.behaviours().stream()
                .flatMap(each -> features.typeOf(each).legendKeys().stream())
                .toList();
        Predicate<String> applies = key -> switch (key) {
            case "sends" -> type.signals() || type.canGo();
            case "hold" -> !piece.get("sends").isEmpty();
            case "opens" -> type.has(Behaviour.Receiver.class);
            default -> own.contains(key) || !features.legendKeys().contains(key);
        };
        return Stream.concat(
                        Stream.of("facing", "id", "buffs", "seconds", "model", "sends", "hold", "opens"),
                        features.legendKeys().stream())
                .filter(key -> applies.test(key) || !piece.get(key).isEmpty())
                .toList();
    }

    /** Names with commas or pluses between them, as one would type them, are a list. */
    private static String asList(String typed) {
        return typed.isBlank() || typed.strip().matches("[\\[{].*")
                ? typed
                : "[" + typed.replaceAll("[+＋，]", ",") + "]";
    }

    private void level(Level level) {
        form.heading(context.word("level"));
        form.field("key.name", "name", level.name(), typed -> document.edit(text -> text.withWords("name", typed)));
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
            form.chip(
                    "skill." + skill,
                    skill,
                    level.grant(skill).isPresent(),
                    () -> document.edit(text -> text.with("skills", asList(toggled(level, skill)))));
        }
        form.heading(context.word("theme"));
        for (String theme : context.workshop.pack().orElseThrow().themes().names()) {
            boolean own = level.theme()
                    .filter(named -> Names.key(named.name()).equals(theme))
                    .isPresent();
            form.chip(
                    "theme." + theme,
                    theme,
                    own,
                    () -> document.edit(text -> text.withWords("theme", own ? "" : theme)));
        }
        form.heading(
                context.word("size", level.terrain().width(), level.terrain().depth()));
        for (int by : List.of(1, -1)) {
            for (Direction side : List.of(Direction.WEST, Direction.NORTH, Direction.SOUTH, Direction.EAST)) {
                form.chipOf(
                        4,
                        (by > 0 ? "grow." : "shrink.") + side,
                        (by > 0 ? "+ " : "- ") + context.word("side", side),
                        false,
                        () -> document.edit(text -> text.resized(side, by)));
            }
        }
        form.chipOf(
                2, "import", context.word("import"), false, () -> context.dialog = new ImportDialog(context, document));
        form.chipOf(2, "open-level", context.word("open-text"), false, () -> context.openOutside(document.file()));
    }

    /** The others keep their rations. */
    private static String toggled(Level level, String skill) {
        return level.rules().skills().keySet().stream()
                .filter(name -> level.grant(name).isPresent() != name.equals(skill))
                .map(name -> level.grant(name)
                        .filter(grant -> grant.casts() != Level.SkillGrant.UNLIMITED)
                        .map(grant -> "{" + name + ": " + grant.casts() + "}")
                        .orElse(name))
                .collect(Collectors.joining(", "));
    }

    private void proof(Level level) {
        form.heading(context.word("proof"));
        document.faults().forEach(fault -> form.text(FindingLines.brief(fault), Easel.BAD));
        if (!document.faults().isEmpty()) {
            return;
        }
        context.workshop
                .prover()
                .of(level)
                .ifPresentOrElse(
                        proof -> {
                            proof.faults()
                                    .forEach(fault -> form.text(
                                            fault.code().equals("no-solution")
                                                    ? context.word("no-solution")
                                                    : FindingLines.brief(fault),
                                            ChecksPanel.colourOf(fault)));
                            if (proof.faults().isEmpty()) {
                                form.text(
                                        context.word(proof.whole() ? "proved" : "proving", proof.seconds()),
                                        Easel.GOOD);
                            }
                        },
                        () -> form.note(context.word("checking")));
    }
}
