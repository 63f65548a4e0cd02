package dev.emberfen.game.sim.codec;

import com.google.gson.JsonElement;
import dev.emberfen.game.sim.state.BehaviourState;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Saves and loads one class of behaviour state. Its keys are part of the save format; the record's Java names are not.
 */
public record StateCodec<S extends BehaviourState>(Class<S> stateClass, Codec<S> codec) {
    public static <S extends BehaviourState> StateCodec<S> of(
            Class<S> stateClass, BiConsumer<S, FieldWriter> writer, Function<FieldReader, S> reader) {
        return new StateCodec<>(stateClass, Codec.ofFields(writer, reader));
    }

    public JsonElement write(BehaviourState state) {
        if (!stateClass.isInstance(state)) {
            throw new IllegalStateException(
                    "there is no codec for the state " + state.getClass().getName());
        }
        return codec.write(stateClass.cast(state));
    }
}
