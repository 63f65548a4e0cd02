package dev.emberfen.game.cli;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.app.ScreenshotApp;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.scene.ScenePlayer;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.solver.bot.Bot;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;

/** The {@code shot} command: saves a screenshot of a level. */
@CommandLine.Command(name = "shot", description = "Save a picture of a level. It needs a display, but shows no window.")
final class ShotCommand extends Subcommand {
    private static final Pattern SIZE = Pattern.compile("(\\d{2,4})[xX\u00d7](\\d{2,4})");
    private static final int SHORTEST_SIDE = 16;
    private static final int MAX_SIDE = 4096;
    /** So that what a steady source lights, wets or powers is shown as a player first sees it. */
    private static final double SETTLING_SECONDS = 1;

    @CommandLine.Mixin
    LevelArgument level = new LevelArgument();

    @CommandLine.Option(names = "--out", paramLabel = "FILE.png", required = true, description = "Where to save it.")
    Path out = Path.of("");

    @CommandLine.Option(
            names = "--at",
            paramLabel = "SECONDS",
            description = "How far into the solution (default: the hero stands for a second).")
    Optional<Double> at = Optional.empty();

    @CommandLine.Option(names = "--size", paramLabel = "WxH", description = "In pixels (default: ${DEFAULT-VALUE}).")
    String size = "1600x900";

    @CommandLine.Mixin
    ScriptOption script = new ScriptOption();

    @CommandLine.Mixin
    VisitOptions visit = new VisitOptions();

    @CommandLine.Option(
            names = "--scene",
            paramLabel = "NAME",
            description = "Show this scene of a region, --at a moment of it.")
    Optional<String> scene = Optional.empty();

    @Override
    void run(PackCache packCache, Report report) {
        int ticks = ticks("--at", at.orElse(SETTLING_SECONDS));
        Matcher sides = SIZE.matcher(size);
        int width = sides.matches() ? Integer.parseInt(sides.group(1)) : 0;
        int height = sides.matches() ? Integer.parseInt(sides.group(2)) : 0;
        if (Math.min(width, height) < SHORTEST_SIDE || Math.max(width, height) > MAX_SIDE) {
            throw wrongUsage("--size must be like 1600x900, with each side from 16 to 4096");
        }
        OutputFile file = new OutputFile(out, OutputFile.Kind.PICTURE);
        Level shown = visit.applyTo(level.locate(packCache), scene);
        Optional<ScenePlayer> player = scene.map(name -> new ScenePlayer(
                shown,
                shown.scenes().stream()
                        .filter(each -> Names.key(each.name().name()).equals(Names.key(name)))
                        .findFirst()
                        .orElseThrow(() -> wrongUsage(Names.unknown(
                                "scene",
                                name,
                                shown.scenes().stream()
                                        .map(each -> each.name().name())
                                        .toList())))));
        Simulation sim = player.map(ScenePlayer::sim).orElseGet(() -> new Simulation(shown));
        Optional<Bot> bot =
                script.of(sim.level()).filter(any -> at.isPresent()).map(solution -> new Bot(sim, solution));
        ScreenshotApp app = new ScreenshotApp(
                        sim,
                        level.locate(packCache).pack().theme(sim.level()),
                        bot,
                        ticks,
                        width,
                        height,
                        Assets.find())
                .following(visit.from.isPresent());
        file.write(ShotPng.encode(player.map(app::playing).orElse(app).take()));
        player.ifPresent(played -> played.faults().forEach(report.findings::add));
        bot.flatMap(Bot::failure).ifPresent(report.findings::add);
        report.print("wrote " + out);
        report.json.addProperty("file", out.toString());
        report.json.addProperty("width", width);
        report.json.addProperty("height", height);
    }
}
