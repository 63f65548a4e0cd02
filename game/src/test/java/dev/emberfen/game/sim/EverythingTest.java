package dev.emberfen.game.sim;

import static dev.emberfen.game.TestLevels.one;
import static dev.emberfen.game.TestLevels.play;
import static dev.emberfen.game.TestLevels.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Casts every skill at every thing. The expected result comes from the thing's entry and the tables alone, through the
 * resolver that {@code explain} uses.
 */
class EverythingTest {
    private static final Vec3 PLACE = new Vec3(1, Terrain.STEP, 0);

    static Stream<Arguments> pairs() {
        return TestLevels.RULES.things().values().stream()
                .filter(type -> !(type.has(Behaviour.Hero.class) || type.has(Behaviour.Flier.class)))
                // These stand only in a region, and sense nothing.
                .filter(type -> !type.sensors().isEmpty()
                        || !(type.has(Behaviour.Passage.class) || type.has(Behaviour.Kept.class)))
                .flatMap(type -> TestLevels.RULES.skills().values().stream()
                        .flatMap(skill -> Stream.of("", "wet", "frozen", "poisoned")
                                .map(state -> Arguments.argumentSet(
                                        skill.name() + " at " + state + " " + type, type.name(), skill, state))));
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void theOutcomeMatchesWhatTheRulesPredict(String name, Skill skill, String state) {
        Simulation sim = play("@1.......\n1: {thing: " + name + ", facing: east, buffs: [" + state + "]}");
        Thing subject = one(sim, name);
        ThingType type = subject.type();
        RuleTable table = TestLevels.RULES.table();
        List<Buff> held = Stream.concat(type.traits().stream().map(table::buff), sim.states(subject).stream())
                .toList();
        List<Buff> states = sim.states(subject);
        List<Dose> doses = sensedDoses(skill, type, state);
        List<Buff> offered = doses.stream()
                .flatMap(dose -> type.links().stream()
                        .filter(link -> link.element().equals(dose.element())
                                && link.band().contains(Integer.signum(dose.amount()) * 100)))
                .map(link -> table.buff(link.buff()))
                .toList();
        Trial trial = Trial.of(table, held, offered);

        List<Event> events = new ArrayList<>();
        sim.step(Command.cast(skill.name(), PLACE));
        while (sim.tick() < Ticks.of(1) && events.isEmpty()) {
            sim.step(Command.STAND).stream()
                    .filter(event -> event.thing().id() == subject.id())
                    .forEach(event -> {
                        if (event instanceof SimEvent.Reacted reacted) {
                            events.add(reacted.event());
                        }
                    });
        }

        assertThat(events.isEmpty()).as("unfelt").isEqualTo(doses.isEmpty());
        assertThat(events.stream()
                        .filter(Event.RecipeFired.class::isInstance)
                        .map(event -> ((Event.RecipeFired) event).recipe()))
                .containsExactlyElementsOf(
                        trial.fired().stream().map(Recipe::name).toList());
        List<Effect> effects = Stream.concat(
                        Stream.concat(
                                        trial.happened().stream(),
                                        trial.holds().stream().filter(buff -> !held.contains(buff)))
                                .flatMap(buff -> type.effects(Trigger.GAINS, buff.name()).stream()),
                        states.stream()
                                .filter(buff -> !trial.holds().contains(buff))
                                .flatMap(buff -> type.effects(Trigger.LOSES, buff.name()).stream()))
                .toList();
        assertThat(sim.thing(subject.id()).isEmpty())
                .as("gone")
                .isEqualTo(effects.stream().anyMatch(Effect.Remove.class::isInstance));
        sim.thing(subject.id()).ifPresent(now -> {
            assertThat(sim.states(now)).containsExactlyInAnyOrderElementsOf(trial.holds());
            assertThat(now.health().hearts())
                    .isEqualTo(type.hearts()
                            - effects.stream()
                                    .mapToInt(effect -> effect instanceof Effect.Damage damage ? damage.hearts() : 0)
                                    .sum());
            assertThat(now.motion() instanceof Motion.Sliding)
                    .as("blown")
                    .isEqualTo(effects.stream().anyMatch(effect -> blows(effect, sim, now)));
        });
        assertThat(run(sim, 3).faults()).isEmpty();
    }

    /** What the skill carries; or, if the thing cannot feel that, what a missile gives off once it has taken its state. */
    private static List<Dose> sensedDoses(Skill skill, ThingType type, String state) {
        List<Dose> own = skill.doses().stream()
                .filter(dose -> type.senses(dose.element()))
                .toList();
        if (own.isEmpty()
                && skill.delivery() instanceof Skill.Missile missile
                && missile.flight().buffsNamed().contains(state)) {
            return missile.type().effects(Trigger.WHILE, state).stream()
                    .map(effect -> ((Effect.Emit) effect).property().dose())
                    .filter(dose -> type.senses(dose.element()))
                    .toList();
        }
        return own;
    }

    private static boolean blows(Effect effect, Simulation sim, Thing thing) {
        boolean movable = thing.is(Body::isLoose) || thing.type().walks();
        return effect instanceof Effect.Blown blown
                && (thing.type().has(Behaviour.Drifter.class)
                        || (movable && sim.has(thing, Effect.Friction.class))
                        || thing.is(body -> body.isLoose() && body.mass() <= blown.mass()));
    }
}
