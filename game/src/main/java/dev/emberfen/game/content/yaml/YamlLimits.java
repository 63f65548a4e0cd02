package dev.emberfen.game.content.yaml;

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

/**
 * Enforces size and depth limits on a YAML file's event stream, before any tree is built. Aliases count at their
 * expanded size.
 */
final class YamlLimits {
    private static final int MAX_DEPTH = 32;
    private static final int MAX_VALUES = 200_000;
    private static final int MAX_CHARACTERS = 8 << 20;

    private record Size(int values, int characters) {
        static final Size STILL_OPEN = new Size(-1, 0);
        static final Size ONE = new Size(1, 0);
    }

    private record Open(Optional<Anchor> anchor, Size before) {}

    private final Path file;
    private final Deque<Open> open = new ArrayDeque<>();
    private final Map<Anchor, Size> sizes = new HashMap<>();
    private int values;
    private int characters;
    private int line;

    YamlLimits(Path file) {
        this.file = file;
    }

    /** The line of the latest event. */
    int line() {
        return line;
    }

    void count(Event event) {
        line = YamlFiles.line(event.getEndMark());
        if (event instanceof CollectionStartEvent start) {
            open.push(new Open(start.getAnchor(), new Size(values++, characters)));
            characters += start.getTag().orElse("").length();
            start.getAnchor().ifPresent(anchor -> sizes.put(anchor, Size.STILL_OPEN));
        } else if (event instanceof CollectionEndEvent) {
            Open closed = open.pop();
            Size size = new Size(
                    values - closed.before().values(),
                    characters - closed.before().characters());
            closed.anchor().ifPresent(anchor -> sizes.put(anchor, size));
        } else if (event instanceof ScalarEvent scalar) {
            Size size = new Size(
                    1, scalar.getValue().length() + scalar.getTag().orElse("").length());
            add(size);
            scalar.getAnchor().ifPresent(anchor -> sizes.put(anchor, size));
        } else if (event instanceof AliasEvent alias) {
            Size size = sizes.getOrDefault(alias.getAlias(), Size.ONE);
            refuseIf(
                    size.equals(Size.STILL_OPEN),
                    event,
                    "the alias *" + alias.getAlias() + " is inside what it stands for");
            add(size);
        }
        refuseIf(
                characters > MAX_CHARACTERS, event, "the file has more than 8 MB of text, counting each alias in full");
        refuseIf(open.size() > MAX_DEPTH, event, "lists and keys nest more than 32 deep");
        refuseIf(values > MAX_VALUES, event, "the file has more than 200,000 values, counting each alias in full");
    }

    private void add(Size size) {
        values += size.values();
        characters += size.characters();
    }

    private void refuseIf(boolean exceeded, Event event, String message) {
        if (exceeded) {
            throw new InvalidInputException(
                    "too-large", new Place(file.toString(), YamlFiles.line(event.getStartMark())), message);
        }
    }
}
