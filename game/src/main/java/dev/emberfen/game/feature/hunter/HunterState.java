package dev.emberfen.game.feature.hunter;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.codec.Codec;
import dev.emberfen.game.sim.codec.Codecs;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.Posture;
import java.util.List;
import java.util.Optional;

/**
 * A hunter's AI state.
 *
 * @param until the tick at which its stance ends, or it makes its next decision
 * @param stop how many stops of its route it has reached
 * @param target where it last saw the hero, or where its charge will end
 * @param harmlessUntil the tick before which its touch does nothing
 */
public record HunterState(
        Stance stance, int until, List<Tile> path, int stop, Vec3 target, int harmlessUntil, Post post)
        implements BehaviourState {
    private static final Codec<Stance> STANCE = Codec.ofEnum(Stance.class, stance -> switch (stance) {
        case PATROLLING -> "patrolling";
        case STARTLED -> "startled";
        case CHASING -> "chasing";
        case SEARCHING -> "searching";
        case WINDING_UP -> "winding-up";
        case CHARGING -> "charging";
        case DAZED -> "dazed";
    });

    static final StateCodec<HunterState> CODEC = StateCodec.of(
            HunterState.class,
            (state, out) -> out.put("stance", STANCE, state.stance)
                    .integer("until", state.until)
                    .list("path", Codecs.TILE, state.path)
                    .integer("stop", state.stop)
                    .vector("target", state.target)
                    .integer("harmlessUntil", state.harmlessUntil)
                    .put("post", Codecs.TILE, state.post.tile())
                    .number("postFacing", state.post.facing()),
            in -> new HunterState(
                    in.get("stance", STANCE),
                    in.integer("until"),
                    in.list("path", Codecs.TILE),
                    in.integer("stop"),
                    in.vector("target"),
                    in.integer("harmlessUntil"),
                    new Post(in.get("post", Codecs.TILE), in.number("postFacing"))));

    /** Where it stands guard, and the way that it looks from there. */
    public record Post(Tile tile, float facing) {}

    /** The states of its state machine. */
    public enum Stance {
        PATROLLING,
        STARTLED,
        CHASING,
        SEARCHING,
        WINDING_UP,
        CHARGING,
        DAZED
    }

    @Override
    public Posture posture() {
        return switch (stance) {
            case PATROLLING -> Posture.IDLE;
            case STARTLED -> Posture.STARTLED;
            case CHASING -> Posture.CHASING;
            case SEARCHING -> Posture.SEARCHING;
            case WINDING_UP -> Posture.WINDING_UP;
            case CHARGING -> Posture.CHARGING;
            case DAZED -> Posture.DAZED;
        };
    }

    @Override
    public Optional<String> searchFact() {
        return Optional.of(stance.name());
    }

    HunterState withStance(Stance next, int end) {
        return new HunterState(next, end, List.of(), stop, target, harmlessUntil, post);
    }

    HunterState until(int end) {
        return new HunterState(stance, end, path, stop, target, harmlessUntil, post);
    }

    HunterState withPath(List<Tile> way) {
        return way.equals(path) ? this : new HunterState(stance, until, way, stop, target, harmlessUntil, post);
    }

    HunterState withTarget(Vec3 point) {
        return new HunterState(stance, until, path, stop, point, harmlessUntil, post);
    }

    HunterState forNextStop() {
        return new HunterState(stance, until, path, stop + 1, target, harmlessUntil, post);
    }

    HunterState harmlessUntil(int tick) {
        return new HunterState(stance, until, path, stop, target, tick, post);
    }
}
