package dev.emberfen.game.client.audio.director;

import dev.emberfen.elements.core.Event;
import dev.emberfen.game.client.audio.playback.SoundRequest;
import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.BuffLook;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.feature.windfall.WindfallTables;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Chooses the sounds of events. */
final class EventSounds {
    /** Until then machines and states are only taking up the positions in which the level was drawn. */
    private static final int SETTLED = 2 * Ticks.PER_BEAT;

    /** A thing whose hits come closer together than this is streaming, and only the first is heard. */
    private static final int STREAMING = Ticks.of(0.6);

    private static final float USUAL_MASS = 20;
    private static final float HARDEST_BUMP = 7;

    private final SoundScene stage;
    private final Map<Integer, Integer> lastHits = new HashMap<>();

    EventSounds(SoundScene stage) {
        this.stage = stage;
    }

    /** What is spawned has no sound of its own: whatever made it has one. */
    Stream<SoundRequest> of(SimEvent event) {
        Thing thing = event.thing();
        boolean settled = stage.sim().tick() > SETTLED;
        if (event instanceof SimEvent.Reacted reacted) {
            return settled ? reacted(thing, reacted.event()) : Stream.empty();
        } else if (event instanceof SimEvent.Switched switched) {
            return settled ? stage.sound(switched.on() ? SoundTrigger.ON : SoundTrigger.OFF, thing) : Stream.empty();
        } else if (event instanceof SimEvent.Removed removed) {
            return removed(thing, removed.fate());
        } else if (event instanceof SimEvent.Bumped bumped) {
            return weighed(SoundTrigger.BUMP, thing, AudioUnits.clamp(bumped.speed() / HARDEST_BUMP, 0.25f, 1));
        } else if (event instanceof SimEvent.Splashed) {
            return weighed(SoundTrigger.SPLASH, thing, thing.type().behaviour().walks() ? 0.6f : 1);
        } else if (event instanceof SimEvent.Acted acted) {
            return acted(thing, acted.act());
        } else if (event instanceof SimEvent.Cast cast) {
            ElementSounds essence = ElementSounds.of(cast.skill().doses());
            return stage.sound(cast.skill().delivery() instanceof Skill.Missile ? essence.shot : essence.cast, thing);
        } else if (event instanceof SimEvent.Delivered delivered) {
            return delivered(thing, ElementSounds.of(delivered.hit().doses()));
        } else if (event instanceof SimEvent.Made) {
            return stage.sound(SoundTrigger.MAKE, thing);
        } else if (event instanceof SimEvent.Noticed) {
            return stage.sound(SoundTrigger.NOTICE, thing);
        } else if (event instanceof SimEvent.Charged) {
            return stage.sound(SoundTrigger.CHARGE, thing);
        } else if (event instanceof SimEvent.Caught caught) {
            return caught(caught);
        } else if (event instanceof SimEvent.Rose || event instanceof SimEvent.Warned) {
            return stage
                    .sounds()
                    .of(event instanceof SimEvent.Rose ? SoundTrigger.TIER : SoundTrigger.GUST)
                    .map(SoundRequest::new)
                    .stream();
        } else if (event instanceof SimEvent.Hurt) {
            return stage.sound(SoundTrigger.HURT, thing);
        } else if (event instanceof SimEvent.Ended ended) {
            return ended(ended.outcome());
        }
        return Stream.empty();
    }

    /** Harm is heard as the hero's hurt. More points are a higher note. */
    private Stream<SoundRequest> caught(SimEvent.Caught caught) {
        if (caught.health() < 0 || caught.score() < 0) {
            return stage.sound(SoundTrigger.KNOCK, caught.thing());
        }
        SoundTrigger trigger = caught.prop().group() == WindfallTables.Group.POWER
                ? SoundTrigger.POWER
                : caught.prop().group() == WindfallTables.Group.HEALTH ? SoundTrigger.HEAL : SoundTrigger.CATCH;
        return stage.sound(
                trigger,
                caught.thing(),
                1,
                trigger == SoundTrigger.CATCH ? 0.9f + Math.min(0.5f, caught.score() / 50f) : 1);
    }

    private Stream<SoundRequest> reacted(Thing thing, Event event) {
        Map<String, BuffLook> shows = stage.sim().level().rules().shows();
        if (event instanceof Event.BuffAdded added) {
            return Stream.ofNullable(shows.get(added.buff())).flatMap(show -> stage.sound(gained(show), thing));
        }
        return event instanceof Event.BuffEnded ended && shows.get(ended.buff()) == BuffLook.ICE
                ? stage.sound(SoundTrigger.THAW, thing)
                : Stream.empty();
    }

    private static SoundTrigger gained(BuffLook show) {
        return switch (show) {
            case FLAMES -> SoundTrigger.IGNITE;
            case ICE -> SoundTrigger.FREEZE;
            case DRIPS -> SoundTrigger.SOAK;
            case BUBBLES -> SoundTrigger.POISON;
            case PLUME -> SoundTrigger.STEAM;
            case SMOKE -> SoundTrigger.SMOULDER;
            case BLAST -> SoundTrigger.BLAST;
            case KNOCK -> SoundTrigger.KNOCK;
        };
    }

    private Stream<SoundRequest> removed(Thing thing, SimEvent.RemovalCause fate) {
        if (thing.type().behaviour() instanceof Behaviour.Fly fly && fly.burst() != null) {
            return stage.sound(ElementSounds.of(fly.burst().doses()).hit, thing);
        }
        return stage.sound(
                switch (fate) {
                    case BROKEN -> SoundTrigger.BREAK;
                    case SPENT -> SoundTrigger.SPEND;
                    case FALLEN -> SoundTrigger.FALL;
                },
                thing);
    }

    private Stream<SoundRequest> acted(Thing hero, HeroActivity act) {
        return switch (act) {
            case NONE -> Stream.empty();
            case STRIKE -> stage.sound(SoundTrigger.STRIKE, hero);
            case HOLD_OUT -> stage.sound(SoundTrigger.HOLD_OUT, hero);
            case LIFT -> stage.sound(SoundTrigger.LIFT, hero);
            case DROP -> stage.sound(SoundTrigger.DROP, hero);
            case THROW -> stage.sound(SoundTrigger.THROW, hero);
            case CAST -> stage.sound(SoundTrigger.CAST, hero);
            case PUSH -> stage.sound(SoundTrigger.PUSH, hero);
        };
    }

    private Stream<SoundRequest> delivered(Thing thing, ElementSounds essence) {
        int tick = stage.sim().tick();
        lastHits.values().removeIf(last -> Math.abs(tick - last) > STREAMING);
        return lastHits.put(thing.id(), tick) == null ? stage.sound(essence.hit, thing) : Stream.empty();
    }

    private Stream<SoundRequest> ended(Outcome outcome) {
        SoundTrigger trigger = outcome == Outcome.WON
                ? SoundTrigger.WIN
                : outcome == Outcome.LOST ? SoundTrigger.LOST : SoundTrigger.DEFEAT;
        return stage.sounds().of(trigger).map(SoundRequest::new).stream();
    }

    /** What is heavier is lower and louder. */
    private Stream<SoundRequest> weighed(SoundTrigger trigger, Thing thing, float force) {
        Body body = thing.type().body();
        float heft = (float) Math.pow(body != null && body.isLoose() ? body.mass() / USUAL_MASS : 1, 0.1);
        return stage.sound(
                trigger, thing, force * AudioUnits.clamp(heft, 0.6f, 1.3f), AudioUnits.clamp(1 / heft, 0.7f, 1.4f));
    }
}
