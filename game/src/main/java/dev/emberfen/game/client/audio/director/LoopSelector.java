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
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses the loops that the state of the world calls for. */
final class LoopSelector {
    /** States are counted over all within earshot, so not in each frame. */
    private static final int SURVEY_EVERY = Ticks.of(0.2);

    /** In tiles. */
    private static final int EARSHOT = 24;

    private static final float FULL_SPEED = 3;

    /** So many things that sound alike, each counted by its nearness, and the sum of their sides. */
    private record Crowd(float size, float sides) {
        Crowd plus(Crowd other) {
            return new Crowd(size + other.size, sides + other.sides);
        }
    }

    private final SoundScene stage;
    private final Map<Integer, Float> liftHeights = new HashMap<>();
    private List<SoundRequest> ofStates = List.of();
    private List<SoundRequest> all = List.of();
    private int surveyed = -SURVEY_EVERY;
    private int tick = -1;

    LoopSelector(SoundScene stage) {
        this.stage = stage;
    }

    List<SoundRequest> now() {
        SimView sim = stage.sim();
        if (sim.tick() != tick) {
            tick = sim.tick();
            if (Math.abs(tick - surveyed) >= SURVEY_EVERY) {
                surveyed = tick;
                ofStates = survey(sim);
            }
            all = Stream.concat(ofStates.stream(), sim.moving().stream().flatMap(this::ofMotion))
                    .toList();
        }
        return all;
    }

    private List<SoundRequest> survey(SimView sim) {
        Map<SoundTrigger, Crowd> crowds = new EnumMap<>(SoundTrigger.class);
        for (Thing thing : sim.around(sim.hero().position(), EARSHOT)) {
            for (Buff state : sim.states(thing)) {
                BuffLook show = sim.level().rules().shows().get(state.name());
                if (show == BuffLook.FLAMES) {
                    count(crowds, SoundTrigger.BURNING, thing);
                } else if (show == BuffLook.PLUME) {
                    count(crowds, SoundTrigger.HISSING, thing);
                } else if (show == BuffLook.BUBBLES) {
                    count(crowds, SoundTrigger.BUBBLING, thing);
                } else if (show == BuffLook.DRIPS && thing.model().isEmpty() && !sim.has(thing, Effect.Floor.class)) {
                    count(crowds, SoundTrigger.LAPPING, thing);
                }
            }
        }
        List<SoundRequest> plays = new ArrayList<>();
        crowds.forEach((trigger, crowd) -> {
            float pan = crowd.sides() / crowd.size();
            add(plays, trigger, (float) Math.sqrt(crowd.size() / (crowd.size() + 6)), pan);
            // A large fire is deeper as well as louder.
            if (trigger == SoundTrigger.BURNING && crowd.size() > 3) {
                add(plays, SoundTrigger.ROARING, (crowd.size() - 3) / (crowd.size() + 5), pan);
            }
        });
        return plays;
    }

    private void count(Map<SoundTrigger, Crowd> crowds, SoundTrigger trigger, Thing thing) {
        float nearness = stage.nearness(thing.position());
        crowds.merge(trigger, new Crowd(nearness, nearness * stage.pan(thing.position())), Crowd::plus);
    }

    private void add(List<SoundRequest> plays, SoundTrigger trigger, float gain, float pan) {
        stage.sounds().of(trigger).ifPresent(patch -> plays.add(new SoundRequest(patch, gain, 1, pan)));
    }

    private Stream<SoundRequest> ofMotion(Thing thing) {
        if (thing.isOn(Behaviour.Emitter.class)) {
            Hit hit = thing.type().find(Behaviour.Emitter.class).orElseThrow().hit();
            return stage.sound(ElementSounds.of(hit.doses()).spout, thing, 0.8f, 1);
        }
        Optional<Hit> trail = thing.type().find(Behaviour.Flier.class).map(Behaviour.Flier::trail);
        if (trail.isPresent()) {
            ElementSounds sounds = ElementSounds.of(trail.get().doses());
            return stage.sound(sounds == ElementSounds.WIND ? SoundTrigger.WHIRLING : sounds.spout, thing);
        }
        if (thing.type().has(Behaviour.Elevator.class)) {
            Float before = liftHeights.put(thing.id(), thing.position().y());
            return before != null && before != thing.position().y()
                    ? stage.sound(SoundTrigger.RUNNING, thing)
                    : Stream.empty();
        }
        if (thing.motion() instanceof Motion.Loose loose && !loose.asleep()) {
            return coasting(thing, loose);
        }
        boolean dragged = thing.motion() instanceof Motion.Sliding slide
                && thing.is(Body::isLoose)
                && !(slide.drive() instanceof Motion.SlideCause.Placed);
        return dragged ? stage.sound(scrape(thing), thing) : Stream.empty();
    }

    private Stream<SoundRequest> coasting(Thing thing, Motion.Loose loose) {
        float speed = (float) Math.hypot(loose.velocity().x(), loose.velocity().z());
        boolean grounded = Math.abs(loose.velocity().y()) < speed / 2;
        return grounded && speed > 0.2f && (loose.coasting() || scrape(thing) == SoundTrigger.ROLLING)
                ? stage.sound(scrape(thing), thing, Math.min(1, speed / FULL_SPEED), 1)
                : Stream.empty();
    }

    private static SoundTrigger scrape(Thing thing) {
        return thing.type().hasShape(Body.BodyShape.BALL) ? SoundTrigger.ROLLING : SoundTrigger.SLIDING;
    }
}
