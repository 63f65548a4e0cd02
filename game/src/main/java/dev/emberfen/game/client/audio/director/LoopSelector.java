package dev.emberfen.game.client.audio.director;

import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.client.audio.playback.SoundRequest;
import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.BuffLook;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SlideCause;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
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
        Map<SoundTrigger, SourceGroup> groups = new EnumMap<>(SoundTrigger.class);
        for (Thing thing : sim.around(sim.hero().position(), EARSHOT)) {
            for (Buff state : sim.states(thing)) {
                BuffLook look = BuffLook.of(sim.level().rules().shows().get(state.name()));
                if (look == BuffLook.FLAMES) {
                    count(groups, SoundTrigger.BURNING, thing);
                } else if (look == BuffLook.PLUME) {
                    count(groups, SoundTrigger.HISSING, thing);
                } else if (look == BuffLook.BUBBLES) {
                    count(groups, SoundTrigger.BUBBLING, thing);
                } else if (look == BuffLook.DRIPS && thing.model().isEmpty() && !sim.has(thing, Effect.Floor.class)) {
                    count(groups, SoundTrigger.LAPPING, thing);
                }
            }
        }
        List<SoundRequest> requests = new ArrayList<>();
        groups.forEach((trigger, group) -> {
            float pan = group.panSum() / group.size();
            add(requests, trigger, (float) Math.sqrt(group.size() / (group.size() + 6)), pan);
            // A large fire is deeper as well as louder.
            if (trigger == SoundTrigger.BURNING && group.size() > 3) {
                add(requests, SoundTrigger.ROARING, (group.size() - 3) / (group.size() + 5), pan);
            }
        });
        return requests;
    }

    private void count(Map<SoundTrigger, SourceGroup> groups, SoundTrigger trigger, Thing thing) {
        float nearness = scene.nearness(thing.position());
        groups.merge(trigger, new SourceGroup(nearness, nearness * scene.pan(thing.position())), SourceGroup::plus);
    }

    private void add(List<SoundRequest> requests, SoundTrigger trigger, float gain, float pan) {
        scene.sounds().of(trigger).ifPresent(patch -> requests.add(new SoundRequest(patch, gain, 1, pan)));
    }

    private Stream<SoundRequest> ofMotion(Thing thing) {
        if (thing.isOn(Behaviour.Emitter.class)) {
            Hit hit = thing.type().find(Behaviour.Emitter.class).orElseThrow().hit();
            return scene.sound(ElementSounds.of(hit.doses()).emitter, thing, 0.8f, 1);
        }
        Optional<Hit> trail = thing.type().find(Behaviour.Flier.class).map(Behaviour.Flier::trail);
        if (trail.isPresent()) {
            ElementSounds sounds = ElementSounds.of(trail.get().doses());
            return scene.sound(sounds == ElementSounds.WIND ? SoundTrigger.WHIRLING : sounds.emitter, thing);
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
