package dev.emberfen.game.sim;

import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a record's components by reflection, so that hashing cannot miss a newly added one. */
public final class RecordReflection {
    private static final ClassValue<List<Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            return Stream.of(type.getRecordComponents())
                    .map(component -> {
                        Method accessor = component.getAccessor();
                        // A feature's state need not be public.
                        accessor.setAccessible(true);
                        return accessor;
                    })
                    .toList();
        }
    };

    private RecordReflection() {}

    public static List<Method> of(Class<?> type) {
        return ACCESSORS.get(type);
    }

    public static @Nullable Object read(Method component, Object record) {
        try {
            return component.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot read " + component, e);
        }
    }
}
