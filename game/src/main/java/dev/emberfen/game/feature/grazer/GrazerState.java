package dev.emberfen.game.feature.grazer;

import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.codec.Codec;
import dev.emberfen.game.sim.codec.Codecs;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.Posture;
import java.util.List;

/** A grazer's AI state. It makes its next decision at the tick {@code until}. */
public record GrazerState(Mood mood, int until, List<Tile> path, Tile home) implements BehaviourState {
    private static final Codec<Mood> MOOD = Codec.ofEnum(Mood.class, mood -> switch (mood) {
        case GRAZING -> "grazing";
        case AMBLING -> "ambling";
        case PANICKING -> "panicking";
        case CROSS -> "cross";
        case GREETING -> "greeting";
        case SLEEPING -> "sleeping";
    });

    static final StateCodec<GrazerState> CODEC = StateCodec.of(
            GrazerState.class,
            (state, out) -> out.put("mood", MOOD, state.mood)
                    .integer("until", state.until)
                    .list("path", Codecs.TILE, state.path)
                    .put("home", Codecs.TILE, state.home),
            in -> new GrazerState(
                    in.get("mood", MOOD),
                    in.integer("until"),
                    in.list("path", Codecs.TILE),
                    in.get("home", Codecs.TILE)));

    /** {@code CROSS} lasts from the end of a panic until the grazer is out of the water. */
    public enum Mood {
        GRAZING,
        AMBLING,
        PANICKING,
        CROSS,
        GREETING,
        SLEEPING
    }

    @Override
    public Posture posture() {
        return switch (mood) {
            case GRAZING -> Posture.FEEDING;
            case AMBLING -> Posture.IDLE;
            case PANICKING -> Posture.PANICKING;
            case CROSS -> Posture.SULKING;
            case GREETING -> Posture.GREETING;
            case SLEEPING -> Posture.SLEEPING;
        };
    }
}
