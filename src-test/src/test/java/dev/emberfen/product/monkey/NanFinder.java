package dev.emberfen.product.monkey;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.RecordReflection;
import dev.emberfen.game.sim.state.Thing;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Finds a NaN or an infinity anywhere in a thing. It goes by reflection, so that a new field cannot be left out. */
final class NanFinder {

    private static final Map<Class<?>, List<Field>> FIELDS = new ConcurrentHashMap<>();

    private NanFinder() {}

    private static Object read(Field part, Object record) {
        try {
            return part.get(record);
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot read " + part, e);
        }
    }

    static void check(List<Thing> things) {
        for (Thing thing : things) {
            if (!isFinite(thing)) {
                throw new AssertionError("not a number: " + thing);
            }
        }
    }

    /** A vector refuses such parts itself, by throwing, and a type is not state. */
    private static boolean isFinite(Object value) {
        if (value instanceof Number number) {
            return Double.isFinite(number.doubleValue());
        }
        if (value instanceof List<?> list) {
            return list.stream().allMatch(NanFinder::isFinite);
        }
        if (value instanceof Record && !(value instanceof Vec3 || value instanceof ThingType)) {
            for (Field part : FIELDS.computeIfAbsent(value.getClass(), RecordReflection::of)) {
                if (!isFinite(read(part, value))) {
                    return false;
                }
            }
        }
        return true;
    }
}
