package dev.emberfen.game.workshop.screen;

import static java.util.Objects.requireNonNull;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.math.Vector2f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.LevelText;
import dev.emberfen.game.content.Script;
import dev.emberfen.game.input.Controls;
import dev.emberfen.game.input.Steered;
import dev.emberfen.game.session.Autopilot;
import dev.emberfen.game.session.Clock;
import dev.emberfen.game.session.Rewound;
import dev.emberfen.game.sim.Outcome;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Ticks;
import dev.emberfen.game.ui.Faults;
import dev.emberfen.game.ui.Kit;
import dev.emberfen.game.view.LevelView;
import dev.emberfen.game.workshop.files.LevelDocument;
import dev.emberfen.game.workshop.inspect.Playtest;
import dev.emberfen.game.workshop.inspect.WhyNot;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A test play, with the game's own controls, a clock that can be stopped and scrubbed, and the inspector. */
final class PlayRoom implements Room, Steered {
    static final float TIMELINE = 44;
    /** How long an ending is left to be seen before the clock stops. */
    private static final int AFTERMATH = Ticks.of(1);

    private final Shop shop;
    private final Stage stage;
    private final Controls controls;
    private final Clock clock = new Clock();
    private final Inspector inspector;
    private @Nullable Playtest play;
    private @Nullable Autopilot pilot;
    private Vec3 aim = Vec3.ZERO;
    private boolean paused;
    private boolean writing;
    private int sinceEnd;
    /** Seconds that have been stepped, and not yet drawn. */
    private float stepped;

    PlayRoom(Shop shop, Stage stage, Controls controls) {
        this.shop = shop;
        this.stage = stage;
        this.controls = controls;
        inspector = new Inspector(shop);
    }

    @Override
    public Optional<Simulation> world() {
        play = shop.level()
                .map(level -> play == null
                        ? new Playtest(level)
                        : WorkshopState.isSameWorld(play.sim().level(), level) ? play : play.under(level))
                .orElse(null);
        return Optional.ofNullable(play).map(Playtest::sim);
    }

    @Override
    public boolean takesCommands() {
        return shop.tab == Shop.Tab.PLAY && play != null && !shop.isBusy();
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
        play = shop.level().map(Playtest::new).orElse(null);
        pilot = null;
        paused = false;
        controls.forgetPresses();
    }

    @Override
    public void advance(float seconds, Optional<Vector2f> pointer) {
        Playtest now = requireNonNull(play);
        LevelView view = stage.view();
        pointer.ifPresent(pixel -> aim = view.picker().point(pixel));
        pointer.filter(pixel -> controls.isPointing()).flatMap(view.picker()::thing).ifPresent(inspector::pointAt);
        boolean running = !paused && !shop.isBusy();
        float passed = running ? seconds : stepped;
        if (controls.isRewinding()) {
            int ticks = Math.min(now.sim().tick(), clock.backward(seconds));
            now.seek(now.sim().tick() - ticks);
            view.rewound(new Rewound(ticks, false, List.of()));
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
            new Overlays(pen, now.sim()).draw(shop.overlays);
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
        shop.venue.audio().heard(sim(), events);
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
                room.x() + EditRoom.LEFT,
                room.y(),
                room.width() - EditRoom.LEFT - EditRoom.RIGHT,
                room.height() - TIMELINE);
        Form.panel(shop, "test", new Easel.Box(room.x(), room.y(), EditRoom.LEFT, room.height()), this::panel);
        Form.panel(
                shop,
                "inspector",
                new Easel.Box(room.x() + room.width() - EditRoom.RIGHT, room.y(), EditRoom.RIGHT, room.height()),
                form -> inspector.fill(form, requireNonNull(play)));
        timeline(new Easel.Box(middle.x() + 8, middle.y() + middle.height(), middle.width() - 16, TIMELINE));
        return middle;
    }

    private void panel(Form form) {
        Simulation sim = sim();
        overlays(form, sim);
        form.heading(shop.word("outcome", sim.outcome()));
        form.note(shop.word("hearts", sim.hero().health().hearts()));
        form.chipOf(1, "restart", shop.word("restart"), false, this::restart);
        if (writing) {
            form.note(shop.word("writing"));
        } else if (sim.outcome() == Outcome.WON && pilot == null) {
            form.chipOf(1, "keep-solution", shop.word("keep-solution"), true, () -> keep(LevelText::withSolution));
            if (shop.level().flatMap(Level::solution).isPresent()) {
                form.chipOf(
                        1,
                        "keep-alternative",
                        shop.word("keep-alternative"),
                        false,
                        () -> keep((text, steps) -> text.withScript("alternatives", "another way", steps)));
            }
        } else if (pilot == null && sim.tick() > 0 && (paused || sim.outcome() != Outcome.PLAYING)) {
            form.chipOf(
                    1,
                    "keep-trap",
                    shop.word("keep-trap"),
                    false,
                    () -> keep((text, steps) -> text.withScript("traps", "wrong way", steps)));
        }
        if (!sim.level().skills().isEmpty()) {
            form.heading(shop.word("skills"));
        }
        for (int place = 0; place < sim.level().skills().size(); place++) {
            Level.Grant grant = sim.level().skills().get(place);
            int left = sim.heroMind().castsLeft(grant);
            int armed = place;
            form.chip(
                    "cast." + grant.skill().name(),
                    (place + 1) + " " + grant.skill().name()
                            + (grant.casts() == Level.Grant.UNLIMITED ? "" : " x" + left),
                    controls.chosenSkill(sim) == place,
                    () -> controls.armSkill(armed));
        }
        List<Script> scripts = shop.level().map(Level::scripts).orElse(List.of());
        if (!scripts.isEmpty()) {
            form.heading(shop.word("watch"));
        }
        scripts.forEach(script -> form.chipOf(1, "watch." + script.name(), script.name(), false, () -> {
            restart();
            pilot = new Autopilot(script);
        }));
    }

    private void overlays(Form form, Simulation sim) {
        form.heading(shop.word("overlays"));
        for (Shop.Overlay overlay : Shop.Overlay.values()) {
            form.chipOf(
                    2,
                    "overlay." + Shop.idOf(overlay),
                    shop.word("overlay", overlay),
                    shop.overlays.contains(overlay),
                    () -> {
                        if (!shop.overlays.remove(overlay)) {
                            shop.overlays.add(overlay);
                        }
                    });
        }
        form.note(shop.word("awake", sim.awake()));
        sim.faults().forEach(fault -> form.text(Faults.brief(fault), Easel.BAD));
    }

    private void keep(BiFunction<LevelText, List<String>, LevelText> store) {
        LevelDocument document = shop.workshop.document().orElseThrow();
        boolean won = sim().outcome() == Outcome.WON;
        writing = true;
        shop.workshop.transcribe(
                requireNonNull(play),
                script -> shop.attempt(() -> {
                    writing = false;
                    script.ifPresentOrElse(
                            steps -> {
                                document.edit(text -> store.apply(text, steps));
                                shop.say("kept", steps.size());
                                shop.tab = Shop.Tab.EDIT;
                            },
                            () -> shop.complain(shop.word(won ? "not-kept" : "no-trap")));
                }));
    }

    private void timeline(Easel.Box bar) {
        Easel easel = shop.easel;
        easel.area("timeline", bar, 12, Easel.PANEL, 0.96f);
        float y = bar.middle() - Form.CHIP / 2;
        Form.chip(
                easel,
                new Easel.Hot("pause", new Easel.Box(bar.x() + 9, y, 62, Form.CHIP), this::pause, null),
                shop.word(paused ? "run" : "pause"),
                paused,
                Kit.CREAM);
        Form.chip(
                easel,
                new Easel.Hot("beat-back", new Easel.Box(bar.x() + 75, y, 28, Form.CHIP), this::backBeat, null),
                "<",
                false,
                Kit.CREAM);
        Form.chip(
                easel,
                new Easel.Hot("beat-on", new Easel.Box(bar.x() + 107, y, 28, Form.CHIP), this::stepBeat, null),
                ">",
                false,
                Kit.CREAM);
        int length = Math.max(1, requireNonNull(play).length());
        Easel.Box track = new Easel.Box(bar.x() + 145, y + 3, bar.width() - 225, Form.CHIP - 6);
        easel.plate(
                new Easel.Hot("scrub", track, () -> {}, share -> seek(Math.round(share * length))),
                Easel.WELL,
                Easel.WELL);
        easel.card(
                new Easel.Box(track.x() + (track.width() - 10) * sim().tick() / length, y, 10, Form.CHIP),
                4,
                Kit.EMBER,
                1);
        easel.text(
                WhyNot.seconds(paused ? sim().tick() : sim().tick() / 6 * 6),
                Form.SIZE,
                Kit.CREAM,
                track.x() + track.width() + 10,
                bar.middle());
    }

    @Override
    public String hint() {
        return shop.word(paused ? "hint.paused" : "hint.play");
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
                    .picker().thing(pixel)
                    .or(() -> requireNonNull(play).goneFrom(stage.tileAt(pixel)).stream()
                            .findFirst()));
        }
        return paused && down;
    }
}
