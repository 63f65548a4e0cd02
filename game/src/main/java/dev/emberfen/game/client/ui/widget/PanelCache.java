package dev.emberfen.game.client.ui.widget;

import com.simsilica.lemur.Panel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Keeps the last frame's panels by what they show, so that a screen that is described in every frame makes only what has
 * changed. A container's key lists its children, so it is made again exactly when one of them is.
 */
final class PanelCache {
    private Map<List<Object>, Deque<Panel>> previous = new HashMap<>();
    private Map<List<Object>, Deque<Panel>> current = new HashMap<>();

    /** Forgets whatever the frame that has ended did not ask for. */
    void nextFrame() {
        previous = current;
        current = new HashMap<>();
    }

    void clear() {
        previous.clear();
        current.clear();
    }

    /** The key must hold all that the maker reads, and the maker must not use this cache. */
    <T extends Panel> T get(Class<T> type, List<Object> key, Supplier<T> maker) {
        T panel = Optional.ofNullable(previous.get(key))
                .map(Deque::poll)
                .map(type::cast)
                .orElseGet(maker);
        current.computeIfAbsent(key, absent -> new ArrayDeque<>(1)).add(panel);
        return panel;
    }
}
