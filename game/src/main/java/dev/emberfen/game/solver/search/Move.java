package dev.emberfen.game.solver.search;

import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.level.Target;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.util.List;
import java.util.Optional;

/**
 * One move that the search can try: an action, with any walk that it needs first.
 *
 * @param similarityKey a key shared by similar moves: the action, its target and what is carried, with their states, wherever
 *     they are
 */
public record Move(String similarityKey, List<Script.ScriptLine> lines) {
    /** No single move of a level that fits a screen takes longer. */
    private static final int MAX_TICKS = Ticks.of(20);

    static final int SOAK_SECONDS = 1;
    private static final Place NOWHERE = new Place("", 0);

    /** Returns whether it could be done. */
    public boolean play(Simulation sim) {
        Bot bot = new Bot(sim, new Script("", lines), true);
        int end = sim.tick() + MAX_TICKS;
        for (Optional<Command> command = bot.next(); command.isPresent() && sim.tick() < end; command = bot.next()) {
            bot.observe(sim.step(command.get()));
        }
        return bot.failure().isEmpty() && sim.tick() < end;
    }

    public boolean walksToExit(Simulation sim) {
        return lines.size() == 1
                && lines.get(0).step() instanceof Step.Walk walk
                && walk.to() instanceof Target.At at
                && sim.thingsOn(at.tile()).stream()
                        .anyMatch(thing -> thing.type().has(Behaviour.Exit.class));
    }

    boolean isSoak() {
        return lines.get(lines.size() - 1).equals(waiting(SOAK_SECONDS));
    }

    boolean isWait() {
        return lines.get(lines.size() - 1).step() instanceof Step.Wait;
    }

    static Script.ScriptLine walk(Tile tile) {
        return new Script.ScriptLine(new Step.Walk(new Target.At(tile)), "walk " + tile, NOWHERE);
    }

    static Script.ScriptLine push(Direction way) {
        return push(way, 1);
    }

    static Script.ScriptLine push(Direction way, int tiles) {
        return new Script.ScriptLine(
                new Step.Push(way, tiles), "push " + way + (tiles == 1 ? "" : " " + tiles), NOWHERE);
    }

    static Script.ScriptLine use(Action action, Tile tile) {
        return use(action, "", new Target.At(tile));
    }

    static Script.ScriptLine use(Action action, String skill, Target target) {
        return new Script.ScriptLine(
                new Step.Use(action, skill, target),
                (Names.key(action.name()) + " " + skill).strip() + " " + target,
                NOWHERE);
    }

    static Script.ScriptLine cast(Skill skill, Tile tile) {
        return use(Action.CAST, skill.name(), new Target.At(tile));
    }

    static Script.ScriptLine waiting(int seconds) {
        return waitingHalves(2 * seconds);
    }

    static Script.ScriptLine waitingHalves(int halves) {
        return new Script.ScriptLine(
                new Step.Wait(halves / 2f), "wait " + halves / 2 + (halves % 2 == 0 ? "" : ".5"), NOWHERE);
    }
}
