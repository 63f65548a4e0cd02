package dev.emberfen.game.content;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;

/** Measures a YAML file on its flat stream of events, before any tree is built. An alias counts as all it stands for. */
final class YamlLimits {
    private static final int MAX_DEPTH = 32;
    private static final int MAX_VALUES = 200_000;
    private static final int STILL_OPEN = -1;

    private record Open(Optional<Anchor> anchor, int valuesBefore) {}

    private final Path file;
    private final Deque<Open> open = new ArrayDeque<>();
    private final Map<Anchor, Integer> sizes = new HashMap<>();
    private int values;

    YamlLimits(Path file) {
        this.file = file;
    }

    void count(Event event) {
        if (event instanceof CollectionStartEvent start) {
            open.push(new Open(start.getAnchor(), values++));
            start.getAnchor().ifPresent(anchor -> sizes.put(anchor, STILL_OPEN));
        } else if (event instanceof CollectionEndEvent) {
            Open closed = open.pop();
            closed.anchor().ifPresent(anchor -> sizes.put(anchor, values - closed.valuesBefore()));
        } else if (event instanceof ScalarEvent scalar) {
            values++;
            scalar.getAnchor().ifPresent(anchor -> sizes.put(anchor, 1));
        } else if (event instanceof AliasEvent alias) {
            int size = sizes.getOrDefault(alias.getAlias(), 1);
            refuseIf(size == STILL_OPEN, event, "the alias *" + alias.getAlias() + " is inside what it stands for");
            values += size;
        }
        refuseIf(open.size() > MAX_DEPTH, event, "lists and keys nest more than 32 deep");
        refuseIf(values > MAX_VALUES, event, "the file has more than 200,000 values, counting each alias in full");
    }

    private void refuseIf(boolean beyond, Event event, String message) {
        if (beyond) {
            throw new InvalidInputException(
                    "too-large", new Place(file.toString(), YamlFiles.line(event.getStartMark())), message);
        }
    }
}
