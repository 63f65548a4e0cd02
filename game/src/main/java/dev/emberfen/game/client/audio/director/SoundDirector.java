package dev.emberfen.game.client.audio.director;

import dev.emberfen.game.client.audio.playback.SoundRequest;
import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/** Listens to one simulation, and says what should be heard. It plays nothing itself. */
public final class SoundDirector {
    private final SimView sim;
    private final EventSounds eventSounds;
    private final StateSounds stateSounds;
    private final LoopSelector loopSelector;
    private int tick = -1;

    public SoundDirector(Sounds sounds, SimView sim, SplittableRandom random) {
        this.sim = sim;
        SoundScene stage = new SoundScene(sounds, sim);
        eventSounds = new EventSounds(stage);
        stateSounds = new StateSounds(stage, random);
        loopSelector = new LoopSelector(stage);
    }

    public boolean listensTo(SimView other) {
        return sim == other;
    }

    /** The sounds of a tick, loudest first, because those are the ones to keep if there are too many. */
    public List<SoundRequest> hear(List<SimEvent> events) {
        List<SoundRequest> plays = new ArrayList<>();
        events.forEach(event -> eventSounds.of(event).forEach(plays::add));
        // A slice of chemistry brings events, but is no tick.
        if (sim.tick() != tick) {
            tick = sim.tick();
            sim.moving().forEach(thing -> stateSounds.of(thing).forEach(plays::add));
        }
        plays.sort(Comparator.comparingDouble(
                play -> -play.gain() * AudioUnits.gain(play.patch().loudness())));
        return plays;
    }

    public List<SoundRequest> loops() {
        return loopSelector.now();
    }
}
