package dev.emberfen.game.audio;

import dev.emberfen.elements.core.Event;
import dev.emberfen.game.content.Arcade;
import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Body;
import dev.emberfen.game.content.Moment;
import dev.emberfen.game.content.Show;
import dev.emberfen.game.content.Skill;
import dev.emberfen.game.sim.Act;
import dev.emberfen.game.sim.Outcome;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Thing;
import dev.emberfen.game.sim.Ticks;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Chooses the sounds of events. */
final class Happenings {
    /** Until then machines and states are only taking up the positions in which the level was drawn. */
    private static final int SETTLED = 2 * Ticks.PER_BEAT;

    /** A thing whose hits come closer together than this is streaming, and only the first is heard. */
    private static final int STREAMING = Ticks.of(0.6);

    private static final float USUAL_MASS = 20;
    private static final float HARDEST_BUMP = 7;

    private final Stage stage;
    private final Map<Integer, Integer> lastHits = new HashMap<>();

    Happenings(Stage stage) {
        this.stage = stage;
    }

    /** What is spawned has no sound of its own: whatever made it has one. */
    Stream<Play> of(SimEvent event) {
        Thing thing = event.thing();
        boolean settled = stage.sim().tick() > SETTLED;
        if (event instanceof SimEvent.Reacted reacted) {
            return settled ? reacted(thing, reacted.event()) : Stream.empty();
        } else if (event instanceof SimEvent.Switched switched) {
            return settled ? stage.sound(switched.on() ? Moment.ON : Moment.OFF, thing) : Stream.empty();
        } else if (event instanceof SimEvent.Removed removed) {
            return removed(thing, removed.fate());
        } else if (event instanceof SimEvent.Bumped bumped) {
            return weighed(Moment.BUMP, thing, Units.clamp(bumped.speed() / HARDEST_BUMP, 0.25f, 1));
        } else if (event instanceof SimEvent.Splashed) {
            return weighed(Moment.SPLASH, thing, thing.type().behaviour().walks() ? 0.6f : 1);
        } else if (event instanceof SimEvent.Acted acted) {
            return acted(thing, acted.act());
        } else if (event instanceof SimEvent.Cast cast) {
            Timbre essence = Timbre.of(cast.skill().doses());
            return stage.sound(cast.skill().form() instanceof Skill.Missile ? essence.shot : essence.cast, thing);
        } else if (event instanceof SimEvent.Delivered delivered) {
            return delivered(thing, Timbre.of(delivered.hit().doses()));
        } else if (event instanceof SimEvent.Made) {
            return stage.sound(Moment.MAKE, thing);
        } else if (event instanceof SimEvent.Noticed) {
            return stage.sound(Moment.NOTICE, thing);
        } else if (event instanceof SimEvent.Charged) {
            return stage.sound(Moment.CHARGE, thing);
        } else if (event instanceof SimEvent.Caught caught) {
            return caught(caught);
        } else if (event instanceof SimEvent.Rose || event instanceof SimEvent.Warned) {
            return stage
                    .sounds()
                    .of(event instanceof SimEvent.Rose ? Moment.TIER : Moment.GUST)
                    .map(Play::new)
                    .stream();
        } else if (event instanceof SimEvent.Hurt) {
            return stage.sound(Moment.HURT, thing);
        } else if (event instanceof SimEvent.Ended ended) {
            return ended(ended.outcome());
        }
        return Stream.empty();
    }

    /** Harm is heard as the hero's hurt. More points are a higher note. */
    private Stream<Play> caught(SimEvent.Caught caught) {
        if (caught.health() < 0 || caught.score() < 0) {
            return stage.sound(Moment.KNOCK, caught.thing());
        }
        Moment moment = caught.prop().group() == Arcade.Group.POWER
                ? Moment.POWER
                : caught.prop().group() == Arcade.Group.HEALTH ? Moment.HEAL : Moment.CATCH;
        return stage.sound(
                moment, caught.thing(), 1, moment == Moment.CATCH ? 0.9f + Math.min(0.5f, caught.score() / 50f) : 1);
    }

    private Stream<Play> reacted(Thing thing, Event event) {
        Map<String, Show> shows = stage.sim().level().rules().shows();
        if (event instanceof Event.BuffAdded added) {
            return Stream.ofNullable(shows.get(added.buff())).flatMap(show -> stage.sound(gained(show), thing));
        }
        return event instanceof Event.BuffEnded ended && shows.get(ended.buff()) == Show.ICE
                ? stage.sound(Moment.THAW, thing)
                : Stream.empty();
    }

    private static Moment gained(Show show) {
        return switch (show) {
            case FLAMES -> Moment.IGNITE;
            case ICE -> Moment.FREEZE;
            case DRIPS -> Moment.SOAK;
            case BUBBLES -> Moment.POISON;
            case PLUME -> Moment.STEAM;
            case SMOKE -> Moment.SMOULDER;
            case BLAST -> Moment.BLAST;
            case KNOCK -> Moment.KNOCK;
        };
    }

    private Stream<Play> removed(Thing thing, SimEvent.Fate fate) {
        if (thing.type().behaviour() instanceof Behaviour.Fly fly && fly.burst() != null) {
            return stage.sound(Timbre.of(fly.burst().doses()).hit, thing);
        }
        return stage.sound(
                switch (fate) {
                    case BROKEN -> Moment.BREAK;
                    case SPENT -> Moment.SPEND;
                    case FALLEN -> Moment.FALL;
                },
                thing);
    }

    private Stream<Play> acted(Thing hero, Act act) {
        return switch (act) {
            case NONE -> Stream.empty();
            case STRIKE -> stage.sound(Moment.STRIKE, hero);
            case HOLD_OUT -> stage.sound(Moment.HOLD_OUT, hero);
            case LIFT -> stage.sound(Moment.LIFT, hero);
            case DROP -> stage.sound(Moment.DROP, hero);
            case THROW -> stage.sound(Moment.THROW, hero);
            case CAST -> stage.sound(Moment.CAST, hero);
            case PUSH -> stage.sound(Moment.PUSH, hero);
        };
    }

    private Stream<Play> delivered(Thing thing, Timbre essence) {
        int tick = stage.sim().tick();
        lastHits.values().removeIf(last -> Math.abs(tick - last) > STREAMING);
        return lastHits.put(thing.id(), tick) == null ? stage.sound(essence.hit, thing) : Stream.empty();
    }

    private Stream<Play> ended(Outcome outcome) {
        Moment moment = outcome == Outcome.WON ? Moment.WIN : outcome == Outcome.LOST ? Moment.LOST : Moment.DEFEAT;
        return stage.sounds().of(moment).map(Play::new).stream();
    }

    /** What is heavier is lower and louder. */
    private Stream<Play> weighed(Moment moment, Thing thing, float force) {
        Body body = thing.type().body();
        float heft = (float) Math.pow(body != null && body.isLoose() ? body.mass() / USUAL_MASS : 1, 0.1);
        return stage.sound(moment, thing, force * Units.clamp(heft, 0.6f, 1.3f), Units.clamp(1 / heft, 0.7f, 1.4f));
    }
}
