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
 * @param phased the tick until which harmful props pass through the hero
 * @param hastened the tick until which the hero walks faster
 */
public record RoundState(int score, int tier, int due, Gust gust, int phased, int hastened, List<Lease> leases)
        implements BehaviourState {
    static final RoundState FRESH = new RoundState(0, 0, 0, new Gust(0, 0, Direction.EAST, 0), 0, 0, List.of());

    private static final int MAX_TIER = 999;

    private static final Codec<Gust> GUST = Codec.ofFields(
            (gust, out) -> out.whole("from", gust.from())
                    .whole("until", gust.until())
                    .put("way", Codecs.DIRECTION, gust.way())
                    .number("force", gust.force()),
            in -> new Gust(in.whole("from"), in.whole("until"), in.get("way", Codecs.DIRECTION), in.number("force")));

    private static final Codec<Lease> LEASE = Codec.ofFields(
            (lease, out) -> out.whole("thing", lease.thing()).whole("until", lease.until()),
            in -> new Lease(in.whole("thing"), in.whole("until")));

    static final StateCodec<RoundState> CODEC = StateCodec.of(
            RoundState.class,
            (state, out) -> out.whole("score", state.score)
                    .whole("tier", state.tier)
                    .whole("due", state.due)
                    .put("gust", GUST, state.gust)
                    .whole("phased", state.phased)
                    .whole("hastened", state.hastened)
                    .list("leases", LEASE, state.leases),
            in -> new RoundState(
                    in.whole("score"),
                    (int) in.number("tier", 0, MAX_TIER),
                    in.whole("due"),
                    in.get("gust", GUST),
                    in.whole("phased"),
                    in.whole("hastened"),
                    in.list("leases", LEASE)));

    /** The current or next gust, which blows from the tick {@code from} to the tick {@code until}. */
    public record Gust(int from, int until, Direction way, float force) {
        public boolean blowsAt(int tick) {
            return tick >= from && tick < until;
        }
    }

    /** Something that a prop has left behind, and the tick at which it goes. */
    public record Lease(int thing, int until) {}

    /** Only for a level that is a round. */
    public static RoundState of(SimView round) {
        return round.moving().stream()
                .filter(thing -> thing.type().has(Weather.class))
                .findFirst()
                .orElseThrow()
                .state(RoundState.class);
    }

    RoundState scoring(int points, int reached) {
        return new RoundState(points, reached, due, gust, phased, hastened, leases);
    }

    RoundState dueAt(int tick) {
        return new RoundState(score, tier, tick, gust, phased, hastened, leases);
    }

    RoundState awaiting(Gust next) {
        return new RoundState(score, tier, due, next, phased, hastened, leases);
    }

    RoundState powered(int phasedUntil, int hastenedUntil) {
        return new RoundState(score, tier, due, gust, phasedUntil, hastenedUntil, leases);
    }

    RoundState leasing(List<Lease> held) {
        return new RoundState(score, tier, due, gust, phased, hastened, held);
    }
}
