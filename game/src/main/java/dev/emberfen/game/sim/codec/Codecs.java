package dev.emberfen.game.sim.codec;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.state.Rotation;
import java.util.List;

/** Codecs for the basic values that state is made of: numbers, text, vectors, tiles and so on. */
public final class Codecs {
    /** Far beyond any place, speed or time, and small enough to be squared and multiplied without overflow. */
    private static final float MAX_MAGNITUDE = 1e6f;

    public static final Codec<Integer> INT = new Codec<>(JsonPrimitive::new, JsonElement::getAsInt);
    public static final Codec<Float> FLOAT = new Codec<>(JsonPrimitive::new, Codecs::number);
    public static final Codec<Boolean> BOOLEAN = new Codec<>(JsonPrimitive::new, JsonElement::getAsBoolean);
    public static final Codec<String> STRING = new Codec<>(JsonPrimitive::new, JsonElement::getAsString);
    public static final Codec<Vec3> VECTOR = FLOAT.list()
            .convert(
                    vector -> List.of(vector.x(), vector.y(), vector.z()),
                    parts -> new Vec3(parts.get(0), parts.get(1), parts.get(2)));
    public static final Codec<Rotation> ROTATION = FLOAT.list()
            .convert(
                    rotation -> List.of(rotation.x(), rotation.y(), rotation.z(), rotation.w()),
                    parts -> new Rotation(parts.get(0), parts.get(1), parts.get(2), parts.get(3)));
    public static final Codec<Tile> TILE =
            INT.list().convert(tile -> List.of(tile.x(), tile.y()), parts -> new Tile(parts.get(0), parts.get(1)));
    public static final Codec<Handle> HANDLE = INT.list()
            .convert(
                    handle -> List.of(handle.slot(), handle.generation()),
                    parts -> new Handle(parts.get(0), parts.get(1)));
    public static final Codec<Direction> DIRECTION = Codec.ofEnum(Direction.class, direction -> switch (direction) {
        case NORTH -> "north";
        case EAST -> "east";
        case SOUTH -> "south";
        case WEST -> "west";
    });

    private Codecs() {}

    private static float number(JsonElement json) {
        if (!(Math.abs(json.getAsFloat()) <= MAX_MAGNITUDE)) {
            throw new JsonParseException("the number " + json.getAsFloat() + " is out of range");
        }
        return json.getAsFloat();
    }
}
