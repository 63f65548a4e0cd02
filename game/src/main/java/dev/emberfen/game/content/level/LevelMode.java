package dev.emberfen.game.content.level;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.content.thing.FeaturePart;
import java.util.List;

/** A way of playing that makes a level a scored round in place of a puzzle: it needs no exit and no solution. */
public interface LevelMode extends FeaturePart {
    boolean covers(Level level);

    /** What is wrong with a level that it covers. */
    List<Diagnostic> check(Level level);
}
