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
import dev.emberfen.game.client.ui.widget.ButtonColours;
import dev.emberfen.game.client.ui.widget.Fonts;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.LivePage;
import dev.emberfen.game.client.ui.widget.Rect;
import dev.emberfen.game.client.ui.widget.UiInput;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.workshop.Workshop;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The workshop's app state. In each frame it picks up changed files, runs the open tab, and lays out the panels. */
public final class WorkshopState extends BaseAppState {
    private static final float MARGIN = 8;
    private static final float STATUS = 26;
    private static final float CHECKS = 176;
    private static final float MAX_FRAME_SECONDS = 0.2f;

    private final WorkshopContext context;
    private final WorldViewport viewport;
    private final Fonts fonts;
    private final LruCache<Texture2D> pictures = new LruCache<>();
    private final PlayTab play;
    private final Map<WorkshopContext.Tab, WorkshopTab> tabs = new EnumMap<>(WorkshopContext.Tab.class);
    private final InputRouter devices;
    private final WorkshopInput input;
    private List<Diagnostic> blocking = List.of();
    private Optional<TableDiff> change = Optional.empty();
    private boolean playing;

    /** If {@code choosing}, it starts by asking which pack is wanted. */
    public WorkshopState(Workshop workshop, AppServices services, boolean choosing) {
        fonts = new Fonts(services.app().getAssetManager(), services.typefaces());
        context = new WorkshopContext(
                workshop, services, new LivePage(currentStyle(services), new UiInput(services.audio()::play)));
        viewport = new WorldViewport(services);
        Controls controls = new Controls(services.settings());
        play = new PlayTab(context, viewport, controls);
        devices = new InputRouter(
                play,
                controls,
                new Bindings(services.settings()),
                services.settings(),
                new MenuInput.NoMenus(),
                services.pads());
        input = new WorkshopInput(context, this, viewport, devices);
        tabs.putAll(Map.of(
                WorkshopContext.Tab.EDIT,
                new EditTab(context, viewport),
                WorkshopContext.Tab.PLAY,
                play,
                WorkshopContext.Tab.RECIPES,
                new RecipesTab(context, viewport)));
        context.dialog = choosing ? new PacksDialog(context) : null;
        workshop.document().filter(LevelDocument::isUnsaved).ifPresent(document -> context.showStatus("draft"));
    }

    /** The panels need a window of 1000 points by 560 at least. */
    private UiStyle currentStyle(AppServices services) {
        Camera camera = services.app().getGuiViewPort().getCamera();
        float scale = Math.min(
                services.settings().fraction(Option.UI_SCALE),
                Math.max(1, camera.getWidth() * 0.72f / Math.max(1, camera.getHeight())));
        return UiStyle.of(fonts, pictures, camera.getWidth(), camera.getHeight(), scale);
    }

    /** Whether two versions of a level differ in nothing but their names, comments and scripts. */
    @SuppressWarnings("ReferenceEquality") // Each reading of a pack has rules of its own.
    static boolean isSameWorld(Level one, Level other) {
        return one.rules() == other.rules()
                && one.id().equals(other.id())
                && one.source().fingerprint().equals(other.source().fingerprint())
                && one.theme().map(NameRef::name).equals(other.theme().map(NameRef::name));
    }

    public Optional<Simulation> sim() {
        return viewport.sim();
    }

    public List<String> title() {
        return Stream.concat(
                        context.level().stream().map(level -> level.name().replaceAll("\\s+", " ")),
                        Stream.of(context.texts.get("workshop"), context.texts.get("game")))
                .toList();
    }

    /** An installed pack is offered with the others. */
    public void showInstalled(Optional<Path> pack, List<Diagnostic> faults) {
        faults.stream().limit(1).map(context::brief).forEach(context::showError);
        pack.ifPresent(file -> {
            context.showStatus("installed", file);
            context.dialog = new PacksDialog(context);
        });
    }

    public boolean isTyping() {
        return context.textEditor.isEditing();
    }

    public void loseFocus() {
        input.releaseAll();
        play.stop();
    }

    WorkshopTab currentTab() {
        return requireNonNull(tabs.get(context.tab));
    }

    boolean isPlaying() {
        return play.takesCommands();
    }

    /** A test play starts afresh from the editor, and goes on where it was after a look at the recipes. */
    void openTab(WorkshopContext.Tab tab) {
        if (tab == WorkshopContext.Tab.PLAY && context.tab == WorkshopContext.Tab.EDIT) {
            play.restart();
        }
        context.checksOpen &= !blocking.isEmpty();
        context.tab = tab;
        context.status = "";
    }

    /** Shows the current tab's world in the viewport. Call after anything that may have changed what is shown. */
    void syncViewport() {
        currentTab()
                .world()
                .ifPresentOrElse(
                        sim -> viewport.show(sim, () -> context.workshop.themeOf(sim.level())), viewport::clear);
        if (playing && !isPlaying()) {
            devices.releaseAll();
        }
        playing = isPlaying();
    }

    @Override
    public void update(float realSeconds) {
        float seconds = Math.min(realSeconds, MAX_FRAME_SECONDS);
        context.workshop.update();
        syncViewport();
        if (isPlaying()) {
            devices.poll(seconds);
        }
        syncViewport();
        IsoCamera.ScreenArea frame = layOut();
        viewport.sim().ifPresent(sim -> {
            currentTab().advance(seconds, input.overWorld());
            viewport.frame(frame, context.tab == WorkshopContext.Tab.PLAY, seconds);
            context.services
                    .audio()
                    .update(
                            seconds,
                            sim,
                            viewport.themeName(),
                            context.tab == WorkshopContext.Tab.EDIT ? AudioMode.PAUSED : AudioMode.PLAYING);
        });
    }

    /** Returns the part of the window that is left for the world. */
    private IsoCamera.ScreenArea layOut() {
        LivePage page = context.page;
        page.begin(currentStyle(context.services));
        UiStyle style = page.style();
        ChecksPanel checks = new ChecksPanel(context);
        context.checksOpen |=
                (!checks.blocking().isEmpty() && !checks.blocking().equals(blocking))
                        || !change.equals(context.workshop.checker().change())
                        || viewport.sim().isEmpty();
        blocking = checks.blocking();
        change = context.workshop.checker().change();
        Rect all = new Rect(
                MARGIN,
                TopBar.HEIGHT + MARGIN,
                style.width() - 2 * MARGIN,
                style.height() - TopBar.HEIGHT - STATUS - 2 * MARGIN);
        float drawer = viewport.sim().isEmpty() ? all.height() : context.checksOpen ? CHECKS : -MARGIN;
        Rect world = viewport.sim().isEmpty()
                ? all
                : currentTab().layOut(new Rect(all.x(), all.y(), all.width(), all.height() - drawer - MARGIN));
        if (drawer > 0) {
            context.page.placeForm(
                    "checks", new Rect(all.x(), all.y() + all.height() - drawer, all.width(), drawer), checks::fill);
        }
        new TopBar(context).layOut(this::openTab);
        dialog(style);
        statusBar(style);
        page.end();
        return new IsoCamera.ScreenArea(
                (world.x() + MARGIN) / style.width(),
                (world.x() + world.width() - MARGIN) / style.width(),
                1 - (world.y() + world.height()) / style.height(),
                1 - world.y() / style.height());
    }

    private void statusBar(UiStyle style) {
        LivePage page = context.page;
        boolean hinting = context.status.isEmpty();
        page.placeBackground(
                new Rect(-4, style.height() - STATUS, style.width() + 8, STATUS + 4),
                1,
                context.statusIsError && !hinting ? 0x5a2236 : UiStyle.INK,
                1);
        page.place(
                page.text(
                        hinting ? currentTab().hint() : context.status,
                        Form.TEXT_SIZE,
                        hinting ? UiStyle.MIST : UiStyle.CREAM,
                        style.width() - 24,
                        STATUS),
                12,
                style.height() - STATUS);
    }

    private void dialog(UiStyle style) {
        Consumer<Form> content = context.hasConflict() ? this::conflictDialog : context.dialog;
        if (content != null) {
            LivePage page = context.page;
            Rect largest = new Rect(style.width() / 2 - 250, 76, 500, style.height() - 120);
            page.placeBackground(new Rect(-4, -4, style.width() + 8, style.height() + 8), 1, 0x100c1c, 0.6f);
            page.placeFittedForm("dialog", largest, content);
            if (!context.hasConflict()) {
                page.place(
                        page.button("close", context.text("close"), 60, 24, ButtonColours.toggle(false, UiStyle.CREAM))
                                .onClick(() -> context.dialog = null),
                        largest.x() + largest.width() - 72,
                        largest.y() + 6);
            }
        }
    }

    private void conflictDialog(Form form) {
        LevelDocument document = context.workshop.document().orElseThrow();
        form.heading(context.text("disputed", String.valueOf(document.file().getFileName())));
        form.note(context.text("disputed-why"));
        form.gridButton(2, "keep-own", context.text("keep-own"), false, () -> document.resolveConflict(true));
        form.gridButton(2, "keep-file", context.text("keep-file"), false, () -> document.resolveConflict(false));
    }

    @Override
    protected void initialize(Application app) {}

    @Override
    protected void cleanup(Application app) {}

    @Override
    protected void onEnable() {
        context.services.app().getGuiNode().attachChild(context.page.node());
        getApplication().getInputManager().addRawInputListener(input);
    }

    @Override
    protected void onDisable() {
        getApplication().getInputManager().removeRawInputListener(input);
        context.textEditor.cancel();
        context.page.node().removeFromParent();
        viewport.clear();
    }
}
