package dev.emberfen.product.bench;

import dev.emberfen.elements.ElementWorld;
import dev.emberfen.elements.Kind;
import dev.emberfen.elements.Link;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Property;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.TableBuilder;
import java.util.Objects;

/** Implements the fire benchmark as a user of the element library would, in a world with all five elements. */
final class LibraryFire implements FireWorld {
    final ElementWorld world;
    private final int size;

    LibraryFire(FireScene field) {
        TableBuilder table = RuleTable.builder();
        table.state("burning")
                .seconds(field.burnBeats() / 20.0)
                .stacking(Buff.Stacking.KEEP)
                .then("singed");
        table.state("singed").seconds(FireScene.SINGED_BEATS / 20.0);
        table.trait("flammable");
        table.recipe("no-fuel", "burning", 1).unless("flammable");
        table.recipe("spent", "burning", 2).requires("singed").keeps("singed");
        world = new ElementWorld(table.build());
        size = field.size();
        Kind stone =
                Kind.named("stone").link(new Link(Elements.TEMPERATURE, Elements.TEMPERATURE.band("hot"), "burning"));
        Kind grass = stone.trait("flammable")
                .emitsWhile("burning", new Property(Elements.TEMPERATURE, FireScene.HEAT, FireScene.REACH));
        Kind burning = grass.holds("burning");
        Kind singed = grass.holds("singed");
        for (int thing = 0; thing < size; thing++) {
            Kind kind = field.burning().get(thing)
                    ? burning
                    : field.singed().get(thing) ? singed : field.grass().get(thing) ? grass : stone;
            int row = thing / field.side();
            world.add(kind, new Vec3((float) (thing % field.side()), 0, (float) row));
        }
    }

    @Override
    public void beat() {
        world.beat();
    }

    /** In a world where nothing was removed, slots go in the order of adding. */
    @Override
    public boolean isBurning(int thing) {
        return world.holds(new Handle(Objects.checkIndex(thing, size), 0), "burning");
    }
}
