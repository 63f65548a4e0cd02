package dev.emberfen.elements;

import static dev.emberfen.elements.TestKinds.at;
import static dev.emberfen.elements.TestKinds.run;
import static dev.emberfen.elements.TestKinds.states;
import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Property;
import dev.emberfen.elements.field.Sight;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks how buffs stack and expire, and when links offer them. */
class BuffAndLinkTest {
    private final ElementWorld world = new ElementWorld(TestTables.USUAL);

    @ParameterizedTest
    @CsvSource({"wet, 400", "charged, 50", "burning, 70"})
    void aSecondOfferStacksAsTheTableSays(String buff, int beatsLeft) {
        Handle thing = world.add(TestKinds.GRASS, at(0, 0));
        world.offer(thing, buff);
        run(world, 10);
        world.offer(thing, buff);
        world.beat();
        assertThat(world.beatsLeft(thing, buff)).isEqualTo(beatsLeft);
    }

    @Test
    void thenIsOfferedWhenAStateRunsOutButNotWhenItIsUsedUp() {
        Kind lit = TestKinds.GRASS.holds("burning").lasts("burning", 1);
        Handle left = world.add(lit, at(0, 0));
        Handle doused = world.add(lit, at(9, 0));
        world.offer(doused, "wet");
        run(world, 19);
        assertThat(states(world, left)).containsExactly("burning");
        world.beat();
        assertThat(states(world, left)).containsExactly("singed");
        assertThat(states(world, doused)).containsExactly("steam");
    }

    @Test
    void aFilterIsToldTheSourceAndALinkThatItRefusesAsksAgainEachSecond() {
        Handle fire = world.add(TestKinds.FIRE, at(0, 0));
        Handle spared = world.add(TestKinds.GRASS, at(1, 0));
        Handle other = world.add(TestKinds.GRASS, at(-1, 0));
        List<Cause> refused = new ArrayList<>();
        world.filterLinks(
                (thing, buff, cause) -> !(thing.equals(spared) && buff.equals("burning") && refused.add(cause)));
        run(world, 30);
        assertThat(states(world, other)).containsExactly("burning");
        assertThat(states(world, spared)).isEmpty();
        assertThat(refused).hasSize(2).containsOnly(new Cause.FromProperty(fire, null));
        world.filterLinks(null);
        run(world, 20);
        assertThat(states(world, spared)).containsExactly("burning");
    }

    @Test
    void fireTravelsATileInHalfASecond() {
        world.add(TestKinds.FIRE, at(0, 0));
        Handle near = world.add(TestKinds.GRASS, at(1, 0));
        Handle far = world.add(TestKinds.GRASS, at(2, 0));
        run(world, 9);
        assertThat(world.holds(near, "burning")).isFalse();
        world.beat();
        assertThat(world.holds(near, "burning")).isTrue();
        run(world, 9);
        assertThat(world.holds(far, "burning")).isFalse();
        world.beat();
        assertThat(world.holds(far, "burning")).isTrue();
    }

    @Test
    void wetGrassSteamsFirstAndNeedsHeatingAgainAfterASecond() {
        world.add(TestKinds.FIRE, at(0, 0));
        Handle grass = world.add(TestKinds.GRASS.holds("wet"), at(1, 0));
        run(world, 10);
        assertThat(states(world, grass)).containsExactly("steam");
        run(world, 20);
        assertThat(world.value(grass, Elements.TEMPERATURE)).isZero();
        run(world, 10);
        assertThat(states(world, grass)).containsExactly("burning", "steam");
    }

    @Test
    void aLinkRepeatsEachSecondButNeverExtends() {
        Element charge = Elements.dose("charge", "flat", "live");
        ElementWorld wired = new ElementWorld(TestTables.USUAL, List.of(charge), Sight.OPEN);
        wired.add(Kind.named("battery").emits(new Property(charge, 100, 1)), at(0, 0));
        Handle coil = wired.add(Kind.named("coil").link(new Link(charge, charge.band("live"), "charged")), at(1, 0));
        run(wired, 20);
        assertThat(wired.beatsLeft(coil, "charged")).isEqualTo(11);
        run(wired, 81);
        assertThat(wired.beatsLeft(coil, "charged")).isEqualTo(30);
    }

    @Test
    void aSensorReturnsToZeroWhenItsBuffRunsOut() {
        Handle grass = world.add(TestKinds.GRASS.lasts("burning", 0.1), at(0, 0));
        world.hit(new Hit(1, new Dose(Elements.TEMPERATURE, 200)), at(0, 0), null);
        run(world, 3);
        assertThat(states(world, grass)).containsExactly("singed");
        assertThat(world.value(grass, Elements.TEMPERATURE)).isZero();
    }

    @Test
    void aFireDousedInTheBeatOfItsRepeatStaysOut() {
        world.add(TestKinds.FIRE, at(0, 0));
        Handle grass = world.add(TestKinds.GRASS, at(1, 0));
        run(world, 29);
        world.offer(grass, "wet");
        world.beat();
        assertThat(states(world, grass)).containsExactly("steam");
    }

    @Test
    void offersOfOneBeatAreTakenInTableOrder() {
        Handle stone = world.add(TestKinds.STONE, at(0, 0));
        world.offer(stone, "burning");
        world.offer(stone, "wet");
        world.beat();
        assertThat(states(world, stone)).containsExactly("steam");
    }

    @Test
    void aChainOfGasRipplesAndWetGasSurvivesAllItsNeighbours() {
        Handle first = world.add(TestKinds.GAS, at(0, 0));
        Handle second = world.add(TestKinds.GAS, at(1, 0));
        Handle third = world.add(TestKinds.GAS, at(2, 0));
        Handle wet = world.add(TestKinds.GAS.holds("wet"), at(1, 1));
        world.hit(TestKinds.FLAME, at(0, 0), null);
        run(world, 2);
        assertThat(Stream.of(first, second, third).map(gas -> world.holds(gas, "poisoned")))
                .containsExactly(false, false, true);
        run(world, 100);
        assertThat(states(world, third)).isEmpty();
        assertThat(states(world, wet)).containsExactly("poisoned");
    }
}
