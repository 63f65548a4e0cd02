package dev.emberfen.game.session.journal;

import dev.emberfen.game.content.thing.ThingType;
import java.util.List;

/**
 * One entry of the journal.
 *
 * @param lessons those that teach its topic
 * @param things the types that have those lessons; empty for recipes, which hold for every thing
 */
public record Discovery(String topic, List<Lesson> lessons, List<ThingType> things) {
    /** The lesson to show, failing one that was seen: one in which something happens, if there is any. */
    Lesson plainest() {
        return lessons.stream()
                .filter(lesson -> !lesson.isRefusal())
                .findFirst()
                .orElse(lessons.get(0));
    }
}
