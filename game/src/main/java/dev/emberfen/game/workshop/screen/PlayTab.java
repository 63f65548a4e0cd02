package dev.emberfen.game.workshop.screen;

import static java.util.Objects.requireNonNull;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.math.Vector2f;
import com.simsilica.lemur.Panel;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.guide.Guidance;
import dev.emberfen.game.client.guide.Guide;
import dev.emberfen.game.client.input.Controls;
import dev.emberfen.game.client.input.InputTarget;
import dev.emberfen.game.client.render.LevelView;
import dev.emberfen.game.client.ui.widget.ButtonColours;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.LivePage;
import dev.emberfen.game.client.ui.widget.Rect;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.session.flow.Autopilot;
import dev.emberfen.game.session.history.RewindStep;
import dev.emberfen.game.session.history.TickClock;
import dev.emberfen.game.session.timeline.Playtest;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Goal;
import dev.emberfen.game.workshop.files.LevelDocument;
import dev.emberfen.game.workshop.inspect.BlockerFinder;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The tab for test-playing a level, with the game's own controls, a timeline to pause and scrub, and the inspector. */
final class PlayTab implements WorkshopTab, InputTarget {
    static final float TIMELINE = 44;
    /** Ticks from a win or a loss until the clock stops. */
    private static final int PAUSE_AFTER_END = Ticks.of(1);

    private final WorkshopContext context;
    private final WorldViewport viewport;
    private final Controls controls;
    private final Guide guide;
    private final TickClock clock = new TickClock();
    private final InspectorPanel inspector;
    private @Nullable Playtest play;
    private @Nullable Autopilot pilot;
    private Vec3 aim = Vec3.ZERO;
    private boolean paused;
    private boolean writing;
    private int sinceEnd;
    /** Seconds that have been stepped, and not yet drawn. */
    private float stepped;

    PlayTab(WorkshopContext context, WorldViewport viewport, Controls controls) {
        this.context = context;
        this.viewport = viewport;
        this.controls = controls;
        guide = new Guide(controls, context.services.audio()::play);
        inspector = new InspectorPanel(context);
    }

    @Override
    public Optional<Simulation> world() {
        play = context.level()
                .map(level -> play == null
                        ? new Playtest(level)
                        : WorkshopState.isSameWorld(play.sim().level(), level) ? play : play.withRulesOf(level))
                .orElse(null);
        return Optional.ofNullable(play).map(Playtest::sim);
    }

    @Override
    public boolean takesCommands() {
        return context.tab == WorkshopContext.Tab.PLAY && play != null && !context.isKeyboardTaken();
    }

    @Override
    public Simulation sim() {
        return requireNonNull(play).sim();
    }

    @Override
    public void pause() {
        paused = !paused;
    }

    void stop() {
        paused = true;
    }

    @Override
    public void restart() {
        play = context.level().map(Playtest::new).orElse(null);
        pilot = null;
        paused = false;
        controls.clearPresses();
    }

    @Override
    public void advance(float seconds, Optional<Vector2f> pointer) {
        Playtest now = requireNonNull(play);
        LevelView view = viewport.view();
        pointer.ifPresent(pixel -> aim = view.picker().point(pixel));
        pointer.filter(pixel -> controls.device().isPointing())
                .flatMap(view.picker()::thing)
                .ifPresent(inspector::pointAt);
        boolean running = !paused && !context.isKeyboardTaken();
        float passed = running ? seconds * controls.view().speed() : stepped;
        for (int undo = controls.view().takeUndos(); undo > 0; undo--) {
            now.seek(now.lastActionTick());
            view.resync();
            pilot = null;
        }
        if (controls.view().isRewinding()) {
            int ticks = Math.min(now.sim().tick(), clock.backward(seconds));
            now.seek(now.sim().tick() - ticks);
            view.rewound(new RewindStep(ticks, false, List.of()));
            controls.clearPresses();
            passed = -ticks * Ticks.SECONDS;
            pilot = null;
        } else if (running) {
            for (int due = clock.forward(passed); due > 0 && !paused; due--) {
                tick(() -> now.play(pilot != null ? pilot.command(now.sim()) : controls.command(now.sim(), aim)));
            }
        } else {
            controls.clearPresses();
        }
        stepped = 0;
        view.setOverlay(pen -> {
            new DebugOverlays(pen, now.sim()).draw(context.overlays);
            inspector.draw(pen, now);
        });
        view.draw(
                passed,
                passed > 0 && running ? clock.tickFraction() : 1,
                running && pilot == null ? guide.update(now.sim(), aim, seconds) : Guidance.NONE);
    }

    private void tick(Supplier<List<SimEvent>> step) {
        viewport.view().beforeTick();
        List<SimEvent> events = step.get();
        viewport.view().show(events);
        context.services.audio().onEvents(sim(), events);
        Optional.ofNullable(pilot).ifPresent(bot -> bot.onEvents(events));
        sinceEnd = sim().outcome() == Outcome.PLAYING ? 0 : sinceEnd + 1;
        paused |= sinceEnd == PAUSE_AFTER_END || sim().tick() >= Playtest.LONGEST;
    }

    private void stepBeat() {
        paused = true;
        do {
            tick(requireNonNull(play)::stepForward);
            stepped += Ticks.SECONDS;
        } while (sim().tick() % Ticks.PER_BEAT != 0);
    }

    private void seek(int tick) {
        paused = true;
        pilot = null;
        if (tick != sim().tick()) {
            requireNonNull(play).seek(tick);
            viewport.view().resync();
        }
    }

    private void backBeat() {
        seek((sim().tick() - 1) / Ticks.PER_BEAT * Ticks.PER_BEAT);
    }

    @Override
    public Rect layOut(Rect area) {
        Rect middle = new Rect(
                area.x() + EditTab.LEFT,
                area.y(),
                area.width() - EditTab.LEFT - EditTab.RIGHT,
                area.height() - TIMELINE);
        context.page.placeForm("test", new Rect(area.x(), area.y(), EditTab.LEFT, area.height()), this::panel);
        context.page.placeForm(
                "inspector",
                new Rect(area.x() + area.width() - EditTab.RIGHT, area.y(), EditTab.RIGHT, area.height()),
                form -> inspector.fill(form, requireNonNull(play)));
        timeline(new Rect(middle.x() + 8, middle.y() + middle.height(), middle.width() - 16, TIMELINE));
        return middle;
    }

    private void panel(Form form) {
        Simulation sim = sim();
        overlays(form, sim);
        form.heading(context.text("outcome", sim.outcome()));
        form.note(context.text("hearts", sim.hero().health().hearts()));
        form.gridButton(1, "restart", context.text("restart"), false, this::restart);
        if (writing) {
            form.note(context.text("writing"));
        } else if (Goal.WISP.isMet(sim) && pilot == null) {
            form.gridButton(1, "keep-wisp", context.text("keep-wisp"), true, () -> keep(LevelText::withWisp));
        } else if (sim.outcome() == Outcome.WON && pilot == null) {
            form.gridButton(
                    1, "keep-solution", context.text("keep-solution"), true, () -> keep(LevelText::withSolution));
            if (context.level().flatMap(Level::solution).isPresent()) {
                form.gridButton(
                        1,
                        "keep-alternative",
                        context.text("keep-alternative"),
                        false,
                        () -> keep((text, steps) -> text.withScript("alternatives", "another way", steps)));
            }
        } else if (pilot == null && sim.tick() > 0 && (paused || sim.outcome() != Outcome.PLAYING)) {
            form.gridButton(
                    1,
                    "keep-trap",
                    context.text("keep-trap"),
                    false,
                    () -> keep((text, steps) -> text.withScript("traps", "wrong way", steps)));
        }
        if (!sim.level().skills().isEmpty()) {
            form.heading(context.text("skills"));
        }
        for (int place = 0; place < sim.level().skills().size(); place++) {
            Level.SkillGrant grant = sim.level().skills().get(place);
            int left = sim.heroState().castsLeft(grant);
            int armed = place;
            form.toggle(
                    "cast." + grant.skill().name(),
                    (place + 1) + " " + grant.skill().name()
                            + (grant.casts() == Level.SkillGrant.UNLIMITED ? "" : " x" + left),
                    controls.chosenSkill(sim) == place,
                    () -> controls.armSkill(armed));
        }
        List<Script> scripts = context.level().map(Level::scripts).orElse(List.of());
        if (!scripts.isEmpty()) {
            form.heading(context.text("watch"));
        }
        scripts.forEach(script -> form.gridButton(1, "watch." + script.name(), script.name(), false, () -> {
            restart();
            pilot = new Autopilot(script);
        }));
    }

    private void overlays(Form form, Simulation sim) {
        form.heading(context.text("overlays"));
        for (DebugOverlays.Overlay overlay : DebugOverlays.all(sim.level().rules())) {
            form.gridButton(
                    2,
                    "overlay." + overlay.id(),
                    context.texts.find("shop.overlay." + overlay.id()).orElse(overlay.id()),
                    context.overlays.contains(overlay),
                    () -> {
                        if (!context.overlays.remove(overlay)) {
                            context.overlays.add(overlay);
                        }
                    });
        }
        form.note(context.text("awake", sim.awakeCount()));
        sim.faults().forEach(fault -> form.text(context.brief(fault), UiStyle.BAD));
    }

    private void keep(BiFunction<LevelText, List<String>, LevelText> store) {
        LevelDocument document = context.workshop.document().orElseThrow();
        boolean won = sim().outcome() == Outcome.WON;
        writing = true;
        context.workshop.recordScript(
                requireNonNull(play),
                script -> context.attempt(() -> {
                    writing = false;
                    script.ifPresentOrElse(
                            steps -> {
                                document.edit(text -> store.apply(text, steps));
                                context.showStatus("kept", steps.size());
                                context.tab = WorkshopContext.Tab.EDIT;
                            },
                            () -> context.showError(context.text(won ? "not-kept" : "no-trap")));
                }));
    }

    private void timeline(Rect bar) {
        LivePage page = context.page;
        int length = Math.max(1, requireNonNull(play).length());
        Panel buttons = page.row(
                Form.GAP,
                List.of(
                        timelineButton("pause", context.text(paused ? "run" : "pause"), 62, paused)
                                .onClick(this::pause),
                        timelineButton("beat-back", "<", 28, false).onClick(this::backBeat),
                        timelineButton("beat-on", ">", 28, false).onClick(this::stepBeat)));
        Panel slider = page.slider(
                "scrub", bar.width() - 225, (float) sim().tick() / length, share -> seek(Math.round(share * length)));
        Panel time = page.text(
                BlockerFinder.seconds(paused ? sim().tick() : sim().tick() / 6 * 6),
                Form.TEXT_SIZE,
                UiStyle.CREAM,
                70,
                Form.BUTTON_HEIGHT);
        page.placeBackground(bar, 12, UiStyle.INK, 0.96f);
        page.place(
                page.row(10, List.of(buttons, slider, time)),
                bar.x() + 9,
                bar.y() + (bar.height() - Form.BUTTON_HEIGHT) / 2);
    }

    private Widget timelineButton(String id, String text, float width, boolean on) {
        return context.page.button(id, text, width, Form.BUTTON_HEIGHT, ButtonColours.toggle(on, UiStyle.CREAM));
    }

    @Override
    public String hint() {
        return context.text(paused ? "hint.paused" : "hint.play");
    }

    @Override
    public boolean press(int key, String letter) {
        if (play == null) {
            return true;
        } else if (key == KeyInput.KEY_PERIOD) {
            stepBeat();
        } else if (key == KeyInput.KEY_COMMA) {
            backBeat();
        }
        return key == KeyInput.KEY_PERIOD || key == KeyInput.KEY_COMMA;
    }

    /** While the clock is stopped, a click pins a thing in the inspector. */
    @Override
    public boolean click(int button, boolean down, Vector2f pixel) {
        if (paused && down && button == MouseInput.BUTTON_LEFT && viewport.sim().isPresent()) {
            inspector.pin(viewport.view()
                    .picker()
                    .thing(pixel)
                    .or(() -> requireNonNull(play).goneFrom(viewport.tileAt(pixel)).stream()
                            .findFirst()));
        }
        return paused && down;
    }
}
