package dev.emberfen.game.app;

import static java.util.Objects.requireNonNull;

import com.jme3.app.state.AppState;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.client.guide.Guide;
import dev.emberfen.game.client.input.Bindings;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.client.input.Controls;
import dev.emberfen.game.client.input.InputRouter;
import dev.emberfen.game.client.input.InputTarget;
import dev.emberfen.game.client.ui.AppServices;
import dev.emberfen.game.client.ui.PlatformServices;
import dev.emberfen.game.client.ui.ScreenState;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.flow.HotReloader;
import dev.emberfen.game.session.flow.LaunchRequest;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.save.Achievements;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.game.sim.SimView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The mode for playing a pack's levels or watching a replay. */
final class PlayMode implements AppMode {
    /** All that the title bar depends on. */
    private record TitleKey(Phase phase, SimView sim, Translations texts) {}

    private @Nullable TitleKey titleKey;
    private String title = "";
    private final Session session;
    private final Path pack;
    private final Optional<DiskSaveStore> saveStore;
    private final Optional<HotReloader> reloader;
    private final IntFunction<Optional<Achievements>> saves;
    private List<AppState> states = List.of();
    private @Nullable InputRouter input;
    private @Nullable ScreenState screens;

    /** For a session with no files to hot-reload and nothing to save. */
    PlayMode(Session session, Path pack) {
        this.session = session;
        this.pack = pack;
        saveStore = Optional.empty();
        reloader = Optional.empty();
        saves = number -> Optional.empty();
    }

    PlayMode(LaunchRequest.Loaded loaded, Assets assets, Consumer<Diagnostic> warnings) {
        LaunchRequest request = loaded.request();
        saveStore = Optional.of(loaded.openSaveStore(
                assets, Settings.slotOf(UserHome.ofUser()), notice -> warnings.accept(notice.detail())));
        session = new Session(loaded.campaign(), loaded.start(), saveStore.get());
        pack = request.origin();
        saves = number -> loaded.saveSlot(assets, number).peek(UserHome.ofUser());
        reloader = Optional.of(new HotReloader(request, loaded.campaign(), loaded.errors(), assets));
    }

    Session session() {
        return session;
    }

    @Override
    public void begin(AppServices services, Display display) {
        Controls controls = new Controls(services.settings());
        Guide guide = new Guide(controls, services.audio()::play);
        Bindings bindings = new Bindings(services.settings());
        PlatformServices platform = new PlatformServices(
                services.assets(),
                display.width(),
                display.height(),
                services.layout(),
                services.audio()::play,
                services.typefaces(),
                pack,
                () -> reloader.map(HotReloader::errors).orElse(List.of()),
                saves,
                services.modes());
        screens = new ScreenState(
                session,
                services.settings(),
                bindings,
                controls,
                guide,
                platform,
                services.app().getGuiNode());
        input = new InputRouter(
                new InputTarget.SessionTarget(session),
                controls,
                bindings,
                services.settings(),
                screens,
                services.pads());
        services.app().getInputManager().addRawInputListener(input);
        states = List.of(
                new LevelState(
                        session,
                        controls,
                        guide,
                        services.settings(),
                        services.audio(),
                        services.app().getRootNode()),
                screens,
                new SoundState(services.audio(), session));
        services.app().getStateManager().attachAll(states);
    }

    @Override
    public String update(float seconds) {
        requireNonNull(input).poll(seconds);
        reloader.ifPresent(files -> files.update(session));
        Translations texts = requireNonNull(screens).texts();
        TitleKey now = new TitleKey(session.phase(), session.sim(), texts);
        if (!now.equals(titleKey)) {
            titleKey = now;
            title = titleIn(texts);
        }
        return title;
    }

    private String titleIn(Translations texts) {
        List<String> where = new ArrayList<>(
                switch (session.phase()) {
                    case STARTING, LOADING, TITLE, READY, PLAYING, SCENE, ENDING -> List.of();
                    case HINT -> List.of(texts.get(Control.HINT.key()));
                    case PACKS, SAVES, MAP, JOURNAL, OPTIONS, CREDITS, PAUSED, WON, DEFEATED, WATCHED ->
                        List.of(texts.get(Names.key(session.phase().name())));
                });
        if (!session.isOnTitle()) {
            where.add(texts.name(session.sim().level().name()));
        }
        where.add(texts.get("game"));
        return String.join(" - ", where);
    }

    @Override
    public boolean isIdle() {
        // The journal's pictures move.
        return session.phase().isOverlay()
                && session.isStopped()
                && (session.phase() != Phase.JOURNAL || session.sim().isScored());
    }

    @Override
    public void loseFocus() {
        Optional.ofNullable(input).ifPresent(InputRouter::releaseAllAndPause);
    }

    @Override
    public void end(AppServices services) {
        services.app().getInputManager().removeRawInputListener(input);
        states.forEach(services.app().getStateManager()::detach);
    }

    @Override
    public void close() {
        session.saveWithReplay();
        reloader.ifPresent(HotReloader::close);
        saveStore.ifPresent(DiskSaveStore::close);
    }

    /** Does not save the current state, as that may be what caused the crash. */
    @Override
    public Optional<Path> closeAfterCrash() {
        saveStore.ifPresent(DiskSaveStore::close);
        return saveStore.flatMap(store -> store.saveCrashReplay(
                session.attempt().sim().level(), session.attempt().sinceRestart()));
    }

    @Override
    public Optional<SimView> sim() {
        return Optional.of(session.sim());
    }

    @Override
    public void showInstalled(Optional<Path> installed, List<Diagnostic> faults) {
        requireNonNull(screens).showInstalled(installed, faults);
    }

    @Override
    public void showNotice(Notice notice) {
        saveStore.ifPresent(store -> store.show(notice));
    }
}
