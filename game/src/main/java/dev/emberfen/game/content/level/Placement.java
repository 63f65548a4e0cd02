package dev.emberfen.game.content.level;

import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.ThingType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One thing where a level puts it. Things on one tile come bottom first.
 *
 * @param id the name by which scripts refer to it
 * @param facing null to choose a direction from its surroundings
 * @param model null to choose among the type's by position
 */
public record Placement(
        ThingType type,
        Tile tile,
        @Nullable String id,
        @Nullable Direction facing,
        @Nullable String model,
        Wiring wiring) {
    public static final int MAX_PER_TILE = 100;

    /** The names of the signals that something sends. */
    public static Set<String> signals(List<Placement> placements) {
        return placements.stream()
                .flatMap(each -> each.wiring().sends().stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
