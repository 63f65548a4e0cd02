package dev.emberfen.product.bench;

import dev.emberfen.elements.ElementWorld;
import dev.emberfen.elements.Kind;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Property;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.rules.RuleTable;

/** The moving crowd as a user of the element library would write it: a move for each thing, and then a beat. */
final class LibraryCrowd extends Crowd {
    private final ElementWorld world = new ElementWorld(RuleTable.builder().build());
    private final Handle[] things = new Handle[THINGS];

    LibraryCrowd() {
        Kind cool = Kind.named("cool").senses(new Sensor(Elements.TEMPERATURE));
        Kind hot = cool.emits(new Property(Elements.TEMPERATURE, FireScene.HEAT, FireScene.REACH));
        for (int thing = 0; thing < THINGS; thing++) {
            things[thing] = world.add(isHot(thing) ? hot : cool, new Vec3(x[thing], 0, z[thing]));
        }
    }

    @Override
    void beat() {
        for (int thing = 0; thing < THINGS; thing++) {
            world.move(things[thing], new Vec3(x[thing], 0, z[thing]));
        }
        world.beat();
    }

    @Override
    int degrees(int thing) {
        return world.value(things[thing], Elements.TEMPERATURE);
    }
}
