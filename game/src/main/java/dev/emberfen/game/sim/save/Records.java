package dev.emberfen.game.sim.save;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.RecordFields;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The state's records as JSON. Their components' names, and the simple names of a sealed interface's records, are thus
 * part of the formats of saves and replays. What is zero, false or empty is left out, and reads back so, which is how
 * a component that is added later opens from an older file.
 */
record Records(Function<String, ThingType> types) {
    private static final String SORT = "is";

    /** Far beyond any place, speed or time, and small enough to be squared and multiplied without overflow. */
    private static final float LARGEST = 1e6f;

    JsonElement write(Object value, Type type) {
        if (value instanceof Vec3 vector) {
            return write(List.of(vector.x(), vector.y(), vector.z()), List.class);
        } else if (value instanceof ThingType || value instanceof String) {
            return new JsonPrimitive(value.toString());
        } else if (value instanceof Enum<?> constant) {
            return new JsonPrimitive(constant.name());
        } else if (value instanceof Number number) {
            return new JsonPrimitive(number);
        } else if (value instanceof Boolean flag) {
            return new JsonPrimitive(flag);
        } else if (value instanceof List<?> list) {
            JsonArray array = new JsonArray();
            list.forEach(item -> array.add(write(item, item.getClass())));
            return array;
        }
        JsonObject object = new JsonObject();
        if (!type.equals(value.getClass())) {
            object.addProperty(SORT, value.getClass().getSimpleName());
        }
        for (RecordComponent component : RecordFields.of(value.getClass())) {
            Object part = RecordFields.read(component, value);
            if (part != null && !part.equals(blank(component.getType()))) {
                object.add(component.getName(), write(part, component.getType()));
            }
        }
        return object;
    }

    /** JSON that does not fit is a {@link RuntimeException} of one sort or another. */
    <T> T read(JsonElement json, Class<T> type) {
        return type.cast(readAny(json, type));
    }

    private Object readAny(JsonElement json, Type wanted) {
        if (wanted instanceof ParameterizedType list) {
            return json.getAsJsonArray().asList().stream()
                    .map(item -> readAny(item, list.getActualTypeArguments()[0]))
                    .toList();
        }
        Class<?> type = (Class<?>) wanted;
        if (type == Vec3.class) {
            JsonArray parts = json.getAsJsonArray();
            return new Vec3(number(parts.get(0)), number(parts.get(1)), number(parts.get(2)));
        } else if (type == ThingType.class) {
            return types.apply(json.getAsString());
        } else if (type == String.class) {
            return json.getAsString();
        } else if (type == int.class || type == Integer.class) {
            return json.getAsInt();
        } else if (type == float.class) {
            return number(json);
        } else if (type == boolean.class) {
            return json.getAsBoolean();
        } else if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .filter(constant -> ((Enum<?>) constant).name().equals(json.getAsString()))
                    .findFirst()
                    .orElseThrow();
        }
        JsonObject object = json.getAsJsonObject();
        return readRecord(
                object,
                type.isRecord()
                        ? type
                        : Arrays.stream(type.getPermittedSubclasses())
                                .filter(sort -> sort.getSimpleName()
                                        .equals(object.get(SORT).getAsString()))
                                .findFirst()
                                .orElseThrow());
    }

    private static float number(JsonElement json) {
        if (!(Math.abs(json.getAsFloat()) <= LARGEST)) {
            throw new JsonParseException("the number " + json.getAsFloat() + " is out of range");
        }
        return json.getAsFloat();
    }

    private Object readRecord(JsonObject object, Class<?> type) {
        List<RecordComponent> components = RecordFields.of(type);
        @Nullable Object[] parts = new Object[components.size()];
        for (int i = 0; i < parts.length; i++) {
            RecordComponent component = components.get(i);
            JsonElement json = object.get(component.getName());
            parts[i] = json == null ? blank(component.getType()) : readAny(json, component.getGenericType());
            if (parts[i] == null && !component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                throw new JsonParseException(component.getName() + " is missing");
            }
        }
        try {
            return type.getDeclaredConstructor(
                            components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(parts);
        } catch (ReflectiveOperationException e) {
            throw new JsonParseException(e);
        }
    }

    private static @Nullable Object blank(Class<?> type) {
        return Map.<Class<?>, Object>of(
                        int.class,
                        0,
                        float.class,
                        0f,
                        boolean.class,
                        false,
                        String.class,
                        "",
                        List.class,
                        List.of(),
                        Vec3.class,
                        Vec3.ZERO)
                .get(type);
    }
}
