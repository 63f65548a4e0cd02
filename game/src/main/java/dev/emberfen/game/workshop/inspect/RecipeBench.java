package dev.emberfen.game.workshop.inspect;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.TrialAction;
import dev.emberfen.elements.rules.Wait;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A test bench that offers buffs to one thing. Time stops while it shows each recipe being tried in turn. */
public final class RecipeBench {
    private static final int TICKS_PER_TRY = Ticks.of(0.3);
    private static final int MAX_ANIMATION_TICKS = Ticks.of(3);
    private static final int HURRY = 10;
    private static final Path LEVEL_FILE = Path.of("bench.yaml");
    public static final Tile MIDDLE = new Tile(3, 3);
    /** The hero looks on from a pillar, out of reach. */
    private static final String EMPTY = """
            format: 1
            ground: |
              s....
              .....
              ..gdg
              ..dsd
              ..gdg
            things: |
              @....
              .....
              .....
              .....
              .....
            """;

    /** One recipe's turn at one step of an offer. */
    public record RecipeTry(Trial.Step step, Recipe recipe) {
        public boolean fires() {
            return recipe.equals(step.recipe());
        }
    }

    private final Rules rules;
    private final ThingType type;
    private final List<Buff> placed;
    private final Simulation sim;
    private @Nullable Trial trial;
    private List<RecipeTry> tries = List.of();
    private int shown;
    private int secondsWaited;
    private int ticksToHurry;

    /** {@code placed} are the names of the states and traits that it is given without reacting. */
    public RecipeBench(Rules rules, String thing, List<String> placed) {
        this.rules = rules;
        type = rules.things().containsKey(thing)
                ? rules.thing(thing)
                : rules.things().values().stream()
                        .max(Comparator.comparingInt(each -> (each.is(Body::pushable) ? 100 : 0)
                                + each.sensors().size()))
                        .orElseThrow();
        this.placed = placed.stream()
                .flatMap(name -> rules.table().find(name).stream())
                .filter(buff -> buff.type() != Buff.Type.INSTANT)
                .toList();
        sim = new Simulation(buildLevel());
    }

    private Level buildLevel() {
        LevelText empty = new LevelText(LEVEL_FILE, EMPTY);
        Gson gson = new Gson();
        LegendEntry piece = LegendEntry.of(type.name())
                .with("buffs", placed.isEmpty() ? "" : gson.toJson(placed()))
                .with("seconds", placed.stream().anyMatch(buff -> buff.type() == Buff.Type.STATE) ? "forever" : "");
        LevelLayout blank = type.has(Behaviour.Hero.class)
                ? empty.layout().with(new Tile(0, 0), cell -> cell.minus(0))
                : empty.layout();
        // A projectile cannot be placed in a level, so it is tried without being placed.
        return LevelReader.read(
                LEVEL_FILE,
                (type.has(Behaviour.Flier.class) ? empty : empty.with(blank.with(MIDDLE, cell -> cell.plus(piece))))
                        .text(),
                rules);
    }

    public Simulation sim() {
        return sim;
    }

    public ThingType type() {
        return type;
    }

    public List<String> placed() {
        return placed.stream().map(Buff::name).toList();
    }

    public RecipeBench reset(Rules changed) {
        return new RecipeBench(changed, type.name(), placed());
    }

    public RecipeBench toggling(Buff buff) {
        return new RecipeBench(
                rules,
                type.name(),
                Stream.concat(placed.stream(), Stream.of(buff))
                        .filter(each -> !each.equals(buff) || !placed.contains(buff))
                        .map(Buff::name)
                        .toList());
    }

    private Optional<Thing> subject() {
        return sim.thing(sim.level().placements().size() - 1)
                .filter(thing -> thing.type().name().equals(type.name()));
    }

    /** Whether the thing has been used up, so that the bench has to be reset before another offer. */
    public boolean isSpent() {
        return (subject().isEmpty() && !type.has(Behaviour.Flier.class)) || sim.outcome() != Outcome.PLAYING;
    }

    public List<Buff> held() {
        Stream<Buff> states = subject()
                .map(thing -> sim.states(thing).stream())
                .orElseGet(() -> isSpent()
                        ? Stream.empty()
                        : Stream.concat(type.states().stream().map(rules.table()::buff), placed.stream()));
        return Stream.of(
                        type.traits().stream().map(rules.table()::buff),
                        placed.stream().filter(buff -> buff.type() == Buff.Type.TRAIT),
                        states)
                .flatMap(each -> each)
                .distinct()
                .toList();
    }

    public void offer(Buff buff) {
        while (isTrying()) {
            tick();
        }
        trial = Trial.of(rules.table(), held(), List.of(buff));
        tries = trial.steps().stream()
                .flatMap(step -> {
                    List<Recipe> recipes = rules.table().recipesFor(step.buff());
                    return recipes
                            .subList(0, step.recipe() == null ? recipes.size() : recipes.indexOf(step.recipe()) + 1)
                            .stream()
                            .map(recipe -> new RecipeTry(step, recipe));
                })
                .toList();
        shown = 0;
        secondsWaited = 0;
        ticksToHurry = 0;
    }

    /** Lets time pass after the last offer, whose outcome is then what the table's {@code seconds} leave of it. */
    public void letPass(int seconds) {
        outcome().ifPresent(done -> {
            secondsWaited += seconds;
            ticksToHurry += Ticks.of(seconds);
            trial = Trial.of(rules.table(), done.has(), actions());
        });
    }

    /** The last offer, and any wait after it. */
    public List<TrialAction> actions() {
        if (trial == null) {
            return List.of();
        }
        Buff offered = trial.steps().get(0).buff();
        return secondsWaited == 0 ? List.of(offered) : List.of(offered, new Wait(Beats.of(secondsWaited)));
    }

    private int animationTicks() {
        return Math.min(MAX_ANIMATION_TICKS, 1 + tries.size() * TICKS_PER_TRY);
    }

    public boolean isTrying() {
        return trial != null && shown < animationTicks();
    }

    /** The tries of the last offer that have been shown so far. */
    public List<RecipeTry> shownTries() {
        return tries.subList(0, Math.min(tries.size(), 1 + shown * tries.size() / animationTicks()));
    }

    /** The last offer, once it has been shown. */
    public Optional<Trial> outcome() {
        return Optional.ofNullable(trial).filter(done -> !isTrying());
    }

    public List<SimEvent> tick() {
        List<SimEvent> events = new ArrayList<>();
        if (!isTrying()) {
            int ticks = Math.min(HURRY, ticksToHurry);
            ticksToHurry -= ticks;
            IntStream.range(0, Math.max(1, ticks)).forEach(tick -> events.addAll(sim.step(Command.STAND)));
        } else if (++shown == animationTicks()) {
            subject()
                    .ifPresent(thing -> sim.offer(
                            thing, requireNonNull(trial).steps().get(0).buff()));
            IntStream.range(0, 2 * Ticks.PER_BEAT).forEach(tick -> events.addAll(sim.step(Command.STAND)));
        }
        return events;
    }

    /** The last offer as a test. Empty for a runaway chain of reactions. */
    public Optional<Reaction> asTest() {
        return outcome().filter(done -> !done.ranAway()).map(done -> {
            Buff offered = done.steps().get(0).buff();
            String states = done.has().stream()
                    .filter(buff -> buff.type() == Buff.Type.STATE)
                    .map(buff -> buff + " ")
                    .collect(Collectors.joining());
            return new Reaction(
                    states + type + " is offered " + offered
                            + (secondsWaited == 0 ? "" : " and waits " + secondsWaited + " s"),
                    done.has(),
                    actions(),
                    done.outcome(),
                    new Place("", 0));
        });
    }
}
