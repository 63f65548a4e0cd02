package dev.emberfen.elements;

import static dev.emberfen.elements.TestKinds.at;
import static dev.emberfen.elements.TestKinds.run;
import static dev.emberfen.elements.field.Elements.IMPACT;
import static dev.emberfen.elements.field.Elements.TEMPERATURE;
import static dev.emberfen.elements.field.Elements.WIND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Property;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.field.Shape;
import dev.emberfen.elements.field.Sight;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Checks what sensors receive from properties and hits. */
class SensorTest {
    private static final Kind PROBE = Kind.named("probe")
            .senses(new Sensor(TEMPERATURE))
            .senses(new Sensor(IMPACT))
            .senses(new Sensor(WIND));

    private final ElementWorld world = new ElementWorld(TestTables.USUAL);
    private final Handle probe = world.add(PROBE, at(0, 0));

    @Test
    void propertiesAddUpToTheLimitAndDriftBackOnlyWhenNothingArrives() {
        Handle left = world.add(TestKinds.FIRE, at(-1, 0));
        Handle right = world.add(TestKinds.FIRE, at(1, 0));
        run(world, 3);
        assertThat(world.value(probe, TEMPERATURE)).isEqualTo(60);
        run(world, 20);
        assertThat(world.value(probe, TEMPERATURE)).isEqualTo(200);
        world.remove(left);
        world.remove(right);
        run(world, 4);
        assertThat(world.value(probe, TEMPERATURE)).isEqualTo(180);
    }

    @Test
    void fireDoesNotReachADiagonalNeighbour() {
        world.add(TestKinds.FIRE, at(1, 1));
        run(world, 5);
        assertThat(world.value(probe, TEMPERATURE)).isZero();
    }

    @Test
    void aHitFirstCancelsAValueOfTheOppositeSign() {
        world.add(TestKinds.FIRE, at(1, 0));
        run(world, 30);
        world.hit(TestKinds.FROST, at(0, 0), null);
        world.beat();
        assertThat(world.value(probe, TEMPERATURE)).isEqualTo(-100);
    }

    @Test
    void amountsSaturate() {
        Kind sun = Kind.named("sun").emits(new Property(TEMPERATURE, Integer.MAX_VALUE, 2));
        world.add(sun, at(1, 0));
        world.add(sun, at(0, 1));
        world.beat();
        assertThat(world.value(probe, TEMPERATURE)).isEqualTo(200);
    }

    @Test
    void impactIsTheStrongestOfOneBeatAndPushesAwayFromItsSource() {
        world.hit(new Hit(2, new Dose(IMPACT, 2)), at(-1, 0), null);
        world.hit(new Hit(2, new Dose(IMPACT, 1)), at(-1, 0), null);
        world.beat();
        assertThat(world.value(probe, IMPACT)).isEqualTo(2);
        assertThat(world.push(probe, IMPACT)).isEqualTo(new Vec3(3, 0, 0));
        world.beat();
        assertThat(world.value(probe, IMPACT)).isZero();
        assertThat(world.push(probe, IMPACT)).isEqualTo(Vec3.ZERO);
    }

    @Test
    void opposingWindsCancel() {
        world.hit(new Hit(2, new Dose(WIND, 40)), at(-1, 0), null);
        world.hit(new Hit(2, new Dose(WIND, 40)), at(1, 0), null);
        world.hit(new Hit(2, new Dose(WIND, 7, at(0, 5))), at(1, 0), null);
        world.beat();
        assertThat(world.push(probe, WIND)).isEqualTo(at(0, 7));
        assertThat(world.value(probe, WIND)).isEqualTo(7);
    }

    @Test
    void aConeMissesWhatIsBesideIt() {
        Handle beside = world.add(PROBE, at(0, 2));
        world.hit(new Hit(List.of(new Dose(TEMPERATURE, 50)), new Shape.Cone(4, at(1, 0), 60)), at(-2, 0), null);
        world.beat();
        assertThat(world.value(probe, TEMPERATURE)).isEqualTo(50);
        assertThat(world.value(beside, TEMPERATURE)).isZero();
    }

    @Test
    void nothingSensesItself() {
        Handle stove = world.add(PROBE.emits(TestKinds.HEAT), at(9, 9));
        world.hit(TestKinds.FLAME, at(9, 9), stove);
        run(world, 2);
        assertThat(world.value(stove, TEMPERATURE)).isZero();
    }

    @Test
    void rangeAndGainApplyToPropertiesButNotToHits() {
        Handle hero = world.add(Kind.named("hero").senses(new Sensor(TEMPERATURE, 2, 0.6f)), at(10, 0));
        Handle fire = world.add(TestKinds.FIRE, at(11, 0));
        world.beat();
        assertThat(world.value(hero, TEMPERATURE)).isZero();
        world.move(fire, at(10.5f, 0));
        world.hit(TestKinds.BLAST, at(11, 0), null);
        world.beat();
        assertThat(world.value(hero, TEMPERATURE)).isEqualTo(120);
    }

    @Test
    void anIgnoredSourceIsNotFelt() {
        world.ignore(probe, world.add(TestKinds.FIRE, at(0, 0)));
        world.beat();
        assertThat(world.value(probe, TEMPERATURE)).isZero();
        world.ignore(probe, null);
        world.beat();
        assertThat(world.value(probe, TEMPERATURE)).isEqualTo(10);
    }

    @Test
    void neitherPropertiesNorHitsPassAWall() {
        Sight wallAtHalf = (fromX, fromY, fromZ, toX, toY, toZ) -> (fromX < 0.5f) == (toX < 0.5f);
        ElementWorld walled = new ElementWorld(TestTables.USUAL, Elements.ALL, wallAtHalf);
        Handle behind = walled.add(PROBE, at(1, 0));
        Handle before = walled.add(PROBE, at(-1, 0));
        walled.add(TestKinds.FIRE, at(0, 0));
        walled.hit(TestKinds.BLAST, at(0, 0), null);
        walled.beat();
        assertThat(walled.value(behind, TEMPERATURE)).isZero();
        assertThat(walled.value(before, TEMPERATURE)).isEqualTo(110);
    }

    @Test
    void nonsenseIsRefused() {
        assertThatThrownBy(() -> at(Float.NaN, 0)).hasMessageContaining("finite");
        assertThatThrownBy(() -> new Shape.Sphere(-1)).hasMessageContaining("reach");
        assertThatThrownBy(() -> world.offer(probe, "burnign")).hasMessageContaining("did you mean \"burning\"");
        assertThatThrownBy(() -> world.offer(probe, "flammable")).hasMessageContaining("TRAIT");
    }
}
