package dev.emberfen.game.workshop.edit;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.level.Facts;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The wire tool: connects a sender to a receiver. Connecting them again inverts the signal, and a third time
 * disconnects them.
 */
record SignalLinker(LevelText text, Rules rules) {
    static final Pattern LIST = Pattern.compile("(\\{(?:any|all): )?\\[([^\\[\\]{}]*)]}?");

    LevelText join(Selection one, Selection other) {
        LevelLayout level = text.layout();
        boolean forward = receives(other, level);
        Selection sender = forward ? one : other;
        Selection receiver = forward ? other : one;
        if (!receives(receiver, level)
                || !sender.in(level)
                        .map(this::typeOf)
                        .filter(type -> type.canSendSignal() || type.canBeRemoved() || type.has(Behaviour.Kept.class))
                        .isPresent()) {
            throw new InvalidInputException(
                    "bad-value",
                    new Place("", 0),
                    "drag from what can send, such as a plate, to what can be powered, such as a gate");
        }
        LegendEntry source = sender.in(level).orElseThrow();
        if (typeOf(source).has(Behaviour.Kept.class)) {
            return text.with(receiver.change(
                    level,
                    piece -> piece.with("opens", cycled(piece.get("opens"), Facts.Kind.KEPT.of(source.get("id"))))));
        }
        String signal = source.get("sends").isEmpty() ? freeName(source.thing(), level) : source.get("sends");
        LevelLayout sending = sender.change(level, piece -> piece.with("sends", signal));
        if (!typeOf(receiver.in(level).orElseThrow()).has(Behaviour.Receiver.class)) {
            String wanted = cycled(text.get("win").replaceFirst("^\\{signal: (.*)}$|^exit$", "$1"), signal);
            return text.with(sending).with("win", wanted.isEmpty() ? "" : "{signal: " + wanted + "}");
        }
        return text.with(receiver.change(sending, piece -> piece.with("opens", cycled(piece.get("opens"), signal))));
    }

    private ThingType typeOf(LegendEntry piece) {
        return rules.thing(piece.thing());
    }

    private boolean receives(Selection selection, LevelLayout level) {
        return selection
                .in(level)
                .map(this::typeOf)
                .filter(type -> type.has(Behaviour.Receiver.class) || type.has(Behaviour.Exit.class))
                .isPresent();
    }

    static String freeName(String thing, LevelLayout level) {

        String word = thing.replaceAll("[^\\p{L}\\p{N}]+", "-").replaceFirst("^-|^(calm|not|null)$", "signal-");
        return FreshNames.take(word, FreshNames.valuesOf("sends", FreshNames.entries(level)));
    }

    /** Adds, inverts or removes a signal. Several signals must all hold, unless the condition says {@code any}. */
    static String cycled(String condition, String signal) {
        Matcher list = LIST.matcher(condition);
        boolean flat = list.matches();
        List<String> terms = new ArrayList<>(
                flat ? List.of(list.group(2).split(", ", -1)) : condition.isEmpty() ? List.of() : List.of(condition));
        if (terms.contains(signal)) {
            terms.set(terms.indexOf(signal), "not " + signal);
        } else if (!terms.remove("not " + signal)) {
            terms.add(signal);
        }
        String joined = String.join(", ", terms);
        return terms.size() < 2
                ? joined
                : flat && list.group(1) != null ? list.group(1) + "[" + joined + "]}" : "[" + joined + "]";
    }
}
