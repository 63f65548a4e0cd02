package dev.emberfen.game.audio;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Body;
import dev.emberfen.game.content.Effect;
import dev.emberfen.game.content.Moment;
import dev.emberfen.game.content.Show;
import dev.emberfen.game.sim.Mind;
import dev.emberfen.game.sim.Motion;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Thing;
import dev.emberfen.game.sim.Ticks;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Chooses the loops that the state of the world calls for. */
final class Drones {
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

    private final Stage stage;
    private final Map<Integer, Float> liftHeights = new HashMap<>();
    private List<Play> ofStates = List.of();
    private List<Play> all = List.of();
    private int surveyed = -SURVEY_EVERY;
    private int tick = -1;

    Drones(Stage stage) {
        this.stage = stage;
    }

    List<Play> now() {
        Simulation sim = stage.sim();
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

    private List<Play> survey(Simulation sim) {
        Map<Moment, Crowd> crowds = new EnumMap<>(Moment.class);
        for (Thing thing : sim.around(sim.hero().position(), EARSHOT)) {
            for (Buff state : sim.states(thing)) {
                Show show = sim.level().rules().shows().get(state.name());
                if (show == Show.FLAMES) {
                    count(crowds, Moment.BURNING, thing);
                } else if (show == Show.PLUME) {
                    count(crowds, Moment.HISSING, thing);
                } else if (show == Show.BUBBLES) {
                    count(crowds, Moment.BUBBLING, thing);
                } else if (show == Show.DRIPS && thing.model().isEmpty() && !sim.has(thing, Effect.Floor.class)) {
                    count(crowds, Moment.LAPPING, thing);
                }
            }
        }
        List<Play> plays = new ArrayList<>();
        crowds.forEach((moment, crowd) -> {
            float pan = crowd.sides() / crowd.size();
            add(plays, moment, (float) Math.sqrt(crowd.size() / (crowd.size() + 6)), pan);
            // A large fire is deeper as well as louder.
            if (moment == Moment.BURNING && crowd.size() > 3) {
                add(plays, Moment.ROARING, (crowd.size() - 3) / (crowd.size() + 5), pan);
            }
        });
        return plays;
    }

    private void count(Map<Moment, Crowd> crowds, Moment moment, Thing thing) {
        float nearness = stage.nearness(thing.position());
        crowds.merge(moment, new Crowd(nearness, nearness * stage.pan(thing.position())), Crowd::plus);
    }

    private void add(List<Play> plays, Moment moment, float gain, float pan) {
        stage.sounds().of(moment).ifPresent(patch -> plays.add(new Play(patch, gain, 1, pan)));
    }

    private Stream<Play> ofMotion(Thing thing) {
        Behaviour behaviour = thing.type().behaviour();
        if (behaviour instanceof Behaviour.Spout spout && thing.mind() instanceof Mind.Machine mind && mind.on()) {
            return stage.sound(Timbre.of(spout.hit().doses()).spout, thing, 0.8f, 1);
        }
        if (behaviour instanceof Behaviour.Fly fly && fly.trail() != null) {
            Timbre essence = Timbre.of(fly.trail().doses());
            return stage.sound(essence == Timbre.WIND ? Moment.WHIRLING : essence.spout, thing);
        }
        if (behaviour instanceof Behaviour.Lift) {
            Float before = liftHeights.put(thing.id(), thing.position().y());
            return before != null && before != thing.position().y()
                    ? stage.sound(Moment.RUNNING, thing)
                    : Stream.empty();
        }
        if (thing.motion() instanceof Motion.Loose loose && !loose.asleep()) {
            return coasting(thing, loose);
        }
        boolean dragged = thing.motion() instanceof Motion.Sliding slide
                && thing.is(Body::isLoose)
                && !(slide.drive() instanceof Motion.Drive.Placed);
        return dragged ? stage.sound(scrape(thing), thing) : Stream.empty();
    }

    private Stream<Play> coasting(Thing thing, Motion.Loose loose) {
        float speed = (float) Math.hypot(loose.velocity().x(), loose.velocity().z());
        boolean grounded = Math.abs(loose.velocity().y()) < speed / 2;
        return grounded && speed > 0.2f && (loose.coasting() || scrape(thing) == Moment.ROLLING)
                ? stage.sound(scrape(thing), thing, Math.min(1, speed / FULL_SPEED), 1)
                : Stream.empty();
    }

    private static Moment scrape(Thing thing) {
        return thing.type().hasForm(Body.Form.BALL) ? Moment.ROLLING : Moment.SLIDING;
    }
}
