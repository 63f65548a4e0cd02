package dev.emberfen.game.content.level;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.content.thing.FeaturePart;
import java.util.List;

/** A game mode that makes a level a scored round instead of a puzzle, so that it needs no exit and no solution. */
public interface LevelMode extends FeaturePart {
    boolean covers(Level level);

    /** The errors and warnings for a level in this mode. */
    List<Diagnostic> check(Level level);
}
