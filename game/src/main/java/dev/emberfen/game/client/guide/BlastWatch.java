package dev.emberfen.game.client.guide;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Property;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.thing.Blasts;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.effect.Area;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.bot.CarriedThreats;
import dev.emberfen.game.solver.forecast.Forecast;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the blasts whose reach is shown, and the sprays that would destroy what is carried. */
final class BlastWatch {
    private static final int TILES_AROUND = 14;
    private static final int REFRESH_TICKS = 6;
    private static final int MAX_SHOWN = 24;

    private final SimView sim;
    private final Blasts blasts;
    private List<Thing> aboutToGo = List.of();
    private int period = -1;

    BlastWatch(SimView sim) {
        this.sim = sim;
        blasts = new Blasts(sim.level().rules(), sim.reach().strikeHit());
    }

    /** Those of some things, of what is carried, and of what is warming or ticking. What an aim would move has its own where it stops. */
    List<Area> of(List<Thing> aimedAt, Optional<Guidance.Preview> preview) {
        List<Forecast.Stop> stops =
                preview.isEmpty() ? List.of() : preview.get().forecast().stops();
        List<Thing> pointed = aimedAt.isEmpty()
                ? aimedAt
                : aimedAt.stream()
                        .filter(thing -> !isLeftAlone(thing, preview, stops))
                        .toList();
        if (period != sim.tick() / REFRESH_TICKS) {
            period = sim.tick() / REFRESH_TICKS;
            aboutToGo = sim.awakeCount() == 0
                    ? List.of()
                    : near().filter(this::isAboutToGo).limit(MAX_SHOWN).toList();
        }
        if (pointed.isEmpty() && aboutToGo.isEmpty() && !sim.heroState().isCarrying()) {
            return List.of();
        }
        List<Area> reaches = areas(
                Stream.of(pointed.stream(), sim.thing(sim.heroState().carried()).stream(), aboutToGo.stream())
                        .flatMap(things -> things),
                stops);
        return Stream.concat(reaches.stream(), CarriedThreats.of(sim).stream().flatMap(CarriedThreats::areas))
                .toList();
    }

    /** How far an aimed wind would carry what the things in it give off, such as a fire's flame. */
    List<Area> carriedBy(Guidance.Preview preview, List<Thing> touched) {
        boolean blows = sim.level()
                .grant(preview.intent().skill())
                .filter(grant -> grant.skill().delivery() instanceof Skill.Cone)
                .filter(grant -> grant.skill().doses().stream()
                        .anyMatch(dose -> dose.element().equals(Elements.WIND)))
                .isPresent();
        Vec3 aim = preview.forecast().to().minus(preview.forecast().from());
        return touched.stream()
                .filter(thing -> blows)
                .flatMap(thing -> thing.type()
                        .everyEffect()
                        .flatMap(effect -> effect instanceof Effect.Carry carry
                                ? carry
                                        .from(
                                                sim.emissions(thing).stream()
                                                        .map(Property::dose)
                                                        .toList(),
                                                Direction.nearest(aim.x(), aim.z())
                                                        .vector())
                                        .stream()
                                : Stream.empty())
                        .map(hit -> new Area(hit, thing.position())))
                .toList();
    }

    List<Area> all() {
        return areas(near(), List.of());
    }

    private Stream<Thing> near() {
        return sim.around(sim.hero().position(), TILES_AROUND).stream();
    }

    private List<Area> areas(Stream<Thing> things, List<Forecast.Stop> stops) {
        return things.filter(sim::has)
                .map(sim::latest)
                .flatMap(thing -> areaOf(thing, stops).stream())
                .distinct()
                .limit(MAX_SHOWN)
                .toList();
    }

    /** A skill that neither moves a thing nor sets it off must not look as if it would. */
    private boolean isLeftAlone(Thing thing, Optional<Guidance.Preview> preview, List<Forecast.Stop> stops) {
        List<Dose> triggers = blastOf(thing).map(Blasts.Blast::triggers).orElse(List.of());
        return stops.stream().noneMatch(stop -> stop.thing().id() == thing.id())
                && preview.stream()
                        .flatMap(shown -> shown.forecast().losses().stream())
                        .noneMatch(loss -> loss.fatal() && loss.thing() == thing.id())
                && preview.flatMap(shown -> sim.level().grant(shown.intent().skill()))
                        .filter(grant -> grant.skill().offer().isEmpty()
                                && Collections.disjoint(grant.skill().doses(), triggers))
                        .isPresent();
    }

    private Optional<Area> areaOf(Thing thing, List<Forecast.Stop> stops) {
        Optional<Forecast.Stop> stop =
                stops.stream().filter(each -> each.thing().id() == thing.id()).findFirst();
        Vec3 at = stop.map(Forecast.Stop::at).orElse(thing.position());
        return blastOf(thing)
                .filter(blast -> stop.filter(Forecast.Stop::dud).isEmpty())
                .flatMap(blast -> stop.isEmpty()
                        ? Optional.of(blast)
                        : blasts.of(thing.type(), stop.get().states()))
                .map(blast -> new Area(blast.hit(), at));
    }

    private Optional<Blasts.Blast> blastOf(Thing thing) {
        return thing.type().sensors().isEmpty() ? Optional.empty() : blasts.of(thing.type(), sim.states(thing));
    }

    private boolean isAboutToGo(Thing thing) {
        return sim.isAwake(thing)
                && blastOf(thing)
                        .filter(blast -> blast.isTicking()
                                || blast.triggers().stream()
                                        .anyMatch(dose -> thing.type().senses(dose.element())
                                                && sim.sensed(thing, dose.element()) * dose.amount() > 0))
                        .isPresent();
    }
}
