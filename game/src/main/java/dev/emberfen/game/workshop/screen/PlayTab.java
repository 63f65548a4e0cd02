package dev.emberfen.game.workshop.screen;

import static java.util.Objects.requireNonNull;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.math.Vector2f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.input.Controls;
import dev.emberfen.game.client.input.InputTarget;
import dev.emberfen.game.client.render.LevelView;
import dev.emberfen.game.client.ui.FindingLines;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.session.flow.Autopilot;
import dev.emberfen.game.session.history.RewindStep;
import dev.emberfen.game.session.history.TickClock;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.workshop.files.LevelDocument;
import dev.emberfen.game.workshop.inspect.BlockerFinder;
import dev.emberfen.game.workshop.inspect.Playtest;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A test play, with the game's own controls, a clock that can be stopped and scrubbed, and the inspector. */
final class PlayTab implements WorkshopTab, InputTarget {
    static final float TIMELINE = 44;
    /** How long an ending is left to be seen before the clock stops. */
    private static final int AFTERMATH = Ticks.of(1);

    private final WorkshopContext context;
    private final WorldViewport stage;
    private final Controls controls;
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

    PlayTab(WorkshopContext context, WorldViewport stage, Controls controls) {
        this.context = context;
        this.stage = stage;
        this.controls = controls;
        inspector = new InspectorPanel(context);
    }

    @Override
    public Optional<Simulation> world() {
        play = context.level()
                .map(level -> play == null
                        ? new Playtest(level)
                        : WorkshopState.isSameWorld(play.sim().level(), level) ? play : play.under(level))
                .orElse(null);
        return Optional.ofNullable(play).map(Playtest::sim);
    }

    @Override
    public boolean takesCommands() {
        return context.tab == WorkshopContext.Tab.PLAY && play != null && !context.isBusy();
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
        controls.forgetPresses();
    }

    @Override
    public void advance(float seconds, Optional<Vector2f> pointer) {
        Playtest now = requireNonNull(play);
        LevelView view = stage.view();
        pointer.ifPresent(pixel -> aim = view.picker().point(pixel));
        pointer.filter(pixel -> controls.isPointing())
                .flatMap(view.picker()::thing)
                .ifPresent(inspector::pointAt);
        boolean running = !paused && !context.isBusy();
        float passed = running ? seconds : stepped;
        if (controls.isRewinding()) {
            int ticks = Math.min(now.sim().tick(), clock.backward(seconds));
            now.seek(now.sim().tick() - ticks);
            view.rewound(new RewindStep(ticks, false, List.of()));
            controls.rewound(ticks, now.sim());
            passed = -ticks * Ticks.SECONDS;
            pilot = null;
        } else if (running) {
            for (int due = clock.forward(seconds); due > 0 && !paused; due--) {
                tick(() -> now.play(pilot != null ? pilot.command(now.sim()) : controls.command(now.sim(), aim)));
            }
        } else {
            controls.forgetPresses();
        }
        stepped = 0;
        view.annotate(pen -> {
            new DebugOverlays(pen, now.sim()).draw(context.overlays);
            inspector.draw(pen, now);
        });
        view.draw(
                passed,
                passed > 0 && running ? clock.between() : 1,
                Optional.of(controls.preview(now.sim(), aim)).filter(intent -> running && pilot == null),
                controls.errand());
    }

    private void tick(Supplier<List<SimEvent>> step) {
        stage.view().beforeTick();
        List<SimEvent> events = step.get();
        stage.view().show(events);
        context.services.audio().heard(sim(), events);
        Optional.ofNullable(pilot).ifPresent(bot -> bot.heard(events));
        sinceEnd = sim().outcome() == Outcome.PLAYING ? 0 : sinceEnd + 1;
        paused |= sinceEnd == AFTERMATH || sim().tick() >= Playtest.LONGEST;
    }

    private void stepBeat() {
        paused = true;
        do {
            tick(requireNonNull(play)::onward);
            stepped += Ticks.SECONDS;
        } while (sim().tick() % Ticks.PER_BEAT != 0);
    }

    private void seek(int tick) {
        paused = true;
        pilot = null;
        if (tick != sim().tick()) {
            requireNonNull(play).seek(tick);
            stage.view().cut();
        }
    }

    private void backBeat() {
        seek((sim().tick() - 1) / Ticks.PER_BEAT * Ticks.PER_BEAT);
    }

    @Override
    public Easel.Box layOut(Easel.Box room) {
        Easel.Box middle = new Easel.Box(
                room.x() + EditTab.LEFT,
                room.y(),
                room.width() - EditTab.LEFT - EditTab.RIGHT,
                room.height() - TIMELINE);
        Form.panel(context, "test", new Easel.Box(room.x(), room.y(), EditTab.LEFT, room.height()), this::panel);
        Form.panel(
                context,
                "inspector",
                new Easel.Box(room.x() + room.width() - EditTab.RIGHT, room.y(), EditTab.RIGHT, room.height()),
                form -> inspector.fill(form, requireNonNull(play)));
        timeline(new Easel.Box(middle.x() + 8, middle.y() + middle.height(), middle.width() - 16, TIMELINE));
        return middle;
    }

    private void panel(Form form) {
        Simulation sim = sim();
        overlays(form, sim);
        form.heading(context.word("outcome", sim.outcome()));
        form.note(context.word("hearts", sim.hero().health().hearts()));
        form.chipOf(1, "restart", context.word("restart"), false, this::restart);
        if (writing) {
            form.note(context.word("writing"));
        } else if (sim.outcome() == Outcome.WON && pilot == null) {
            form.chipOf(1, "keep-solution", context.word("keep-solution"), true, () -> keep(LevelText::withSolution));
            if (context.level().flatMap(Level::solution).isPresent()) {
                form.chipOf(
                        1,
                        "keep-alternative",
                        context.word("keep-alternative"),
                        false,
                        () -> keep((text, steps) -> text.withScript("alternatives", "another way", steps)));
            }
        } else if (pilot == null && sim.tick() > 0 && (paused || sim.outcome() != Outcome.PLAYING)) {
            form.chipOf(
                    1,
                    "keep-trap",
                    context.word("keep-trap"),
                    false,
                    () -> keep((text, steps) -> text.withScript("traps", "wrong way", steps)));
        }
        if (!sim.level().skills().isEmpty()) {
            form.heading(context.word("skills"));
        }
        for (int place = 0; place < sim.level().skills().size(); place++) {
            Level.SkillGrant grant = sim.level().skills().get(place);
            int left = sim.heroState().castsLeft(grant);
            int armed = place;
            form.chip(
                    "cast." + grant.skill().name(),
                    (place + 1) + " " + grant.skill().name()
                            + (grant.casts() == Level.SkillGrant.UNLIMITED ? "" : " x" + left),
                    controls.chosenSkill(sim) == place,
                    () -> controls.armSkill(armed));
        }
        List<Script> scripts = context.level().map(Level::scripts).orElse(List.of());
        if (!scripts.isEmpty()) {
            form.heading(context.word("watch"));
        }
        scripts.forEach(script -> form.chipOf(1, "watch." + script.name(), script.name(), false, () -> {
            restart();
            pilot = new Autopilot(script);
        }));
    }

    private void overlays(Form form, Simulation sim) {
        form.heading(context.word("overlays"));
        for (WorkshopContext.Overlay overlay : WorkshopContext.Overlay.values()) {
            form.chipOf(
                    2,
                    "overlay." + WorkshopContext.idOf(overlay),
                    context.word("overlay", overlay),
                    context.overlays.contains(overlay),
                    () -> {
                        if (!context.overlays.remove(overlay)) {
                            context.overlays.add(overlay);
                        }
                    });
        }
        form.note(context.word("awake", sim.awake()));
        sim.faults().forEach(fault -> form.text(FindingLines.brief(fault), Easel.BAD));
    }

    private void keep(BiFunction<LevelText, List<String>, LevelText> store) {
        LevelDocument document = context.workshop.document().orElseThrow();
        boolean won = sim().outcome() == Outcome.WON;
        writing = true;
        context.workshop.transcribe(
                requireNonNull(play),
                script -> context.attempt(() -> {
                    writing = false;
                    script.ifPresentOrElse(
                            steps -> {
                                document.edit(text -> store.apply(text, steps));
                                context.say("kept", steps.size());
                                context.tab = WorkshopContext.Tab.EDIT;
                            },
                            () -> context.complain(context.word(won ? "not-kept" : "no-trap")));
                }));
    }

    private void timeline(Easel.Box bar) {
        Easel easel = context.easel;
        easel.area("timeline", bar, 12, Easel.PANEL, 0.96f);
        float y = bar.middle() - Form.CHIP / 2;
        Form.chip(
                easel,
                new Easel.Hot("pause", new Easel.Box(bar.x() + 9, y, 62, Form.CHIP), this::pause, null),
                context.word(paused ? "run" : "pause"),
                paused,
                UiStyle.CREAM);
        Form.chip(
                easel,
                new Easel.Hot("beat-back", new Easel.Box(bar.x() + 75, y, 28, Form.CHIP), this::backBeat, null),
                "<",
                false,
                UiStyle.CREAM);
        Form.chip(
                easel,
                new Easel.Hot("beat-on", new Easel.Box(bar.x() + 107, y, 28, Form.CHIP), this::stepBeat, null),
                ">",
                false,
                UiStyle.CREAM);
        int length = Math.max(1, requireNonNull(play).length());
        Easel.Box track = new Easel.Box(bar.x() + 145, y + 3, bar.width() - 225, Form.CHIP - 6);
        easel.plate(
                new Easel.Hot("scrub", track, () -> {}, share -> seek(Math.round(share * length))),
                Easel.WELL,
                Easel.WELL);
        easel.card(
                new Easel.Box(track.x() + (track.width() - 10) * sim().tick() / length, y, 10, Form.CHIP),
                4,
                UiStyle.EMBER,
                1);
        easel.text(
                BlockerFinder.seconds(paused ? sim().tick() : sim().tick() / 6 * 6),
                Form.SIZE,
                UiStyle.CREAM,
                track.x() + track.width() + 10,
                bar.middle());
    }

    @Override
    public String hint() {
        return context.word(paused ? "hint.paused" : "hint.play");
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
        if (paused && down && button == MouseInput.BUTTON_LEFT && stage.sim().isPresent()) {
            inspector.pin(stage.view()
                    .picker()
                    .thing(pixel)
                    .or(() -> requireNonNull(play).goneFrom(stage.tileAt(pixel)).stream()
                            .findFirst()));
        }
        return paused && down;
    }
}
