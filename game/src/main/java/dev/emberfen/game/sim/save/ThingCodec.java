package dev.emberfen.game.sim.save;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.codec.Codecs;
import dev.emberfen.game.sim.codec.FieldReader;
import dev.emberfen.game.sim.codec.FieldWriter;
import dev.emberfen.game.sim.effect.Spawner;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.StateFactory;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes a thing, and reads it back under the current rules. If its type has since been given another behaviour, body
 * or model, that part is reset.
 */
record ThingCodec(Level level) {
    JsonObject write(Thing thing) {
        JsonObject states = new JsonObject();
        for (int index = 0; index < thing.states().size(); index++) {
            Behaviour behaviour = thing.type().behaviours().get(index);
            states.add(
                    features().typeOf(behaviour).name(),
                    CoreCodecs.stateCodecOf(behaviour, features())
                            .write(thing.states().get(index)));
        }
        JsonObject json = new FieldWriter(new JsonObject())
                .integer("id", thing.id())
                .text("type", thing.type().name())
                .put("handle", Codecs.HANDLE, thing.handle())
                .vector("position", thing.position())
                .number("facing", thing.facing())
                .put("motion", MotionCodec.MOTION, thing.motion())
                .put("health", CoreCodecs.HEALTH, thing.health())
                .text("model", thing.model())
                .json();
        if (!states.isEmpty()) {
            json.add("states", states);
        }
        return json;
    }

    /** {@code tick} is that of its keyframe. */
    Thing read(JsonObject json, int tick) {
        FieldReader in = new FieldReader(json);
        int id = in.integer("id");
        ThingType type = typeOf(id, in.text("type"));
        Vec3 position = in.vector("position");
        float facing = in.number("facing");
        List<BehaviourState> states = new ArrayList<>(StateFactory.startStates(
                type, features(), new StateFactory.Spawn(Tile.at(position), facing, tick, bound -> 0)));
        JsonObject stored = json.has("states") ? json.getAsJsonObject("states") : new JsonObject();
        for (int index = 0; index < states.size(); index++) {
            Behaviour behaviour = type.behaviours().get(index);
            JsonElement state = stored.get(features().typeOf(behaviour).name());
            if (state != null) {
                states.set(
                        index,
                        CoreCodecs.stateCodecOf(behaviour, features()).codec().read(state));
            }
        }
        return new Thing(
                id,
                type,
                in.get("handle", Codecs.HANDLE),
                position,
                facing,
                compatibleMotion(in.get("motion", MotionCodec.MOTION), type, facing),
                List.copyOf(states),
                in.get("health", CoreCodecs.HEALTH),
                // What has been taken may have left nothing to see.
                level.rules().models().names().contains(in.text("model"))
                                || (in.text("model").isEmpty()
                                        && states.stream().anyMatch(BehaviourState::isTaken))
                        ? in.text("model")
                        : Spawner.modelFor(type, Tile.at(position)));
    }

    private FeatureSet features() {
        return level.rules().features();
    }

    /** A thing that the level placed gets its type from the placement, which may override settings. */
    private ThingType typeOf(int id, String name) {
        if (!level.rules().things().containsKey(name)) {
            throw new JsonParseException("the rules have no thing \"" + name + "\"");
        }
        ThingType type = id >= 0 && id < level.placements().size()
                ? level.placements().get(id).type()
                : level.rules().thing(name);
        if (!type.name().equals(name)) {
            throw new JsonParseException("there was a " + name + " where the level now has a " + type);
        }
        return type;
    }

    private static Motion compatibleMotion(Motion stored, ThingType type, float facing) {
        Motion usual = Spawner.motionOf(type, facing);
        boolean fits = switch (stored.kind()) {
            case SLIDING -> true;
            case WALKING, LOOSE -> stored.kind() == usual.kind();
            case FALLING -> usual.kind() == Motion.Kind.FIXED;
            case CARRIED -> usual.kind() == Motion.Kind.LOOSE;
            case FIXED -> usual.kind() != Motion.Kind.WALKING;
            case FLYING -> type.has(Behaviour.Flier.class);
        };
        return fits ? stored : usual;
    }
}
