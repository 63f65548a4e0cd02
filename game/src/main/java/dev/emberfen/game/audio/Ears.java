package dev.emberfen.game.audio;

import dev.emberfen.game.content.Sounds;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/** Listens to one simulation, and says what should be heard. It plays nothing itself. */
final class Ears {
    private final Simulation sim;
    private final Happenings happenings;
    private final Stirrings stirrings;
    private final Drones drones;
    private int tick = -1;

    Ears(Sounds sounds, Simulation sim, SplittableRandom random) {
        this.sim = sim;
        Stage stage = new Stage(sounds, sim);
        happenings = new Happenings(stage);
        stirrings = new Stirrings(stage, random);
        drones = new Drones(stage);
    }

    boolean listensTo(Simulation other) {
        return sim == other;
    }

    /** The sounds of a tick, loudest first, because those are the ones to keep if there are too many. */
    List<Play> hear(List<SimEvent> events) {
        List<Play> plays = new ArrayList<>();
        events.forEach(event -> happenings.of(event).forEach(plays::add));
        // A slice of chemistry brings events, but is no tick.
        if (sim.tick() != tick) {
            tick = sim.tick();
            sim.moving().forEach(thing -> stirrings.of(thing).forEach(plays::add));
        }
        plays.sort(Comparator.comparingDouble(
                play -> -play.gain() * Units.gain(play.patch().loudness())));
        return plays;
    }

    List<Play> loops() {
        return drones.now();
    }
}
