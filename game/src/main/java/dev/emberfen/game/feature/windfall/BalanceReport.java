package dev.emberfen.game.feature.windfall;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Statistics over many bot rounds of Windfall, by difficulty and by tier. Tiers are counted from 0. */
public record BalanceReport(WindfallTables tables, List<BotRound> rounds) {
    public List<WindfallBot.Difficulty> difficulties() {
        return rounds.stream().map(BotRound::difficulty).distinct().toList();
    }

    public List<BotRound> of(WindfallBot.Difficulty difficulty) {
        return rounds.stream().filter(round -> round.difficulty() == difficulty).toList();
    }

    /** The value that this share of a bot's rounds are at or below. */
    public double quantile(WindfallBot.Difficulty difficulty, ToDoubleFunction<BotRound> measure, double share) {
        double[] sorted = of(difficulty).stream().mapToDouble(measure).sorted().toArray();
        return sorted[(int) Math.round(share * (sorted.length - 1))];
    }

    /** The share of a bot's rounds that got to a tier. */
    public double reached(WindfallBot.Difficulty difficulty, int tier) {
        return (double) tierResults(of(difficulty), tier).count()
                / of(difficulty).size();
    }

    /** Of the rounds that got to a tier, the share that ended in defeat there. */
    public double defeatRate(WindfallBot.Difficulty difficulty, int tier) {
        return of(difficulty).stream()
                .filter(round -> round.tiers().size() > tier)
                .mapToInt(round -> round.tiers().size() == tier + 1 && !round.survived() ? 1 : 0)
                .average()
                .orElse(0);
    }

    /** A mean over the rounds that got to a tier. */
    public double mean(WindfallBot.Difficulty difficulty, int tier, ToDoubleFunction<BotRound.TierResult> measure) {
        return tierResults(of(difficulty), tier).mapToDouble(measure).average().orElse(0);
    }

    /** How many matching props spawned in a tier, over all rounds. */
    public int spawned(int tier, Predicate<WindfallTables.PropRow> wanted) {
        return tierResults(rounds, tier)
                .flatMap(result -> result.spawned().entrySet().stream())
                .filter(each -> wanted.test(each.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    /** A category's share of the props spawned in a tier; 0 if no round got to it. */
    public double share(int tier, WindfallTables.Category category) {
        return (double) spawned(tier, prop -> prop.category() == category) / Math.max(1, spawned(tier, prop -> true));
    }

    private static Stream<BotRound.TierResult> tierResults(List<BotRound> bouts, int tier) {
        return bouts.stream()
                .filter(round -> round.tiers().size() > tier)
                .map(round -> round.tiers().get(tier));
    }
}
