package dev.emberfen.game.feature.windfall;

import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.codec.Codec;
import dev.emberfen.game.sim.codec.Codecs;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourState;
import java.util.List;

/**
 * The state of a round, which the thing with the behaviour {@link Weather} holds.
 *
 * @param tier counted from 0; it never goes back down
 * @param due the tick of the next prop
 * @param phasedUntil the tick until which harmful props pass through the hero
 * @param hastenedUntil the tick until which the hero walks faster
 */
public record RoundState(
        int score, int tier, int due, Gust gust, int phasedUntil, int hastenedUntil, List<Lease> leftovers)
        implements BehaviourState {
    static final RoundState INITIAL = new RoundState(0, 0, 0, new Gust(0, 0, Direction.EAST, 0), 0, 0, List.of());

    private static final int MAX_TIER = 999;

    private static final Codec<Gust> GUST = Codec.ofFields(
            (gust, out) -> out.integer("from", gust.from())
                    .integer("until", gust.until())
                    .put("way", Codecs.DIRECTION, gust.direction())
                    .number("force", gust.force()),
            in -> new Gust(
                    in.integer("from"), in.integer("until"), in.get("way", Codecs.DIRECTION), in.number("force")));

    private static final Codec<Lease> LEASE = Codec.ofFields(
            (lease, out) -> out.integer("thing", lease.thing()).integer("until", lease.until()),
            in -> new Lease(in.integer("thing"), in.integer("until")));

    static final StateCodec<RoundState> CODEC = StateCodec.of(
            RoundState.class,
            (state, out) -> out.integer("score", state.score)
                    .integer("tier", state.tier)
                    .integer("due", state.due)
                    .put("gust", GUST, state.gust)
                    .integer("phased", state.phasedUntil)
                    .integer("hastened", state.hastenedUntil)
                    .list("leases", LEASE, state.leftovers),
            in -> new RoundState(
                    in.integer("score"),
                    (int) in.number("tier", 0, MAX_TIER),
                    in.integer("due"),
                    in.get("gust", GUST),
                    in.integer("phased"),
                    in.integer("hastened"),
                    in.list("leases", LEASE)));

    /** The current or next gust, which blows from the tick {@code from} to the tick {@code until}. */
    public record Gust(int from, int until, Direction direction, float force) {
        public boolean blowsAt(int tick) {
            return tick >= from && tick < until;
        }
    }

    /** Something that a prop has left behind, and the tick at which it goes. */
    public record Lease(int thing, int until) {}

    /** Only for a level that is a round. */
    public static RoundState of(SimView round) {
        return round.activeThings().stream()
                .filter(thing -> thing.type().has(Weather.class))
                .findFirst()
                .orElseThrow()
                .state(RoundState.class);
    }

    RoundState withScore(int points, int reached) {
        return new RoundState(points, reached, due, gust, phasedUntil, hastenedUntil, leftovers);
    }

    RoundState dueAt(int tick) {
        return new RoundState(score, tier, tick, gust, phasedUntil, hastenedUntil, leftovers);
    }

    RoundState withGust(Gust next) {
        return new RoundState(score, tier, due, next, phasedUntil, hastenedUntil, leftovers);
    }

    RoundState withPowers(int phasedUntil, int hastenedUntil) {
        return new RoundState(score, tier, due, gust, phasedUntil, hastenedUntil, leftovers);
    }

    RoundState withLeftovers(List<Lease> held) {
        return new RoundState(score, tier, due, gust, phasedUntil, hastenedUntil, held);
    }
}
