package dev.emberfen.elements;

import static dev.emberfen.elements.TestKinds.at;
import static dev.emberfen.elements.TestKinds.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.field.Elements;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Checks when a beat's results become visible, and what listeners may do. */
class BeatTest {
    private final ElementWorld world = new ElementWorld(TestTables.USUAL);
    private final List<Event> heard = new ArrayList<>();

    @Test
    void queriesAndListenersSeeNothingUntilTheBeatEnds() {
        world.listen(heard::add);
        Handle grass = world.add(TestKinds.GRASS, at(0, 0));
        world.hit(TestKinds.FLAME, at(0, 0), null);
        world.work(1000);
        assertThat(world.isWorkDone()).isTrue();
        assertThat(world.holds(grass, "burning")).isFalse();
        assertThat(world.value(grass, Elements.TEMPERATURE)).isZero();
        assertThat(heard).isEmpty();
        world.beat();
        assertThat(world.holds(grass, "burning")).isTrue();
    }

    @Test
    void whatArrivesDuringABeatWaitsForTheNext() {
        world.add(TestKinds.FIRE, at(0, 0));
        world.add(TestKinds.STONE, at(1, 0));
        Handle stone = world.add(TestKinds.STONE, at(9, 0));
        world.work(1);
        world.move(stone, at(0, 1));
        world.offer(stone, "wet");
        world.beat();
        assertThat(world.states(stone)).isEmpty();
        assertThat(world.value(stone, Elements.TEMPERATURE)).isZero();
        world.beat();
        assertThat(world.holds(stone, "wet")).isTrue();
        assertThat(world.value(stone, Elements.TEMPERATURE)).isEqualTo(10);
    }

    @Test
    void eventsLeadBackFromThingToThing() {
        Handle lit = world.add(TestKinds.GRASS.holds("burning"), at(0, 0));
        Handle gas = world.add(TestKinds.GAS, at(1, 0));
        world.listen(heard::add);
        run(world, 10);
        Cause detonate = new Cause.FromRecipe("detonate");
        assertThat(heard)
                .containsExactly(
                        new Event.BandChanged(
                                gas, "temperature", "normal", "hot", new Cause.FromProperty(lit, "burning")),
                        new Event.RecipeFired(gas, "detonate", new Cause.FromLink("temperature")),
                        new Event.BuffEnded(gas, "poisoned", detonate),
                        new Event.BandChanged(gas, "temperature", "hot", "normal", detonate),
                        new Event.BuffAdded(gas, "explosion", detonate));
        world.beat();
        assertThat(heard)
                .contains(new Event.BandChanged(
                        lit, "impact", "untouched", "blast", new Cause.FromHit(gas, "explosion")));
    }

    @Test
    void aRemovedListenerHearsNothingMoreAndTheOthersGoOn() {
        List<Event> unwanted = new ArrayList<>();
        Consumer<Event> listener = unwanted::add;
        world.listen(listener);
        world.listen(heard::add);
        world.listen(listener);
        world.offer(world.add(TestKinds.STONE, at(0, 0)), "wet");
        world.work(1);
        assertThat(world.removeListener(listener)).isTrue();
        assertThat(world.removeListener(listener)).isFalse();
        world.beat();
        assertThat(unwanted).isEmpty();
        assertThat(heard).hasSize(1);
    }

    @Test
    void aListenerMayRemoveItselfAndALaterOneInTheMiddleOfABeatsEvents() {
        List<Event> first = new ArrayList<>();
        List<Event> second = new ArrayList<>();
        Consumer<Event> later = second::add;
        world.listen(new Consumer<>() {
            @Override
            public void accept(Event event) {
                first.add(event);
                world.removeListener(this);
                world.removeListener(later);
            }
        });
        world.listen(later);
        world.listen(heard::add);
        world.offer(world.add(TestKinds.STONE, at(0, 0)), "wet");
        world.offer(world.add(TestKinds.STONE, at(5, 0)), "wet");
        world.beat();
        assertThat(first).hasSize(1);
        assertThat(second).isEmpty();
        assertThat(heard).hasSize(2);
    }

    @Test
    void aListenerMayAddAndRemoveThings() {
        Handle gas = world.add(TestKinds.GAS, at(0, 0));
        List<Boolean> stillThere = new ArrayList<>();
        world.listen(event -> {
            world.remove(event.thing());
            world.add(TestKinds.FIRE, at(5, 5));
        });
        world.listen(event -> stillThere.add(world.contains(event.thing())));
        world.offer(gas, "burning");
        world.beat();
        assertThat(stillThere).containsExactly(true, true, true);
        assertThat(world.contains(gas)).isFalse();
        assertThat(world.size()).isEqualTo(3);
    }

    @Test
    void aHandleStaysStaleWhenItsSlotIsUsedAgain() {
        Handle old = world.add(TestKinds.STONE, at(0, 0));
        world.offer(old, "wet");
        world.remove(old);
        Handle fresh = world.add(TestKinds.STONE, at(0, 0));
        world.beat();
        assertThat(fresh.slot()).isEqualTo(old.slot());
        assertThat(world.states(fresh)).isEmpty();
        assertThatThrownBy(() -> world.states(old)).hasMessageContaining("stale handle");
    }

    @Test
    void aSourceSleepsUntilASensorComes() {
        world.add(TestKinds.FIRE, at(0, 0));
        Handle stone = world.add(TestKinds.STONE, at(5, 0));
        world.beat();
        assertThat(world.awake()).isZero();
        assertThat(world.work(100)).isZero();
        world.move(stone, at(1, 0));
        run(world, 2);
        assertThat(world.value(stone, Elements.TEMPERATURE)).isEqualTo(10);
        assertThat(world.awake()).isEqualTo(2);
    }

    @Test
    void aFieldThatHasBurnedComesToRest() {
        for (int i = 0; i < 100; i++) {
            world.add(TestKinds.GRASS, at(i % 10, Math.floorDiv(i, 10)));
        }
        world.listen(heard::add);
        world.hit(TestKinds.FLAME, at(0, 0), null);
        run(world, 600);
        assertThat(heard.stream()
                        .filter(event -> event instanceof Event.BuffAdded added
                                && added.buff().equals("burning")))
                .hasSize(100);
        assertThat(world.awake()).isZero();
    }

    @Test
    void aRunawayIsReported() {
        ElementWorld looping = new ElementWorld(
                TestTables.of("buff\nping\n", "name,incoming,priority,requires,produces\nagain,ping,1,,ping\n"));
        Handle thing = looping.add(Kind.named("thing"), at(0, 0));
        looping.listen(heard::add);
        looping.offer(thing, "ping");
        looping.beat();
        assertThat(heard).hasSize(33).endsWith(new Event.Runaway(thing, "ping", new Cause.Host()));
    }

    @Test
    void aSnapshotIsRefusedInTheMiddleOfABeat() {
        world.work(1);
        assertThatThrownBy(world::snapshot).hasMessageContaining("between beats");
    }
}
