package dev.emberfen.game.feature.windfall;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Plane;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.SeededRandom;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays a round of the arcade by what a player can see, the landing markers and the floor, with a player's failings. */
public final class WindfallBot {
    /** How well it plays. */
    public enum Difficulty {
        STILL(0, 0, 1, 0),
        POOR(0.55f, 0.8f, 0.5f, 0.45f),
        FAIR(0.8f, 0.5f, 0.3f, 0.25f),
        GOOD(0.98f, 0.25f, 0.13f, 0.08f);

        /** The share of props that it notices at all. */
        private final float notices;
        /** Seconds before it has noticed one, and between its decisions. */
        private final float reacts;

        private final float thinks;
        /** By how many tiles it may misjudge a place. */
        private final float errs;

        Difficulty(float notices, float reacts, float thinks, float errs) {
            this.notices = notices;
            this.reacts = reacts;
            this.thinks = thinks;
            this.errs = errs;
        }
    }

    private static final float HEAD = 1.2f;
    private static final float CATCH = 0.45f;
    private static final float DODGE = 0.95f;
    private static final int WAYS = 12;
    private static final int GLANCE = 6;

    private final SimView sim;
    private final Arena arena;
    private final Difficulty skill;
    private Vec3 goal;
    private int thinksAt;

    public WindfallBot(SimView sim, Difficulty skill) {
        this.sim = sim;
        this.skill = skill;
        arena = Arena.of(sim.level()).orElseThrow();
        goal = sim.hero().position();
    }

    public Command next() {
        if (skill == Difficulty.STILL) {
            return Command.STAND;
        }
        if (sim.tick() >= thinksAt) {
            thinksAt = sim.tick() + Ticks.of(skill.thinks);
            goal = choose();
        }
        Vec3 way = Plane.between(sim.hero().position(), goal);
        return way.length() < 0.08f ? Command.STAND : Command.walk(Plane.capped(way.times(3), 1));
    }

    private Vec3 choose() {
        Vec3 here = sim.hero().position();
        List<PropForecast> seen = PropForecast.all(sim, arena).stream()
                .filter(each -> luck(each.thing(), 0) < skill.notices
                        && sim.tick() >= each.thing().state(PropState.class).born() + Ticks.of(skill.reacts))
                .toList();
        List<Thing> standing = RoundState.of(sim).leases().stream()
                .flatMap(lease -> sim.thing(lease.thing()).stream())
                .toList();
        Stream<Vec3> around = IntStream.range(0, 2 * WAYS)
                .mapToObj(way -> here.plus(
                        Plane.heading(way * 2 * (float) StrictMath.PI / WAYS).times(way < WAYS ? 1.3f : 2.6f)));
        return Stream.of(
                        Stream.of(here, goal),
                        seen.stream().filter(each -> worth(each) > 0).map(each -> misjudged(each, each.landing())),
                        around)
                .flatMap(each -> each)
                .map(point -> arena.within(Plane.atHeight(point, here.y())))
                .map(point -> Map.entry(point, value(point, seen, standing)))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    /** What going straight to a point and staying there would bring. */
    private double value(Vec3 point, List<PropForecast> seen, List<Thing> standing) {
        Vec3 here = sim.hero().position();
        Vec3 way = Plane.between(here, point);
        float pace = sim.hero().type().find(Behaviour.Hero.class).orElseThrow().walk() * Ticks.SECONDS * 0.9f;
        double value = -0.15 * Plane.distance(point, arena.middle()) - 0.05 * way.length();
        for (PropForecast forecast : seen) {
            float worth = worth(forecast);
            for (int tick = forecast.path().size() - 1;
                    tick >= 0 && forecast.path().get(tick).y() < here.y() + HEAD;
                    tick -= GLANCE) {
                if (Plane.distance(
                                here.plus(Plane.capped(way, pace * tick)),
                                misjudged(forecast, forecast.path().get(tick)))
                        < (worth > 0 ? CATCH : DODGE)) {
                    value += worth / (1 + tick * Ticks.SECONDS);
                    break;
                }
            }
        }
        for (Thing thing : standing) {
            boolean harms = sim.emissions(thing).stream()
                    .anyMatch(property -> !property.dose().element().equals(Elements.WATER)
                            && !property.dose().element().equals(Elements.WIND));
            float along = Math.max(
                    Math.min(0.5f, way.length()),
                    Math.min(way.length(), Plane.between(here, thing.position()).dot(way.unit())));
            boolean blocks = thing.is(body -> body.shape() != Body.BodyShape.DECK) && way.length() > 0.1f;
            value -= (harms || blocks)
                            && Plane.distance(here.plus(way.unit().times(along)), thing.position())
                                    < (harms ? 0.85f : 0.6f)
                    ? (harms ? 14 : 8)
                    : 0;
        }
        return value;
    }

    private float worth(PropForecast forecast) {
        WindfallTables.PropRow prop = forecast.prop();
        if (prop.category() == WindfallTables.Category.HARMFUL) {
            return sim.tick() + forecast.path().size() < RoundState.of(sim).phased()
                    ? 0
                    : 3 * Math.min(-5, prop.mean(WindfallTables.Verb.HEALTH) + prop.mean(WindfallTables.Verb.SCORE));
        }
        float hurt =
                1 - (float) sim.hero().health().hearts() / sim.hero().type().hearts();
        return prop.mean(WindfallTables.Verb.SCORE)
                + 3 * hurt * prop.mean(WindfallTables.Verb.HEALTH)
                + prop.mean(WindfallTables.Verb.PHASE)
                + prop.mean(WindfallTables.Verb.HASTE) / 2;
    }

    private Vec3 misjudged(PropForecast forecast, Vec3 point) {
        return point.plus(
                (2 * luck(forecast.thing(), 1) - 1) * skill.errs, 0, (2 * luck(forecast.thing(), 2) - 1) * skill.errs);
    }

    /** From 0 to 1, and always the same for one prop. */
    private static float luck(Thing thing, int sort) {
        return new SeededRandom(thing.state(PropState.class).born() * 3 + sort).roll(1000) / 1000f;
    }
}
