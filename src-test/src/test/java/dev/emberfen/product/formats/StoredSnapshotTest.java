package dev.emberfen.product.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.ElementWorld;
import dev.emberfen.elements.Kind;
import dev.emberfen.elements.Relaying;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.field.Sight;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.TableBuilder;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A library snapshot of format 2, of six wires with a hit of 60 in the third, and a battery's current following it. */
class StoredSnapshotTest {
    @Test
    void itsPulseAndItsCurrentTravelOn() throws IOException {
        TableBuilder rules = RuleTable.builder();
        rules.trait("metal");
        Element charge = Elements.dose("charge", "flat", "live");
        Kind wire = Kind.named("wire").trait("metal").senses(new Sensor(charge)).relaysWhile("metal", charge, 1.2f);
        Kind battery = Kind.named("battery")
                .trait("metal")
                .emitsWhile("metal", new dev.emberfen.elements.field.Property(charge, 10, 1.2f));
        ElementWorld world = new ElementWorld(rules.build(), List.of(charge), Sight.OPEN);
        byte[] bytes = Files.readAllBytes(Project.ROOT.resolve("src-test/fixtures/library/format-2.snapshot"));
        world.restore(world.read(bytes, null, thing -> thing.slot() < 6 ? wire : battery));
        List<Handle> wires =
                IntStream.range(0, 6).mapToObj(slot -> new Handle(slot, 0)).toList();
        assertThat(world.isConductionChanging()).isTrue();
        assertThat(world.relaying(wires.get(2))).containsExactly(new Relaying(charge, 60, 1.2f, wires.get(1)));
        world.beat();
        assertThat(wires.stream().flatMap(each -> world.relaying(each).stream()).map(Relaying::amount))
                .containsExactly(10, 10, 10, 60);
        assertThat(wires.stream().map(each -> world.value(each, charge))).containsExactly(100, 80, 70, 60, 0, 0);
    }
}
