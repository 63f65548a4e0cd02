package dev.emberfen.game.sim.codec;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Converts one type of value to JSON and back. Reading invalid JSON throws some {@link RuntimeException}. */
public record Codec<T>(Function<T, JsonElement> writer, Function<JsonElement, T> reader) {
    public JsonElement write(T value) {
        return writer.apply(value);
    }

    public T read(JsonElement json) {
        return reader.apply(json);
    }

    /** A codec that stores a value as a JSON object with named fields. */
    public static <T> Codec<T> ofFields(BiConsumer<T, FieldWriter> writer, Function<FieldReader, T> reader) {
        return new Codec<>(
                value -> {
                    JsonObject json = new JsonObject();
                    writer.accept(value, new FieldWriter(json));
                    return json;
                },
                json -> reader.apply(new FieldReader(json.getAsJsonObject())));
    }

    /** {@code names} gives each constant's name in a file, so that the constant itself can be renamed. */
    public static <E extends Enum<E>> Codec<E> ofEnum(Class<E> type, Function<E, String> names) {
        Map<String, E> byName =
                Stream.of(type.getEnumConstants()).collect(Collectors.toMap(names, Function.identity()));
        return new Codec<>(
                value -> new JsonPrimitive(names.apply(value)),
                json -> Optional.ofNullable(byName.get(json.getAsString()))
                        .orElseThrow(() -> new JsonParseException("unknown name \"" + json.getAsString() + "\"")));
    }

    public Codec<List<T>> list() {
        return new Codec<>(
                values -> {
                    JsonArray json = new JsonArray();
                    values.forEach(value -> json.add(write(value)));
                    return json;
                },
                json -> json.getAsJsonArray().asList().stream().map(reader).toList());
    }

    /** A codec for another type, which is converted to this one for storage. */
    public <U> Codec<U> convert(Function<U, T> to, Function<T, U> from) {
        return new Codec<>(writer.compose(to), reader.andThen(from));
    }
}
