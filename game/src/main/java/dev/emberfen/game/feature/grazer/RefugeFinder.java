package dev.emberfen.game.feature.grazer;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Element;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.grid.FlowField;
import dev.emberfen.game.sim.grid.Hazards;
import dev.emberfen.game.sim.grid.PathFinder;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a panicking creature's way to the element that it seeks. A few search for themselves, which lets them go round
 * other creatures. A crowd shares one {@link FlowField}, so that the cost does not grow with its size.
 */
public final class RefugeFinder {
    /** How many tiles those of one type may look at for themselves between two keyframes. */
    private static final int OWN_TILES = 300;

    /** How much of a known way is tried again. It is more than is run before the creature next thinks. */
    private static final int STEPS_AHEAD = 3;

    private record Quest(String type, Element seeks) {}

    /** What those on one quest have found out since the last keyframe. */
    private static final class Survey {
        final boolean hopeless;
        final Set<Vec3> cutOff = new HashSet<>();
        int tilesLeft = OWN_TILES;

        @Nullable
        FlowField field;

        Survey(boolean hopeless) {
            this.hopeless = hopeless;
        }
    }

    private final World world;
    private final PathFinder paths;
    private final Hazards hazards;
    private final Map<Quest, Survey> surveys = new HashMap<>();

    public RefugeFinder(World world, PathFinder paths, Hazards hazards) {
        this.world = world;
        this.paths = paths;
        this.hazards = hazards;
    }

    /** Call at each keyframe: it holds no surveys, so none may outlast it. */
    public void forget() {
        surveys.clear();
    }

    /** {@code known} is the way that the creature was following. */
    Optional<List<Tile>> wayTo(Element seeks, Thing creature, List<Tile> known) {
        Survey survey = surveys.computeIfAbsent(
                new Quest(creature.type().name(), seeks),
                quest -> new Survey(sources(seeks).findAny().isEmpty()));
        Vec3 start = paths.start(creature);
        if (survey.hopeless || survey.cutOff.contains(start)) {
            return Optional.empty();
        }
        if (survey.tilesLeft > 0) {
            Set<Vec3> seen = new HashSet<>();
            Optional<List<Tile>> way = paths.find(
                    creature,
                    at -> {
                        seen.add(at);
                        return hazards.givesOff(Tile.at(at), seeks) || --survey.tilesLeft == 0;
                    },
                    false);
            if (way.isEmpty()) {
                survey.cutOff.addAll(seen);
            }
            if (survey.tilesLeft > 0) {
                return way;
            }
        }
        if (stillLeadsTo(seeks, creature, known)) {
            return Optional.of(known);
        }
        if (survey.field == null) {
            survey.field = paths.field(creature, sources(seeks).distinct().toList());
        }
        return survey.field.from(start);
    }

    private boolean stillLeadsTo(Element seeks, Thing creature, List<Tile> way) {
        return !way.isEmpty()
                && hazards.givesOff(way.get(way.size() - 1), seeks)
                && paths.isOpen(creature, way.subList(0, Math.min(way.size(), STEPS_AHEAD)));
    }

    private Stream<Tile> sources(Element element) {
        return world.things.all().stream()
                .filter(thing -> hazards.givesOff(thing, element))
                .map(Thing::tile);
    }
}
