package dev.emberfen.game.sim;

import java.lang.reflect.Field;
import java.util.List;
import java.util.stream.Stream;

/** Lists a record's components by reflection, so that hashing cannot miss a newly added one. */
public final class RecordReflection {
    private RecordReflection() {}

    /** Their fields, in order, and ready to be read. */
    public static List<Field> of(Class<?> type) {
        return Stream.of(type.getRecordComponents())
                .map(component -> {
                    try {
                        Field field = type.getDeclaredField(component.getName());
                        field.setAccessible(true);
                        return field;
                    } catch (NoSuchFieldException e) {
                        throw new LinkageError("every component has a field", e);
                    }
                })
                .toList();
    }
}
