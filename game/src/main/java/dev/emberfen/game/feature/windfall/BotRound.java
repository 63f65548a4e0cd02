package dev.emberfen.game.feature.windfall;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * The result of one seeded round of Windfall, played headless by a bot.
 *
 * @param tiers those that it reached, in order
 */
public record BotRound(
        WindfallBot.Difficulty difficulty, float seconds, int score, boolean survived, List<TierResult> tiers) {
    /** What came of one tier: how long it lasted, the points made in it, and how many of each prop spawned. */
    public record TierResult(float seconds, int score, Map<WindfallTables.PropRow, Integer> spawned) {}

    /** Plays a round, stopping after {@code maxSeconds}. */
    public static BotRound of(Level level, WindfallBot.Difficulty skill, long seed, float maxSeconds) {
        Simulation sim = Simulation.seeded(level, seed);
        WindfallTables tables = Arena.of(sim.level()).orElseThrow().tables();
        WindfallBot bot = new WindfallBot(sim, skill);
        List<TierResult> tiers = new ArrayList<>();
        BooleanSupplier isRunning = () -> sim.outcome() == Outcome.PLAYING && sim.tick() < Ticks.of(maxSeconds);
        do {
            int from = sim.tick();
            int score = RoundState.of(sim).score();
            Map<WindfallTables.PropRow, Integer> spawned = new HashMap<>();
            while (isRunning.getAsBoolean() && RoundState.of(sim).tier() == tiers.size()) {
                sim.step(bot.next()).stream()
                        .filter(SimEvent.Spawned.class::isInstance)
                        .flatMap(event -> tables.propOf(event.thing().type()).stream())
                        .forEach(prop -> spawned.merge(prop, 1, Integer::sum));
            }
            tiers.add(new TierResult(
                    (sim.tick() - from) * Ticks.SECONDS, RoundState.of(sim).score() - score, spawned));
        } while (isRunning.getAsBoolean() || tiers.size() <= RoundState.of(sim).tier());
        return new BotRound(
                skill,
                sim.tick() * Ticks.SECONDS,
                RoundState.of(sim).score(),
                sim.outcome() != Outcome.DEFEATED,
                List.copyOf(tiers));
    }
}
