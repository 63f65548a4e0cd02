package dev.emberfen.game.workshop.inspect;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.TrialAction;
import dev.emberfen.elements.rules.Wait;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.content.bench.BenchCase;
import dev.emberfen.game.content.bench.BenchRow;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.verify.BenchRun;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A test bench that offers buffs to one thing, which may have neighbours. Time stops while it shows each recipe being tried in turn. */
public final class RecipeBench {
    private static final int TICKS_PER_TRY = Ticks.of(0.3);
    private static final int MAX_ANIMATION_TICKS = Ticks.of(3);
    private static final int HURRY = 10;

    /** One recipe's turn at one step of an offer. */
    public record RecipeTry(Trial.Step step, Recipe recipe) {
        public boolean fires() {
            return recipe.equals(step.recipe());
        }
    }

    private final Rules rules;
    private final ThingType type;
    private final List<Buff> placed;
    private final BenchRow row;
    private final BenchRun run;
    private final Simulation sim;
    private @Nullable Trial trial;
    private List<RecipeTry> tries = List.of();
    private int shown;
    private int secondsWaited;
    private int ticksToHurry;

    /** {@code placed} are the names of the states and traits that it is given without reacting. */
    public RecipeBench(Rules rules, String thing, List<String> placed) {
        this(rules, new BenchRow(List.of(new BenchRow.Slot(thing, placed))));
    }

    /** What the rules no longer have is left out, and a lone thing that they lack becomes their most typical. */
    public RecipeBench(Rules rules, BenchRow wanted) {
        this.rules = rules;
        List<BenchRow.Slot> known = wanted.slots().stream()
                .filter(slot -> rules.things().containsKey(slot.thing()))
                .map(slot -> new BenchRow.Slot(
                        slot.thing(),
                        slot.buffs().stream()
                                .filter(buff -> rules.table()
                                        .find(buff)
                                        .filter(found -> found.type() != Buff.Type.INSTANT)
                                        .isPresent())
                                .toList()))
                .toList();
        row = new BenchRow(known.isEmpty() ? List.of(new BenchRow.Slot(typical(rules), List.of())) : known);
        type = rules.thing(row.slots().get(0).thing());
        placed = row.slots().get(0).buffs().stream().map(rules.table()::buff).toList();
        sim = new Simulation(row.level(rules));
        run = new BenchRun(sim.level(), row);
    }

    private static String typical(Rules rules) {
        return rules.things().values().stream()
                .max(Comparator.comparingInt(each ->
                        (each.is(Body::pushable) ? 100 : 0) + each.sensors().size()))
                .orElseThrow()
                .name();
    }

    public BenchRow row() {
        return row;
    }

    public boolean hasNeighbours() {
        return row.slots().size() > 1;
    }

    /** What each thing has gained in {@link #seconds}. */
    public List<Set<String>> gets() {
        return run.gets();
    }

    /** For how long it has been watched, rounded up. */
    public int seconds() {
        return Math.min(BenchCase.MAX_SECONDS, 1 + sim.tick() / Ticks.PER_SECOND);
    }

    public Simulation sim() {
        return sim;
    }

    public ThingType type() {
        return type;
    }

    public RecipeBench reset(Rules changed) {
        return new RecipeBench(changed, row);
    }

    private Optional<Thing> subject() {
        return sim.thing(sim.level().placements().size() - row.slots().size())
                .filter(thing -> thing.type().name().equals(type.name()));
    }

    /** Whether the thing has been used up, so that the bench has to be reset before another offer. */
    public boolean isSpent() {
        return (subject().isEmpty() && BenchRow.canStand(type)) || sim.outcome() != Outcome.PLAYING;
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
        run.observe(sim.tick() <= Ticks.of(BenchCase.MAX_SECONDS) ? events : List.of());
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
