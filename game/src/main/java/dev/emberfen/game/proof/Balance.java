package dev.emberfen.game.proof;

import dev.emberfen.game.content.Arcade;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What many rounds of the arcade came to, by bot and by tier. Tiers are counted from 0. */
public record Balance(Arcade arcade, List<Bout> bouts) {
    public List<Catcher.Skill> skills() {
        return bouts.stream().map(Bout::skill).distinct().toList();
    }

    public List<Bout> of(Catcher.Skill skill) {
        return bouts.stream().filter(bout -> bout.skill() == skill).toList();
    }

    /** The value that this share of a bot's rounds are at or below. */
    public double quantile(Catcher.Skill skill, ToDoubleFunction<Bout> measure, double share) {
        double[] sorted = of(skill).stream().mapToDouble(measure).sorted().toArray();
        return sorted[(int) Math.round(share * (sorted.length - 1))];
    }

    /** The share of a bot's rounds that got to a tier. */
    public double reached(Catcher.Skill skill, int tier) {
        return (double) stints(of(skill), tier).count() / of(skill).size();
    }

    /** The share of those that ended there. */
    public double fell(Catcher.Skill skill, int tier) {
        return of(skill).stream()
                .filter(bout -> bout.tiers().size() > tier)
                .mapToInt(bout -> bout.tiers().size() == tier + 1 && !bout.survived() ? 1 : 0)
                .average()
                .orElse(0);
    }

    /** A mean over the rounds that got to a tier. */
    public double mean(Catcher.Skill skill, int tier, ToDoubleFunction<Bout.Stint> measure) {
        return stints(of(skill), tier).mapToDouble(measure).average().orElse(0);
    }

    /** How many props of some sort spawned in a tier, in all rounds. */
    public int spawned(int tier, Predicate<Arcade.Prop> wanted) {
        return stints(bouts, tier)
                .flatMap(stint -> stint.spawned().entrySet().stream())
                .filter(each -> wanted.test(each.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    /** Of what spawned; 0 in a tier that no round got to. */
    public double share(int tier, Arcade.Sort sort) {
        return (double) spawned(tier, prop -> prop.sort() == sort) / Math.max(1, spawned(tier, prop -> true));
    }

    private static Stream<Bout.Stint> stints(List<Bout> bouts, int tier) {
        return bouts.stream()
                .filter(bout -> bout.tiers().size() > tier)
                .map(bout -> bout.tiers().get(tier));
    }
}
