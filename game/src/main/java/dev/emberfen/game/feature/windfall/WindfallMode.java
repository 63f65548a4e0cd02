package dev.emberfen.game.feature.windfall;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.thing.FeatureTables;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.ScoredMode;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Command;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Registers Windfall as a game mode, with its three CSV tables. */
public record WindfallMode() implements ScoredMode, FeatureTables {
    @Override
    public List<Table> tables() {
        return List.of(WindfallTablesReader.PROPS, WindfallTablesReader.SPAWNERS, WindfallTablesReader.TIERS);
    }

    @Override
    public Optional<WindfallTables> read(
            List<Path> folders, Map<String, ThingType> things, RuleTable table, Findings warnings) {
        return new WindfallTablesReader(folders, things, table, warnings).read();
    }

    @Override
    public boolean covers(Level level) {
        return Arena.isRound(level);
    }

    @Override
    public List<Diagnostic> check(Level level) {
        return Arena.of(level).orElseThrow().faults();
    }

    @Override
    public Standing standing(SimView round) {
        RoundState state = RoundState.of(round);
        return new Standing(state.score(), state.tier() + 1);
    }

    @Override
    public Supplier<Command> demoPlayer(SimView round) {
        return new WindfallBot(round, WindfallBot.Difficulty.GOOD)::next;
    }
}
