package dev.emberfen.game.client.guide;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.input.Intent;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.session.timeline.DefeatCause;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.effect.Area;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.bot.CarriedReach;
import dev.emberfen.game.solver.forecast.Forecast;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The aids to draw over the world in one frame.
 *
 * @param clock real seconds, which run on while the game's time is stopped
 * @param errand what a click has sent the hero to do
 * @param refused what has just been tried in vain
 * @param blasts those of things that are pointed at, aimed at, carried or about to go off
 * @param glowing the ids of the things that a hint points to
 * @param awaited precious things, while their tie to the exit is shown
 */
public record Guidance(
        float clock,
        Optional<Preview> preview,
        Optional<Intent> errand,
        Optional<Refused> refused,
        List<Area> blasts,
        boolean looking,
        Set<Integer> glowing,
        List<Thing> awaited,
        Optional<DefeatCause> cause) {
    public static final Guidance NONE = new Guidance(
            0,
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            List.of(),
            false,
            Set.of(),
            List.of(),
            Optional.empty());

    /**
     * What a control would do.
     *
     * @param second what the second button would
     * @param setOff what the carried thing would reach on the way there, or from where it is thrown to
     * @param atPointer whether its meaning is shown under the pointer
     */
    public record Preview(
            Intent intent, Forecast forecast, Optional<Intent> second, List<Thing> setOff, boolean atPointer) {
        /** Where higher ground stops a missile that skims along it. */
        public Optional<Vec3> stoppedByGroundAt(SimView sim) {
            return sim.level()
                    .grant(intent.skill())
                    .map(Level.SkillGrant::skill)
                    .filter(skill -> intent.acts() && skill.skims())
                    .flatMap(skill -> Optional.of(sim.aiming().point(skill, forecast.from(), intent.aim()))
                            .filter(end -> !forecast.equals(Forecast.NONE)
                                    && GroundMath.distance(forecast.from(), end) < skill.reach() - 0.2f))
                    .map(end -> end.plus(0, 0.6f, 0));
        }

        /** Where a cast, or what is held out, will come to nothing. */
        public Optional<Vec3> inVainAt(SimView sim) {
            if (intent.verb() == HeroActivity.HOLD_OUT && intent.acts()) {
                return sim.thingsOn(Tile.at(intent.aim())).stream().anyMatch(new CarriedReach(sim)::reactsWith)
                        ? Optional.empty()
                        : Optional.of(intent.aim().plus(0, 0.6f, 0));
            }
            return intent.verb() == HeroActivity.CAST
                            && !forecast.equals(Forecast.NONE)
                            && forecast.touched().isEmpty()
                    ? Optional.of(forecast.to().plus(0, 0.1f, 0))
                    : Optional.empty();
        }
    }

    /** {@code age} is in seconds. */
    public record Refused(Refusal refusal, float age) {}

    /** The refusal to mark: a new one, or else that of a previewed action. A walk's would flicker under every sweep of the mouse. */
    public Optional<Refusal> refusal() {
        return refused.map(Refused::refusal)
                .or(() -> preview.filter(
                                shown -> shown.intent().verb() != HeroActivity.NONE || isWarning(shown.intent()))
                        .flatMap(shown -> shown.intent().refusal()));
    }

    private static boolean isWarning(Intent walk) {
        return walk.refusal()
                .filter(why -> why.reason() == Refusal.Reason.SETS_OFF)
                .isPresent();
    }

    /** What a blast would reach. A hero who would walk before casting counts as standing where that walk ends. */
    public Stream<Thing> reachedBy(Area blast, SimView sim) {
        List<Vec3> path = preview.map(Preview::intent)
                .filter(intent -> intent.verb() == HeroActivity.CAST && intent.acts())
                .map(Intent::path)
                .orElse(List.of());
        Stream<Thing> now = sim.coverage().things(blast).stream();
        return path.isEmpty()
                ? now
                : Stream.concat(
                        now.filter(thing -> thing.id() != sim.hero().id()),
                        Stream.of(sim.hero()).filter(hero -> sim.coverage().covers(blast, path.get(path.size() - 1))));
    }

    /** Whether it has nothing that a badge would be pinned to. */
    public boolean isBlank() {
        return !looking
                && preview.isEmpty()
                && refused.isEmpty()
                && blasts.isEmpty()
                && glowing.isEmpty()
                && cause.isEmpty();
    }
}
