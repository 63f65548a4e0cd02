package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.level.Target;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Consequences;
import dev.emberfen.game.content.thing.Hits;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.effect.Area;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.hero.Aiming;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.bot.Approach;
import dev.emberfen.game.solver.bot.CarriedReach;
import dev.emberfen.game.solver.bot.TargetLocator;
import dev.emberfen.game.solver.bot.UseRange;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Works out what a click would do.
 *
 * @param pointer the foot of a thing, if one is pointed at
 * @param mayWalk whether the hero walks there first
 */
public record ClickIntents(SimView sim, Vec3 pointer, boolean mayWalk) {
    private static final float FOOT_RADIUS = 0.25f;
    private static final float SAME_FLOOR = 0.6f;
    private static final float TOUCHING = 0.6f;
    private static final int MAX_STEPS_CLOSER = 2;

    /** A cast walks into range only by a way that is at most this many steps longer than the straight line. */
    private static final int MAX_CAST_DETOUR = 2;

    /** The thing under the pointer that a click is about. What can be lifted comes before what it lies in. */
    public Optional<Thing> pointed() {
        return sim.around(pointer, 1).stream()
                .filter(thing -> canBeClicked(sim, thing)
                        && thing.position().minus(pointer).length() < FOOT_RADIUS)
                .min(Comparator.comparingDouble(
                        thing -> thing.position().minus(pointer).length() - (thing.is(Body::carriable) ? 0.05f : 0)));
    }

    public static boolean canBeClicked(SimView sim, Thing thing) {
        return thing.id() != sim.hero().id()
                && !thing.model().isEmpty()
                && (!thing.type().sensors().isEmpty()
                        || isWalkedInto(thing)
                        || thing.is(body -> body.carriable() || body.pushable()))
                && !(thing.motion() instanceof Motion.Flying || thing.motion() instanceof Motion.Carried)
                && !thing.type().has(Behaviour.Pickup.class)
                && !thing.type().hasShape(Body.BodyShape.DECK);
    }

    private static boolean isWalkedInto(Thing thing) {
        return thing.type().body() == null
                && (thing.type().has(Behaviour.Exit.class) || thing.type().has(Behaviour.Prize.class));
    }

    /** Whether the rules give a strike anything to do to it, at any time or in its present state. */
    public static boolean yieldsToStrike(SimView sim, Thing thing) {
        Consequences consequences = new Consequences(sim.level().rules().table(), thing.type());
        return sim.reach().strikeHit().doses().stream()
                .anyMatch(dose ->
                        consequences.of(dose).findAny().isPresent() || new CarriedReach(sim).changes(thing, dose));
    }

    /** A box that is no higher than the hero's feet is a floor. */
    static boolean isPushable(SimView sim, Thing thing) {
        return thing.is(Body::pushable)
                && thing.motion() instanceof Motion.Loose
                && thing.top() > sim.hero().position().y() + 0.4f;
    }

    /** The first button: the obvious thing to do with what is pointed at. It never breaks what could be lifted. */
    Intent use() {
        boolean carrying = sim.heroState().isCarrying();
        if (!mayWalk) {
            return Intent.now(
                    carrying ? HeroActivity.HOLD_OUT : HeroActivity.STRIKE, Command.use(Action.STRIKE, pointer));
        }
        Thing thing = pointed().orElse(null);
        if (thing == null) {
            Intent walk = walk(pointer, 0);
            return carrying ? deckSetOff(walk).map(this::holdOut).orElse(walk) : walk;
        } else if (isWalkedInto(thing)) {
            return walk(thing.position(), 0);
        } else if (thing.is(Body::pushable) && !isPushable(sim, thing)) {
            return walk(GroundMath.atHeight(thing.position(), thing.top()), 0);
        } else if (carrying && (!thing.is(Body::pushable) || reactsWithCarried(thing))) {
            return holdOut(thing);
        } else if (thing.is(Body::carriable)) {
            return atThing(HeroActivity.LIFT, Action.LIFT, thing);
        } else if (thing.is(Body::pushable)) {
            return push(thing);
        }
        return yieldsToStrike(sim, thing)
                ? atThing(HeroActivity.STRIKE, Action.STRIKE, thing)
                : walk(thing.position(), thing.is(body -> !body.passable()) ? 1 : 0);
    }

    private boolean reactsWithCarried(Thing thing) {
        return !sim.emissions(thing).isEmpty()
                || new CarriedReach(sim).lyingAt(thing.position()).contains(thing);
    }

    /** A click on a bridge that the carried flame would light means its near end, from the bank. */
    private Optional<Thing> deckSetOff(Intent walk) {
        Function<Vec3, Stream<Thing>> decks = spot -> sim.thingsOn(Tile.at(spot)).stream()
                .filter(thing ->
                        thing.type().hasShape(Body.BodyShape.DECK) && Math.abs(thing.top() - spot.y()) < SAME_FLOOR)
                .filter(deck -> new CarriedReach(sim).lyingAt(deck.position()).contains(deck));
        return decks.apply(pointer).findAny().isPresent()
                        && decks.apply(sim.hero().position()).findAny().isEmpty()
                ? Stream.concat(walk.path().stream(), Stream.of(pointer))
                        .flatMap(decks)
                        .findFirst()
                : Optional.empty();
    }

    /** The strike's key goes for what is pointed at, if no step is needed. */
    Optional<Intent> strikeInReach() {
        return pointed()
                .filter(thing -> sim.reach().canStrike(sim.hero().position(), thing.position()))
                .map(thing -> Intent.now(
                        sim.heroState().isCarrying() ? HeroActivity.HOLD_OUT : HeroActivity.STRIKE,
                        Command.use(Action.STRIKE, thing.position())));
    }

    /** The second button: lifts, or puts down. */
    Intent hands() {
        if (sim.heroState().isCarrying()) {
            Vec3 here = sim.hero().position();
            if (sim.thingsOn(Tile.at(pointer)).stream()
                    .anyMatch(thing -> thing.type().hasShape(Body.BodyShape.STAIRS))) {
                // It would only tumble down them.
                return Intent.refused(
                        HeroActivity.DROP, "", new Refusal(Refusal.Reason.BLOCKED, here, pointer, pointer));
            }
            return sim.reach()
                    .drop(here, pointer)
                    .map(spot -> Intent.now(HeroActivity.DROP, spot, Command.use(Action.DROP, pointer)))
                    .orElseGet(() -> {
                        Target.At tile = new Target.At(Tile.at(pointer));
                        Vec3 aim = new TargetLocator(sim).of(tile);
                        return act(
                                HeroActivity.DROP,
                                new Step.Use(Action.DROP, "", tile),
                                aim,
                                from -> sim.refusals().drop(from, aim));
                    });
        }
        return pointed()
                .filter(thing -> thing.is(Body::carriable))
                .or(() -> sim.reach().carriableAt(pointer))
                .map(thing -> atThing(HeroActivity.LIFT, Action.LIFT, thing))
                .orElseGet(() -> Intent.refused(
                        HeroActivity.LIFT, "", sim.refusals().lift(sim.hero().position(), pointer)));
    }

    /** It is thrown as far as it can be, and what keeps it short is marked. It is kept if that would drop it into a gap. */
    Intent throwing() {
        Vec3 here = sim.hero().position();
        Optional<Refusal> shortfall = sim.refusals().thrown(here, pointer);
        return shortfall.isPresent()
                        && sim.coverage().floor(Tile.at(pointer)).isPresent()
                        && sim.coverage()
                                .floor(Tile.at(
                                        sim.reach().heroThrowArc(here, pointer).to()))
                                .isEmpty()
                ? Intent.refused(HeroActivity.THROW, "", shortfall.get())
                : Intent.now(HeroActivity.THROW, Command.use(Action.THROW, pointer))
                        .despite(shortfall);
    }

    /** A cast that would miss what is pointed at is not spent. */
    Intent cast(Skill skill) {
        Vec3 here = sim.hero().position();
        Optional<Thing> target = pointed()
                .filter(thing -> skill.affects(thing.type()))
                .or(() -> sim.reach()
                        .targetAt(pointer, thing -> Math.abs(thing.position().y() - pointer.y()) < SAME_FLOOR));
        Intent atPointer = Intent.now(HeroActivity.CAST, Command.cast(skill.name(), pointer));
        if (skill.delivery() instanceof Skill.Cone cone) {
            return pointed()
                    .filter(thing -> skill.affects(thing.type())
                            && !sim.aiming().reaches(skill, here, thing.position())
                            && isEmpty(cone, skill))
                    .map(thing -> Intent.refused(
                            HeroActivity.CAST, skill.name(), sim.refusals().cast(skill, here, thing.position())))
                    .orElse(atPointer);
        } else if (skill.delivery() instanceof Skill.Missile missile
                && (missile.flight().burst() == null || target.isEmpty())) {
            return atPointer;
        }
        Vec3 aim = target.map(Thing::position).orElse(pointer);
        if (sim.aiming().reaches(skill, here, aim)) {
            return sim.aiming()
                    .inTheWay(skill, here, aim)
                    .map(other -> new Refusal(
                            Refusal.Reason.BLOCKED, here, aim, GroundMath.atHeight(other.position(), other.top())))
                    .map(why -> Intent.refused(HeroActivity.CAST, skill.name(), why))
                    .orElse(Intent.now(
                            HeroActivity.CAST,
                            Command.cast(
                                    skill.name(),
                                    target.filter(this::isUnderAnother)
                                            .map(Aiming::into)
                                            .orElse(aim))));
        }
        Target where =
                target.<Target>map(thing -> new Target.Named("", thing.id())).orElse(new Target.At(Tile.at(pointer)));
        Intent walking = act(
                HeroActivity.CAST,
                new Step.Use(Action.CAST, skill.name(), where),
                new TargetLocator(sim).of(where),
                from -> sim.refusals().cast(skill, from, aim));
        return walking.acts()
                        && walking.path().size() <= GroundMath.distance(here, aim) + MAX_CAST_DETOUR
                        && sim.aiming()
                                .inTheWay(
                                        skill, walking.path().get(walking.path().size() - 1), aim)
                                .isEmpty()
                ? walking
                : Intent.refused(HeroActivity.CAST, skill.name(), sim.refusals().cast(skill, here, aim));
    }

    private boolean isUnderAnother(Thing thing) {
        return thing.type().body() != null
                && sim.thingsOn(thing.tile()).stream()
                        .anyMatch(
                                other -> other.position().y() > thing.position().y() + SAME_FLOOR);
    }

    private boolean isEmpty(Skill.Cone cone, Skill skill) {
        Thing hero = sim.hero();
        Vec3 way = Aiming.way(hero, sim.aiming().point(skill, hero.position(), pointer));
        return sim.coverage().things(new Area(Hits.aimed(cone.hit(), way), hero.position(), true)).stream()
                .allMatch(thing -> thing.id() == hero.id());
    }

    /** From the edge of the range, or from a stair, it would be held near the thing and not in it. So the hero steps up first. */
    private Intent holdOut(Thing thing) {
        Vec3 aim = thing.position();
        Predicate<Vec3> touches = from -> sim.reach().canStrike(from, aim)
                && sim.reach().holdOut(from, aim).minus(aim).length() <= TOUCHING;
        Intent plain = atThing(HeroActivity.HOLD_OUT, Action.STRIKE, thing);
        if (!plain.acts() || touches.test(sim.hero().position())) {
            return plain;
        }
        Approach way = Approach.of(sim, touches, aim);
        Vec3 stand = plain.path().isEmpty()
                ? sim.hero().position()
                : plain.path().get(plain.path().size() - 1);
        CarriedReach reach = new CarriedReach(sim);
        boolean inVain = reach.reactsWith(thing) && !reach.meets(sim.reach().holdOut(stand, aim), thing);
        if (way.arrives()
                && !way.dropsFrom(sim.hero().position())
                && way.path().size() <= plain.path().size() + MAX_STEPS_CLOSER * (inVain ? 3 : 1)) {
            return going(HeroActivity.HOLD_OUT, aim, way)
                    .then(new Step.Use(Action.STRIKE, "", new Target.Named("", thing.id())));
        }
        return inVain && Math.abs(stand.y() - aim.y()) > Footing.STEP_UP
                ? Intent.refused(HeroActivity.HOLD_OUT, "", new Refusal(Refusal.Reason.TOO_HIGH, stand, aim, aim))
                : plain;
    }

    private Intent atThing(HeroActivity verb, Action action, Thing thing) {
        Vec3 aim = thing.position();
        if (new UseRange(sim, action, "").worksFrom(sim.hero().position(), aim)) {
            return Intent.now(verb, Command.use(action, aim));
        }
        return act(
                verb,
                new Step.Use(action, "", new Target.Named("", thing.id())),
                aim,
                from -> sim.refusals().byHand(from, aim));
    }

    /** Walks into range and acts, or else goes as near as it can. */
    private Intent act(HeroActivity verb, Step.Use step, Vec3 aim, Function<Vec3, Refusal> whyNot) {
        if (!mayWalk) {
            return Intent.refused(verb, step.skill(), whyNot.apply(sim.hero().position()));
        }
        UseRange range = new UseRange(sim, step.action(), step.skill());
        Approach way = Approach.of(sim, spot -> range.worksFromTile(spot, aim), aim);
        return way.arrives()
                ? new Intent(verb, step.skill(), aim, Optional.empty(), List.of(step), way.path(), Optional.empty())
                : going(verb, aim, way).despite(Optional.of(whyNot.apply(way.end())));
    }

    private Intent walk(Vec3 target, int tilesShort) {
        Tile tile = Tile.at(target);
        Approach way = Approach.of(
                sim,
                spot -> tilesShort == 0 ? Tile.at(spot).equals(tile) : isBeside(spot, target),
                tile.centre(target.y()));
        Intent going = going(HeroActivity.NONE, way.arrives() && tilesShort == 0 ? way.end() : target, way);
        return way.arrives() ? going : going.despite(Optional.of(sim.refusals().walk(way.end(), target)));
    }

    /** From the nearest side. */
    private Intent push(Thing thing) {
        Vec3 at = thing.position();
        Approach way = Approach.of(sim, spot -> isBeside(spot, at), at);
        Intent going = going(HeroActivity.PUSH, at, way);
        if (!way.arrives()) {
            return going.despite(Optional.of(sim.refusals().walk(way.end(), at)));
        }
        Vec3 toward = GroundMath.between(way.end(), thing.tile().centre(0));
        Direction direction = Direction.nearest(toward.x(), toward.z());
        Optional<Refusal> blocked = sim.refusals().push(thing, direction);
        return blocked.isPresent() ? going.despite(blocked) : going.then(new Step.Push(direction, 1));
    }

    private static boolean isBeside(Vec3 spot, Vec3 thing) {
        return GroundMath.distance(spot, Tile.at(thing).centre(0)) == 1
                && Math.abs(spot.y() - thing.y()) <= Footing.STEP_UP;
    }

    private static Intent going(HeroActivity verb, Vec3 aim, Approach way) {
        return new Intent(
                verb,
                "",
                aim,
                Optional.empty(),
                List.of(new Step.Walk(new Target.At(Tile.at(way.end())))),
                way.path(),
                Optional.empty());
    }
}
