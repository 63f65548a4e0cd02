package dev.emberfen.elements.rules.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.ElementWorld;
import dev.emberfen.elements.Kind;
import dev.emberfen.elements.TestTables;
import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.Wait;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.*;
import net.jqwik.api.ForAll;
import net.jqwik.api.constraints.IntRange;

/** Tests that time in a {@link Trial} passes as it does in a world. */
class WaitTest {
    private static final RuleTable TABLE = TestTables.USUAL;

    @Property(tries = 400, seed = "21")
    void aWaitEndsAsAWorldDoes(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 10) int recipes,
            @ForAll @IntRange(min = 1, max = 150) int beats) {
        RuleTable table = WrittenRows.of(seed, recipes).table(seed);
        Random random = new Random(seed);
        // A world takes an offer in its next beat, together with whatever runs out in that beat.
        List<Buff> has = table.buffs().stream()
                .filter(buff -> buff.type() == Buff.Type.STATE && buff.beats() > 1 && random.nextBoolean())
                .toList();
        Buff offered = table.buffs().get(random.nextInt(7));
        Kind kind = Kind.named("thing");
        for (Buff state : has) {
            kind = kind.holds(state.name());
        }
        ElementWorld world = new ElementWorld(table);
        Handle thing = world.add(kind, new Vec3(0, 0, 0));
        List<String> fired = new ArrayList<>();
        world.listen(event -> {
            if (event instanceof Event.RecipeFired recipe) {
                fired.add(recipe.recipe());
            }
        });
        world.offer(thing, offered.name());
        IntStream.rangeClosed(0, beats).forEach(beat -> world.beat());

        Trial trial = Trial.of(table, has, List.of(new Wait(1), offered, new Wait(beats)));
        Assume.that(trial.steps().stream().noneMatch(step -> step.result() == Trial.Result.GIVEN_UP));
        assertThat(trial.fired().stream().map(Recipe::name)).containsExactlyElementsOf(fired);
        assertThat(trial.holds())
                .containsExactlyElementsOf(table.buffs().stream()
                        .filter(buff -> world.holds(thing, buff.name()))
                        .toList());
    }

    @Example
    void aStateRunsOutWhenItsTimeIsUpAndNoSooner() {
        List<Buff> frozen = List.of(TABLE.buff("frozen"));
        assertThat(Trial.of(TABLE, frozen, List.of(new Wait(Beats.of(15) - 1))).holds())
                .isEqualTo(frozen);
        assertThat(Explanation.lines(TABLE, Trial.of(TABLE, frozen, List.of(new Wait(Beats.of(15))))))
                .startsWith("after 15 s, frozen runs out", "offer wet to a thing that holds nothing")
                .endsWith("  none matches, so wet is now held");
    }

    @Example
    void statesThatHandOnForEverFailATestBriefly() {
        RuleTable table = TestTables.of(
                "buff,seconds,then\ntick,0.05,tock\ntock,0.05,tick\n", "name,incoming,priority,requires,produces\n");
        List<Buff> tick = List.of(table.buff("tick"));
        assertThat(Trial.failureOf(
                                table,
                                new Reaction("t", tick, List.of(new Wait(Beats.of(100_000))), tick, new Place("", 0)))
                        .orElseThrow())
                .startsWith("expected tick but the recipes ran away")
                .endsWith(" more steps")
                .hasSizeLessThan(10_000);
    }
}
