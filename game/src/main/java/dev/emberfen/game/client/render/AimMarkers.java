package dev.emberfen.game.client.render;

import com.jme3.math.FastMath;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.client.guide.Guidance;
import dev.emberfen.game.client.input.Intent;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.motion.ThrowArc;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.forecast.Forecast;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a preview: the way there, the area, a ring on each thing that is touched, and where each will stop. */
record AimMarkers(SimView sim, MarkerPen pen, OverlayPen ghosts) {
    private static final int ARC_POINTS = 16;

    void draw(Guidance.Preview preview, float clock) {
        Intent intent = preview.intent();
        Forecast forecast = preview.forecast();
        float pulse = 1 + 0.06f * FastMath.sin(clock * 6);
        drawWay(intent, clock);
        preview.setOff().forEach(thing -> pen.ring(thing.position(), 0.46f * pulse, MarkerPen.WARNING, 1));
        preview.second().filter(Intent::acts).ifPresent(drop -> pen.ring(dropSpot(drop), 0.3f, MarkerPen.CREAM, 0.55f));
        Optional<Skill> skill = sim.level().grant(intent.skill()).map(Level.SkillGrant::skill);
        int colour =
                skill.map(each -> sim.level().rules().looks().of(each).colour()).orElse(MarkerPen.CREAM);
        if (!intent.acts()) {
            return;
        }
        switch (intent.verb()) {
            case LIFT, HOLD_OUT -> pen.ring(intent.aim(), 0.48f * pulse, colour, 0.9f);
            case DROP -> pen.ring(dropSpot(intent), 0.3f, colour, 0.7f);
            case STRIKE -> pen.ring(forecast.equals(Forecast.NONE) ? intent.aim() : forecast.to(), 0.3f, colour, 0.6f);
            case THROW -> drawArc(intent, clock);
            case CAST -> skill.ifPresent(each -> drawCast(each, forecast, colour, clock));
            case NONE, PUSH -> {}
        }
        if (intent.verb() == HeroActivity.CAST || intent.verb() == HeroActivity.STRIKE) {
            for (int id : forecast.touched()) {
                // One that moves has its trail for a mark.
                if (forecast.stops().stream().noneMatch(stop -> stop.thing().id() == id)) {
                    sim.thing(id).ifPresent(thing -> {
                        pen.ring(thing.position(), 0.46f * pulse, 0xffffff, 1);
                        skill.ifPresent(each -> drawJam(thing, each, forecast));
                    });
                }
            }
        }
        forecast.stops().forEach(stop -> drawStop(stop, intent.verb(), clock));
    }

    /** Bars on the far side of a cloud that the wind reaches and cannot move, high enough to be seen over it. */
    private void drawJam(Thing thing, Skill skill, Forecast forecast) {
        // One that the wind's load sets off stays where it is for that reason.
        boolean usedUp = forecast.losses().stream().anyMatch(loss -> loss.thing() == thing.id());
        if (!usedUp
                && thing.type().has(Behaviour.Drifter.class)
                && skill.delivery() instanceof Skill.Cone cone
                && blows(cone)) {
            Vec3 aim = forecast.to().minus(forecast.from());
            for (int bar = 0; bar < 4; bar++) {
                pen.edge(
                        thing.tile().centre(thing.position().y() + bar * 0.35f),
                        Direction.nearest(aim.x(), aim.z()),
                        0.14f,
                        MarkerPen.WARNING,
                        1);
            }
        }
    }

    private Vec3 dropSpot(Intent drop) {
        return Tile.at(drop.aim()).centre(drop.aim().y());
    }

    /** The path that a click would walk, or is walking. */
    void drawWay(Intent intent, float clock) {
        List<Vec3> path = intent.path();
        if (path.isEmpty()) {
            return;
        }
        Vec3 here = sim.hero().position();
        pen.trail(Stream.concat(Stream.of(here), path.stream()).toList(), 0.14f, MarkerPen.CREAM, clock);
        drawGoal(intent, clock);
    }

    void drawGoal(Intent intent, float clock) {
        if (!intent.path().isEmpty()) {
            pen.ring(
                    intent.path().get(intent.path().size() - 1),
                    0.24f + 0.03f * FastMath.sin(clock * 9),
                    MarkerPen.CREAM,
                    0.9f);
        }
    }

    private void drawArc(Intent intent, float clock) {
        ThrowArc arc = sim.reach()
                .heroThrowArc(
                        sim.hero().position(),
                        intent.command().map(Command::aim).orElse(intent.aim()));
        pen.trail(
                IntStream.rangeClosed(0, ARC_POINTS)
                        .mapToObj(point -> arc.at((float) point / ARC_POINTS))
                        .toList(),
                0,
                MarkerPen.CREAM,
                clock);
    }

    private void drawCast(Skill skill, Forecast forecast, int colour, float clock) {
        if (forecast.equals(Forecast.NONE)) {
            return;
        }
        int pale = Colours.mix(colour, 0xffffff, 0.45f);
        pen.area(
                forecast.area(),
                Colours.mix(colour, skill.delivery() instanceof Skill.Cone ? 0x60c8ff : colour, 0.55f),
                0.55f);
        if (skill.delivery() instanceof Skill.Cone cone && blows(cone)) {
            // Wind moves things along the grid, whatever the aim.
            Vec3 aim = forecast.to().minus(forecast.from());
            Vec3 way = Direction.nearest(aim.x(), aim.z()).vector();
            forecast.area().forEach(spot -> pen.arrow(spot.plus(way.times(0.4f * (clock % 1) - 0.2f)), way, pale));
        } else {
            pen.trail(List.of(forecast.from().plus(0, 0.55f, 0), forecast.to().plus(0, 0.3f, 0)), 0, pale, clock);
        }
        if (!(skill.delivery() instanceof Skill.Cone)) {
            pen.ring(forecast.to(), 0.58f, colour, 1);
        }
        if (skill.skims()) {
            Vec3 way = forecast.to().minus(forecast.from());
            for (float along = 0.6f + clock % 1; along < way.length(); along++) {
                pen.arrow(forecast.from().plus(way.unit().times(along)), way, MarkerPen.CREAM);
            }
        } else if (skill.delivery() instanceof Skill.Spot) {
            pen.range(forecast.from(), forecast.to(), skill.reach(), pale);
        }
    }

    private static boolean blows(Skill.Cone cone) {
        return cone.hit().doses().stream().anyMatch(dose -> dose.element().equals(Elements.WIND));
    }

    private void drawStop(Forecast.Stop stop, HeroActivity verb, float clock) {
        Vec3 from = stop.thing().position();
        Vec3 way = GroundMath.between(from, stop.at());
        if (verb == HeroActivity.THROW || verb == HeroActivity.DROP) {
            pen.trail(
                    stop.trail().subList(stop.trail().size() / 2, stop.trail().size()), 0.05f, MarkerPen.CREAM, clock);
        } else {
            for (int point = 2; point < stop.trail().size() - 1; point += 2) {
                pen.arrow(stop.trail().get(point), way, MarkerPen.CREAM);
            }
        }
        if (stop.lost()) {
            pen.cross(stop.at(), MarkerPen.WARNING);
        } else {
            if (verb == HeroActivity.THROW) {
                // A throw can end anywhere on its tile.
                pen.ring(stop.at(), 0.3f, MarkerPen.CREAM, 1);
            } else {
                pen.square(Tile.at(stop.at()).centre(stop.at().y()), MarkerPen.CREAM);
            }
            if (!stop.thing().model().isEmpty()) {
                ghosts.phantom(stop.thing().model(), pen.surface(stop.at()));
            }
        }
    }
}
