package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.level.Target;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Blasts;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.bot.UseRange;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Works out what a key or a pad's button would do. It aims ahead of the hero, unless the player has moved the aim.
 *
 * @param stick the second stick, on the map
 * @param cursor where the keys have moved the aim to, from the hero
 */
record KeyIntents(SimView sim, Vec3 stick, Optional<Vec3> cursor) {
    static final float FURTHEST_THROW = 3.2f;

    /** A refusal looks this far ahead for what the player must have meant. */
    private static final float MEANT_DISTANCE = 2.6f;

    private static final float PUSH_DISTANCE = 1.02f;
    private static final float AHEAD = 0.6f;

    Intent hands() {
        Vec3 here = sim.hero().position();
        if (sim.heroState().isCarrying()) {
            Vec3 aim = sim.reach().lockOn(Action.DROP);
            return sim.reach()
                    .drop(here, aim)
                    .map(spot -> Intent.now(HeroActivity.DROP, spot, Command.use(Action.DROP, aim)))
                    .orElseGet(() ->
                            Intent.refused(HeroActivity.DROP, "", sim.refusals().drop(here, aim)));
        }
        Vec3 aim = sim.reach().lockOn(Action.LIFT);
        if (sim.reach().lift(here, aim).isPresent()) {
            return Intent.now(HeroActivity.LIFT, Command.use(Action.LIFT, aim));
        }
        Vec3 meant = ahead(MEANT_DISTANCE, thing -> thing.is(Body::carriable))
                .map(Thing::position)
                .orElse(aim);
        return Intent.refused(HeroActivity.LIFT, "", sim.refusals().lift(here, meant));
    }

    /** It swings in any case. If that meets nothing, what was just out of reach is marked. */
    Intent strike() {
        Vec3 here = sim.hero().position();
        Vec3 aim = sim.reach().lockOn(Action.STRIKE);
        Intent swing = Intent.now(
                sim.heroState().isCarrying() ? HeroActivity.HOLD_OUT : HeroActivity.STRIKE,
                Command.use(Action.STRIKE, aim));
        boolean meets = sim.reach()
                .targetAt(aim)
                .filter(thing -> sim.reach().canStrike(here, thing.position()))
                .isPresent();
        return meets
                ? swing
                : swing.despite(ahead(
                                sim.reach().range() + 0.6f,
                                thing -> !thing.type().sensors().isEmpty()
                                        && !thing.model().isEmpty())
                        .filter(thing -> !sim.reach().canStrike(here, thing.position()))
                        .map(thing -> sim.refusals().byHand(here, thing.position())));
    }

    Intent throwing() {
        return Intent.now(
                HeroActivity.THROW,
                Command.use(Action.THROW, aim(FURTHEST_THROW, () -> sim.reach().lockOn(Action.THROW))));
    }

    /** A cast that would land on nothing, just short of a thing, is not spent. */
    Intent cast(Skill skill) {
        Vec3 here = sim.hero().position();
        Vec3 steered = aim(skill.reach(), () -> sim.aiming().lockOn(skill));
        if (cursor.isPresent() && !skill.skims()) {
            return castSteered(skill, steered, cursor.get());
        }
        Intent cast = Intent.now(HeroActivity.CAST, Command.cast(skill.name(), steered));
        if (skill.delivery() instanceof Skill.Cone
                && sim.aiming().target(skill, here, steered).isEmpty()) {
            // It is cast in any case, but what a ledge or a wall shelters is marked.
            return cast.despite(ahead(
                            skill.reach(),
                            thing -> skill.affects(thing.type())
                                    && !thing.model().isEmpty())
                    .filter(thing -> !sim.aiming().reaches(skill, here, thing.position()))
                    .map(thing -> sim.refusals().cast(skill, here, thing.position())));
        }
        if (!(skill.delivery() instanceof Skill.Spot)
                || sim.aiming().target(skill, here, steered).isPresent()) {
            return cast;
        }
        return ahead(
                        skill.reach() + 1,
                        thing -> skill.affects(thing.type())
                                && !thing.model().isEmpty()
                                && sim.aiming().isAhead(thing))
                .filter(thing -> !sim.aiming().reaches(skill, here, thing.position()))
                .map(thing -> castOutOfReach(skill, thing))
                .orElse(cast);
    }

    /** What is in reach from the middle of the hero's tile looks in reach, so the hero takes that half step, unless it could be into a blast. */
    private Intent castOutOfReach(Skill skill, Thing thing) {
        Vec3 here = sim.hero().position();
        Vec3 middle = sim.hero().tile().centre(here.y());
        return new UseRange(sim, Action.CAST, skill.name()).worksFromTile(middle, thing.position())
                        && skill.doses().stream()
                                .noneMatch(dose -> new Blasts(
                                                sim.level().rules(), sim.reach().strikeHit())
                                        .explodesAt(thing.type(), sim.states(thing), dose))
                ? new Intent(
                        HeroActivity.CAST,
                        skill.name(),
                        thing.position(),
                        Optional.empty(),
                        List.of(new Step.Use(Action.CAST, skill.name(), new Target.Named("", thing.id()))),
                        List.of(middle),
                        Optional.empty())
                : Intent.refused(HeroActivity.CAST, skill.name(), sim.refusals().cast(skill, here, thing.position()));
    }

    /** A steered aim stays on what lies there, whatever flies or floats past. Pushed on past its reach, it is meant for what is just beyond. */
    private Intent castSteered(Skill skill, Vec3 aim, Vec3 offset) {
        Vec3 here = sim.hero().position();
        Predicate<Thing> lies = thing -> !thing.isMovingPassively() && skill.affects(thing.type());
        Optional<Thing> meant = sim.reach()
                .targetAt(aim, lies.and(thing -> sim.aiming().reaches(skill, here, thing.position())))
                .or(() -> offset.length() > skill.reach() + 0.01f
                        ? sim.reach().targetAt(aim.plus(offset.unit().times(0.5f)), lies)
                        : sim.reach()
                                .targetAt(aim, lies.and(thing -> thing.tile().equals(Tile.at(aim)))));
        Vec3 point = meant.map(Thing::position).orElse(aim);
        return meant.isPresent() && !sim.aiming().reaches(skill, here, point)
                ? castOutOfReach(skill, meant.get())
                : Intent.now(HeroActivity.CAST, Command.cast(skill.name(), point));
    }

    /** The creature that a skill would go for, if it would go for one. */
    Optional<Thing> quarry(Skill skill) {
        Vec3 aim = sim.aiming().lockOn(skill);
        return sim.thingsOn(Tile.at(aim)).stream()
                .filter(thing -> thing.type().walks() && thing.position().equals(aim))
                .findFirst();
    }

    /** The push that walking on would start. */
    Optional<Intent> push() {
        Vec3 here = sim.hero().position();
        return ahead(
                        PUSH_DISTANCE,
                        thing -> ClickIntents.isPushable(sim, thing)
                                && Math.abs(thing.position().y() - here.y()) <= Footing.STEP_UP)
                .flatMap(thing -> Direction.ALL.stream()
                        .filter(way -> sim.hero().tile().next(way).equals(thing.tile())
                                && sim.refusals().push(thing, way).isEmpty())
                        .findFirst()
                        .map(way -> new Intent(
                                HeroActivity.PUSH,
                                "",
                                thing.position(),
                                Optional.empty(),
                                List.of(new Step.Push(way, 1)),
                                List.of(),
                                Optional.empty())));
    }

    private Optional<Thing> ahead(float distance, Predicate<Thing> fits) {
        Vec3 here = sim.hero().position();
        Vec3 heading = GroundMath.heading(sim.hero().facing());
        return sim.around(here, (int) distance + 1).stream()
                .filter(thing -> thing.id() != sim.hero().id()
                        && !(thing.motion() instanceof Motion.Carried)
                        && !thing.isTumbling()
                        && fits.test(thing))
                .filter(thing -> GroundMath.distance(here, thing.position()) <= distance
                        && GroundMath.between(here, thing.position()).unit().dot(heading) > AHEAD)
                .min(Comparator.comparingDouble(thing -> GroundMath.distance(here, thing.position())));
    }

    private Vec3 aim(float reach, Supplier<Vec3> lockOn) {
        return stick.length() > 0
                ? sim.hero().position().plus(stick.unit().times(Math.max(1, reach * stick.length())))
                : cursor.map(offset -> sim.hero().position().plus(GroundMath.clampLength(offset, reach)))
                        .orElseGet(lockOn);
    }
}
