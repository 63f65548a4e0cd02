package dev.emberfen.game.client.ui;

import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import com.simsilica.lemur.Panel;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.guide.Guidance;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.Rect;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Picture;
import dev.emberfen.game.session.flow.Adventure;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.flow.Wayfinder;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Posture;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Pins a region's signs to it: speech, the card of a door or arch that is near or pointed at, the way to go next, and what has just been gained. */
final class RegionSigns {
    private static final float HEARD_WITHIN = 2.6f;
    private static final float READ_WITHIN = 2.9f;
    private static final int POINTING_TICKS = Ticks.of(9);
    private static final int TALLY_TICKS = Ticks.of(4);

    /** A player who has gained nothing for this long is shown the way again. */
    private static final int LOST_TICKS = Ticks.of(30);

    private static final int SPEECH_TICKS = Ticks.of(5);
    private static final int REPLAN_TICKS = 30;
    private static final float EDGE = 70;

    private final Node node = new Node("signs");
    private final Map<Object, Panel> panels = new HashMap<>();
    private @Nullable UiStyle lastStyle;
    private @Nullable SimView lastSim;
    private Optional<Integer> goal = Optional.empty();
    private Optional<Vec3> puzzle = Optional.empty();
    private int period;
    private int speaker = Thing.NONE;
    private int heardAt;
    private int marksSeen;
    private int changedAt;
    private int secrets;

    RegionSigns(Node parent) {
        node.setLocalTranslation(0, 0, -400);
        parent.attachChild(node);
    }

    void update(Guidance guidance, UiStyle style, ScreenContext context, Camera camera) {
        node.detachAllChildren();
        Session session = context.session();
        SimView sim = session.sim();
        if (!sim.level().isRegion() || !(session.phase().takesCommands() || session.phase() == Phase.SCENE)) {
            return;
        }
        if (sim != lastSim || !style.equals(lastStyle)) {
            panels.clear();
            lastStyle = style;
        }
        Bubbles bubbles = new Bubbles(style, context);
        if (session.scene().isPresent()) {
            lastSim = sim;
            session.scene()
                    .get()
                    .speeches()
                    .forEach(speech -> sim.thing(speech.thing())
                            .ifPresent(thing -> say(thing, speech.pictures(), bubbles, sim, camera)));
            return;
        }
        noteChanges(session);
        listen(sim)
                .filter(thing -> !context.controls().isAiming())
                .ifPresent(thing -> say(
                        thing,
                        thing.type().find(Behaviour.Speaker.class).orElseThrow().says(),
                        bubbles,
                        sim,
                        camera));
        pointedPassage(guidance, sim)
                .or(() -> nearest(sim, READ_WITHIN, thing -> thing.type().has(Behaviour.Passage.class)))
                .ifPresent(thing -> name(thing, bubbles, camera));
        int since = sim.tick() - changedAt;
        if (since < TALLY_TICKS || guidance.looking()) {
            Panel tally = panels.computeIfAbsent(
                    List.of("tally", secrets),
                    key -> tally(style, session.adventure().embers()));
            style.put(tally, Hud.MARGIN, style.height() - Hud.MARGIN - 44, node);
        }
        if (since % LOST_TICKS < POINTING_TICKS
                || guidance.looking()
                || session.hints().isAsked()) {
            goal.flatMap(sim::thing).ifPresent(thing -> pointTo(thing, session, style, camera, guidance.clock()));
        }
    }

    private static Optional<Thing> pointedPassage(Guidance guidance, SimView sim) {
        return guidance.preview().filter(Guidance.Preview::atPointer).stream()
                .flatMap(preview -> sim.thingsOn(Tile.at(preview.intent().aim())).stream())
                .filter(thing -> thing.type().has(Behaviour.Passage.class))
                .findFirst();
    }

    /** The nearest who speaks, for a few seconds, so that a bubble does not go on hiding what is behind it. */
    private Optional<Thing> listen(SimView sim) {
        Optional<Thing> near = nearest(
                sim,
                HEARD_WITHIN,
                thing -> thing.type()
                                .find(Behaviour.Speaker.class)
                                .filter(own -> !own.says().isEmpty())
                                .isPresent()
                        && thing.posture() != Posture.PANICKING
                        && !sim.has(thing, Effect.Still.class));
        int id = near.map(Thing::id).orElse(Thing.NONE);
        heardAt = id == speaker ? Math.min(heardAt, sim.tick()) : sim.tick();
        speaker = id;
        return near.filter(thing -> sim.tick() - heardAt < SPEECH_TICKS);
    }

    /** While a puzzle is in the way, a question mark points to that, and the goal is marked only if it is in sight. */
    private void pointTo(Thing goal, Session session, UiStyle style, Camera camera, float clock) {
        SimView sim = session.sim();
        if (period != sim.tick() / REPLAN_TICKS) {
            period = sim.tick() / REPLAN_TICKS;
            puzzle = new Wayfinder(session.adventure(), sim).puzzleBefore(goal.id());
        }
        Vec3 over = goal.position().plus(0, goal.type().has(Behaviour.Passage.class) ? 2.8f : 1.9f, 0);
        Vector2f seen = onScreen(over, style, camera);
        if (goal.position().minus(sim.hero().position()).length() >= READ_WITHIN
                && (puzzle.isEmpty()
                        || new Rect(EDGE, EDGE, style.width() - 2 * EDGE, style.height() - 2.6f * EDGE)
                                .contains(seen.x, seen.y))) {
            point(over, Icon.FLAME, sim, style, camera, clock);
        }
        puzzle.ifPresent(foot -> point(foot.plus(0, 1.9f, 0), Icon.UNKNOWN, sim, style, camera, clock));
    }

    private void noteChanges(Session session) {
        SimView sim = session.sim();
        int marks = session.progress().keptCount();
        if (sim != lastSim || marks != marksSeen) {
            lastSim = sim;
            marksSeen = marks;
            changedAt = sim.tick();
            period = -1;
            Adventure adventure = session.adventure();
            goal = new Wayfinder(adventure, sim).next();
            secrets = (int) adventure.regions().stream()
                    .flatMap(region -> adventure.secretsOf(region).stream())
                    .filter(adventure::hasKept)
                    .count();
        }
    }

    private Panel tally(UiStyle style, int embers) {
        List<Panel> counts =
                new ArrayList<>(List.of(new Tally(style).of(Icon.FLAME, UiStyle.EMBER, Integer.toString(embers), 26)));
        if (secrets > 0) {
            counts.add(new Tally(style).of(Icon.SEED, Tally.SECRET_COLOUR, Integer.toString(secrets), 26));
        }
        Panel row = style.layouts().row(16, counts);
        return style.card(style.widthOf(row) + 28, 44, 16, UiStyle.INK, 0.8f).add(row, Align.CENTRE);
    }

    private static Optional<Thing> nearest(SimView sim, float within, Predicate<Thing> fits) {
        Vec3 hero = sim.hero().position();
        return sim.around(hero, (int) within + 1).stream()
                .filter(thing ->
                        fits.test(thing) && thing.position().minus(hero).length() < within)
                .min(Comparator.comparingDouble(
                        thing -> thing.position().minus(hero).length()));
    }

    private void say(Thing thing, List<Picture> pictures, Bubbles bubbles, SimView sim, Camera camera) {
        Panel panel = panels.computeIfAbsent(
                List.of(thing.id(), pictures),
                key -> bubbles.speech(pictures, sim.level().rules().models()));
        Vector2f at =
                onScreen(thing.position().plus(0, Math.max(0.9f, thing.height()) + 0.45f, 0), bubbles.style(), camera);
        bubbles.style().putCentred(panel, at.x, at.y - Bubbles.HEIGHT / 2 - 10, node);
        // A trail of dots says whose it is.
        for (int dot = 0; dot < 2; dot++) {
            float size = 12 - 5f * dot;
            Panel tail = panels.computeIfAbsent(
                    List.of("tail", thing.id(), dot),
                    key -> bubbles.style().card(size, size, size / 2, UiStyle.CREAM, 0.96f));
            bubbles.style().putCentred(tail, at.x, at.y - 3 + 13 * dot, node);
        }
    }

    private void name(Thing passage, Bubbles bubbles, Camera camera) {
        Session session = bubbles.context().session();
        Level region = session.sim().level();
        if (passage.id() >= region.placements().size()) {
            return;
        }
        Placement placement = region.placements().get(passage.id());
        boolean open = session.sim().isOpen(passage);
        placement
                .leads()
                .flatMap(leads -> session.campaign().find(leads.name()))
                .ifPresent(beyond -> {
                    Panel panel = panels.computeIfAbsent(
                            List.of(passage.id(), open), key -> bubbles.passage(region, placement, beyond, open));
                    Vector2f at = onScreen(passage.position().plus(0, 2.7f, 0), bubbles.style(), camera);
                    bubbles.style().putCentred(panel, at.x, Math.max(30, at.y - 20), node);
                });
    }

    /** A badge over a place, or at the window's edge with a trail of sparks that points to it. */
    private void point(Vec3 target, Icon icon, SimView sim, UiStyle style, Camera camera, float clock) {
        Vector2f from = onScreen(sim.hero().position(), style, camera);
        Vector2f way = onScreen(target, style, camera).subtractLocal(from);
        float room = Math.min(
                Math.abs(((way.x > 0 ? style.width() - EDGE : EDGE) - from.x) / way.x),
                Math.abs(((way.y > 0 ? style.height() - 1.6f * EDGE : EDGE) - from.y) / way.y));
        Vector2f at = from.add(way.mult(Math.min(1, room)));
        float pulse = FastMath.sin(clock * 4);
        Panel ember = panels.computeIfAbsent(
                icon,
                key -> style.card(40, 40, 20, UiStyle.INK, 0.85f)
                        .add(style.icon(icon, 26, UiStyle.EMBER, 1), Align.CENTRE));
        style.putCentred(ember, at.x, at.y + (room < 1 ? 0 : 4 * pulse), node);
        for (int dot = 0; room < 1 && dot < 3; dot++) {
            float size = 12 - 3.5f * dot;
            Vector2f spot = at.add(way.normalize().multLocal(31 + 13 * dot + 3 * pulse));
            style.putCentred(
                    panels.computeIfAbsent(
                            List.of("dot", dot), key -> style.card(size, size, size / 2, UiStyle.EMBER, 1)),
                    spot.x,
                    spot.y,
                    node);
        }
    }

    private static Vector2f onScreen(Vec3 at, UiStyle style, Camera camera) {
        Vector3f pixel = camera.getScreenCoordinates(new Vector3f(at.x(), at.y(), at.z()));
        return new Vector2f(pixel.x / style.scale(), style.height() - pixel.y / style.scale());
    }
}
