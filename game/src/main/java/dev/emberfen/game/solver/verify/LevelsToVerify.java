package dev.emberfen.game.solver.verify;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import java.util.List;
import java.util.stream.Stream;

/** Chooses which of a pack's levels to verify when none is named. */
public final class LevelsToVerify {
    private LevelsToVerify() {}

    /** Those of its chapters, and then its extras. An extra needs no solution, and with none it is left out. */
    public static List<PackCache.LocatedLevel> of(Pack pack) {
        return Stream.concat(pack.levelIds().stream(), pack.extras().stream().filter(id -> mayHaveSolution(pack, id)))
                .map(id -> new PackCache.LocatedLevel(pack, pack.levelFile(id)))
                .toList();
    }

    /** A level that cannot be read is kept, so that its errors are reported. */
    private static boolean mayHaveSolution(Pack pack, String id) {
        try {
            return pack.level(id).solution().isPresent();
        } catch (InvalidInputException e) {
            return true;
        }
    }
}
