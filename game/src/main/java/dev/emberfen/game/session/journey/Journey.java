package dev.emberfen.game.session.journey;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.level.Cutscene;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.session.flow.Adventure;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.flow.Wayfinder;
import dev.emberfen.game.session.save.SaveStore;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The result of walking a pack from a new save to its ending: by the least that is required, and again with everything.
 *
 * @param regions how many the shorter walk went through
 * @param secrets how many the longer one found
 * @param levels how many the shorter walk won
 * @param longestWalk in seconds, on the shorter walk, from a door, an arch or a skill to the next arch
 */
public record Journey(boolean won, int regions, int secrets, int levels, float longestWalk, List<Diagnostic> faults) {
    /** No level's solution or walk through a region may take longer. */
    private static final int MAX_TICKS_IN_A_PLACE = Ticks.of(1200);

    /** A door that led round in a circle would go on for ever. */
    private static final int MAX_ARRIVALS_WITHOUT_GAIN = 50;

    private static final float FRAME_SECONDS = 0.1f;

    public static Journey of(Campaign campaign) {
        Set<Diagnostic> faults = new LinkedHashSet<>();
        Walk least = new Walk(campaign, false, faults);
        Walk everything = new Walk(campaign, true, faults);
        boolean won = least.toTheEnd() && everything.toTheEnd();
        Adventure all = everything.session.adventure();
        if (won) {
            all.regions().forEach(region -> noteMissed(region, all, faults));
        }
        Adventure shorter = least.session.adventure();
        return new Journey(
                won,
                (int) shorter.regions().stream().filter(shorter::hasReached).count(),
                (int) all.regions().stream()
                        .flatMap(region -> all.secretsOf(region).stream())
                        .filter(all::hasKept)
                        .count(),
                shorter.embers(),
                least.traveller.longestWalk(),
                List.copyOf(faults));
    }

    private static void noteMissed(Level region, Adventure all, Set<Diagnostic> faults) {
        Stream.of(
                        Stream.of(region).filter(each -> !all.hasReached(each)).map(Level::id),
                        all.levelsOf(region).stream()
                                .filter(level -> level.solution().isPresent()
                                        && !all.progress().hasWon(level))
                                .map(Level::id),
                        region.placements().stream()
                                .filter(thing -> thing.type().has(Behaviour.Kept.class) && !all.hasKept(thing))
                                .map(Route::nameOf))
                .flatMap(names -> names)
                .forEach(name -> faults.add(Diagnostic.error(
                        "no-way",
                        new Place(region.place().file(), 1),
                        "the bot never gets to \"" + name
                                + "\"; if a puzzle is in the way, give its steps under \"paths\"")));
    }

    /** One session, played by a traveller. */
    private static final class Walk implements Session.Driver {
        private final Session session;
        private final Traveller traveller;
        private final boolean checksDoors;
        private final Set<Diagnostic> faults;
        private final Set<String> checked = new HashSet<>();

        Walk(Campaign campaign, boolean doesEverything, Set<Diagnostic> faults) {
            session = new Session(campaign, Optional.of(campaign.places().get(0)), new SaveStore.NoSaves());
            traveller = new Traveller(session, doesEverything);
            checksDoors = !doesEverything;
            this.faults = faults;
        }

        @Override
        public Command command() {
            return session.phase().takesCommands() ? traveller.command() : Command.STAND;
        }

        @Override
        public void onEvents(List<SimEvent> events) {
            traveller.onEvents(events);
        }

        boolean toTheEnd() {
            SimView place = null;
            int embers = 0;
            int arrivals = 0;
            while (!isAtTheEnd()) {
                session.advance(FRAME_SECONDS, 1, this);
                session.scene().ifPresent(scene -> faults.addAll(scene.faults()));
                if (place != session.sim()) {
                    place = session.sim();
                    arrivals = embers == session.adventure().embers() ? arrivals + 1 : 0;
                    embers = session.adventure().embers();
                    if (checksDoors && session.scene().isEmpty()) {
                        checkPassages(place.level());
                    }
                }
                traveller.stuck().ifPresent(faults::add);
                if (traveller.stuck().isPresent()) {
                    return false;
                } else if (session.phase() == Phase.DEFEATED
                        || place.tick() > MAX_TICKS_IN_A_PLACE
                        || arrivals > MAX_ARRIVALS_WITHOUT_GAIN) {
                    faults.add(Diagnostic.error(
                            "not-won",
                            new Place(place.level().place().file(), 1),
                            "the journey gets no further than this"));
                    return false;
                }
            }
            return true;
        }

        /** A pack with no closing scene ends when all that is required is won. */
        private boolean isAtTheEnd() {
            return session.phase() == Phase.ENDING
                    || (session.phase() == Phase.READY
                            && session.progress().isComplete()
                            && session.adventure().regions().stream()
                                    .flatMap(region -> region.scenes().stream())
                                    .noneMatch(Cutscene::endsTheGame)
                            && (checksDoors
                                    || session.campaign().chapterLevels().stream()
                                            .allMatch(session.progress()::hasWon)));
        }

        /** As soon as a door or an arch is open, there must be a way to it from the region's first door, and a way back. */
        private void checkPassages(Level region) {
            Adventure adventure = session.adventure();
            List<Placement> open = region.placements().stream()
                    .filter(thing -> thing.leads().isPresent() && Wayfinder.mayBeOpen(region, thing))
                    .toList();
            Optional<Placement> first = adventure.regions().stream()
                    .flatMap(other -> open.stream().filter(door -> door.leadsTo(other.id())))
                    .findFirst();
            for (Placement passage : open) {
                if (first.isPresent()
                        && !passage.equals(first.get())
                        && checked.add(region.id() + "/" + Route.nameOf(passage))) {
                    checkWay(adventure.arriving(region, Route.nameOf(first.get())), passage);
                    checkWay(adventure.arriving(region, Route.nameOf(passage)), first.get());
                }
            }
        }

        private void checkWay(Level visit, Placement to) {
            SimView start = SimView.startOf(visit);
            String name = Route.nameOf(to);
            if (Route.to(visit.placements().indexOf(visit.passageTo(name).orElseThrow()), start)
                    .isEmpty()) {
                faults.add(Traveller.noWay(visit, start.hero().tile(), Optional.of(name)));
            }
        }
    }
}
