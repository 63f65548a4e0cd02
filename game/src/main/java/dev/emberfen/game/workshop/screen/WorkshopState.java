package dev.emberfen.game.workshop.screen;

import static java.util.Objects.requireNonNull;

import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.renderer.Camera;
import com.jme3.texture.Texture2D;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.rules.analysis.TableDiff;
import dev.emberfen.game.audio.Mood;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.input.Bindings;
import dev.emberfen.game.input.Controls;
import dev.emberfen.game.input.Devices;
import dev.emberfen.game.input.Overlay;
import dev.emberfen.game.session.Option;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.ui.Fonts;
import dev.emberfen.game.ui.Kit;
import dev.emberfen.game.ui.Recent;
import dev.emberfen.game.ui.Venue;
import dev.emberfen.game.view.draw.IsoCamera;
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

    private final Shop shop;
    private final Stage stage;
    private final Fonts fonts;
    private final Recent<Texture2D> pictures = new Recent<>();
    private final PlayRoom play;
    private final Map<Shop.Tab, Room> rooms = new EnumMap<>(Shop.Tab.class);
    private final Devices devices;
    private final ShopInput input;
    private List<Diagnostic> blocking = List.of();
    private Optional<TableDiff> change = Optional.empty();
    private boolean playing;
    /** What the open dialog needed in the last frame. */
    private float dialogHeight = 100;

    /** If {@code choosing}, it starts by asking which pack is wanted. */
    public WorkshopState(Workshop workshop, Venue venue, boolean choosing) {
        fonts = new Fonts(venue.app().getAssetManager(), venue.typefaces());
        shop = new Shop(workshop, venue, new Easel(kit(venue)));
        stage = new Stage(venue);
        Controls controls = new Controls(venue.settings());
        play = new PlayRoom(shop, stage, controls);
        devices = new Devices(
                play, controls, new Bindings(venue.settings()), venue.settings(), new Overlay.None(), venue.pads());
        input = new ShopInput(shop, this, stage, devices);
        rooms.putAll(Map.of(
                Shop.Tab.EDIT,
                new EditRoom(shop, stage, input::isShifted),
                Shop.Tab.PLAY,
                play,
                Shop.Tab.RECIPES,
                new BenchRoom(shop, stage)));
        shop.dialog = choosing ? new PacksDialog(shop) : null;
        workshop.document().filter(LevelDocument::isUnsaved).ifPresent(document -> shop.say("draft"));
    }

    /** The panels need a window of 1000 points by 560 at least. */
    private Kit kit(Venue venue) {
        Camera camera = venue.app().getGuiViewPort().getCamera();
        float scale = Math.min(
                venue.settings().share(Option.UI_SCALE),
                Math.max(1, camera.getWidth() * 0.72f / Math.max(1, camera.getHeight())));
        return Kit.of(fonts, pictures, camera.getWidth(), camera.getHeight(), scale);
    }

    /** Whether two versions of a level differ in nothing but their names, comments and scripts. */
    @SuppressWarnings("ReferenceEquality") // Each reading of a pack has rules of its own.
    static boolean isSameWorld(Level one, Level other) {
        return one.rules() == other.rules()
                && one.id().equals(other.id())
                && one.source().fingerprint().equals(other.source().fingerprint())
                && one.theme().map(Level.Need::name).equals(other.theme().map(Level.Need::name));
    }

    public Optional<Simulation> sim() {
        return stage.sim();
    }

    public List<String> title() {
        return Stream.concat(
                        shop.level().stream().map(level -> level.name().replaceAll("\\s+", " ")),
                        Stream.of(shop.words.get("workshop"), shop.words.get("game")))
                .toList();
    }

    public boolean isTyping() {
        return shop.typing.isOn();
    }

    public void loseFocus() {
        input.letGo();
        play.stop();
    }

    Room room() {
        return requireNonNull(rooms.get(shop.tab));
    }

    boolean isPlaying() {
        return play.takesCommands();
    }

    /** A test play starts afresh from the editor, and goes on where it was after a look at the recipes. */
    void go(Shop.Tab tab) {
        if (tab == Shop.Tab.PLAY && shop.tab == Shop.Tab.EDIT) {
            play.restart();
        }
        shop.checksOpen &= !blocking.isEmpty();
        shop.tab = tab;
        shop.said = "";
    }

    /** Brings the stage up to date. Call after anything that may have changed what is shown. */
    void follow() {
        room().world().ifPresentOrElse(sim -> stage.show(sim, () -> shop.workshop.themeOf(sim.level())), stage::clear);
        if (playing && !isPlaying()) {
            devices.letGo();
        }
        playing = isPlaying();
    }

    @Override
    public void update(float realSeconds) {
        float seconds = Math.min(realSeconds, LONGEST_FRAME);
        shop.workshop.update();
        follow();
        if (isPlaying()) {
            devices.poll(seconds);
        }
        follow();
        IsoCamera.Frame frame = layOut();
        stage.sim().ifPresent(sim -> {
            room().advance(seconds, input.overWorld());
            stage.frame(frame, shop.tab == Shop.Tab.PLAY, seconds);
            shop.venue
                    .audio()
                    .update(seconds, sim, stage.themeName(), shop.tab == Shop.Tab.EDIT ? Mood.HUSHED : Mood.PLAYING);
        });
    }

    /** Returns the part of the window that is left for the world. */
    private IsoCamera.Frame layOut() {
        Easel easel = shop.easel;
        easel.begin(kit(shop.venue), input.point());
        Kit kit = easel.kit();
        ChecksPanel checks = new ChecksPanel(shop);
        shop.checksOpen |= (!checks.blocking().isEmpty() && !checks.blocking().equals(blocking))
                || !change.equals(shop.workshop.checker().change())
                || stage.sim().isEmpty();
        blocking = checks.blocking();
        change = shop.workshop.checker().change();
        Easel.Box all = new Easel.Box(
                MARGIN,
                TopBar.HEIGHT + MARGIN,
                kit.width() - 2 * MARGIN,
                kit.height() - TopBar.HEIGHT - STATUS - 2 * MARGIN);
        float drawer = stage.sim().isEmpty() ? all.height() : shop.checksOpen ? CHECKS : -MARGIN;
        Easel.Box world = stage.sim().isEmpty()
                ? all
                : room().layOut(new Easel.Box(all.x(), all.y(), all.width(), all.height() - drawer - MARGIN));
        if (drawer > 0) {
            Form.panel(
                    shop,
                    "checks",
                    new Easel.Box(all.x(), all.y() + all.height() - drawer, all.width(), drawer),
                    checks::fill);
        }
        new TopBar(shop).layOut(this::go);
        dialog(kit);
        easel.area(
                "status",
                new Easel.Box(-4, kit.height() - STATUS, kit.width() + 8, STATUS + 4),
                1,
                shop.saidIsFault && !shop.said.isEmpty() ? 0x5a2236 : Easel.PANEL,
                1);
        easel.text(
                kit.clipped(shop.said.isEmpty() ? room().hint() : shop.said, Form.SIZE, kit.width() - 24),
                Form.SIZE,
                shop.said.isEmpty() ? Kit.MIST : Kit.CREAM,
                12,
                kit.height() - STATUS / 2);
        easel.show();
        return new IsoCamera.Frame(
                (world.x() + MARGIN) / kit.width(),
                (world.x() + world.width() - MARGIN) / kit.width(),
                1 - (world.y() + world.height()) / kit.height(),
                1 - world.y() / kit.height());
    }

    private void dialog(Kit kit) {
        Consumer<Form> content = shop.isDisputed() ? this::dispute : shop.dialog;
        if (content != null) {
            Easel.Box window = new Easel.Box(-4, -4, kit.width() + 8, kit.height() + 8);
            float height = Math.min(dialogHeight, kit.height() - 120);
            Easel.Box box = new Easel.Box(kit.width() / 2 - 250, 76, 500, height);
            shop.easel.blockAll();
            shop.easel.area("veil", window, 1, 0x100c1c, 0.6f);
            dialogHeight = Form.panel(shop, "dialog", box, content);
            if (!shop.isDisputed()) {
                Form.chip(
                        shop.easel,
                        new Easel.Hot(
                                "close",
                                new Easel.Box(box.x() + box.width() - 72, box.y() + 6, 60, 24),
                                () -> shop.dialog = null,
                                null),
                        shop.word("close"),
                        false,
                        Kit.CREAM);
            }
        }
    }

    private void dispute(Form form) {
        LevelDocument document = shop.workshop.document().orElseThrow();
        form.heading(shop.word("disputed", String.valueOf(document.file().getFileName())));
        form.note(shop.word("disputed-why"));
        form.chipOf(2, "keep-own", shop.word("keep-own"), false, () -> document.settle(true));
        form.chipOf(2, "keep-file", shop.word("keep-file"), false, () -> document.settle(false));
    }

    @Override
    protected void initialize(Application app) {}

    @Override
    protected void cleanup(Application app) {}

    @Override
    protected void onEnable() {
        shop.venue.app().getGuiNode().attachChild(shop.easel.node());
        getApplication().getInputManager().addRawInputListener(input);
    }

    @Override
    protected void onDisable() {
        getApplication().getInputManager().removeRawInputListener(input);
        shop.easel.node().removeFromParent();
        stage.clear();
    }
}
