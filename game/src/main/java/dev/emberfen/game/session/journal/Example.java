package dev.emberfen.game.session.journal;

import dev.emberfen.game.content.thing.ThingType;
import java.util.Optional;

/**
 * A lesson, with the things that show it.
 *
 * @param agent what brought the cause, if that is known
 * @param state the buff by which the agent did so, or the posture in which a creature attacked; may be empty
 */
public record Example(Lesson lesson, ThingType thing, Optional<ThingType> agent, String state) {}
