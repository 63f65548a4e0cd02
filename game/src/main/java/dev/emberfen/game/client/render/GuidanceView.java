package dev.emberfen.game.client.render;

import com.jme3.math.FastMath;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.client.guide.Guidance;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.figure.Figures;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.session.timeline.DefeatCause;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.effect.Area;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Draws a frame's {@link Guidance} into the level. Its icons are drawn over that, by the screen. */
final class GuidanceView {
    private static final int BLAST = 0xff7a30;

    private final SimView sim;
    private final Figures figures;
    private final MarkerPen pen;
    private final OverlayPen overlay;
    private final AimMarkers markers;
    private final LookOverlay look;

    GuidanceView(SimView sim, Figures figures, EffectShapes shapes, OverlayPen overlay) {
        this.sim = sim;
        this.figures = figures;
        this.overlay = overlay;
        pen = new MarkerPen(sim, shapes);
        markers = new AimMarkers(sim, pen, overlay);
        look = new LookOverlay(sim, pen);
    }

    void draw(Guidance guidance, Supplier<List<Tile>> visibleTiles) {
        float clock = guidance.clock();
        if (guidance.looking()) {
            look.draw(visibleTiles.get());
        }
        guidance.preview().ifPresent(preview -> markers.draw(preview, clock));
        drawBlasts(guidance.blasts());
        guidance.errand().ifPresent(errand -> markers.drawGoal(errand, clock));
        guidance.refusal().ifPresent(refusal -> drawRefusal(refusal, clock));
        Figure hero = figures.find(sim.hero().id());
        if (hero != null
                && guidance.refused().filter(refused -> refused.age() == 0).isPresent()) {
            hero.sinceJolt = 0;
        }
        for (int id : guidance.glowing()) {
            sim.thing(id).ifPresent(thing -> drawBeacon(thing.position(), clock));
        }
        guidance.awaited().forEach(thing -> drawTie(thing, clock));
        guidance.cause().ifPresent(cause -> drawCause(cause, clock));
    }

    private void drawBlasts(List<Area> blasts) {
        if (blasts.isEmpty()) {
            return;
        }
        Map<Integer, Set<Vec3>> spots = new TreeMap<>();
        Map<Integer, Thing> reached = new LinkedHashMap<>();
        for (Area blast : blasts) {
            boolean harsh =
                    blast.hit().doses().stream().anyMatch(dose -> dose.element().equals(Elements.IMPACT));
            int colour = harsh
                    ? BLAST
                    : sim.level()
                            .rules()
                            .elements()
                            .dominant(blast.hit().doses())
                            .colour();
            spots.computeIfAbsent(colour, key -> new LinkedHashSet<>())
                    .addAll(sim.coverage().spots(blast));
            sim.coverage().things(blast).stream()
                    .filter(thing -> !thing.position().equals(blast.at())
                            && !thing.model().isEmpty())
                    .forEach(thing -> reached.put(thing.id(), thing));
        }
        spots.forEach((colour, area) -> {
            pen.area(area, colour, 0.06f);
            area.forEach(spot -> pen.hatch(spot, colour, 0.8f));
        });
        // On top, since a wall fills its tile.
        reached.values()
                .forEach(thing -> pen.ring(
                        GroundMath.atHeight(
                                thing.position(),
                                thing.is(Body::opaque)
                                        ? thing.top()
                                        : thing.position().y()),
                        0.42f,
                        BLAST,
                        1));
    }

    private void drawRefusal(Refusal refusal, float clock) {
        if (GroundMath.distance(refusal.from(), refusal.target()) > 0.3f
                && refusal.reason() != Refusal.Reason.NOTHING_THERE) {
            pen.trail(List.of(refusal.from(), refusal.target()), 0.3f, MarkerPen.WARNING, clock);
        }
        if (refusal.range() > 0) {
            pen.range(refusal.from(), refusal.target(), refusal.range(), MarkerPen.CREAM);
        }
        switch (refusal.reason()) {
            case BLOCKED, GAP, TOO_HIGH, HARM, TOO_HEAVY -> {
                Vec3 middle = Tile.at(refusal.cause()).centre(refusal.cause().y());
                pen.square(middle, MarkerPen.WARNING);
                pen.hatch(middle, MarkerPen.WARNING, 0.9f);
            }
            case TOO_FAR, SETS_OFF, SHUT, HELD_BACK -> pen.ring(refusal.cause(), 0.5f, MarkerPen.WARNING, 1);
            case NOTHING_THERE, NO_CASTS -> {}
        }
    }

    private void drawBeacon(Vec3 at, float clock) {
        float pulse = 0.5f + 0.5f * FastMath.sin(clock * 4);
        pen.ring(at, 0.58f + 0.1f * pulse, MarkerPen.GOLD, 1);
        for (int mote = 0; mote < 8; mote++) {
            float rise = (clock * 0.6f + mote * 0.375f) % 1;
            Vec3 around = GroundMath.heading(mote * FastMath.QUARTER_PI + clock).times(0.5f);
            pen.dot(at.plus(around).plus(0, rise * 1.5f, 0), 0.07f * (1 - rise), MarkerPen.GOLD);
        }
    }

    /** From a precious thing to the exit that waits for it. In a level that a signal wins, it only has to last. */
    private void drawTie(Thing precious, float clock) {
        pen.ring(precious.position(), 0.5f, MarkerPen.GOLD, 1);
        figures.all().stream()
                .filter(figure -> figure.thing.type().has(Behaviour.Exit.class)
                        && sim.level().win().isEmpty())
                .findFirst()
                .ifPresent(exit -> pen.trail(
                        MarkerPen.bow(precious.position(), exit.thing.position()), 0.6f, MarkerPen.GOLD, clock));
    }

    /** Each thing where it played its part, as a ghost if it is no longer there, and an arrow from each to the next. */
    private void drawCause(DefeatCause cause, float clock) {
        drawBlasts(cause.chain().stream()
                .flatMap(link -> link.buff().stream()
                        .flatMap(buff -> link.thing().type().effects(Trigger.GAINS, buff).stream())
                        .filter(Effect.Deliver.class::isInstance)
                        .map(effect -> new Area(
                                ((Effect.Deliver) effect).hit(), link.thing().position())))
                .toList());
        Vec3 before = null;
        for (DefeatCause.Link link : cause.chain()) {
            Thing then = link.thing();
            Vec3 at = then.position();
            pen.ring(at, 0.5f, link.equals(cause.victim()) ? MarkerPen.WARNING : MarkerPen.CREAM, 1);
            if (!then.model().isEmpty()
                    && sim.thing(then.id())
                            .filter(now -> now.position().minus(at).length() < 0.5f)
                            .isEmpty()) {
                overlay.ghost(then.model(), at);
            }
            if (before != null && at.minus(before).length() > 0.3f) {
                pen.trail(MarkerPen.bow(before, at), 0.4f, MarkerPen.CREAM, clock);
            }
            before = at;
        }
    }
}
