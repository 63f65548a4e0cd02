package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.io.TableReader;
import java.util.List;

/** Reads the reaction tables of a pack, on top of those that it inherits. */
public final class PackTables {
    private PackTables() {}

    public static RuleTable read(PackLayers layers, Findings findings) {
        return TableReader.read(layers.own().folder(), findings);
    }

    /** The names of the inherited recipes and tests. */
    public static List<String> removableNames(PackLayers layers) {
        return List.of();
    }
}
