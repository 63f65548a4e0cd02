package dev.emberfen.game.client.audio.director;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.client.audio.playback.SoundRequest;
import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.content.sound.BandSounds;
import dev.emberfen.game.content.sound.LookSounds;
import dev.emberfen.game.content.sound.SoundRef;
import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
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

/** Chooses the sound for each simulation event. */
final class EventSounds {
    /** Until this tick, machines and states are only settling into their starting positions, and make no sound. */
    private static final int SETTLING_TICKS = 2 * Ticks.PER_BEAT;

    /** A thing whose hits come closer together than this is streaming, and only the first is heard. */
    private static final int STREAM_GAP_TICKS = Ticks.of(0.6);

    private static final float REFERENCE_MASS = 20;
    private static final float HARDEST_BUMP = 7;

    private final SoundScene scene;
    private final Map<Integer, Integer> lastHits = new HashMap<>();

    EventSounds(SoundScene scene) {
        this.scene = scene;
    }

    /** A spawn is silent: whatever caused it makes the sound. */
    Stream<SoundRequest> of(SimEvent event) {
        Thing thing = event.thing();
        boolean settled = scene.sim().tick() > SETTLING_TICKS;
        return switch (event.kind()) {
            case REACTED -> settled ? reacted(thing, ((SimEvent.Reacted) event).event()) : Stream.empty();
            case SWITCHED ->
                settled
                        ? scene.sound(((SimEvent.Switched) event).on() ? SoundTrigger.ON : SoundTrigger.OFF, thing)
                        : Stream.empty();
            case REMOVED -> removed(thing, ((SimEvent.Removed) event).cause());
            case BUMPED ->
                scaledByMass(
                        SoundTrigger.BUMP,
                        thing,
                        AudioUnits.clamp(((SimEvent.Bumped) event).speed() / HARDEST_BUMP, 0.25f, 1));
            case SPLASHED ->
                scaledByMass(SoundTrigger.SPLASH, thing, thing.type().walks() ? 0.6f : 1);
            case ACTED -> acted(thing, ((SimEvent.Acted) event).activity());
            case CAST -> cast(thing, ((SimEvent.Cast) event).skill());
            case DELIVERED -> delivered(thing, ((SimEvent.Delivered) event).hit());
            case MADE -> scene.sound(SoundTrigger.MAKE, thing);
            case SOUNDED ->
                settled ? scene.sound(SoundRef.of(((SimEvent.Sounded) event).sound(), false), thing) : Stream.empty();
            case HURT -> scene.sound(SoundTrigger.HURT, thing);
            case ENDED -> ended(((SimEvent.Ended) event).outcome());
            case CUSTOM -> ((SimEvent.Custom) event).sound().stream().flatMap(sound -> custom(thing, sound));
            case SPAWNED -> Stream.empty();
        };
    }

    private Stream<SoundRequest> cast(Thing hero, Skill skill) {
        BandSounds sounds = scene.soundsOf(skill.doses());
        return scene.sound(skill.delivery() instanceof Skill.Missile ? sounds.shot() : sounds.cast(), hero);
    }

    private Stream<SoundRequest> custom(Thing thing, SimEvent.Sound sound) {
        return sound.positional()
                ? scene.sound(sound.trigger(), thing, 1, sound.pitch())
                : scene.sounds().of(sound.trigger()).map(SoundRequest::new).stream();
    }

    private Stream<SoundRequest> reacted(Thing thing, Event event) {
        Optional<SoundRef> sound = Optional.empty();
        if (event instanceof Event.BuffAdded added) {
            sound = scene.soundsOf(added.buff()).flatMap(LookSounds::starts);
        } else if (event instanceof Event.BuffEnded ended) {
            sound = scene.soundsOf(ended.buff()).flatMap(LookSounds::ends);
        }
        return sound.stream().flatMap(each -> scene.sound(each, thing));
    }

    private Stream<SoundRequest> removed(Thing thing, SimEvent.RemovalCause cause) {
        Optional<Hit> burst = thing.type().find(Behaviour.Flier.class).map(Behaviour.Flier::burst);
        if (burst.isPresent()) {
            return scene.sound(scene.soundsOf(burst.get().doses()).hit(), thing);
        }
        return scene.sound(
                switch (cause) {
                    case BROKEN -> SoundTrigger.BREAK;
                    case SPENT, FADED -> SoundTrigger.SPEND;
                    case FALLEN -> SoundTrigger.FALL;
                },
                thing);
    }

    private Stream<SoundRequest> acted(Thing hero, HeroActivity act) {
        return switch (act) {
            case NONE -> Stream.empty();
            case STRIKE -> scene.sound(SoundTrigger.STRIKE, hero);
            case HOLD_OUT -> scene.sound(SoundTrigger.HOLD_OUT, hero);
            case LIFT -> scene.sound(SoundTrigger.LIFT, hero);
            case DROP -> scene.sound(SoundTrigger.DROP, hero);
            case THROW -> scene.sound(SoundTrigger.THROW, hero);
            case CAST -> scene.sound(SoundTrigger.CAST, hero);
            case PUSH -> scene.sound(SoundTrigger.PUSH, hero);
        };
    }

    private Stream<SoundRequest> delivered(Thing thing, Hit hit) {
        int tick = scene.sim().tick();
        lastHits.values().removeIf(last -> Math.abs(tick - last) > STREAM_GAP_TICKS);
        return lastHits.put(thing.id(), tick) == null
                ? scene.sound(scene.soundsOf(hit.doses()).hit(), thing)
                : Stream.empty();
    }

    private Stream<SoundRequest> ended(Outcome outcome) {
        SoundTrigger trigger = outcome == Outcome.WON
                ? SoundTrigger.WIN
                : outcome == Outcome.LOST ? SoundTrigger.LOST : SoundTrigger.DEFEAT;
        return scene.sounds().of(trigger).map(SoundRequest::new).stream();
    }

    /** A heavier thing sounds lower and louder. */
    private Stream<SoundRequest> scaledByMass(SoundTrigger trigger, Thing thing, float force) {
        Body body = thing.type().body();
        float massFactor = (float) Math.pow(body != null && body.isLoose() ? body.mass() / REFERENCE_MASS : 1, 0.1);
        return scene.sound(
                trigger,
                thing,
                force * AudioUnits.clamp(massFactor, 0.6f, 1.3f),
                AudioUnits.clamp(1 / massFactor, 0.7f, 1.4f));
    }
}
