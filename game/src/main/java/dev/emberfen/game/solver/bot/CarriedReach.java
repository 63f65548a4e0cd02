package dev.emberfen.game.solver.bot;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Property;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.content.thing.Blasts;
import dev.emberfen.game.content.thing.Hits;
import dev.emberfen.game.content.thing.SensorBand;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.effect.Area;
import dev.emberfen.game.sim.hero.Reach;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import java.util.stream.Stream;

/** What the thing in the hero's arms would set off in passing, as a burning branch does grass. */
public record CarriedReach(SimView sim) {
    /** It is held out in front, and so reaches a little beyond the hero's path. */
    static final float MARGIN = 0.3f;

    /** Whether it would set something off from there, or be lost. */
    boolean isRisky(Vec3 spot) {
        return sim.heroState().isCarrying()
                && (from(spot).findAny().isPresent()
                        || CarriedThreats.of(sim)
                                .flatMap(threats -> threats.at(spot))
                                .isPresent());
    }

    public List<Thing> along(List<Vec3> path) {
        return path.stream().flatMap(this::from).distinct().toList();
    }

    /** What it would set off once it lay at a point. */
    public List<Thing> lyingAt(Vec3 point) {
        return reached(point, 0).distinct().toList();
    }

    /** Whether holding it out to a thing would change either of them. */
    public boolean reactsWith(Thing other) {
        return lyingAt(other.position()).contains(other)
                || sim.thing(sim.heroState().carried()).stream()
                        .anyMatch(carried ->
                                sim.emissions(other).stream().anyMatch(property -> changes(carried, property.dose())));
    }

    /** Whether, held at a point, it is near enough to a thing for either to feel the other. */
    public boolean meets(Vec3 held, Thing other) {
        return lyingAt(held).contains(other)
                || sim.emissions(other).stream()
                        .anyMatch(property -> sim.coverage().covers(areaOf(property, other.position(), 0), held));
    }

    /** Whether holding it out to a thing would blow it up. */
    public boolean explodesAt(Thing source) {
        return sim.thing(sim.heroState().carried()).stream()
                .anyMatch(carried -> sim.emissions(source).stream()
                        .anyMatch(property -> new Blasts(
                                        sim.level().rules(), sim.reach().strikeHit())
                                .explodesAt(carried.type(), sim.states(carried), property.dose())));
    }

    private Stream<Thing> from(Vec3 spot) {
        return reached(spot.plus(0, Reach.CARRY_HEIGHT, 0), MARGIN);
    }

    private Stream<Thing> reached(Vec3 point, float margin) {
        int carried = sim.heroState().carried();
        return sim.thing(carried).stream()
                .flatMap(thing -> sim.emissions(thing).stream())
                // Steam's updraught sets nothing off.
                .filter(property -> !property.dose().element().equals(Elements.WIND))
                .flatMap(property -> sim.coverage().things(areaOf(property, point, margin)).stream()
                        .filter(thing -> thing.id() != carried
                                && thing.id() != sim.hero().id()
                                && !thing.model().isEmpty())
                        .filter(thing -> changes(thing, property.dose())));
    }

    static Area areaOf(Property property, Vec3 at, float margin) {
        return new Area(
                Hits.withReach(
                        new Hit(List.of(property.dose()), property.shape()),
                        property.shape().reach() + margin),
                at);
    }

    /** What the recipes would make of a dose, on a thing as it is now. */
    Stream<Trial.Step> steps(Thing thing, Dose dose) {
        RuleTable table = sim.level().rules().table();
        List<Buff> held = Stream.concat(thing.type().traits().stream().map(table::buff), sim.states(thing).stream())
                .toList();
        return thing.type().links().stream()
                .filter(link -> new SensorBand(link.element(), link.band()).isReachedBy(dose))
                .flatMap(link -> Trial.of(table, held, List.of(table.buff(link.buff()))).steps().stream());
    }

    /** Whether a dose would give a thing, as it is now, a new state or an instant that has some effect. */
    public boolean changes(Thing thing, Dose dose) {
        return steps(thing, dose)
                .anyMatch(step -> step.result() == Trial.Result.HELD
                        || (step.result() == Trial.Result.HAPPENED
                                && !thing.type()
                                        .effects(Trigger.GAINS, step.buff().name())
                                        .isEmpty()));
    }
}
