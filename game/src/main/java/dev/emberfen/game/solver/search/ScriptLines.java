package dev.emberfen.game.solver.search;

import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.level.Target;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;

/** Makes the lines of a script, with the text that a level's file would have for them. */
final class ScriptLines {
    private static final Place NOWHERE = new Place("", 0);

    private ScriptLines() {}

    static Script.ScriptLine of(Step step) {
        return new Script.ScriptLine(step, textOf(step), NOWHERE);
    }

    /** A line whose step is all that is wanted. */
    static Script.ScriptLine untitled(Step step) {
        return new Script.ScriptLine(step, "", NOWHERE);
    }

    private static String textOf(Step step) {
        if (step instanceof Step.Walk walk) {
            return "walk " + walk.to();
        } else if (step instanceof Step.Push push) {
            return "push " + push.direction() + (push.tiles() == 1 ? "" : " " + push.tiles());
        } else if (step instanceof Step.Use use) {
            return (Names.key(use.action().name()) + " " + use.skill()).strip() + " " + use.target();
        }
        int halves = Math.round(2 * ((Step.Wait) step).seconds());
        return "wait " + halves / 2 + (halves % 2 == 0 ? "" : ".5");
    }

    static Script.ScriptLine walk(Tile tile) {
        return of(new Step.Walk(new Target.At(tile)));
    }

    static Script.ScriptLine push(Direction way) {
        return push(way, 1);
    }

    static Script.ScriptLine push(Direction way, int tiles) {
        return of(new Step.Push(way, tiles));
    }

    static Script.ScriptLine use(Action action, Tile tile) {
        return use(action, "", new Target.At(tile));
    }

    static Script.ScriptLine use(Action action, String skill, Target target) {
        return of(new Step.Use(action, skill, target));
    }

    static Script.ScriptLine waiting(int seconds) {
        return waitingHalves(2 * seconds);
    }

    static Script.ScriptLine waitingHalves(int halves) {
        return of(new Step.Wait(halves / 2f));
    }
}
