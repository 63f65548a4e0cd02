package dev.emberfen.game.solver.bot;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.effect.Area;
import dev.emberfen.game.sim.hero.Reach;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** What would destroy a precious thing in the hero's arms, as a fountain's spray does a lantern. */
public record CarriedThreats(SimView sim, Thing cargo) {
    private static final int TILES_AROUND = 5;

    /** Empty unless the hero carries something precious. */
    public static Optional<CarriedThreats> of(SimView sim) {
        return sim.thing(sim.heroState().carried())
                .filter(thing -> thing.type().precious())
                .map(thing -> new CarriedThreats(sim, thing));
    }

    /** A thing that would destroy it if the hero stood at a spot. */
    public Optional<Thing> at(Vec3 spot) {
        Tile tile = Tile.at(spot);
        boolean wading = spot.y() < sim.level().terrain().waterSurface(tile.x(), tile.y());
        Vec3 held = spot.plus(0, wading ? 0 : Reach.CARRY_HEIGHT, 0);
        return sim.around(spot, TILES_AROUND).stream()
                .filter(source -> areasOf(source, CarriedReach.MARGIN)
                        .anyMatch(area -> sim.coverage().covers(area, held)))
                .min(Comparator.comparingDouble(source -> GroundMath.distance(source.position(), spot)));
    }

    /** Where the things near the hero would destroy it. Water shows that by itself. */
    public Stream<Area> areas() {
        return sim.around(sim.hero().position(), TILES_AROUND).stream()
                .filter(source -> !source.model().isEmpty())
                .flatMap(source -> areasOf(source, 0));
    }

    private Stream<Area> areasOf(Thing source, float margin) {
        return sim.emissions(source).stream()
                .filter(property -> source.id() != cargo.id() && destroys(property.dose()))
                .map(property -> CarriedReach.areaOf(property, source.position(), margin));
    }

    private boolean destroys(Dose dose) {
        return new CarriedReach(sim)
                .steps(cargo, dose)
                .anyMatch(step -> step.result() == Trial.Result.FIRED
                        ? step.usedUp().stream().anyMatch(state -> removes(Trigger.LOSES, state))
                        : removes(Trigger.GAINS, step.buff()));
    }

    private boolean removes(Trigger trigger, Buff buff) {
        return cargo.type().effects(trigger, buff.name()).stream().anyMatch(Effect.Remove.class::isInstance);
    }
}
