package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Property;
import dev.emberfen.game.client.render.OverlayPen;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Draws debug overlays in a test play: each element that adds up, colliders, and which things are awake. */
record DebugOverlays(OverlayPen pen, Simulation sim) {
    private static final int MAX_SHOWN = 1500;

    /** What is drawn over the world in a test play. */
    sealed interface Overlay {
        String id();
    }

    /** The values and the sources of the element of this name. */
    record OfElement(String id) implements Overlay {}

    /** What the engine is doing. */
    enum OfEngine implements Overlay {
        COLLIDERS,
        AWAKE;

        @Override
        public String id() {
            return Names.key(name());
        }
    }

    /** Wind and impact last only a beat, so there would be nothing to see. */
    static List<Overlay> all(Rules rules) {
        return Stream.<Overlay>concat(
                        rules.elements().all().stream()
                                .filter(element -> !element.directed())
                                .map(element -> new OfElement(element.name())),
                        Stream.of(OfEngine.values()))
                .toList();
    }

    void draw(Set<Overlay> overlays) {
        sim.level().rules().elements().all().stream()
                .filter(element -> overlays.contains(new OfElement(element.name())))
                .forEach(this::element);
        if (overlays.contains(OfEngine.COLLIDERS)) {
            nearest(thing -> thing.type().body() != null)
                    .forEach(thing -> pen.body(
                            thing,
                            thing.isMovingPassively() ? 0xffe27a : thing.type().walks() ? 0xff8ad0 : 0x5affc8));
        }
        if (overlays.contains(OfEngine.AWAKE)) {
            nearest(sim::isAwake).forEach(thing -> pen.square(thing.position(), 0.06f, 0xc8ff4a, 1));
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
        relays(element);
    }

    /** An arrow to each live relay from the neighbour that feeds it, dark so that it shows on the patches. */
    private void relays(Element element) {
        nearest(thing -> !sim.relaying(thing).isEmpty())
                .forEach(thing -> sim.relaying(thing).stream()
                        .filter(relaying -> relaying.element().equals(element))
                        .forEach(relaying -> sim.sourceOf(relaying)
                                .ifPresent(source -> pen.arrow(
                                        source.position().plus(0, source.height() + 0.1f, 0),
                                        thing.position().plus(0, thing.height() + 0.1f, 0),
                                        UiStyle.INK))));
    }

    private int colour(Dose dose) {
        return sim.level().rules().elements().styleOf(dose).overlay();
    }

    private Stream<Thing> nearest(Predicate<Thing> wanted) {
        return sim.things().stream()
                .filter(wanted)
                .sorted(Comparator.comparingDouble(thing ->
                        GroundMath.distance(thing.position(), sim.hero().position())))
                .limit(MAX_SHOWN);
    }
}
