package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Property;
import dev.emberfen.game.client.render.OverlayPen;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.Comparator;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Draws debug overlays in a test play: temperature, poison, water, colliders, and which things are awake. */
record DebugOverlays(OverlayPen pen, Simulation sim) {
    private static final int MAX_SHOWN = 1500;

    void draw(Set<WorkshopContext.Overlay> overlays) {
        for (WorkshopContext.Overlay overlay : overlays) {
            switch (overlay) {
                case TEMPERATURE -> element(Elements.TEMPERATURE);
                case POISON -> element(Elements.POISON);
                case WATER -> element(Elements.WATER);
                case COLLIDERS ->
                    nearest(thing -> thing.type().body() != null)
                            .forEach(thing -> pen.body(
                                    thing,
                                    thing.isMovingPassively()
                                            ? 0xffe27a
                                            : thing.type().walks() ? 0xff8ad0 : 0x5affc8));
                case AWAKE -> nearest(sim::isAwake).forEach(thing -> pen.square(thing.position(), 0.06f, 0xc8ff4a, 1));
            }
        }
    }

    /** Each sensor's value is a patch, as strong as it is near its band; each source's reach is a line. */
    private void element(Element element) {
        nearest(thing -> thing.type().senses(element) && sim.sensed(thing, element) != 0)
                .forEach(thing -> {
                    int value = sim.sensed(thing, element);
                    pen.patch(
                            thing.position(),
                            colour(new Dose(element, value)),
                            Math.min(0.9f, 0.2f + Math.abs(value) / 150f));
                });
        Function<Thing, Stream<Property>> given = thing -> sim.emissions(thing).stream()
                .filter(property -> property.dose().element().equals(element));
        nearest(thing -> given.apply(thing).findAny().isPresent())
                .forEach(thing -> given.apply(thing)
                        .forEach(property -> pen.reach(thing.position(), property.shape(), colour(property.dose()))));
    }

    private static int colour(Dose dose) {
        return dose.element().equals(Elements.POISON)
                ? 0xc23cff
                : dose.element().equals(Elements.WATER) ? 0x1ae0ff : dose.amount() > 0 ? 0xff3a1a : 0x2a8cff;
    }

    private Stream<Thing> nearest(Predicate<Thing> wanted) {
        return sim.things().stream()
                .filter(wanted)
                .sorted(Comparator.comparingDouble(thing ->
                        GroundMath.distance(thing.position(), sim.hero().position())))
                .limit(MAX_SHOWN);
    }
}
