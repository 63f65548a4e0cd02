package dev.emberfen.game.client.audio.director;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.client.audio.playback.SoundRequest;
import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.BuffLook;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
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
        return switch (event.kind()) {
            case REACTED -> settled ? reacted(thing, ((SimEvent.Reacted) event).event()) : Stream.empty();
            case SWITCHED ->
                settled
                        ? stage.sound(((SimEvent.Switched) event).on() ? SoundTrigger.ON : SoundTrigger.OFF, thing)
                        : Stream.empty();
            case REMOVED -> removed(thing, ((SimEvent.Removed) event).fate());
            case BUMPED ->
                weighed(
                        SoundTrigger.BUMP,
                        thing,
                        AudioUnits.clamp(((SimEvent.Bumped) event).speed() / HARDEST_BUMP, 0.25f, 1));
            case SPLASHED -> weighed(SoundTrigger.SPLASH, thing, thing.type().walks() ? 0.6f : 1);
            case ACTED -> acted(thing, ((SimEvent.Acted) event).act());
            case CAST -> cast(thing, ((SimEvent.Cast) event).skill());
            case DELIVERED ->
                delivered(
                        thing,
                        ElementSounds.of(((SimEvent.Delivered) event).hit().doses()));
            case MADE -> stage.sound(SoundTrigger.MAKE, thing);
            case HURT -> stage.sound(SoundTrigger.HURT, thing);
            case ENDED -> ended(((SimEvent.Ended) event).outcome());
            case CUSTOM -> ((SimEvent.Custom) event).sound().stream().flatMap(sound -> custom(thing, sound));
            case SPAWNED -> Stream.empty();
        };
    }

    private Stream<SoundRequest> cast(Thing hero, Skill skill) {
        ElementSounds sounds = ElementSounds.of(skill.doses());
        return stage.sound(skill.delivery() instanceof Skill.Missile ? sounds.shot : sounds.cast, hero);
    }

    private Stream<SoundRequest> custom(Thing thing, SimEvent.Sound sound) {
        return sound.placed()
                ? stage.sound(sound.trigger(), thing, 1, sound.pitch())
                : stage.sounds().of(sound.trigger()).map(SoundRequest::new).stream();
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
        Optional<Hit> burst = thing.type().find(Behaviour.Flier.class).map(Behaviour.Flier::burst);
        if (burst.isPresent()) {
            return stage.sound(ElementSounds.of(burst.get().doses()).hit, thing);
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
