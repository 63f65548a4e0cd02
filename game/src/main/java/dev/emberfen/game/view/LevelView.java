package dev.emberfen.game.view;

import static java.util.Objects.requireNonNull;

import com.jme3.asset.AssetManager;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.Placement;
import dev.emberfen.game.content.Theme;
import dev.emberfen.game.content.Tile;
import dev.emberfen.game.input.Intent;
import dev.emberfen.game.session.Hints;
import dev.emberfen.game.session.Rewound;
import dev.emberfen.game.sim.Outcome;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Thing;
import dev.emberfen.game.sim.Ticks;
import dev.emberfen.game.view.draw.Canvas;
import dev.emberfen.game.view.draw.Finishing;
import dev.emberfen.game.view.draw.IsoCamera;
import dev.emberfen.game.view.draw.LightMap;
import dev.emberfen.game.view.draw.Scope;
import dev.emberfen.game.view.mesh.Occlusion;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The picture of one attempt at a level. Tell it of each tick and its events, and draw it once a frame. */
public final class LevelView {
    private static final float GROWN = 10;

    private final Simulation sim;
    private final Node node = new Node("level");
    private final Figures figures = new Figures();
    private final Scope scope;
    private final Scenery scenery;
    private final Picker picker;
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

    private float clock;

    public LevelView(Simulation sim, Theme theme, AssetManager assets, Camera windowCamera) {
        this.sim = sim;
        Level level = sim.level();
        canvas = new Canvas(node, assets, level.terrain(), theme);
        scope = new Scope(level.terrain(), windowCamera);
        Brushes brushes = new Brushes(canvas);
        puppets = new Puppets(level, theme, canvas);
        Occlusion occlusion = new Occlusion(level.terrain(), IsoCamera.towardViewer());
        scenery = new Scenery(level, theme, canvas, occlusion, puppets);
        poser = new Poser(sim, canvas.light(), occlusion);
        motes = new Motes(level.terrain(), brushes, canvas.light(), flashes);
        Sprays sprays = new Sprays(sim, motes);
        auras = new Auras(sim, brushes, motes, sprays, canvas.light());
        bursts = new Bursts(sim, motes, sprays, puppets);
        jolts = new Jolts(sim, figures.all());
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
        // What stands on a lift comes after it, and goes up as far.
        Map<Tile, Float> rises = new HashMap<>();
        for (Thing thing : (sim.tick() == 0 ? sim : new Simulation(level)).things()) {
            Placement placement = level.placements().get(thing.id());
            Tile tile = placement.tile();
            float tallest = Stream.concat(placement.type().models().stream(), Stream.ofNullable(placement.model()))
                    .map(name -> puppets.named(name).height)
                    .reduce(0f, Math::max);
            placement
                    .wiring()
                    .to()
                    .ifPresent(to ->
                            rises.put(tile, Math.max(0, to - thing.position().y())));
            float foot = thing.position().y() + rises.getOrDefault(tile, 0f);
            mustShow.add(new Vector3f((float) tile.x(), foot + tallest * 1.1f, (float) tile.y()));
        }
        sim.arena()
                .ifPresent(arena -> mustShow.add(new Vector3f(
                        arena.low().x() + 1, arena.high().y(), arena.low().z() + 1)));
        camera = new IsoCamera(windowCamera, mustShow);
        picker = new Picker(sim, figures, camera);
    }

    /** Call when the simulation has jumped to another moment. */
    public void cut() {
        figures.removeIf(figure -> true);
        motes.clear();
        canvas.light().spoilAll();
        muster();
        requireNonNull(figures.find(sim.hero().id())).sinceEnd = sim.outcome() != Outcome.PLAYING ? 1 : -1;
    }

    /** Gives a figure to all that is in scope. What burns already is not seen catching. */
    private void muster() {
        Consumer<Thing> enlist = thing -> {
            if (figures.find(thing.id()) == null) {
                Figure figure = add(thing, GROWN);
                auras.sense(figure, GROWN);
                respoil(figure);
            }
        };
        for (Scope.Cell cell : scope.cells()) {
            cell.tiles(sim.level().terrain(), 0)
                    .forEach(tile -> sim.thingsOn(tile).forEach(enlist));
        }
        enlist.accept(sim.hero());
        wires.ends().forEach(id -> sim.thing(id).ifPresent(enlist));
    }

    private boolean isWanted(Thing thing) {
        return scope.holds(thing.position())
                || thing.id() == sim.hero().id()
                || wires.ends().contains(thing.id());
    }

    /** Has the shadows around a figure that has come or gone baked again. */
    private void respoil(Figure figure) {
        if (!style.high() && Poser.castsFixedShadow(figure)) {
            canvas.light().spoil(figure.at, figure.radius(), figure.height());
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
        figures.removeIf(figure -> {
            boolean gone = !sim.has(figure.thing);
            if (gone) {
                respoil(figure);
            }
            return gone;
        });
        muster();
        for (Figure figure : figures.all()) {
            figure.remember(figure.thing, sim.tick() - 1);
            figure.sinceEnd = figure.thing.id() == sim.hero().id() && sim.outcome() != Outcome.PLAYING
                    ? Math.max(0, Math.min(1, figure.sinceEnd))
                    : -1;
        }
    }

    private void burst(List<SimEvent> events, int tick, float age) {
        for (int i = 0; i < events.size(); i++) {
            SimEvent event = events.get(i);
            if (scope.holds(event.thing().position())) {
                motes.ofEvent(tick * 4099L + i, age, () -> bursts.show(event));
            }
        }
    }

    /** For the High setting, {@code finishing} must be among the view port's processors. */
    public void setStyle(Style wanted, Finishing finishing) {
        if (wanted.high() != style.high()) {
            canvas.materials().setShadowMap(wanted.high() ? finishing.shadowMap() : null);
            poser.setRealShadows(wanted.high());
            canvas.light().spoilAll();
        }
        style = wanted;
    }

    public void dispose() {
        canvas.dispose();
    }

    /** Call after each {@link #draw}. A level that is too large to show whole is followed, if that is asked for. */
    public void frame(IsoCamera.Frame frame, boolean follow, float realSeconds) {
        flashes.pass(realSeconds, style.flashes());
        float shake = style.shake() ? jolts.shake(realSeconds) : 0;
        camera.glide(frame, follow ? requireNonNull(figures.find(sim.hero().id())).at : null, realSeconds);
        camera.place(shake * FastMath.sin(clock * 47), shake * FastMath.sin(clock * 61));
    }

    /** Has these drawn over each frame from now on. */
    public void annotate(Consumer<Pen> drawing) {
        notes = drawing;
    }

    /** Whether the level is small enough to be drawn whole at any time. */
    public boolean isSmall() {
        return scope.isWhole();
    }

    public Picker picker() {
        return picker;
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
        List<SimEvent> ghostly = hints.tick();
        if (!ghostly.isEmpty()) {
            burst(
                    ghostly.stream()
                            .filter(event -> event instanceof SimEvent.Cast || event instanceof SimEvent.Acted)
                            .toList(),
                    sim.tick(),
                    0);
        }
        sim.moving().forEach(this::remember);
        // What only rides is not among those.
        for (Figure figure : figures.all()) {
            if (!figure.isSettled()) {
                figure.remember(sim.now(figure.thing), sim.tick());
            }
        }
        sim.thing(sim.heroMind().carried()).ifPresent(this::remember);
    }

    private void remember(Thing thing) {
        Figure figure = figures.find(thing.id());
        if (figure != null) {
            figure.remember(thing, sim.tick());
        } else if (isWanted(thing)) {
            auras.sense(add(thing, GROWN), GROWN);
        }
    }

    public void show(List<SimEvent> events) {
        motes.runBackward(false);
        burst(events, sim.tick(), 0);
        for (SimEvent event : events) {
            Figure figure = event instanceof SimEvent.Spawned && isWanted(event.thing())
                    ? add(event.thing(), 0)
                    : figures.find(event.thing().id());
            if (figure != null) {
                jolts.show(event, figure);
                if (event instanceof SimEvent.Spawned || event instanceof SimEvent.Removed) {
                    respoil(figure);
                }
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
        if (scope.follow()) {
            figures.removeIf(figure -> !isWanted(figure.thing));
            canvas.keepTo(scope.cells());
            muster();
        }
        scenery.keepTo(scope);
        figures.removeIf(figure -> figure.sinceEnd >= Poser.FADE && !sim.has(figure.thing));
        for (Figure figure : figures.all()) {
            follow(figure, between, seconds);
        }
        canvas.light().bake(this::castersNear);
        canvas.begin(clock);
        for (Figure figure : figures.all()) {
            // A hunter's gaze reaches into the window from beyond it.
            warnings.draw(figure, seconds);
            if (scope.shows(figure.at, figure.radius(), figure.height())) {
                auras.sense(figure, seconds);
                poser.draw(figure, between, seconds);
                auras.draw(figure, seconds);
            }
        }
        wires.draw(figures, clock);
        arenaView.ifPresent(arena -> arena.draw(figures, clock, seconds));
        hintView.draw(hints, figures.all(), Math.max(0, seconds));
        motes.draw(seconds);
        intent.ifPresent(next -> markers.draw(next, clock));
        errand.ifPresent(goal -> markers.goal(goal, clock));
        notes.accept(pen);
        canvas.end();
    }

    /** A baked shadow is taken up from where its figure sets off, and baked again where that settles. */
    private void follow(Figure figure, float between, float seconds) {
        Thing now = sim.now(figure.thing);
        boolean baked = Poser.castsFixedShadow(figure);
        if (baked && (now.isTumbling() || !now.position().equals(figure.thing.position()))) {
            respoil(figure);
        }
        figure.become(now, puppets);
        figure.follow(sim.tick(), between, seconds);
        if (!baked) {
            respoil(figure);
        }
    }

    private List<LightMap.Caster> castersNear(Predicate<Vector3f> near) {
        return figures.all().stream()
                .filter(figure ->
                        !style.high() && figure.sinceEnd < 0 && Poser.castsFixedShadow(figure) && near.test(figure.at))
                .flatMap(figure -> poser.casters(figure).stream())
                .toList();
    }

    private Figure add(Thing thing, float age) {
        Figure figure = new Figure(thing, age);
        figure.puppet = puppets.of(thing);
        figures.add(figure);
        return figure;
    }
}
