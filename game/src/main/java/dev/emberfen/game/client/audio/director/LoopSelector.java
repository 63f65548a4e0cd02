package dev.emberfen.game.client.audio.director;

import dev.emberfen.elements.Relaying;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.client.audio.playback.SoundRequest;
import dev.emberfen.game.content.sound.SoundPatch;
import dev.emberfen.game.content.sound.SoundRef;
import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SlideCause;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses the looping sounds for the current state of the world. */
final class LoopSelector {
    /** Counting states scans everything within earshot, so it is not done in every frame. */
    private static final int SCAN_TICKS = Ticks.of(0.2);

    /** In tiles. */
    private static final int EARSHOT = 24;

    private static final float FULL_SPEED = 3;

    /** So many things that share a look, or that are live, play its loop at half power. */
    private static final float CROWD = 6;

    /** A thing whose own effect loops a sound is to be heard by itself. */
    private static final float ALONE = 0.5f;

    /**
     * A loop that many things feed, as one voice.
     *
     * @param halfPower how many things play it at half power
     * @param large what joins it once there are many
     */
    private record SharedLoop(SoundPatch patch, float halfPower, Optional<SoundRef> large) {}

    /** Things that make the same sound: their count and the sum of their pans, both weighted by nearness. */
    private record SourceGroup(float size, float panSum) {
        SourceGroup plus(SourceGroup other) {
            return new SourceGroup(size + other.size, panSum + other.panSum);
        }
    }

    private final SoundScene scene;
    private final Map<Integer, Float> liftHeights = new HashMap<>();
    private List<SoundRequest> ofStates = List.of();
    private List<SoundRequest> all = List.of();
    private int lastScanTick = -SCAN_TICKS;
    private int tick = -1;

    LoopSelector(SoundScene scene) {
        this.scene = scene;
    }

    List<SoundRequest> now() {
        SimView sim = scene.sim();
        if (sim.tick() != tick) {
            tick = sim.tick();
            if (Math.abs(tick - lastScanTick) >= SCAN_TICKS) {
                lastScanTick = tick;
                ofStates = scanStates(sim);
            }
            all = Stream.concat(ofStates.stream(), sim.activeThings().stream().flatMap(this::ofMotion))
                    .toList();
        }
        return all;
    }

    private List<SoundRequest> scanStates(SimView sim) {
        Map<SharedLoop, SourceGroup> groups = new LinkedHashMap<>();
        for (Thing thing : sim.around(sim.hero().position(), EARSHOT)) {
            for (Buff state : sim.states(thing)) {
                scene.soundsOf(state.name()).ifPresent(look -> {
                    boolean isPool = thing.model().isEmpty() && !sim.has(thing, Effect.Floor.class);
                    (isPool ? look.pool() : look.held())
                            .ifPresent(sound -> count(groups, sound, CROWD, look.large(), thing));
                });
            }
            for (Relaying relaying : sim.relaying(thing)) {
                Dose dose = new Dose(relaying.element(), relaying.amount());
                count(groups, scene.soundsOf(List.of(dose)).live(), CROWD, Optional.empty(), thing);
            }
            for (Effect.Sound effect : sim.loopedSounds(thing)) {
                count(groups, SoundRef.of(effect.sound(), true), ALONE, Optional.empty(), thing);
            }
        }
        List<SoundRequest> requests = new ArrayList<>();
        groups.forEach((loop, group) -> {
            float pan = group.panSum() / group.size();
            float gain = (float) Math.sqrt(group.size() / (group.size() + loop.halfPower()));
            requests.add(new SoundRequest(loop.patch(), gain, 1, pan));
            // A large fire is deeper as well as louder.
            loop.large()
                    .filter(large -> group.size() > 3)
                    .flatMap(scene.sounds()::of)
                    .ifPresent(large ->
                            requests.add(new SoundRequest(large, (group.size() - 3) / (group.size() + 5), 1, pan)));
        });
        return requests;
    }

    private void count(
            Map<SharedLoop, SourceGroup> groups,
            SoundRef sound,
            float halfPower,
            Optional<SoundRef> large,
            Thing thing) {
        scene.sound(sound, thing)
                .forEach(one -> groups.merge(
                        new SharedLoop(one.patch(), halfPower, large),
                        new SourceGroup(one.gain(), one.gain() * one.pan()),
                        SourceGroup::plus));
    }

    private Stream<SoundRequest> ofMotion(Thing thing) {
        if (thing.isOn(Behaviour.Emitter.class)) {
            Hit hit = thing.type().find(Behaviour.Emitter.class).orElseThrow().hit();
            return scene.sound(scene.soundsOf(hit.doses()).spout(), thing, 0.8f, 1);
        }
        Optional<Hit> trail = thing.type().find(Behaviour.Flier.class).map(Behaviour.Flier::trail);
        if (trail.isPresent()) {
            return scene.sound(scene.soundsOf(trail.get().doses()).trail(), thing);
        }
        if (thing.type().has(Behaviour.Elevator.class)) {
            Float before = liftHeights.put(thing.id(), thing.position().y());
            return before != null && before != thing.position().y()
                    ? scene.sound(SoundTrigger.RUNNING, thing)
                    : Stream.empty();
        }
        return switch (thing.motion().kind()) {
            case LOOSE -> {
                Motion.Loose loose = (Motion.Loose) thing.motion();
                yield loose.asleep() ? Stream.empty() : coasting(thing, loose);
            }
            case SLIDING -> {
                boolean dragged = thing.is(Body::isLoose)
                        && !(((Motion.Sliding) thing.motion()).cause() instanceof SlideCause.Placed);
                yield dragged ? scene.sound(scrape(thing), thing) : Stream.empty();
            }
            case FIXED, FALLING, WALKING, FLYING, CARRIED -> Stream.empty();
        };
    }

    private Stream<SoundRequest> coasting(Thing thing, Motion.Loose loose) {
        float speed = (float) Math.hypot(loose.velocity().x(), loose.velocity().z());
        boolean grounded = Math.abs(loose.velocity().y()) < speed / 2;
        return grounded && speed > 0.2f && (loose.coasting() || scrape(thing) == SoundTrigger.ROLLING)
                ? scene.sound(scrape(thing), thing, Math.min(1, speed / FULL_SPEED), 1)
                : Stream.empty();
    }

    private static SoundTrigger scrape(Thing thing) {
        return thing.type().hasShape(Body.BodyShape.BALL) ? SoundTrigger.ROLLING : SoundTrigger.SLIDING;
    }
}
