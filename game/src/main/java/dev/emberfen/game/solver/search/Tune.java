package dev.emberfen.game.solver.search;

import java.util.Map;
public final class Tune { public static final Map<String, Integer> KNOWN = new java.util.concurrent.ConcurrentHashMap<>();

    static int get(String name, int usual) {
        Integer known = KNOWN.get(name);
        return known != null ? known : KNOWN.computeIfAbsent(name, key -> Integer.getInteger(name, usual));
    }
}
