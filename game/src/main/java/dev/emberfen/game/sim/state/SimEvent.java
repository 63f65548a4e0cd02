package dev.emberfen.game.sim.state;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.feature.windfall.WindfallTables;

/** Something for the picture or the sound to show. {@code thing} is as it was at that moment. */
public sealed interface SimEvent {
    Thing thing();

    /** One of the element library's events. */
    record Reacted(Thing thing, Event event) implements SimEvent {}

    record Spawned(Thing thing) implements SimEvent {}

    record Removed(Thing thing, RemovalCause fate) implements SimEvent {}

    /** A body or a pair of feet was stopped suddenly, losing {@code speed}. */
    record Bumped(Thing thing, float speed) implements SimEvent {}

    record Splashed(Thing thing) implements SimEvent {}

    /** The hero began an act. */
    record Acted(Thing thing, HeroActivity act, Vec3 aim) implements SimEvent {}

    /** The hero's skill has gone off, toward a point. */
    record Cast(Thing thing, Skill skill, Vec3 to) implements SimEvent {}

    /** One of the thing's effects delivered a hit. */
    record Delivered(Thing thing, Hit hit) implements SimEvent {}

    /** A machine came on or went off. */
    record Switched(Thing thing, boolean on) implements SimEvent {}

    /** A machine launched or grew something. */
    record Made(Thing thing) implements SimEvent {}

    /** A hunter caught sight of the hero. */
    record Noticed(Thing thing) implements SimEvent {}

    /** A hunter began its run. */
    record Charged(Thing thing) implements SimEvent {}

    /** A prop met the hero, and changed score and health by so much. */
    record Caught(Thing thing, WindfallTables.PropRow prop, int score, int health) implements SimEvent {}

    /** The round reached a higher tier. */
    record Rose(Thing thing) implements SimEvent {}

    /** A gust is on its way. */
    record Warned(Thing thing) implements SimEvent {}

    record Hurt(Thing thing) implements SimEvent {}

    record Ended(Thing thing, Outcome outcome) implements SimEvent {}

    /** How a thing left the world. */
    enum RemovalCause {
        /** Suddenly, from something that it gained or felt. */
        BROKEN,
        /** At the end of a state. */
        SPENT,
        FALLEN
    }
}
