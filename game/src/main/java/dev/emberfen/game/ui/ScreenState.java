package dev.emberfen.game.ui;

import static java.util.Objects.requireNonNull;

import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import com.jme3.texture.Texture2D;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.audio.Cue;
import dev.emberfen.game.input.Bindings;
import dev.emberfen.game.input.Control;
import dev.emberfen.game.input.Controls;
import dev.emberfen.game.input.Input;
import dev.emberfen.game.input.Overlay;
import dev.emberfen.game.session.Option;
import dev.emberfen.game.session.Phase;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.session.Settings;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.view.mesh.Ease;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows the screen that fits the session's phase, and lays it out again whenever anything that it shows changes. */
public final class ScreenState extends BaseAppState implements Overlay {
    private static final float SLIDE_SECONDS = 0.22f;
    private static final float BINDING_PATIENCE = 6;
    /** The frame that loads a level is long, and must not use a transition up. */
    private static final float LONGEST_FRAME = 0.1f;

    /** All that a layout depends on. */
    private record Situation(
            Phase phase,
            Simulation sim,
            int width,
            int height,
            int revision,
            boolean onPad,
            boolean ended,
            List<Diagnostic> faults,
            Hud.@Nullable Showing hud) {}

    private final Node gui;
    private final Node screen = new Node("screen");
    private final Recent<Texture2D> pictures = new Recent<>();
    private final Map<Phase, String> choices = new EnumMap<>(Phase.class);
    private final Navigator navigator;
    private final Prompts prompts;
    private final Toasts toasts;
    private final ArcadeHud arcadeHud = new ArcadeHud(screen);
    private Stagehands hands;
    private Page page = new Page();
    private @Nullable Fonts fonts;
    private @Nullable Iris iris;
    private @Nullable Kit kit;
    private @Nullable Situation shown;
    private int jumps;
    private float sinceOpened;
    private float sinceBinding;

    public ScreenState(Session session, Settings settings, Bindings bindings, Controls controls, Desk desk, Node gui) {
        this.gui = gui;
        hands = new Stagehands(
                session,
                settings,
                bindings,
                controls,
                new Words(desk.assets(), Words.ENGLISH),
                desk.typefaces(),
                desk,
                new Bookmarks());
        navigator = new Navigator(desk.sound());
        prompts = new Prompts(settings);
        toasts = new Toasts(session, screen);
        chooseLanguage();
    }

    /** In the language that is on show. */
    public Words words() {
        return hands.words();
    }

    /** One that cannot be drawn here falls back to English, in which the options say what to install. */
    private void chooseLanguage() {
        if (!Words.asked(hands.settings()).equals(hands.words().language())) {
            hands = new Stagehands(
                    hands.session(),
                    hands.settings(),
                    hands.bindings(),
                    hands.controls(),
                    Words.chosen(hands.settings(), hands.desk().assets(), hands.typefaces()),
                    hands.typefaces(),
                    hands.desk(),
                    hands.marks());
        }
    }

    @Override
    protected void initialize(Application app) {

        fonts = new Fonts(app.getAssetManager(), hands.typefaces());
        iris = new Iris(app.getAssetManager(), screen);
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
        Session session = hands.session();
        sinceBinding = hands.marks().binding().isPresent() ? sinceBinding + seconds : 0;
        if (sinceBinding > BINDING_PATIENCE) {
            hands.marks().bind(null);
        }
        Kit now = refresh();
        sinceOpened += seconds;
        page.node.setLocalTranslation(
                0,
                (float) -now.pixels(
                        session.phase().takesCommands() ? 0 : 22 * (1 - Ease.out(sinceOpened / SLIDE_SECONDS))),
                0);
        toasts.update(seconds, now, hands);
        arcadeHud.update(seconds, now, hands, getApplication().getCamera());
        if (jumps != session.jumps() && !session.isReplay()) {
            requireNonNull(iris).blink();
            hands.desk().sound().accept(Cue.RESTART);
        }
        jumps = session.jumps();
        requireNonNull(iris)
                .update(
                        seconds,
                        session.phase() == Phase.LOADING || session.phase() == Phase.STARTING,
                        now.pixelsWide(),
                        now.pixelsHigh());
    }

    /** Also called before each input, so that a second key in one frame meets the screen that the first led to. */
    private Kit refresh() {
        Session session = hands.session();
        Camera camera = getApplication().getGuiViewPort().getCamera();
        Hud.Showing hud = session.phase().takesCommands() ? Hud.Showing.of(hands, prompts.now(hands)) : null;
        Situation now = new Situation(
                session.phase(),
                session.sim(),
                camera.getWidth(),
                camera.getHeight(),
                hands.settings().revision() + hands.marks().revision(),
                hands.controls().isOnPad(),
                session.hasEnded(),
                hands.desk().faults().get(),
                hud);
        if (kit == null || !now.equals(shown)) {
            chooseLanguage();
            kit = Kit.of(
                    requireNonNull(fonts),
                    pictures,
                    now.width(),
                    now.height(),
                    hands.settings().share(Option.UI_SCALE));
            layOut(kit, now);
            shown = now;
        }
        return kit;
    }

    private void layOut(Kit with, Situation now) {
        if (shown != null) {
            choices.put(shown.phase(), navigator.choice());
        }
        if (shown == null || shown.phase() != now.phase() || shown.ended() != now.ended()) {
            sinceOpened = 0;
            // Coming back from an overlay finds the choice where it was left; anything opened afresh starts afresh.
            choices.keySet()
                    .removeIf(phase -> now.phase() == Phase.LOADING
                            || now.phase().takesCommands()
                            || (phase != Phase.TITLE && phase != Phase.PAUSED && phase != Phase.WON));
            hands.marks().bind(null);
        }
        page.node.removeFromParent();
        page = new Page();
        Menus menus = new Menus(with, hands, page);
        boolean arcade = hands.session().isArcade();
        switch (now.phase()) {
            case STARTING, LOADING -> {}
            case TITLE -> {
                if (arcade) {
                    new ArcadeMenus(with, hands, page).title();
                } else {
                    menus.title();
                }
            }
            case PACKS -> new PacksPage(with, hands, page).build();
            case MAP -> new MapPage(with, hands, page).build();
            case JOURNAL -> {
                if (arcade) {
                    new PropsPage(with, hands, page).build();
                } else {
                    new JournalPage(with, hands, page).build();
                }
            }
            case OPTIONS -> new OptionsPage(with, hands, page).build();
            case CREDITS -> menus.credits();
            case READY, PLAYING -> new Hud(with, hands, page).build(requireNonNull(now.hud()));
            case PAUSED -> menus.paused();
            case WON, DEFEATED -> {
                if (arcade) {
                    new ArcadeMenus(with, hands, page).over();
                } else if (now.phase() == Phase.WON) {
                    menus.won();
                } else {
                    menus.defeated();
                }
            }
            case ENDING -> menus.ending();

            case WATCHED -> menus.watched();
        }
        new FaultsCard(with, hands.words()).show("faults", now.faults(), page.node);
        screen.attachChild(page.node);
        navigator.show(page, !now.phase().takesCommands(), choices.getOrDefault(now.phase(), ""));
        toasts.layOut(with);
    }

    @Override
    public boolean capture(Input input) {
        Optional<Bookmarks.Slot> waiting = hands.marks().binding();
        waiting.ifPresent(slot -> {
            boolean clearing = input.name().equals("delete");
            boolean cancelling = input.name().equals("escape") && slot.control() != Control.PAUSE;
            boolean fits = clearing || (!cancelling && input.isPad() == (slot.place() == Bindings.PAD_SLOT));
            if (fits) {
                hands.bindings().bind(slot.control(), slot.place(), clearing ? Optional.empty() : Optional.of(input));
            }
            hands.desk().sound().accept(fits ? Cue.TOGGLE : Cue.REFUSE);
            hands.marks().bind(null);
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
            case UP -> navigator.move(0, -1);
            case DOWN -> navigator.move(0, 1);
            case LEFT -> navigator.move(-1, 0);
            case RIGHT -> navigator.move(1, 0);
            case ACCEPT -> navigator.accept();
            case NEXT_TAB -> navigator.turn(1);
            case PREVIOUS_TAB -> navigator.turn(-1);
            case BACK -> hands.desk().sound().accept(hands.session().back() ? Cue.BACK : Cue.REFUSE);
        }
    }

    @Override
    public void pointAt(float x, float y) {
        if (kit != null) {
            navigator.pointAt(x / kit.scale(), (kit.pixelsHigh() - y) / kit.scale());
        }
    }

    @Override
    public boolean click(boolean down) {
        if (isInitialized()) {
            refresh();
        }
        return navigator.click(down);
    }
}
