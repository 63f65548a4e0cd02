package dev.emberfen.game.session.journal;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.content.thing.ThingType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** All that can be discovered in some levels, worked out from their rules. */
final class Catalogue {
    private final Rules rules;
    private final List<ThingType> things;
    private final Map<String, Discovery> byTopic = new LinkedHashMap<>();
    private final Map<String, Lesson> byKey = new HashMap<>();
    private final Map<String, List<Lesson>> byRecipe = new HashMap<>();
    private final Map<String, List<Lesson>> byThing = new HashMap<>();

    /** There is at least one level, and they are of one pack. */
    Catalogue(List<Level> levels) {
        rules = levels.get(0).rules();
        things = thingsIn(rules, levels);
        for (Recipe recipe : rules.table().recipes()) {
            Lesson lesson = Lesson.of(recipe);
            byRecipe.computeIfAbsent(lesson.detail(), name -> new ArrayList<>()).add(lesson);
            add(lesson);
        }
        ThingLessons reader = new ThingLessons(rules, things);
        for (ThingType type : things) {
            List<Lesson> lessons = reader.of(type);
            byThing.put(type.name(), lessons);
            lessons.forEach(lesson -> add(lesson).things().add(type));
        }
    }

    private Discovery add(Lesson lesson) {
        Discovery entry = byTopic.computeIfAbsent(
                lesson.topic(), topic -> new Discovery(topic, new ArrayList<>(), new ArrayList<>()));
        if (byKey.putIfAbsent(lesson.key(), lesson) == null) {
            entry.lessons().add(lesson);
        }
        return entry;
    }

    /** The types that the levels place or that their skills fire, and whatever those make, in the order of the rules. */
    static List<ThingType> thingsIn(Rules rules, List<Level> levels) {
        Set<String> names = new HashSet<>();
        for (Level level : levels) {
            level.placements().forEach(placement -> names.add(placement.type().name()));
            for (Level.SkillGrant grant : level.skills()) {
                if (grant.skill().delivery() instanceof Skill.Missile missile) {
                    names.add(missile.type().name());
                }
            }
        }
        rules.grounds().forEach(ground -> ground.holds().ifPresent(names::add));
        Deque<String> waiting = new ArrayDeque<>(names);
        while (!waiting.isEmpty()) {
            Stream.ofNullable(rules.things().get(waiting.remove()))
                    .flatMap(Catalogue::madeBy)
                    .filter(names::add)
                    .forEach(waiting::add);
        }
        return rules.things().values().stream()
                .filter(type -> names.contains(type.name()))
                .toList();
    }

    private static Stream<String> madeBy(ThingType type) {
        return Stream.concat(
                type.behaviours().stream().flatMap(behaviour -> behaviour.makes().stream()),
                type.everyEffect()
                        .flatMap(effect -> effect instanceof Effect.Spawn spawn
                                ? Stream.of(spawn.thing())
                                : effect instanceof Effect.Become become ? Stream.of(become.thing()) : Stream.empty()));
    }

    Rules rules() {
        return rules;
    }

    List<ThingType> things() {
        return things;
    }

    Collection<Discovery> all() {
        return byTopic.values();
    }

    Discovery entryOf(Lesson lesson) {
        return requireNonNull(byTopic.get(lesson.topic()));
    }

    Optional<Lesson> lesson(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    /** One for each form of the recipe with this key. */
    List<Lesson> ofRecipe(String key) {
        return byRecipe.getOrDefault(key, List.of());
    }

    List<Lesson> ofThing(String name) {
        return byThing.getOrDefault(name, List.of());
    }
}
