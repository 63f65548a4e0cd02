package dev.emberfen.game.client.render;

import static java.util.Objects.requireNonNull;

import com.jme3.asset.AssetManager;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import dev.emberfen.game.client.guide.Guidance;
import dev.emberfen.game.client.render.draw.Canvas;
import dev.emberfen.game.client.render.draw.FramePoints;
import dev.emberfen.game.client.render.draw.HighQualityPass;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.draw.LightMap;
import dev.emberfen.game.client.render.draw.VisibleCells;
import dev.emberfen.game.client.render.effect.Bolts;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.effect.ElementSprays;
import dev.emberfen.game.client.render.effect.EventEffects;
import dev.emberfen.game.client.render.effect.FlashLimiter;
import dev.emberfen.game.client.render.effect.Particles;
import dev.emberfen.game.client.render.effect.StateEffects;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.figure.FigureRenderer;
import dev.emberfen.game.client.render.figure.Figures;
import dev.emberfen.game.client.render.figure.HitFeedback;
import dev.emberfen.game.client.render.figure.RenderModelCache;
import dev.emberfen.game.client.render.mesh.Blight;
import dev.emberfen.game.client.render.mesh.Occlusion;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.session.history.RewindStep;
import dev.emberfen.game.session.scene.SceneCamera;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Draws one attempt at a level. Tell it of each tick and its events, and call {@link #draw} once a frame. */
public final class LevelView {
    private static final float FULLY_GROWN_AGE = 10;

    private final SimView sim;
    private final Node node = new Node("level");
    private final Figures figures = new Figures();
    private final VisibleCells visibleCells;
    private final Scenery scenery;
    private final Picker picker;
    private final Canvas canvas;
    private final RenderModelCache renderModels;
    private final FigureRenderer figureRenderer;
    private final Particles particles;
    private final StateEffects stateEffects;
    private final EventEffects eventEffects;
    private final HitFeedback hitFeedback;
    private final List<FeatureView.Painter> painters;
    private final SignalWires wires;
    private final GuidanceView guidanceView;
    private final OverlayPen pen;

    private Consumer<OverlayPen> overlay = none -> {};
    private final IsoCamera camera;
    private final FlashLimiter flashes = new FlashLimiter();
    private GraphicsOptions options = new GraphicsOptions(false, true, true);

    private float clock;

    public LevelView(SimView sim, Theme wholeTheme, AssetManager assets, Camera windowCamera) {
        this.sim = sim;
        Level level = sim.level();
        Theme theme = Blight.on(wholeTheme, level.visit().restored());
        canvas = new Canvas(node, assets, level.terrain(), theme);
        visibleCells = new VisibleCells(level.terrain(), windowCamera, level.isRegion());
        EffectShapes shapes = new EffectShapes(canvas);
        renderModels = new RenderModelCache(level, theme, canvas);
        Occlusion occlusion = new Occlusion(level.terrain(), IsoCamera.towardViewer());
        scenery = new Scenery(level, theme, canvas, occlusion, renderModels);
        figureRenderer = new FigureRenderer(sim, canvas.light(), occlusion);
        Bolts bolts = new Bolts(shapes, flashes);
        particles = new Particles(level.terrain(), shapes, canvas.light(), flashes, bolts);
        ElementSprays sprays = new ElementSprays(sim, particles);
        stateEffects = new StateEffects(sim, shapes, particles, sprays, bolts, canvas.light());
        eventEffects = new EventEffects(sim, particles, sprays, renderModels);
        hitFeedback = new HitFeedback(sim, figures.all());

        wires = new SignalWires(sim, shapes);

        pen = new OverlayPen(shapes, renderModels);
        FeatureView.Tools tools = new FeatureView.Tools(sim, canvas, shapes, particles, eventEffects, renderModels);
        painters = level.rules().features().all(FeatureView.class).stream()
                .flatMap(view -> view.painterFor(tools).stream())
                .toList();
        guidanceView = new GuidanceView(sim, figures, shapes, pen);
        resync();

        FramePoints mustShow = Framing.mustShow(sim, renderModels);
        painters.forEach(painter -> mustShow.played().addAll(painter.mustShow()));
        camera = new IsoCamera(windowCamera, mustShow);
        if (level.isRegion()) {
            camera.followClosely();
        }
        picker = new Picker(sim, figures, camera);
    }

    /** Call when the simulation has jumped to another moment. */
    public void resync() {
        figures.removeIf(figure -> true);
        particles.clear();
        canvas.light().invalidateAll();
        addVisibleFigures();
        requireNonNull(figures.find(sim.hero().id())).sinceEnd = sim.outcome() != Outcome.PLAYING ? 1 : -1;
    }

    /** Creates a figure for each visible thing. What is already burning appears alight, with no fade-in. */
    private void addVisibleFigures() {
        Consumer<Thing> addFigure = thing -> {
            if (figures.find(thing.id()) == null) {
                Figure figure = add(thing, FULLY_GROWN_AGE);
                stateEffects.updateLook(figure, FULLY_GROWN_AGE);
                invalidateShadow(figure);
            }
        };
        for (VisibleCells.ViewCell cell : visibleCells.cells()) {
            cell.tiles(sim.level().terrain(), 0)
                    .forEach(tile -> sim.thingsOn(tile).forEach(addFigure));
        }
        addFigure.accept(sim.hero());
        wires.ends().forEach(id -> sim.thing(id).ifPresent(addFigure));
    }

    private boolean isWanted(Thing thing) {
        return visibleCells.contains(thing.position())
                || thing.id() == sim.hero().id()
                || wires.ends().contains(thing.id());
    }

    /** Marks the baked shadows around a figure that has come or gone for rebaking. */
    private void invalidateShadow(Figure figure) {
        if (!options.high() && FigureRenderer.castsFixedShadow(figure)) {
            canvas.light().invalidate(figure.at, figure.radius(), figure.height());
        }
    }

    /** Call when the simulation has gone back, and then draw with the seconds negative. */
    public void rewound(RewindStep rewound) {
        particles.runBackward(true);
        if (rewound.cut()) {
            resync();
        }
        for (RewindStep.PastEvents memory : rewound.pastEvents()) {
            showEffects(
                    memory.events(),
                    sim.tick() + rewound.ticks() - memory.ticksAgo(),
                    memory.ticksAgo() * Ticks.SECONDS);
        }
        figures.removeIf(figure -> {
            boolean gone = !sim.has(figure.thing);
            if (gone) {
                invalidateShadow(figure);
            }
            return gone;
        });
        addVisibleFigures();
        for (Figure figure : figures.all()) {
            figure.setPrevious(figure.thing, sim.tick() - 1);
            figure.sinceEnd = figure.thing.id() == sim.hero().id() && sim.outcome() != Outcome.PLAYING
                    ? Math.max(0, Math.min(1, figure.sinceEnd))
                    : -1;
        }
    }

    private void showEffects(List<SimEvent> events, int tick, float age) {
        for (int i = 0; i < events.size(); i++) {
            SimEvent event = events.get(i);
            if (visibleCells.contains(event.thing().position())) {
                particles.ofEvent(tick * 4099L + i, age, () -> {
                    eventEffects.show(event);
                    painters.forEach(painter -> painter.show(event));
                });
            }
        }
    }

    /** For the High setting, {@code highQuality} must be among the view port's processors. */
    public void setOptions(GraphicsOptions wanted, HighQualityPass highQuality) {
        if (wanted.high() != options.high()) {
            canvas.materials().setShadowMap(wanted.high() ? highQuality.shadowMap() : null);
            figureRenderer.setRealShadows(wanted.high());
            canvas.light().invalidateAll();
        }
        options = wanted;
    }

    public void dispose() {
        canvas.dispose();
    }

    /** Call after each {@link #draw}. A level that is too large to show whole is followed, if that is asked for. */
    public void updateCamera(IsoCamera.ScreenArea frame, boolean follow, float realSeconds) {
        flashes.update(realSeconds, options.flashes());
        float shake = options.shake() ? hitFeedback.shake(realSeconds) : 0;
        camera.easeToFit(frame, follow ? requireNonNull(figures.find(sim.hero().id())).at : null, realSeconds);
        camera.place(shake * FastMath.sin(clock * 47), shake * FastMath.sin(clock * 61));
    }

    /** In place of {@link #updateCamera}, for a scene. */
    public void updateCamera(SceneCamera scene, float realSeconds) {
        flashes.update(realSeconds, options.flashes());
        float shake = options.shake() ? hitFeedback.shake(realSeconds) + scene.shake() : 0;
        camera.lookAt(scene.at(), scene.zoom(), realSeconds);
        camera.place(shake * FastMath.sin(clock * 47), shake * FastMath.sin(clock * 61));
    }

    /** Zooms in on the hero by so many steps, or out if that is negative. */
    public void zoomBy(float steps) {
        camera.zoomOnFollowed(steps);
    }

    /** Sets the overlay that is drawn over each frame from now on. */
    public void setOverlay(Consumer<OverlayPen> drawing) {
        overlay = drawing;
    }

    /** Whether the level is small enough to be drawn whole at any time. */
    public boolean isSmall() {
        return visibleCells.isWhole();
    }

    public Picker picker() {
        return picker;
    }

    public Node node() {
        return node;
    }

    /** Call before each tick, so that frames can be drawn between it and the next. */
    public void beforeTick() {

        sim.activeThings().forEach(this::remember);
        // Things that only ride on something else are not listed as moving.
        for (Figure figure : figures.all()) {
            if (!figure.isSettled()) {
                figure.setPrevious(sim.latest(figure.thing), sim.tick());
            }
        }
        sim.thing(sim.heroState().carried()).ifPresent(this::remember);
    }

    private static boolean addsOrRemovesThing(SimEvent event) {
        return switch (event.kind()) {
            case SPAWNED, REMOVED -> true;
            case REACTED, BUMPED, SPLASHED, ACTED, CAST, DELIVERED, SWITCHED, MADE, SOUNDED, CUSTOM, HURT, ENDED ->
                false;
        };
    }

    private void remember(Thing thing) {
        Figure figure = figures.find(thing.id());
        if (figure != null) {
            figure.setPrevious(thing, sim.tick());
        } else if (isWanted(thing)) {
            stateEffects.updateLook(add(thing, FULLY_GROWN_AGE), FULLY_GROWN_AGE);
        }
    }

    public void show(List<SimEvent> events) {
        particles.runBackward(false);
        showEffects(events, sim.tick(), 0);
        for (SimEvent event : events) {
            Figure figure = event instanceof SimEvent.Spawned && isWanted(event.thing())
                    ? add(event.thing(), 0)
                    : figures.find(event.thing().id());
            if (figure != null) {
                hitFeedback.show(event, figure);
                if (addsOrRemovesThing(event)) {
                    invalidateShadow(figure);
                }
            }
        }
    }

    /**
     * Draws a frame.
     *
     * @param seconds since the last frame, in the game's time; negative while it is rewound
     * @param between how far the clock is from the last tick to the next
     */
    public void draw(float seconds, float between, Guidance guidance) {
        clock += seconds;
        if (visibleCells.update()) {
            figures.removeIf(figure -> !isWanted(figure.thing));
            canvas.setVisibleCells(visibleCells.cells());
            addVisibleFigures();
        }
        scenery.setVisibleCells(visibleCells);
        figures.removeIf(figure -> figure.sinceEnd >= FigureRenderer.FADE && !sim.has(figure.thing));
        for (Figure figure : figures.all()) {
            follow(figure, between, seconds);
        }
        canvas.light().bake(this::castersNear);
        canvas.begin(clock);
        stateEffects.begin();
        for (Figure figure : figures.all()) {
            for (int index = 0; index < painters.size(); index++) {
                painters.get(index).drawFigure(figure, seconds);
            }
            if (visibleCells.shows(figure.at, figure.radius(), figure.height())) {
                stateEffects.updateLook(figure, seconds);
                figureRenderer.draw(figure, between, seconds);
                stateEffects.draw(figure, figures, seconds);
            }
        }
        wires.draw(figures, clock);
        painters.forEach(painter -> painter.drawLevel(figures, clock, seconds));

        particles.draw(seconds);
        guidanceView.draw(guidance, this::visibleTiles);
        overlay.accept(pen);
        canvas.end();
    }

    private List<Tile> visibleTiles() {
        return visibleCells.cells().stream()
                .flatMap(cell -> cell.tiles(sim.level().terrain(), 0).stream())
                .toList();
    }

    /** Updates a figure. Its baked shadow is removed when it starts to move, and baked again when it settles. */
    private void follow(Figure figure, float between, float seconds) {
        Thing now = sim.latest(figure.thing);
        boolean baked = FigureRenderer.castsFixedShadow(figure);
        if (baked && (now.isMovingPassively() || !now.position().equals(figure.thing.position()))) {
            invalidateShadow(figure);
        }
        figure.setThing(now, renderModels);
        figure.interpolate(sim.tick(), between, seconds);
        if (!baked) {
            invalidateShadow(figure);
        }
    }

    private List<LightMap.Caster> castersNear(Predicate<Vector3f> near) {
        return figures.all().stream()
                .filter(figure -> !options.high()
                        && figure.sinceEnd < 0
                        && FigureRenderer.castsFixedShadow(figure)
                        && near.test(figure.at))
                .flatMap(figure -> figureRenderer.casters(figure).stream())
                .toList();
    }

    private Figure add(Thing thing, float age) {
        Figure figure = new Figure(thing, age);
        figure.renderModel = renderModels.of(thing);
        figures.add(figure);
        return figure;
    }
}
