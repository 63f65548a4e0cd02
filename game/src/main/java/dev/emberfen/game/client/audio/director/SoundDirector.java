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

/** Decides which sounds one simulation should make. It plays nothing itself. */
public final class SoundDirector {
    private final Sounds sounds;
    private final SimView sim;
    private final EventSounds eventSounds;
    private final StateSounds stateSounds;
    private final LoopSelector loopSelector;
    private int tick = -1;

    public SoundDirector(Sounds sounds, SimView sim, SplittableRandom random) {
        this.sounds = sounds;
        this.sim = sim;
        SoundScene scene = new SoundScene(sounds, sim);
        eventSounds = new EventSounds(scene);
        stateSounds = new StateSounds(scene, random);
        loopSelector = new LoopSelector(scene);
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean isFor(Sounds otherSounds, SimView otherSim) {
        return sounds == otherSounds && sim == otherSim;
    }

    /** The sounds of a tick, loudest first, because those are the ones to keep if there are too many. */
    public List<SoundRequest> soundsFor(List<SimEvent> events) {
        List<SoundRequest> requests = new ArrayList<>();
        events.forEach(event -> eventSounds.of(event).forEach(requests::add));
        // A slice of chemistry brings events, but is no tick.
        if (sim.tick() != tick) {
            tick = sim.tick();
            sim.activeThings().forEach(thing -> stateSounds.of(thing).forEach(requests::add));
        }
        requests.sort(Comparator.comparingDouble(
                request -> -request.gain() * AudioUnits.gain(request.patch().loudness())));
        return requests;
    }

    public List<SoundRequest> loops() {
        return loopSelector.now();
    }
}
