package dev.emberfen.game.session.journal;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What a player has discovered in a pack. All of it follows from the save's {@code seen} list, which has the key of each
 * recipe that has fired, a line for each {@link Sighting}, and what a mode of play has introduced. The list only grows,
 * and lines that mean nothing under today's rules are kept.
 */
public final class Journal {
    /** How many different examples an entry collects. */
    static final int EXAMPLES = 3;
    /** Beyond this many lines a recipe collects no examples, so that a huge table cannot swell the save. */
    private static final int MOST_LINES = 2000;

    private static final String INTRODUCED = "INTRODUCED ";

    private final Set<String> seen = new LinkedHashSet<>();
    private final List<Discovery> found = new ArrayList<>();
    private final List<Discovery> foundView = Collections.unmodifiableList(found);
    private final Map<String, List<Example>> examplesByTopic = new HashMap<>();
    private Catalogue catalogue;
    private Spotter spotter;

    public Journal(List<Level> levels, List<String> lines) {
        catalogue = new Catalogue(levels);
        spotter = new Spotter(catalogue);
        merge(lines);
    }

    /** Whether a line of the list is the key of a recipe. */
    public static boolean isRecipe(String line) {
        return !line.startsWith(INTRODUCED) && Sighting.parse(line).isEmpty();
    }

    /** Call when the pack has been read again. */
    public void follow(List<Level> levels) {
        catalogue = new Catalogue(levels);
        spotter = new Spotter(catalogue);
        found.clear();
        examplesByTopic.clear();
        seen.forEach(this::enter);
    }

    public void merge(List<String> lines) {
        lines.forEach(this::add);
    }

    public List<String> lines() {
        return List.copyOf(seen);
    }

    /** Call after each tick. */
    public void watch(SimView sim, List<SimEvent> events) {
        for (SimEvent event : events) {
            if (event instanceof SimEvent.Reacted reacted && reacted.event() instanceof Event.RecipeFired fired) {
                add(Names.key(fired.recipe()));
            }
        }
        spotter.watch(sim, events, this::collect);
    }

    private void collect(Example example) {
        Discovery entry = catalogue.entryOf(example.lesson());
        boolean wanted = example.lesson().recipe() == null
                || (seen.size() < MOST_LINES
                        && example.lesson().isRefusal() == entry.plainest().isRefusal());
        if (wanted && examplesByTopic.getOrDefault(entry.topic(), List.of()).size() < EXAMPLES) {
            add(Sighting.of(example).line());
        }
    }

    private void add(String line) {
        if (seen.add(line)) {
            enter(line);
        }
    }

    private void enter(String line) {
        catalogue.ofRecipe(line).forEach(this::open);
        Sighting.parse(line)
                .ifPresent(sighting -> catalogue.lesson(sighting.lesson()).ifPresent(lesson -> {
                    List<Example> examples = open(lesson);
                    if (examples.size() < EXAMPLES) {
                        exampleOf(sighting, lesson).ifPresent(examples::add);
                    }
                }));
    }

    private List<Example> open(Lesson lesson) {
        Discovery entry = catalogue.entryOf(lesson);
        return examplesByTopic.computeIfAbsent(entry.topic(), topic -> {
            found.add(entry);
            return new ArrayList<>();
        });
    }

    /** Empty if the thing has gone from the pack, or no longer does this. */
    private Optional<Example> exampleOf(Sighting sighting, Lesson lesson) {
        Map<String, ThingType> things = catalogue.rules().things();
        return Optional.ofNullable(things.get(sighting.thing()))
                .flatMap(type -> asDoneBy(type, lesson)
                        .map(own -> new Example(
                                own, type, Optional.ofNullable(things.get(sighting.agent())), sighting.state())));
    }

    /** Types that share a lesson's key may differ in its trigger. */
    private Optional<Lesson> asDoneBy(ThingType type, Lesson lesson) {
        return lesson.recipe() != null
                ? Optional.of(lesson)
                : catalogue.ofThing(type.name()).stream()
                        .filter(own -> own.key().equals(lesson.key()))
                        .findFirst();
    }

    /** In the order in which they were found. It is a view, and grows. */
    public List<Discovery> found() {
        return foundView;
    }

    public List<Discovery> missing() {
        return catalogue.all().stream()
                .filter(entry -> !examplesByTopic.containsKey(entry.topic()))
                .toList();
    }

    /** The types of thing that the pack's levels can hold. */
    public List<ThingType> things() {
        return catalogue.things();
    }

    /** The names of the types that these levels can hold. */
    public Set<String> thingsMetIn(List<Level> played) {
        return Catalogue.thingsIn(catalogue.rules(), played).stream()
                .map(ThingType::name)
                .collect(Collectors.toSet());
    }

    /** What the player saw, or failing that one example, if possible with a type that has been met. */
    public List<Example> examples(Discovery entry, Set<String> met) {
        List<Example> examples = examplesByTopic.getOrDefault(entry.topic(), List.of());
        if (!examples.isEmpty()) {
            return List.copyOf(examples);
        }

        Recipe recipe = entry.plainest().recipe();
        ThingType type = (recipe == null ? entry.things() : catalogue.things())
                .stream()
                        .max(Comparator.comparingInt(each -> (recipe == null ? 0 : fit(each, recipe))
                                + (met.contains(each.name()) ? 4 : 0)
                                + plainness(each)))
                        .orElseThrow();
        Lesson lesson = entry.lessons().stream()
                .filter(each -> each.isRefusal() == entry.plainest().isRefusal())
                .flatMap(each -> asDoneBy(type, each).stream())
                .findFirst()
                .orElseThrow();
        return List.of(new Example(lesson, type, Optional.empty(), ""));
    }

    /** Most of all it must be able to fire the recipe. It is better still if it starts with the states. */
    private static int fit(ThingType type, Recipe recipe) {
        Predicate<Buff> has =
                buff -> type.traits().contains(buff.name()) || type.states().contains(buff.name());
        boolean able = recipe.unless().stream().noneMatch(has)
                && recipe.requires().stream()
                        .allMatch(buff -> has.test(buff)
                                || (buff.type() == Buff.Type.STATE
                                        && type.states().isEmpty()));
        boolean senses = type.links().stream()
                .anyMatch(link -> link.buff().equals(recipe.incoming().name()));
        return (able ? 32 : 0) + (senses ? 16 : 0) + (recipe.requires().stream().allMatch(has) ? 8 : 0);
    }

    /** A crate or a block shows a rule better than a creature or a machine, which has rules of its own. */
    private static int plainness(ThingType type) {
        return (type.isInert() ? 1 : 0)
                + (type.is(Body::pushable) ? 1 : 0)
                + (type.states().isEmpty() ? 1 : 0);
    }

    /** Whether a mode of play has shown the player what this type of thing means. */
    public boolean isIntroduced(ThingType type) {
        return seen.contains(INTRODUCED + type.name());
    }

    public void introduce(ThingType type) {
        add(INTRODUCED + type.name());
    }
}
