package dev.emberfen.elements;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Property;
import dev.emberfen.elements.rules.Buff;
import java.util.List;

/** Kinds of thing and helpers that the tests share. */
final class TestKinds {
    static final double FOREVER = Double.POSITIVE_INFINITY;
    static final Property HEAT = new Property(Elements.TEMPERATURE, 10, 1.2f);
    static final Hit FLAME = new Hit(0.1f, new Dose(Elements.TEMPERATURE, 100));
    static final Hit FROST = new Hit(0.1f, new Dose(Elements.TEMPERATURE, -100));
    static final Hit BLAST = new Hit(1.5f, new Dose(Elements.TEMPERATURE, 100), new Dose(Elements.IMPACT, 3));

    static final Kind STONE = linked("stone");
    static final Kind GRASS = linked("grass").trait("flammable").emitsWhile("burning", HEAT);
    static final Kind FIRE = Kind.named("fire").emits(HEAT);
    static final Kind SPRING = Kind.named("spring").emits(new Property(Elements.WATER, 50, 0.5f));
    static final Kind GAS = Kind.named("gas")
            .link(Link.USUAL.get(0))
            .holds("poisoned")
            .lasts("poisoned", FOREVER)
            .emitsWhile("poisoned", new Property(Elements.POISON, 20, 0.7f))
            .delivers("explosion", BLAST);

    private TestKinds() {}

    static Kind linked(String name) {
        Kind kind = Kind.named(name);
        for (Link link : Link.USUAL) {
            kind = kind.link(link);
        }
        return kind;
    }

    static Vec3 at(float x, float z) {
        return new Vec3(x, 0, z);
    }

    static void run(ElementWorld world, int beats) {
        for (int i = 0; i < beats; i++) {
            world.beat();
        }
    }

    static List<String> states(ElementWorld world, Handle thing) {
        return world.states(thing).stream().map(Buff::name).toList();
    }
}
