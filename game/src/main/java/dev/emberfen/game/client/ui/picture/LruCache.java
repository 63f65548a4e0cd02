package dev.emberfen.game.client.ui.picture;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** A cache of the most recently used textures or fonts, so that rebuilding a screen is quick. */
public final class LruCache<T> {
    private static final int MOST = 400;

    private final Map<String, T> kept = new LinkedHashMap<>(MOST, 0.75f, true);

    public T get(String key, Supplier<T> maker) {
        T value = kept.computeIfAbsent(key, missing -> maker.get());
        if (kept.size() > MOST) {
            kept.remove(kept.keySet().iterator().next());
        }
        return value;
    }
}
