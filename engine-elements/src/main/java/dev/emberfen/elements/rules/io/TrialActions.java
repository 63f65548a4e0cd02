package dev.emberfen.elements.rules.io;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.TrialAction;
import dev.emberfen.elements.rules.Wait;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads and writes a test's {@code add}, such as {@code shocked+wait 4}. */
public final class TrialActions {
    private static final Pattern WAIT = Pattern.compile("wait(?:\\s*+([-.,\\d]\\S*?)\\s*+(?:s|secs?|seconds?)?)?");
    private static final int MAX_SECONDS = 100_000;

    private TrialActions() {}

    /**
     * The wait that an entry stands for, if it is one. A buff that is called just that comes first.
     *
     * @throws dev.emberfen.elements.core.InvalidInputException at {@code place}, if its time is missing or out of range
     */
    public static Optional<Wait> waitIn(String entry, RuleTable table, Place place) {
        Matcher wait = WAIT.matcher(Names.key(entry));
        if (table.find(entry).isPresent() || !wait.matches()) {
            return Optional.empty();
        }
        Row cell = new Row(place, Map.of("add", Objects.requireNonNullElse(wait.group(1), "0")));
        double seconds = cell.number("add");
        if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
            throw cell.bad("add", "a wait needs more than 0 seconds and at most 100,000, as in \"wait 5\"");
        }
        return Optional.of(new Wait(Beats.of(seconds)));
    }

    /** As a cell has them. */
    public static String joined(List<? extends TrialAction> actions) {
        return actions.stream().map(TrialAction::toString).collect(Collectors.joining("+"));
    }
}
