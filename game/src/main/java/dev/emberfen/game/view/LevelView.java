package dev.emberfen.game.view;

import static java.util.Objects.requireNonNull;

import com.jme3.asset.AssetManager;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.Terrain;
import dev.emberfen.game.content.Tile;
import dev.emberfen.game.input.Intent;
import dev.emberfen.game.sim.Plane;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Thing;
import dev.emberfen.game.view.draw.Canvas;
import dev.emberfen.game.view.draw.IsoCamera;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private final Markers markers;
    private final IsoCamera camera;
    private boolean shadowsStale = true;
    private float clock;

    public LevelView(Simulation sim, AssetManager assets, Camera windowCamera) {
        this.sim = sim;
        Level level = sim.level();
        canvas = new Canvas(node, assets, level.terrain());
        Scenery.build(level, canvas);
        Brushes brushes = new Brushes(canvas);
        puppets = new Puppets(level.rules().models(), canvas);
        poser = new Poser(sim, canvas.light());
        motes = new Motes(level.terrain(), brushes, canvas.light());
        auras = new Auras(sim, brushes, motes, canvas.light());
        bursts = new Bursts(sim, motes, figures.values());
        markers = new Markers(sim, brushes);
        List<Vector3f> mustShow = Scenery.outline(level.terrain());
        for (Thing thing : sim.things()) {
            Figure figure = add(thing, GROWN);
            mustShow.add(figure.at.add(0, figure.height() * 1.1f, 0));
            // What burns from the start is not seen catching.
            auras.sense(figure, GROWN);
            figure.finish.soot = 0;
        }
        camera = new IsoCamera(windowCamera, mustShow);
    }

    public Node node() {
        return node;
    }

    /** Call before each tick, so that frames can be drawn between it and the next. */
    public void beforeTick() {
        Stream.concat(sim.moving().stream(), sim.thing(sim.heroMind().carried()).stream())
                .forEach(thing -> requireNonNull(figures.get(thing.id())).remember(thing, sim.tick()));
    }

    public void show(List<SimEvent> events) {
        for (SimEvent event : events) {
            Figure figure = event instanceof SimEvent.Spawned
                    ? add(event.thing(), 0)
                    : figures.get(event.thing().id());
            if (figure != null) {
                bursts.show(event, figure);
                shadowsStale |= (event instanceof SimEvent.Spawned || event instanceof SimEvent.Removed)
                        && Poser.castsFixedShadow(figure);
            }
        }
    }

    /**
     * Draws a frame.
     *
     * @param seconds since the last frame, in the game's time
     * @param between how far the clock is from the last tick to the next
     * @param intent what to mark as the hands' next deed
     */
    public void draw(float seconds, float between, IsoCamera.Frame frame, Optional<Intent> intent) {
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
                            .filter(figure -> figure.sinceEnd < 0 && Poser.castsFixedShadow(figure))
                            .flatMap(figure -> poser.casters(figure).stream())
                            .toList());
            shadowsStale = false;
        }
        canvas.begin(clock);
        for (Figure figure : figures.values()) {
            auras.sense(figure, seconds);
            poser.draw(figure, between, seconds);
            auras.draw(figure, seconds);
        }
        motes.draw(seconds);
        intent.ifPresent(next -> markers.draw(next, clock));
        canvas.end();
        float shake = bursts.shake(seconds);
        camera.fit(frame, shake * FastMath.sin(clock * 47), shake * FastMath.sin(clock * 61));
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
            }
            if (height <= Math.max(terrain.top(tile.x(), tile.y()), terrain.waterSurface(tile.x(), tile.y()))) {
                return point;
            }
        }
        return camera.under(pixel, sim.hero().position().y());
    }

    private boolean isPointedAt(Thing thing, Vec3 point) {
        Figure figure = figures.get(thing.id());
        return figure != null
                && thing.id() != sim.hero().id()
                && thing.id() != sim.heroMind().carried()
                && !thing.type().sensors().isEmpty()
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
