package dev.emberfen.game.client.ui;

import static java.util.Objects.requireNonNull;

import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import com.jme3.texture.Texture2D;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.guide.Guide;
import dev.emberfen.game.client.input.Bindings;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.client.input.Controls;
import dev.emberfen.game.client.input.Input;
import dev.emberfen.game.client.input.MenuInput;
import dev.emberfen.game.client.input.MenuInput.Nav;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.ui.picture.LruCache;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.widget.Fonts;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiInput;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.game.sim.SimView;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows the screen that fits the session's phase, and lays it out again whenever anything that it shows changes. */
public final class ScreenState extends BaseAppState implements MenuInput {
    private static final float SLIDE_SECONDS = 0.22f;
    private static final float REBIND_TIMEOUT = 6;
    /** The frame that loads a level is long, and must not skip a transition. */
    private static final float LONGEST_FRAME = 0.1f;

    /** All that a layout depends on. */
    private record LayoutInputs(
            Phase phase,
            SimView sim,
            int width,
            int height,
            int revision,
            boolean onPad,
            boolean ended,
            List<Diagnostic> faults,
            Hud.@Nullable Showing hud,
            Optional<HintBar.Showing> hint) {}

    private final Node gui;
    private final Node screen = new Node("screen");
    private final LruCache<Texture2D> pictures = new LruCache<>();
    private final Map<Phase, String> lastFocus = new EnumMap<>(Phase.class);
    private final UiInput ui;
    private final ControlPrompts prompts;
    private final Toasts toasts;
    private final Guide guide;
    private final WorldBadges badges;
    private final RegionSigns signs;
    private final List<ModeScreens> modes;
    private final List<ModeScreens.Display> modeDisplays;
    private ScreenContext context;
    private Page page = new Page();
    private @Nullable Fonts fonts;
    private @Nullable IrisTransition iris;
    private @Nullable UiStyle style;
    private @Nullable LayoutInputs shown;
    private int jumps;
    private float sinceOpened;
    private float sinceBinding;

    public ScreenState(
            Session session,
            Settings settings,
            Bindings bindings,
            Controls controls,
            Guide guide,
            PlatformServices platform,
            Node gui) {
        this.gui = gui;
        this.guide = guide;
        badges = new WorldBadges(screen);
        signs = new RegionSigns(screen);
        modes = session.sim().level().rules().features().all(ModeScreens.class);
        modeDisplays = modes.stream().map(mode -> mode.display(screen)).toList();
        context = new ScreenContext(
                session,
                settings,
                bindings,
                controls,
                new Translations(platform.assets(), Translations.ENGLISH),
                platform.typefaces(),
                platform,
                new ScreenPositions());
        ui = new UiInput(platform.sound());
        prompts = new ControlPrompts(settings);
        toasts = new Toasts(session, screen);
        chooseLanguage();
    }

    /** In the language that is on show. */
    public Translations texts() {
        return context.texts();
    }

    /** Goes to the title screen of a pack that has just been installed, or says why it has not. Play is saved on leaving. */
    public void showInstalled(Optional<Path> pack, List<Diagnostic> faults) {
        Findings findings = new Findings();
        faults.forEach(findings::add);
        findings.attempt(() -> pack.ifPresent(context.platform().modes()::play));
        if (findings.hasErrors() && style != null) {
            toasts.showRefusal(findings.all().get(0), style, context);
        }
    }

    /** A language that has no font here falls back to English, in which the options say what to install. */
    private void chooseLanguage() {
        Translations texts = Translations.asked(context.settings())
                        .equals(context.texts().language())
                ? context.texts()
                : Translations.chosen(context.settings(), context.platform().assets(), context.typefaces());
        context = new ScreenContext(
                context.session(),
                context.settings(),
                context.bindings(),
                context.controls(),
                texts.withNames(context.session().sim().level().rules().texts()),
                context.typefaces(),
                context.platform(),
                context.positions());
    }

    @Override
    protected void initialize(Application app) {
        fonts = new Fonts(app.getAssetManager(), context.typefaces());
        iris = new IrisTransition(app.getAssetManager(), screen);
    }

    @Override
    protected void cleanup(Application app) {}

    @Override
    protected void onEnable() {
        gui.attachChild(screen);
    }

    @Override
    protected void onDisable() {
        screen.removeFromParent();
    }

    @Override
    public void update(float realSeconds) {
        float seconds = Math.min(realSeconds, LONGEST_FRAME);
        Session session = context.session();
        sinceBinding = context.positions().binding().isPresent() ? sinceBinding + seconds : 0;
        if (sinceBinding > REBIND_TIMEOUT) {
            context.positions().bind(null);
        }
        UiStyle now = refresh();
        sinceOpened += seconds;
        page.node()
                .setLocalTranslation(
                        0,
                        (float) -now.pixels(
                                session.phase().takesCommands()
                                                || session.phase() == Phase.HINT
                                                || session.phase() == Phase.SCENE
                                        ? 0
                                        : 22 * (1 - Ease.out(sinceOpened / SLIDE_SECONDS))),
                        0);
        badges.update(
                guide.latest(),
                now,
                context,
                getApplication().getCamera(),
                getApplication().getInputManager().getCursorPosition());
        signs.update(guide.latest(), now, context, getApplication().getCamera());
        toasts.update(seconds, now, context);
        modeDisplays.forEach(display ->
                display.update(seconds, now, context, getApplication().getCamera()));
        if (jumps != session.jumpCount() && !session.isReplay()) {
            requireNonNull(iris).blink();
            context.platform().sound().accept(UiSound.RESTART);
        }
        jumps = session.jumpCount();
        requireNonNull(iris)
                .update(
                        seconds,
                        session.phase() == Phase.LOADING || session.phase() == Phase.STARTING,
                        now.pixelsWide(),
                        now.pixelsHigh());
    }

    /** Also called before each input, so that a second key in one frame meets the screen that the first led to. */
    private UiStyle refresh() {
        Session session = context.session();
        Camera camera = getApplication().getGuiViewPort().getCamera();
        Hud.Showing hud = session.phase().takesCommands() ? Hud.Showing.of(context, prompts.now(context)) : null;
        LayoutInputs now = new LayoutInputs(
                session.phase(),
                session.sim(),
                camera.getWidth(),
                camera.getHeight(),
                context.settings().revision() + context.positions().revision(),
                context.controls().device().isOnPad(),
                session.hasEnded(),
                context.platform().faults().get(),
                hud,
                session.hints().player().map(HintBar.Showing::new));
        if (style == null || !now.equals(shown)) {
            chooseLanguage();
            style = UiStyle.of(
                    requireNonNull(fonts),
                    pictures,
                    now.width(),
                    now.height(),
                    context.settings().fraction(Option.UI_SCALE));
            layOut(style, now);
            shown = now;
        }
        return style;
    }

    private void layOut(UiStyle with, LayoutInputs now) {
        if (shown != null) {
            lastFocus.put(shown.phase(), page.isFocusDropped() ? "" : ui.highlightedId());
        }
        if (shown == null || shown.phase() != now.phase() || shown.ended() != now.ended()) {
            sinceOpened = 0;
            // Coming back from an overlay finds the focus where it was left; any other screen starts at its default.
            lastFocus
                    .keySet()
                    .removeIf(phase -> now.phase() == Phase.LOADING
                            || now.phase().takesCommands()
                            || (phase != Phase.TITLE && phase != Phase.PAUSED && phase != Phase.WON));
            context.positions().bind(null);
            if (now.phase().takesCommands()) {
                context.positions().forgetPage(Phase.MAP);
            }
        }
        page.node().removeFromParent();
        page = new Page();
        Menus menus = new Menus(with, context, page);
        Optional<ModeScreens> mode =
                modes.stream().filter(each -> each.covers(now.sim().level())).findFirst();
        switch (now.phase()) {
            case STARTING, LOADING -> {}
            case TITLE -> {
                if (mode.isPresent()) {
                    mode.get().title(with, context, page);
                } else {
                    menus.title();
                }
            }
            case PACKS -> new PacksPage(with, context, page).build();
            case SAVES -> new SavesPage(with, context, page).build();
            case SCENE -> menus.scene();
            case MAP -> {
                if (context.session().campaign().regions().isEmpty()) {
                    new MapPage(with, context, page).build();
                } else {
                    new IslandsPage(with, context, page).build();
                }
            }
            case JOURNAL -> {
                if (mode.isPresent()) {
                    mode.get().guide(with, context, page);
                } else {
                    new JournalPage(with, context, page).build();
                }
            }
            case OPTIONS -> new OptionsPage(with, context, page).build();
            case CREDITS -> menus.credits();
            case READY, PLAYING -> new Hud(with, context, page).build(requireNonNull(now.hud()));
            case HINT -> new HintBar(with, context, page).build(now.hint().orElseThrow());
            case PAUSED -> menus.paused();
            case WON, DEFEATED -> {
                if (mode.isPresent()) {
                    mode.get().roundOver(with, context, page);
                } else if (now.phase() == Phase.WON) {
                    menus.won();
                } else {
                    new DefeatCard(with, context, page).build();
                }
            }
            case ENDING -> menus.ending();

            case WATCHED -> menus.watched();
        }
        new FindingsCard(with, context.texts()).show("faults", now.faults(), page.node());
        screen.attachChild(page.node());
        ui.show(
                page,
                now.phase().takesCommands() ? UiInput.Mode.HUD : UiInput.Mode.MENU,
                lastFocus.getOrDefault(now.phase(), ""));
        context.controls().device().setPointerOverButton(ui.isOverWidget());
        toasts.layOut(with);
    }

    @Override
    public boolean capture(Input input) {
        Optional<ScreenPositions.Slot> waiting = context.positions().binding();
        waiting.ifPresent(slot -> {
            boolean clearing = input.name().equals("delete");
            boolean cancelling = input.name().equals("escape") && slot.control() != Control.PAUSE;
            boolean fits = clearing || (!cancelling && input.isPad() == (slot.place() == Bindings.PAD_SLOT));
            if (fits) {
                context.bindings().bind(slot.control(), slot.place(), clearing ? Optional.empty() : Optional.of(input));
            }
            context.platform().sound().accept(fits ? UiSound.TOGGLE : UiSound.REFUSE);
            context.positions().bind(null);
        });
        return waiting.isPresent();
    }

    @Override
    public void navigate(Nav nav) {
        if (!isInitialized()) {
            return;
        }
        refresh();
        switch (nav) {
            case UP -> ui.move(0, -1);
            case DOWN -> ui.move(0, 1);
            case LEFT -> ui.move(-1, 0);
            case RIGHT -> ui.move(1, 0);
            case ACCEPT -> ui.accept();
            case NEXT_TAB -> ui.switchTab(1);
            case PREVIOUS_TAB -> ui.switchTab(-1);
            case BACK -> context.platform().sound().accept(context.session().back() ? UiSound.BACK : UiSound.REFUSE);
        }
    }

    @Override
    public void pointAt(float x, float y) {
        ui.pointAt(x, y);
        context.controls().device().setPointerOverButton(ui.isOverWidget());
    }

    @Override
    public boolean click(boolean down) {
        if (isInitialized()) {
            refresh();
        }
        return ui.click(down);
    }
}
