package dev.emberfen.game.client.guide;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.input.ClickIntents;
import dev.emberfen.game.client.input.Controls;
import dev.emberfen.game.client.input.Intent;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.session.hint.Deed;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.bot.CarriedReach;
import dev.emberfen.game.solver.forecast.Forecast;
import dev.emberfen.game.solver.forecast.Forecaster;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the preview of the player's next action up to date, without letting its forecasts take over the frame. */
final class Previews {
    /** The world is forecast again this often, even if the aim has not moved. */
    private static final int REFRESH_TICKS = 8;

    /** After a forecast it rests for this many times as long as that took. */
    private static final int REST_FACTOR = 3;

    private static final long MAX_REST_NANOS = 250_000_000;

    /** A resting pointer stops showing where a click would walk. */
    private static final float HOVER_SECONDS = 2;

    private record Inputs(
            int period, Vec3 pointer, Vec3 hero, float facing, int skill, boolean aiming, boolean pointing) {}

    private final SimView sim;
    private final Forecaster forecaster;
    private Optional<Guidance.Preview> latest = Optional.empty();
    private @Nullable Inputs inputs;
    private Vec3 lastPointer = Vec3.ZERO;
    private long restUntil = System.nanoTime();

    Previews(SimView sim) {
        this.sim = sim;
        forecaster = new Forecaster(sim);
    }

    Optional<Guidance.Preview> of(Controls controls, Vec3 pointer) {
        boolean hovering = controls.device().isPointing() && !controls.isAiming();
        boolean busy = sim.outcome() != Outcome.PLAYING
                || (!controls.isAiming()
                        && (sim.heroState().activity() != HeroActivity.NONE
                                || controls.errand().isPresent()));
        if (busy
                || (controls.device().isPointing() && !controls.isPointingAtWorld())
                || (hovering && (sim.isScored() || isResting(controls, pointer)))) {
            inputs = null;
            return Optional.empty();
        }
        Thing hero = sim.hero();
        Inputs now = new Inputs(
                sim.tick() / REFRESH_TICKS,
                pointer,
                hero.position(),
                hero.facing(),
                controls.chosenSkill(sim),
                controls.isAiming(),
                controls.device().isPointing());
        long began = System.nanoTime();
        boolean otherControl = inputs == null || inputs.aiming() != now.aiming() || inputs.skill() != now.skill();
        // An aim may trail a moving pointer, but never one that has stopped.
        boolean settled = inputs != null && pointer.equals(lastPointer) && !pointer.equals(inputs.pointer());
        lastPointer = pointer;
        // Where the keys or a stick have moved an aim is no part of the inputs, so that is worked out as often as there
        // is time for.
        if (otherControl
                || settled
                || ((!now.equals(inputs) || (now.aiming() && !now.pointing())) && began - restUntil >= 0)) {
            inputs = now;
            latest = controls.preview(sim, pointer).map(intent -> {
                Forecast forecast = forecast(intent);
                return new Guidance.Preview(
                        intent,
                        forecast,
                        controls.secondPreview(sim, pointer),
                        setOff(intent, forecast),
                        controls.device().isPointing());
            });
            long ended = System.nanoTime();
            restUntil = ended + Math.min(MAX_REST_NANOS, (ended - began) * REST_FACTOR);
        }
        return latest;
    }

    /** What the carried thing would set off on the way, and from where it is thrown to. */
    private List<Thing> setOff(Intent intent, Forecast forecast) {
        CarriedReach reach = new CarriedReach(sim);
        Stream<Thing> atRest = forecast.stops().stream()
                .filter(stop -> stop.thing().id() == sim.heroState().carried() && !stop.lost())
                .flatMap(stop -> reach.lyingAt(stop.at()).stream());
        return Stream.concat(forecaster.changedBy(intent.steps(), reach.along(intent.walked())).stream(), atRest)
                .distinct()
                .toList();
    }

    private boolean isResting(Controls controls, Vec3 pointer) {
        return controls.device().pointerStill() > HOVER_SECONDS
                && new ClickIntents(sim, pointer, false).pointed().isEmpty();
    }

    /** The preview of a hint's deed, in the tick before it is done. */
    Guidance.Preview of(Deed deed) {
        Intent intent = Intent.now(
                deed.activity(),
                deed.activity() == HeroActivity.CAST ? deed.command().aim() : deed.aim(),
                deed.command());
        if (latest.filter(shown -> shown.intent().equals(intent)).isEmpty()) {
            latest = Optional.of(new Guidance.Preview(intent, forecast(intent), Optional.empty(), List.of(), false));
        }
        return latest.orElseThrow();
    }

    private Forecast forecast(Intent intent) {
        boolean plain = switch (intent.verb()) {
            case NONE, LIFT, HOLD_OUT -> true;
            // Only a drop off a ledge or on stairs goes anywhere.
            case DROP ->
                sim.thingsOn(Tile.at(intent.aim())).stream()
                                .noneMatch(thing -> thing.type().hasShape(Body.BodyShape.STAIRS))
                        && sim.coverage()
                                .floor(Tile.at(intent.aim()))
                                .filter(floor ->
                                        floor.y() > sim.hero().position().y() - Footing.STEP_UP)
                                .isPresent();
            case STRIKE, THROW, CAST, PUSH -> false;
        };
        return plain || !intent.acts()
                ? Forecast.NONE
                : intent.command().map(forecaster::of).orElseGet(() -> forecaster.of(intent.steps()));
    }
}
