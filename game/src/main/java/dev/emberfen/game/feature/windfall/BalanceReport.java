package dev.emberfen.game.feature.windfall;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What many rounds of the arcade came to, by bot and by tier. Tiers are counted from 0. */
public record BalanceReport(WindfallTables tables, List<BotRound> bouts) {
    public List<WindfallBot.Difficulty> skills() {
        return bouts.stream().map(BotRound::skill).distinct().toList();
    }

    public List<BotRound> of(WindfallBot.Difficulty skill) {
        return bouts.stream().filter(round -> round.skill() == skill).toList();
    }

    /** The value that this share of a bot's rounds are at or below. */
    public double quantile(WindfallBot.Difficulty skill, ToDoubleFunction<BotRound> measure, double share) {
        double[] sorted = of(skill).stream().mapToDouble(measure).sorted().toArray();
        return sorted[(int) Math.round(share * (sorted.length - 1))];
    }

    /** The share of a bot's rounds that got to a tier. */
    public double reached(WindfallBot.Difficulty skill, int tier) {
        return (double) stints(of(skill), tier).count() / of(skill).size();
    }

    /** The share of those that ended there. */
    public double fell(WindfallBot.Difficulty skill, int tier) {
        return of(skill).stream()
                .filter(round -> round.tiers().size() > tier)
                .mapToInt(round -> round.tiers().size() == tier + 1 && !round.survived() ? 1 : 0)
                .average()
                .orElse(0);
    }

    /** A mean over the rounds that got to a tier. */
    public double mean(WindfallBot.Difficulty skill, int tier, ToDoubleFunction<BotRound.TierResult> measure) {
        return stints(of(skill), tier).mapToDouble(measure).average().orElse(0);
    }

    /** How many props of some sort spawned in a tier, in all rounds. */
    public int spawned(int tier, Predicate<WindfallTables.PropRow> wanted) {
        return stints(bouts, tier)
                .flatMap(stint -> stint.spawned().entrySet().stream())
                .filter(each -> wanted.test(each.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    /** Of what spawned; 0 in a tier that no round got to. */
    public double share(int tier, WindfallTables.Category sort) {
        return (double) spawned(tier, prop -> prop.category() == sort) / Math.max(1, spawned(tier, prop -> true));
    }

    private static Stream<BotRound.TierResult> stints(List<BotRound> bouts, int tier) {
        return bouts.stream()
                .filter(round -> round.tiers().size() > tier)
                .map(round -> round.tiers().get(tier));
    }
}
