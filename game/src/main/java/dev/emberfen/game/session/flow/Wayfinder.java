package dev.emberfen.game.session.flow;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Condition;
import dev.emberfen.game.content.level.Facts;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.level.Target;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Chooses where in a region the player should go next. Its answers are indexes of the region's placements. */
public record Wayfinder(Adventure adventure, SimView sim) {
    /** A skill that lies here; or else the way to somewhere new; or an arch that is waiting; or the way to one. */
    public Optional<Integer> next() {
        return nearest(thing -> thing.gives().isPresent())
                .or(() -> doorToward(this::hasNews))
                .or(() -> nearest(thing -> isWaiting(thing, false) && isAwaited(thing)))
                .or(() -> firstInOrder(thing -> isWaiting(thing, false)))
                .or(() -> doorToward(region -> region.placements().stream()
                        .anyMatch(thing -> isWaiting(thing, false) && mayBeOpen(region, thing))));
    }

    /** If a puzzle bars the way to a door or an arch, and the region has a path named for that: where the path's first deed is done. */
    public Optional<Vec3> puzzleBefore(int goal) {
        Placement target = sim.level().placements().get(goal);
        return target.leads()
                .flatMap(leads -> sim.level().scripts().stream()
                        .filter(path -> path.name().startsWith(leads.name()))
                        .findFirst())
                .filter(path -> sim.paths()
                        .find(sim.hero(), spot -> Tile.at(spot).equals(target.tile()), true)
                        .isEmpty())
                .flatMap(this::firstDeed)
                .flatMap(sim.coverage()::floor);
    }

    private Optional<Tile> firstDeed(Script path) {
        Optional<Tile> stood = Optional.empty();
        for (Script.ScriptLine line : path.lines()) {
            if (line.step() instanceof Step.Use use) {
                return Optional.of(tileOf(use.target()));
            } else if (line.step() instanceof Step.Push push) {
                return stood.map(tile -> tile.next(push.direction()));
            } else if (line.step() instanceof Step.Walk walk) {
                stood = Optional.of(tileOf(walk.to()));
            }
        }
        return Optional.empty();
    }

    private Tile tileOf(Target target) {
        return target instanceof Target.Named named
                ? sim.level().placements().get(named.placement()).tile()
                : ((Target.At) target).tile();
    }

    /** Of the open arches. The pack's order is the one in which its levels teach. */
    public Optional<Integer> firstInOrder(Predicate<Placement> fits) {
        return adventure.levelsOf(sim.level()).stream()
                .flatMap(level -> nearest(arch -> arch.leadsTo(level.id()) && fits.test(arch)).stream())
                .findFirst();
    }

    /** Of the things that are there, open and not yet kept. */
    public Optional<Integer> nearest(Predicate<Placement> fits) {
        Level level = sim.level();
        return sim.activeThings().stream()
                .filter(thing -> thing.id() < level.placements().size())
                .filter(thing -> thing.type().has(Behaviour.Passage.class)
                        || (thing.type().has(Behaviour.Kept.class)
                                && !thing.stateOf(Behaviour.Kept.class).isTaken()))
                .filter(thing -> fits.test(level.placements().get(thing.id()))
                        && mayBeOpen(level, level.placements().get(thing.id())))
                .min(Comparator.comparingDouble(
                        thing -> thing.position().minus(sim.hero().position()).length()))
                .map(Thing::id);
    }

    /** A signal of the region's own may yet be switched on. */
    public static boolean mayBeOpen(Level visit, Placement thing) {
        return visit.isPresent(thing)
                && thing.wiring()
                        .opens()
                        .map(opens -> opens.holds(signal -> Facts.kindOf(signal).isEmpty()
                                || visit.visit().facts().contains(signal)))
                        .orElse(true);
    }

    /** Whether it is the arch of a level that is not won. */
    public boolean isWaiting(Placement thing, boolean evenIfOptional) {
        return thing.leads()
                .flatMap(leads -> adventure.campaign().find(leads.name()))
                .filter(level -> !level.isRegion() && !adventure.progress().hasWon(level))
                .filter(level -> evenIfOptional || !adventure.campaign().isOptional(level))
                .isPresent();
    }

    /** Whether a door or a scene waits for this very win. */
    public boolean isAwaited(Placement arch) {
        String won = Facts.Kind.WON.of(arch.leads().orElseThrow().name());
        return adventure.regions().stream()
                .flatMap(region -> Stream.concat(
                        region.scenes().stream().flatMap(scene -> scene.when().stream()),
                        region.placements().stream()
                                .filter(this::isDoor)
                                .flatMap(door -> door.wiring().opens().stream())))
                .flatMap(Condition::signals)
                .anyMatch(signal -> signal.name().equals(won));
    }

    private boolean isDoor(Placement thing) {
        return thing.leads().flatMap(leads -> adventure.region(leads.name())).isPresent();
    }

    private boolean hasNews(Level region) {
        return !adventure.hasReached(region)
                || region.scenes().stream().anyMatch(scene -> scene.endsTheGame() && scene.isDue(region.visit()));
    }

    /** The first door on the shortest way to another region that fits. The test is given each as it would be found now. */
    public Optional<Integer> doorToward(Predicate<Level> fits) {
        Map<String, String> firstDoors = new HashMap<>(Map.of(sim.level().id(), ""));
        Deque<Level> open = new ArrayDeque<>(List.of(sim.level()));
        while (!open.isEmpty()) {
            Level from = open.remove();
            for (Placement door : from.placements()) {
                Level to = door.leads()
                        .flatMap(leads -> adventure.region(leads.name()))
                        .orElse(null);
                if (to != null && !firstDoors.containsKey(to.id()) && mayBeOpen(from, door)) {
                    String first =
                            from.id().equals(sim.level().id()) ? to.id() : requireNonNull(firstDoors.get(from.id()));
                    firstDoors.put(to.id(), first);
                    Level visit = adventure.arriving(to, from.id());
                    if (fits.test(visit)) {
                        return nearest(thing -> thing.leadsTo(first));
                    }
                    open.add(visit);
                }
            }
        }
        return Optional.empty();
    }
}
