package dev.emberfen.elements;

import static dev.emberfen.elements.TestKinds.at;
import static dev.emberfen.elements.TestKinds.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Sensor;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Checks that a chain reaction can be traced back to its start. */
class CauseTrailTest {
    private final ElementWorld world = new ElementWorld(TestTables.USUAL);
    private final CauseTrail trail = CauseTrail.of(world);

    @Test
    void aFallenWallLeadsBackThroughGasThatIsGoneToTheFire() {
        Handle fire = world.add(TestKinds.FIRE, at(0, 0));
        Handle grass = world.add(TestKinds.GRASS, at(1, 0));
        Handle gas = world.add(TestKinds.GAS, at(2, 0));
        Handle wall = world.add(Kind.named("wall").senses(new Sensor(Elements.IMPACT)), at(3, 0));
        world.listen(event -> {
            if (event instanceof Event.BuffAdded added && added.buff().equals("explosion")) {
                world.remove(event.thing());
            }
        });
        run(world, 30);
        assertThat(world.contains(gas)).isFalse();
        assertThat(trail.why(wall, Elements.IMPACT))
                .containsExactly(
                        new Event.BandChanged(
                                wall, "impact", "untouched", "blast", new Cause.FromHit(gas, "explosion")),
                        new Event.BuffAdded(gas, "explosion", new Cause.FromRecipe("detonate")),
                        new Event.RecipeFired(gas, "detonate", new Cause.FromLink("temperature")),
                        new Event.BandChanged(
                                gas, "temperature", "normal", "hot", new Cause.FromProperty(grass, "burning")),
                        new Event.BuffAdded(grass, "burning", new Cause.FromLink("temperature")),
                        new Event.BandChanged(
                                grass, "temperature", "normal", "hot", new Cause.FromProperty(fire, null)));
    }

    @Test
    void aDetachedTrailKeepsWhatItKnewAndRecordsNoMore() {
        Handle early = world.add(TestKinds.STONE, at(0, 0));
        Handle late = world.add(TestKinds.STONE, at(5, 0));
        world.offer(early, "wet");
        world.beat();
        trail.detach();
        world.offer(late, "wet");
        world.beat();
        assertThat(trail.why(early, "wet")).containsExactly(new Event.BuffAdded(early, "wet", new Cause.Host()));
        assertThat(world.holds(late, "wet")).isTrue();
        assertThat(trail.why(late, "wet")).isEmpty();
    }

    @Test
    void aThenLeadsBackToTheStateThatRanOut() {
        Handle grass = world.add(TestKinds.GRASS, at(0, 0));
        world.offer(grass, "burning");
        run(world, 90);
        assertThat(trail.why(grass, "Singed"))
                .extracting(Event::cause)
                .containsExactly(new Cause.RanOut("burning"), new Cause.RanOut("burning"), new Cause.Host());
        assertThat(trail.why(grass, "wet")).isEmpty();
    }

    @Test
    void aVeryLongFuseIsFollowedToItsStart() {
        List<Handle> fuse = IntStream.range(0, 5000)
                .mapToObj(x -> world.add(TestKinds.GAS, at((float) x, 0)))
                .toList();
        world.listen(event -> world.remove(event.thing()));
        world.offer(fuse.get(0), "burning");
        run(world, 5000);
        List<Event> why = trail.why(fuse.get(4999), "explosion");
        assertThat(why)
                .hasSize(3 * 5000 - 1)
                .endsWith(new Event.RecipeFired(fuse.get(0), "detonate", new Cause.Host()));
        assertThat(trail.why(fuse.get(0), "explosion")).isEmpty();
    }
}
