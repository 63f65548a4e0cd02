package dev.emberfen.game.cli;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.level.Cutscene;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Visit;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.session.flow.Adventure;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.flow.Progress;
import dev.emberfen.game.session.save.Mark;
import dev.emberfen.game.session.save.Save;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine;

/** The options that say how a region is found by the commands that look at one. */
final class VisitOptions {
    @CommandLine.Option(
            names = "--won",
            paramLabel = "N",
            description = "Show a region as it is once the pack's first N levels are won (default: all).")
    Optional<Integer> won = Optional.empty();

    @CommandLine.Option(names = "--from", paramLabel = "X,Y", description = "Start a region's hero on this tile.")
    Optional<String> from = Optional.empty();

    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    CommandLine.Model.CommandSpec command = CommandLine.Model.CommandSpec.create();

    /** The scenes that are due by then have been seen, up to the one that is to be shown. */
    Level applyTo(PackCache.LocatedLevel located, Optional<String> scene) {
        Level level = located.read();
        if (won.isEmpty() && from.isEmpty() && !level.isRegion()) {
            return level;
        } else if (!level.isRegion()) {
            throw wrong("--won and --from are for a region");
        }
        Optional<Tile> start = from.map(word -> tile(word, level.terrain()));
        Campaign campaign = Campaign.of(located.pack(), new Findings());
        List<String> ids = located.pack().levelIds().stream()
                .limit(Math.max(0, won.orElse(Integer.MAX_VALUE)))
                .toList();
        List<Mark> marks = new ArrayList<>(List.of(Mark.reached(level)));
        Function<List<Mark>, Visit> visit = earned -> new Adventure(
                        campaign, new Progress(campaign, new Save(ids, List.of(), level, List.of(), List.of(), earned)))
                .visit(level, start, start)
                .visit();
        for (Cutscene each : level.scenes()) {
            if (scene.map(Names::key).equals(Optional.of(Names.key(each.name().name())))) {
                break;
            } else if (each.isDue(visit.apply(marks))) {
                marks.add(Mark.scene(each));
            }
        }
        return level.visiting(visit.apply(marks));
    }

    private Tile tile(String word, Terrain terrain) {
        return terrain.tiles().stream()
                .filter(tile -> tile.toString().equals(word.replace(" ", ""))
                        && !terrain.ground(tile).isGap())
                .findFirst()
                .orElseThrow(() -> wrong("--from must be a tile with ground, such as 3,4"));
    }

    private CommandLine.ParameterException wrong(String message) {
        return new CommandLine.ParameterException(command.commandLine(), message);
    }
}
