package dev.emberfen.game.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.check.PackCheck;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.feature.windfall.BalanceReport;
import dev.emberfen.game.feature.windfall.BotRound;
import dev.emberfen.game.feature.windfall.WindfallBot;
import dev.emberfen.game.feature.windfall.WindfallTables;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.sim.state.Ticks;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;

/** The {@code balance} command: plays Windfall with bots, and reports statistics for each tier. */
@CommandLine.Command(
        name = "balance",
        description = "Play seeded rounds of Windfall with bots, and report on each tier.")
final class BalanceCommand extends Subcommand {
    @CommandLine.Parameters(
            paramLabel = "DIR",
            arity = "0..1",
            description = "A pack with Windfall's tables (default: Windfall).")
    Optional<Path> folder = Optional.empty();

    @CommandLine.Option(names = "--games", paramLabel = "N", description = "Rounds for each bot (default: 20).")
    int games = 20;

    @CommandLine.Option(names = "--seed", paramLabel = "N", description = "The first round's seed (default: 1).")
    long seed = 1;

    @CommandLine.Option(
            names = "--seconds",
            paramLabel = "N",
            description = "When to stop a round that is still going (default: 600).")
    double seconds = 600;

    @CommandLine.Option(names = "--out", paramLabel = "FILE.html", description = "Also write a page of charts.")
    Optional<Path> out = Optional.empty();

    @Override
    void run(PackCache packCache, Report report) {
        if (games < 1 || games > 10_000) {
            throw wrongUsage("--games must be from 1 to 10000");
        }
        Optional<OutputFile> page = out.map(file -> new OutputFile(file, OutputFile.Kind.BALANCE));
        float longest = ticks("--seconds", seconds) * Ticks.SECONDS;
        Pack pack = packCache.pack(
                folder.orElseGet(() -> PackCache.shortened(Assets.find().windfall())));
        Level level = pack.levelIds().stream()
                .map(pack::level)
                .filter(Level::isScored)
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "bad-value",
                        new Place(pack.folder().toString(), 0),
                        "this pack has no props.csv, or no level with a thing whose behaviour is \"weather\""));
        new PackCheck(Assets.find(), Features.ALL, report.findings).level(level);
        report.findings.failOnErrors();
        List<WindfallBot.Difficulty> difficulties = List.of(WindfallBot.Difficulty.values());
        List<BotRound> rounds = new ArrayList<>();
        for (BotRound round : ParallelJobs.each(
                IntStream.range(0, games * difficulties.size()).boxed().toList(),
                round -> BotRound.of(level, difficulties.get(round / games), seed + round % games, longest))) {
            rounds.add(round);
            report.progress("played " + rounds.size() + " of " + games * difficulties.size());
        }
        report.progress("");
        BalanceReport balance =
                new BalanceReport(level.rules().data(WindfallTables.class).orElseThrow(), rounds);
        report.json.addProperty("games", games);
        printBots(balance, report);
        printTiers(balance, report);
        page.ifPresent(file -> {
            file.write(new BalancePage(pack.name(), balance).html().getBytes(StandardCharsets.UTF_8));
            report.json.addProperty("file", file.path().toString());
            report.print("wrote " + file.path());
        });
    }

    private static void printBots(BalanceReport balance, Report report) {
        JsonArray bots = new JsonArray();
        report.print("bot     seconds (least, median, most)   median score   reached the last tier");
        for (WindfallBot.Difficulty difficulty : balance.difficulties()) {
            JsonObject bot = new JsonObject();
            double last = balance.reached(difficulty, balance.tables().tiers().size() - 1);
            bot.addProperty("bot", Names.key(difficulty.name()));
            bot.addProperty("seconds", rounded(balance.quantile(difficulty, BotRound::seconds, 0.5)));
            bot.addProperty("shortest", rounded(balance.quantile(difficulty, BotRound::seconds, 0)));
            bot.addProperty("longest", rounded(balance.quantile(difficulty, BotRound::seconds, 1)));
            bot.addProperty("score", balance.quantile(difficulty, BotRound::score, 0.5));
            bot.addProperty("lastTier", rounded(last));
            bots.add(bot);
            report.print(String.format(
                    Locale.ROOT,
                    "%-6s %15.0f %7.0f %6.0f %14.0f %22.0f%%",
                    Names.key(difficulty.name()),
                    bot.get("shortest").getAsDouble(),
                    bot.get("seconds").getAsDouble(),
                    bot.get("longest").getAsDouble(),
                    bot.get("score").getAsDouble(),
                    100 * last));
        }
        report.json.add("bots", bots);
    }

    private static void printTiers(BalanceReport balance, Report report) {
        JsonArray tiers = new JsonArray();
        List<WindfallBot.Difficulty> moving = balance.difficulties().stream()
                .filter(difficulty -> difficulty != WindfallBot.Difficulty.STILL)
                .toList();
        report.print(
                "\nFor each bot: the share of its rounds that reached the tier, and the mean seconds and points in it.");
        report.print("tier speed  props helpful harmful random"
                + moving.stream()
                        .map(difficulty -> String.format("%17s", Names.key(difficulty.name())))
                        .collect(Collectors.joining()));
        for (int index = 0; index < balance.tables().tiers().size(); index++) {
            JsonObject tier = tier(balance, index);
            StringBuilder line = new StringBuilder(String.format(
                    Locale.ROOT,
                    "%4d %5.2f %6d %6.0f%% %6.0f%% %5.0f%%",
                    index + 1,
                    tier.get("speed").getAsDouble(),
                    tier.get("spawned").getAsInt(),
                    100 * tier.get("helpful").getAsDouble(),
                    100 * tier.get("harmful").getAsDouble(),
                    100 * tier.get("random").getAsDouble()));
            for (WindfallBot.Difficulty difficulty : moving) {
                line.append(String.format(
                        Locale.ROOT,
                        "%6.0f%% %3.0fs %4.0f",
                        100 * balance.reached(difficulty, index),
                        balance.mean(difficulty, index, BotRound.TierResult::seconds),
                        balance.mean(difficulty, index, BotRound.TierResult::score)));
            }
            report.print(line.toString());
            tiers.add(tier);
        }
        report.json.add("tiers", tiers);
    }

    private static JsonObject tier(BalanceReport balance, int index) {
        JsonObject tier = new JsonObject();
        tier.addProperty("tier", index + 1);
        tier.addProperty("speed", rounded(balance.tables().tier(index).speed()));
        Stream.of(WindfallTables.Category.values())
                .forEach(category ->
                        tier.addProperty(Names.key(category.name()), rounded(balance.share(index, category))));
        tier.addProperty("spawned", balance.spawned(index, prop -> true));
        JsonObject props = new JsonObject();
        balance.tables().props().forEach(prop -> props.addProperty(prop.thing(), balance.spawned(index, prop::equals)));
        tier.add("props", props);
        JsonObject bots = new JsonObject();
        for (WindfallBot.Difficulty difficulty : balance.difficulties()) {
            JsonObject bot = new JsonObject();
            bot.addProperty("reached", rounded(balance.reached(difficulty, index)));
            bot.addProperty("fell", rounded(balance.defeatRate(difficulty, index)));
            bot.addProperty("seconds", rounded(balance.mean(difficulty, index, BotRound.TierResult::seconds)));
            bot.addProperty("score", rounded(balance.mean(difficulty, index, BotRound.TierResult::score)));
            bots.add(Names.key(difficulty.name()), bot);
        }
        tier.add("bots", bots);
        return tier;
    }

    private static double rounded(double value) {
        return Math.round(value * 10_000) / 10_000.0;
    }
}
