package dev.emberfen.game.content.thing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells which of a type's behaviours has a class or a role. The simulation asks all the time, and a test of an interface is slow. */
public final class RoleIndex {
    private final List<Behaviour> behaviours;
    private final Class<?>[] roles;
    private final int[] indexes;

    RoleIndex(List<Behaviour> behaviours) {
        this.behaviours = behaviours;
        Map<Class<?>, Integer> found = new LinkedHashMap<>();
        for (int index = 0; index < behaviours.size(); index++) {
            note(behaviours.get(index).getClass(), index, found);
        }
        roles = found.keySet().toArray(new Class<?>[0]);
        indexes = found.values().stream().mapToInt(Integer::intValue).toArray();
    }

    private static void note(Class<?> role, int index, Map<Class<?>, Integer> found) {
        found.putIfAbsent(role, index);
        for (Class<?> wider : role.getInterfaces()) {
            note(wider, index, found);
        }
    }

    /** That of the first, or -1. */
    int indexOf(Class<?> role) {
        for (int at = 0; at < roles.length; at++) {
            if (roles[at] == role) {
                return indexes[at];
            }
        }
        return -1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RoleIndex that && behaviours.equals(that.behaviours);
    }

    @Override
    public int hashCode() {
        return behaviours.hashCode();
    }
}
