package dev.emberfen.game.feature.windfall;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.SeededRandom;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A bot that plays Windfall from what a player can see, the landing markers and the floor, and makes human mistakes.
 */
public final class WindfallBot {
    /** How well it plays. */
    public enum Difficulty {
        STILL(0, 0, 1, 0),
        POOR(0.55f, 0.8f, 0.5f, 0.45f),
        FAIR(0.8f, 0.5f, 0.3f, 0.25f),
        GOOD(0.98f, 0.25f, 0.13f, 0.08f);

        /** The share of props that it notices at all. */
        private final float noticeChance;
        /** Seconds before it has noticed one, and between its decisions. */
        private final float reactionSeconds;

        private final float decisionSeconds;
        /** By how many tiles it may misjudge a place. */
        private final float maxError;

        Difficulty(float noticeChance, float reactionSeconds, float decisionSeconds, float maxError) {
            this.noticeChance = noticeChance;
            this.reactionSeconds = reactionSeconds;
            this.decisionSeconds = decisionSeconds;
            this.maxError = maxError;
        }
    }

    private static final float HEAD_HEIGHT = 1.2f;
    private static final float CATCH_RADIUS = 0.45f;
    private static final float DODGE_RADIUS = 0.95f;
    private static final int DIRECTIONS = 12;
    private static final int SAMPLE_TICKS = 6;

    private final SimView sim;
    private final Arena arena;
    private final Difficulty difficulty;
    private Vec3 goal;
    private int nextDecisionTick;

    public WindfallBot(SimView sim, Difficulty difficulty) {
        this.sim = sim;
        this.difficulty = difficulty;
        arena = Arena.of(sim.level()).orElseThrow();
        goal = sim.hero().position();
    }

    public Command next() {
        if (difficulty == Difficulty.STILL) {
            return Command.STAND;
        }
        if (sim.tick() >= nextDecisionTick) {
            nextDecisionTick = sim.tick() + Ticks.of(difficulty.decisionSeconds);
            goal = chooseGoal();
        }
        Vec3 way = GroundMath.between(sim.hero().position(), goal);
        return way.length() < 0.08f ? Command.STAND : Command.walk(GroundMath.clampLength(way.times(3), 1));
    }

    private Vec3 chooseGoal() {
        Vec3 here = sim.hero().position();
        List<PropForecast> seen = PropForecast.all(sim, arena).stream()
                .filter(each -> noise(each.thing(), 0) < difficulty.noticeChance
                        && sim.tick()
                                >= each.thing().state(PropState.class).spawnTick()
                                        + Ticks.of(difficulty.reactionSeconds))
                .toList();
        List<Thing> leftovers = RoundState.of(sim).leftovers().stream()
                .flatMap(lease -> sim.thing(lease.thing()).stream())
                .toList();
        Stream<Vec3> around = IntStream.range(0, 2 * DIRECTIONS)
                .mapToObj(way -> here.plus(GroundMath.heading(way * 2 * (float) StrictMath.PI / DIRECTIONS)
                        .times(way < DIRECTIONS ? 1.3f : 2.6f)));
        return Stream.of(
                        Stream.of(here, goal),
                        seen.stream().filter(each -> worth(each) > 0).map(each -> misjudged(each, each.landing())),
                        around)
                .flatMap(each -> each)
                .map(point -> arena.clamp(GroundMath.atHeight(point, here.y())))
                .map(point -> Map.entry(point, value(point, seen, leftovers)))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    /** The expected value of going straight to a point and staying there. */
    private double value(Vec3 point, List<PropForecast> seen, List<Thing> leftovers) {
        Vec3 here = sim.hero().position();
        Vec3 way = GroundMath.between(here, point);
        float pace = sim.hero().type().find(Behaviour.Hero.class).orElseThrow().walk() * Ticks.SECONDS * 0.9f;
        double value = -0.15 * GroundMath.distance(point, arena.middle()) - 0.05 * way.length();
        for (PropForecast forecast : seen) {
            float worth = worth(forecast);
            for (int tick = forecast.path().size() - 1;
                    tick >= 0 && forecast.path().get(tick).y() < here.y() + HEAD_HEIGHT;
                    tick -= SAMPLE_TICKS) {
                if (GroundMath.distance(
                                here.plus(GroundMath.clampLength(way, pace * tick)),
                                misjudged(forecast, forecast.path().get(tick)))
                        < (worth > 0 ? CATCH_RADIUS : DODGE_RADIUS)) {
                    value += worth / (1 + tick * Ticks.SECONDS);
                    break;
                }
            }
        }
        for (Thing thing : leftovers) {
            boolean harms = sim.emissions(thing).stream()
                    .anyMatch(property -> !property.dose().element().equals(Elements.WATER)
                            && !property.dose().element().equals(Elements.WIND));
            float along = Math.max(
                    Math.min(0.5f, way.length()),
                    Math.min(
                            way.length(),
                            GroundMath.between(here, thing.position()).dot(way.unit())));
            boolean blocks = thing.is(body -> body.shape() != Body.BodyShape.DECK) && way.length() > 0.1f;
            value -= (harms || blocks)
                            && GroundMath.distance(here.plus(way.unit().times(along)), thing.position())
                                    < (harms ? 0.85f : 0.6f)
                    ? (harms ? 14 : 8)
                    : 0;
        }
        return value;
    }

    private float worth(PropForecast forecast) {
        WindfallTables.PropRow prop = forecast.prop();
        if (prop.category() == WindfallTables.Category.HARMFUL) {
            return sim.tick() + forecast.path().size() < RoundState.of(sim).phasedUntil()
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
                (2 * noise(forecast.thing(), 1) - 1) * difficulty.maxError,
                0,
                (2 * noise(forecast.thing(), 2) - 1) * difficulty.maxError);
    }

    /** A pseudo-random number from 0 to 1 that is always the same for one prop and channel. */
    private static float noise(Thing thing, int channel) {
        return new SeededRandom(thing.state(PropState.class).spawnTick() * 3 + channel).nextInt(1000) / 1000f;
    }
}
