package dev.emberfen.game.workshop.screen;

import static java.util.Objects.requireNonNull;

import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.renderer.Camera;
import com.jme3.texture.Texture2D;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.rules.analysis.TableDiff;
import dev.emberfen.game.client.audio.AudioMode;
import dev.emberfen.game.client.input.Bindings;
import dev.emberfen.game.client.input.Controls;
import dev.emberfen.game.client.input.InputRouter;
import dev.emberfen.game.client.input.MenuInput;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.ui.AppServices;
import dev.emberfen.game.client.ui.picture.LruCache;
import dev.emberfen.game.client.ui.text.Fonts;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.workshop.Workshop;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The workshop in the window: in each frame it takes in what has changed, runs the room that is open, and lays the panels out. */
public final class WorkshopState extends BaseAppState {
    private static final float MARGIN = 8;
    private static final float STATUS = 26;
    private static final float CHECKS = 176;
    private static final float LONGEST_FRAME = 0.2f;

    private final WorkshopContext context;
    private final WorldViewport stage;
    private final Fonts fonts;
    private final LruCache<Texture2D> pictures = new LruCache<>();
    private final PlayTab play;
    private final Map<WorkshopContext.Tab, WorkshopTab> rooms = new EnumMap<>(WorkshopContext.Tab.class);
    private final InputRouter devices;
    private final WorkshopInput input;
    private List<Diagnostic> blocking = List.of();
    private Optional<TableDiff> change = Optional.empty();
    private boolean playing;
    /** What the open dialog needed in the last frame. */
    private float dialogHeight = 100;

    /** If {@code choosing}, it starts by asking which pack is wanted. */
    public WorkshopState(Workshop workshop, AppServices services, boolean choosing) {
        fonts = new Fonts(services.app().getAssetManager(), services.typefaces());
        context = new WorkshopContext(workshop, services, new Easel(kit(services)));
        stage = new WorldViewport(services);
        Controls controls = new Controls(services.settings());
        play = new PlayTab(context, stage, controls);
        devices = new InputRouter(
                play,
                controls,
                new Bindings(services.settings()),
                services.settings(),
                new MenuInput.None(),
                services.pads());
        input = new WorkshopInput(context, this, stage, devices);
        rooms.putAll(Map.of(
                WorkshopContext.Tab.EDIT,
                new EditTab(context, stage, input::isShifted),
                WorkshopContext.Tab.PLAY,
                play,
                WorkshopContext.Tab.RECIPES,
                new RecipesTab(context, stage)));
        context.dialog = choosing ? new PacksDialog(context) : null;
        workshop.document().filter(LevelDocument::isUnsaved).ifPresent(document -> context.say("draft"));
    }

    /** The panels need a window of 1000 points by 560 at least. */
    private UiStyle kit(AppServices services) {
        Camera camera = services.app().getGuiViewPort().getCamera();
        float scale = Math.min(
                services.settings().share(Option.UI_SCALE),
                Math.max(1, camera.getWidth() * 0.72f / Math.max(1, camera.getHeight())));
        return UiStyle.of(fonts, pictures, camera.getWidth(), camera.getHeight(), scale);
    }

    /** Whether two versions of a level differ in nothing but their names, comments and scripts. */
    @SuppressWarnings("ReferenceEquality") // Each reading of a pack has rules of its own.
    static boolean isSameWorld(Level one, Level other) {
        return one.rules() == other.rules()
                && one.id().equals(other.id())
                && one.source().fingerprint().equals(other.source().fingerprint())
                && one.theme().map(Level.NameRef::name).equals(other.theme().map(Level.NameRef::name));
    }

    public Optional<Simulation> sim() {
        return stage.sim();
    }

    public List<String> title() {
        return Stream.concat(
                        context.level().stream().map(level -> level.name().replaceAll("\\s+", " ")),
                        Stream.of(context.texts.get("workshop"), context.texts.get("game")))
                .toList();
    }

    public boolean isTyping() {
        return context.typing.isOn();
    }

    public void loseFocus() {
        input.letGo();
        play.stop();
    }

    WorkshopTab clearance() {
        return requireNonNull(rooms.get(context.tab));
    }

    boolean isPlaying() {
        return play.takesCommands();
    }

    /** A test play starts afresh from the editor, and goes on where it was after a look at the recipes. */
    void go(WorkshopContext.Tab tab) {
        if (tab == WorkshopContext.Tab.PLAY && context.tab == WorkshopContext.Tab.EDIT) {
            play.restart();
        }
        context.checksOpen &= !blocking.isEmpty();
        context.tab = tab;
        context.said = "";
    }

    /** Brings the stage up to date. Call after anything that may have changed what is shown. */
    void follow() {
        clearance()
                .world()
                .ifPresentOrElse(sim -> stage.show(sim, () -> context.workshop.themeOf(sim.level())), stage::clear);
        if (playing && !isPlaying()) {
            devices.letGo();
        }
        playing = isPlaying();
    }

    @Override
    public void update(float realSeconds) {
        float seconds = Math.min(realSeconds, LONGEST_FRAME);
        context.workshop.update();
        follow();
        if (isPlaying()) {
            devices.poll(seconds);
        }
        follow();
        IsoCamera.Frame frame = layOut();
        stage.sim().ifPresent(sim -> {
            clearance().advance(seconds, input.overWorld());
            stage.frame(frame, context.tab == WorkshopContext.Tab.PLAY, seconds);
            context.services
                    .audio()
                    .update(
                            seconds,
                            sim,
                            stage.themeName(),
                            context.tab == WorkshopContext.Tab.EDIT ? AudioMode.HUSHED : AudioMode.PLAYING);
        });
    }

    /** Returns the part of the window that is left for the world. */
    private IsoCamera.Frame layOut() {
        Easel easel = context.easel;
        easel.begin(kit(context.services), input.point());
        UiStyle style = easel.style();
        ChecksPanel checks = new ChecksPanel(context);
        context.checksOpen |=
                (!checks.blocking().isEmpty() && !checks.blocking().equals(blocking))
                        || !change.equals(context.workshop.checker().change())
                        || stage.sim().isEmpty();
        blocking = checks.blocking();
        change = context.workshop.checker().change();
        Easel.Box all = new Easel.Box(
                MARGIN,
                TopBar.HEIGHT + MARGIN,
                style.width() - 2 * MARGIN,
                style.height() - TopBar.HEIGHT - STATUS - 2 * MARGIN);
        float drawer = stage.sim().isEmpty() ? all.height() : context.checksOpen ? CHECKS : -MARGIN;
        Easel.Box world = stage.sim().isEmpty()
                ? all
                : clearance().layOut(new Easel.Box(all.x(), all.y(), all.width(), all.height() - drawer - MARGIN));
        if (drawer > 0) {
            Form.panel(
                    context,
                    "checks",
                    new Easel.Box(all.x(), all.y() + all.height() - drawer, all.width(), drawer),
                    checks::fill);
        }
        new TopBar(context).layOut(this::go);
        dialog(style);
        easel.area(
                "status",
                new Easel.Box(-4, style.height() - STATUS, style.width() + 8, STATUS + 4),
                1,
                context.saidIsFault && !context.said.isEmpty() ? 0x5a2236 : Easel.PANEL,
                1);
        easel.text(
                style.clipped(
                        context.said.isEmpty() ? clearance().hint() : context.said, Form.SIZE, style.width() - 24),
                Form.SIZE,
                context.said.isEmpty() ? UiStyle.MIST : UiStyle.CREAM,
                12,
                style.height() - STATUS / 2);
        easel.show();
        return new IsoCamera.Frame(
                (world.x() + MARGIN) / style.width(),
                (world.x() + world.width() - MARGIN) / style.width(),
                1 - (world.y() + world.height()) / style.height(),
                1 - world.y() / style.height());
    }

    private void dialog(UiStyle style) {
        Consumer<Form> content = context.isDisputed() ? this::dispute : context.dialog;
        if (content != null) {
            Easel.Box window = new Easel.Box(-4, -4, style.width() + 8, style.height() + 8);
            float height = Math.min(dialogHeight, style.height() - 120);
            Easel.Box box = new Easel.Box(style.width() / 2 - 250, 76, 500, height);
            context.easel.blockAll();
            context.easel.area("veil", window, 1, 0x100c1c, 0.6f);
            dialogHeight = Form.panel(context, "dialog", box, content);
            if (!context.isDisputed()) {
                Form.chip(
                        context.easel,
                        new Easel.Hot(
                                "close",
                                new Easel.Box(box.x() + box.width() - 72, box.y() + 6, 60, 24),
                                () -> context.dialog = null,
                                null),
                        context.word("close"),
                        false,
                        UiStyle.CREAM);
            }
        }
    }

    private void dispute(Form form) {
        LevelDocument document = context.workshop.document().orElseThrow();
        form.heading(context.word("disputed", String.valueOf(document.file().getFileName())));
        form.note(context.word("disputed-why"));
        form.chipOf(2, "keep-own", context.word("keep-own"), false, () -> document.settle(true));
        form.chipOf(2, "keep-file", context.word("keep-file"), false, () -> document.settle(false));
    }

    @Override
    protected void initialize(Application app) {}

    @Override
    protected void cleanup(Application app) {}

    @Override
    protected void onEnable() {
        context.services.app().getGuiNode().attachChild(context.easel.node());
        getApplication().getInputManager().addRawInputListener(input);
    }

    @Override
    protected void onDisable() {
        getApplication().getInputManager().removeRawInputListener(input);
        context.easel.node().removeFromParent();
        stage.clear();
    }
}
