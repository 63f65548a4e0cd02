package dev.emberfen.game.view;

import static java.util.Objects.requireNonNull;

import com.jme3.asset.AssetManager;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Body;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.Placement;
import dev.emberfen.game.content.Terrain;
import dev.emberfen.game.content.Theme;
import dev.emberfen.game.content.Tile;
import dev.emberfen.game.input.Intent;
import dev.emberfen.game.session.Hints;
import dev.emberfen.game.session.Rewound;
import dev.emberfen.game.sim.Mind;
import dev.emberfen.game.sim.Motion;
import dev.emberfen.game.sim.Outcome;
import dev.emberfen.game.sim.Plane;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Thing;
import dev.emberfen.game.sim.Ticks;
import dev.emberfen.game.view.draw.Canvas;
import dev.emberfen.game.view.draw.Finishing;
import dev.emberfen.game.view.draw.IsoCamera;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The picture of one attempt at a level. Tell it of each tick and its events, and draw it once a frame. */
public final class LevelView {
    private static final float GROWN = 10;

    private final Simulation sim;
    private final Node node = new Node("level");
    private final Map<Integer, Figure> figures = new LinkedHashMap<>();
    private final Canvas canvas;
    private final Puppets puppets;
    private final Poser poser;
    private final Motes motes;
    private final Auras auras;
    private final Bursts bursts;
    private final Jolts jolts;
    private final Warnings warnings;
    private final Wires wires;
    private final Markers markers;
    private final HintView hintView;
    private final Hints hints;
    private final Pen pen;
    private final Optional<ArenaView> arenaView;
    private Consumer<Pen> notes = none -> {};
    private final IsoCamera camera;
    private final Flashes flashes = new Flashes();
    private Style style = new Style(false, true, true);
    private boolean shadowsStale = true;
    private float clock;

    public LevelView(Simulation sim, Theme theme, AssetManager assets, Camera windowCamera) {
        this.sim = sim;
        Level level = sim.level();
        canvas = new Canvas(node, assets, level.terrain(), theme);
        Scenery.build(level, theme, canvas);
        Brushes brushes = new Brushes(canvas);
        puppets = new Puppets(level.rules().models(), theme, canvas);
        poser = new Poser(sim, canvas.light());
        motes = new Motes(level.terrain(), brushes, canvas.light(), flashes);
        Sprays sprays = new Sprays(sim, motes);
        auras = new Auras(sim, brushes, motes, sprays, canvas.light());
        bursts = new Bursts(sim, motes, sprays, puppets);
        jolts = new Jolts(sim, figures.values());
        warnings = new Warnings(sim, brushes, motes);
        wires = new Wires(sim, brushes);
        markers = new Markers(sim, brushes);
        hints = new Hints(level);
        pen = new Pen(brushes, puppets);
        arenaView = sim.arena().map(arena -> new ArenaView(sim, arena, new Badges(canvas), brushes, motes, puppets));
        hintView = new HintView(puppets, brushes, motes);
        cut();

        // The frame is the level's own, and does not depend on the moment at which it is first shown.
        List<Vector3f> mustShow = Scenery.outline(level.terrain());
        for (Thing thing : (sim.tick() == 0 ? sim : new Simulation(level)).things()) {
            Placement placement = level.placements().get(thing.id());
            Tile tile = placement.tile();
            float tallest = Stream.concat(placement.type().models().stream(), Stream.ofNullable(placement.model()))
                    .map(name -> puppets.named(name).height)
                    .reduce(0f, Math::max);
            float foot = Math.max(thing.position().y(), placement.wiring().to().orElse(0f));
            mustShow.add(new Vector3f((float) tile.x(), foot + tallest * 1.1f, (float) tile.y()));
        }
        sim.arena()
                .ifPresent(arena -> mustShow.add(new Vector3f(
                        arena.low().x() + 1, arena.high().y(), arena.low().z() + 1)));
        camera = new IsoCamera(windowCamera, mustShow);
    }

    /** Call when the simulation has jumped to another moment. */
    public void cut() {
        figures.clear();
        motes.clear();
        shadowsStale = true;
        for (Thing thing : sim.things()) {
            // What burns from the start is not seen catching.
            Figure figure = add(thing, GROWN);
            auras.sense(figure, GROWN);
            figure.sinceEnd = thing.id() == sim.hero().id() && sim.outcome() != Outcome.PLAYING ? 1 : -1;
        }
    }

    /** Call when the simulation has gone back, and then draw with the seconds negative. */
    public void rewound(Rewound rewound) {
        motes.runBackward(true);
        if (rewound.cut()) {
            cut();
        }
        for (Rewound.Memory memory : rewound.recalled()) {
            burst(memory.events(), sim.tick() + rewound.ticks() - memory.ticksAgo(), memory.ticksAgo() * Ticks.SECONDS);
        }
        for (Iterator<Figure> each = figures.values().iterator(); each.hasNext(); ) {
            Figure figure = each.next();
            if (sim.thing(figure.thing.id()).isEmpty()) {
                shadowsStale |= Poser.castsFixedShadow(figure);
                each.remove();
            }
        }
        for (Thing thing : sim.things()) {
            Figure figure = figures.get(thing.id());
            if (figure == null) {
                figure = add(thing, GROWN);
                auras.sense(figure, GROWN);
                shadowsStale |= Poser.castsFixedShadow(figure);
            }
            figure.remember(figure.thing, sim.tick() - 1);
            figure.sinceEnd = thing.id() == sim.hero().id() && sim.outcome() != Outcome.PLAYING
                    ? Math.max(0, Math.min(1, figure.sinceEnd))
                    : -1;
        }
    }

    private void burst(List<SimEvent> events, int tick, float age) {
        for (int i = 0; i < events.size(); i++) {
            SimEvent event = events.get(i);
            motes.ofEvent(tick * 4099L + i, age, () -> bursts.show(event));
        }
    }

    /** For the High setting, {@code finishing} must be among the view port's processors. */
    public void setStyle(Style wanted, Finishing finishing) {
        if (wanted.high() != style.high()) {
            canvas.materials().setShadowMap(wanted.high() ? finishing.shadowMap() : null);
            poser.setRealShadows(wanted.high());
            shadowsStale = true;
        }
        style = wanted;
    }

    public void dispose() {
        node.removeFromParent();
        canvas.dispose();
    }

    /** Call after each {@link #draw}. A level that is too large to show whole is followed, if that is asked for. */
    public void frame(IsoCamera.Frame frame, boolean follow, float realSeconds) {
        flashes.pass(realSeconds, style.flashes());
        float shake = style.shake() ? jolts.shake(realSeconds) : 0;
        camera.glide(frame, follow ? requireNonNull(figures.get(sim.hero().id())).at : null, realSeconds);
        camera.place(shake * FastMath.sin(clock * 47), shake * FastMath.sin(clock * 61));
    }

    /** Has these drawn over each frame from now on. */
    public void annotate(Consumer<Pen> drawing) {
        notes = drawing;
    }

    public Hints hints() {
        return hints;
    }

    public Node node() {
        return node;
    }

    /** Call before each tick, so that frames can be drawn between it and the next. */
    public void beforeTick() {
        // Of the ghost's world, only its own deeds are shown.
        burst(
                hints.tick().stream()
                        .filter(event -> event instanceof SimEvent.Cast || event instanceof SimEvent.Acted)
                        .toList(),
                sim.tick(),
                0);
        Stream.concat(sim.moving().stream(), sim.thing(sim.heroMind().carried()).stream())
                .forEach(thing -> requireNonNull(figures.get(thing.id())).remember(thing, sim.tick()));
    }

    public void show(List<SimEvent> events) {
        motes.runBackward(false);
        burst(events, sim.tick(), 0);
        for (SimEvent event : events) {
            Figure figure = event instanceof SimEvent.Spawned
                    ? add(event.thing(), 0)
                    : figures.get(event.thing().id());
            if (figure != null) {
                jolts.show(event, figure);
                shadowsStale |= !style.high()
                        && (event instanceof SimEvent.Spawned || event instanceof SimEvent.Removed)
                        && Poser.castsFixedShadow(figure);
            }
        }
    }

    /**
     * Draws a frame.
     *
     * @param seconds since the last frame, in the game's time; negative while it is rewound
     * @param between how far the clock is from the last tick to the next
     * @param intent what to mark as the hands' next deed
     * @param errand where a click has sent the hero
     */
    public void draw(float seconds, float between, Optional<Intent> intent, Optional<Vec3> errand) {
        clock += seconds;
        figures.values()
                .removeIf(figure -> figure.sinceEnd >= Poser.FADE
                        && sim.thing(figure.thing.id()).isEmpty());
        for (Figure figure : figures.values()) {
            figure.thing = sim.thing(figure.thing.id()).orElse(figure.thing);
            figure.puppet = puppets.of(figure.thing);
            figure.follow(sim.tick(), between, seconds);
        }
        if (shadowsStale) {
            canvas.light()
                    .bake(figures.values().stream()
                            .filter(figure -> !style.high() && figure.sinceEnd < 0 && Poser.castsFixedShadow(figure))
                            .flatMap(figure -> poser.casters(figure).stream())
                            .toList());
            shadowsStale = false;
        }
        canvas.begin(clock);
        for (Figure figure : figures.values()) {
            auras.sense(figure, seconds);
            poser.draw(figure, between, seconds);
            auras.draw(figure, seconds);
            warnings.draw(figure, seconds);
        }
        wires.draw(figures, clock);
        arenaView.ifPresent(arena -> arena.draw(figures, clock, seconds));
        hintView.draw(hints, figures.values(), Math.max(0, seconds));
        motes.draw(seconds);
        intent.ifPresent(next -> markers.draw(next, clock));
        errand.ifPresent(goal -> markers.goal(goal, clock));
        notes.accept(pen);
        canvas.end();
    }

    /** The point of the map that a pixel shows: the foot of the thing there, if it senses anything, or the ground. */
    public Vec3 pick(Vector2f pixel) {
        Terrain terrain = sim.level().terrain();
        for (float height = 11 * Terrain.STEP; height > -1; height -= 0.08f) {
            Vec3 point = camera.under(pixel, height);
            Tile tile = Tile.at(point);
            for (Thing thing : sim.thingsOn(tile)) {
                if (isPointedAt(thing, point)) {
                    return thing.position();
                }
                if (thing.type().hasForm(Body.Form.DECK) && height <= thing.top() && height > thing.top() - 0.2f) {
                    return point;
                }
            }
            if (height <= Math.max(terrain.top(tile.x(), tile.y()), terrain.waterSurface(tile.x(), tile.y()))) {
                return point;
            }
        }
        return camera.under(pixel, sim.hero().position().y());
    }

    /** The thing that a pixel shows, of whatever sort; or else the uppermost on the ground there. */
    public Optional<Thing> thingAt(Vector2f pixel) {
        Terrain terrain = sim.level().terrain();
        for (float height = 13 * Terrain.STEP; height > -1; height -= 0.04f) {
            Vec3 point = camera.under(pixel, height);
            Tile tile = Tile.at(point);
            Optional<Thing> met = sim.thingsOn(tile).stream()
                    .filter(thing -> covers(thing, point))
                    .reduce((under, over) -> over);
            if (met.isPresent()
                    || height <= Math.max(terrain.top(tile.x(), tile.y()), terrain.waterSurface(tile.x(), tile.y()))) {
                return met.or(() -> sim.thingsOn(tile).stream().reduce((under, over) -> over));
            }
        }
        return Optional.empty();
    }

    private boolean covers(Thing thing, Vec3 point) {
        Figure figure = figures.get(thing.id());
        return figure != null
                && figure.puppet != null
                && point.y() >= thing.position().y() - 0.1f
                && point.y() <= thing.position().y() + figure.height()
                && Plane.distance(point, thing.position()) <= Math.max(0.25f, figure.radius() * 1.1f);
    }

    private boolean isPointedAt(Thing thing, Vec3 point) {
        Figure figure = figures.get(thing.id());
        return figure != null
                && thing.id() != sim.hero().id()
                && thing.id() != sim.heroMind().carried()
                && !thing.type().sensors().isEmpty()
                && !(thing.motion() instanceof Motion.Flying)
                && !(thing.mind() instanceof Mind.Prop)
                && !thing.type().hasForm(Body.Form.DECK)
                && point.y() >= thing.position().y()
                && point.y() <= thing.position().y() + figure.height() * 0.8f
                && Plane.distance(point, thing.position()) <= figure.radius();
    }

    private Figure add(Thing thing, float age) {
        Figure figure = new Figure(thing, age);
        figure.puppet = puppets.of(thing);
        figures.put(thing.id(), figure);
        return figure;
    }
}
