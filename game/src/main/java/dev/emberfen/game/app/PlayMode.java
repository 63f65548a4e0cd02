package dev.emberfen.game.app;

import static java.util.Objects.requireNonNull;

import com.jme3.app.state.AppState;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Names;
import dev.emberfen.game.input.Bindings;
import dev.emberfen.game.input.Controls;
import dev.emberfen.game.input.Devices;
import dev.emberfen.game.input.Steered;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.Archive;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.Phase;
import dev.emberfen.game.session.Programme;
import dev.emberfen.game.session.Reloader;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.ui.Desk;
import dev.emberfen.game.ui.ScreenState;
import dev.emberfen.game.ui.Venue;
import dev.emberfen.game.ui.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Playing a pack's levels, or watching a replay. */
final class PlayMode implements Mode {
    /** All that the title bar depends on. */
    private record Whereabouts(Phase phase, Simulation sim, Words words) {}

    private @Nullable Whereabouts titled;
    private String title = "";
    private final Session session;
    private final Path pack;
    private final Optional<Archive> archive;
    private final Optional<Reloader> reloader;
    private List<AppState> states = List.of();
    private @Nullable Devices devices;
    private @Nullable ScreenState screens;

    /** For a session that has no files to follow, and nothing to save. */
    PlayMode(Session session, Path pack) {
        this.session = session;
        this.pack = pack;
        archive = Optional.empty();
        reloader = Optional.empty();
    }

    PlayMode(Programme.Reading reading, Assets assets, Consumer<Diagnostic> warnings) {
        Programme programme = reading.programme();
        archive = Optional.of(reading.archive(assets, notice -> warnings.accept(notice.detail())));
        session = new Session(reading.campaign(), reading.start(), archive.get());
        pack = programme.origin();
        reloader = Optional.of(new Reloader(programme, reading.campaign(), reading.faults(), assets));
    }

    Session session() {
        return session;
    }

    @Override
    public void begin(Venue venue, Display display) {
        Controls controls = new Controls(venue.settings());
        Bindings bindings = new Bindings(venue.settings());
        Desk desk = new Desk(
                venue.assets(),
                display.width(),
                display.height(),
                venue.layout(),
                venue.audio()::play,
                venue.typefaces(),
                pack,
                () -> reloader.map(Reloader::faults).orElse(List.of()),
                venue.doors());
        screens = new ScreenState(
                session, venue.settings(), bindings, controls, desk, venue.app().getGuiNode());
        devices = new Devices(
                new Steered.Campaigning(session), controls, bindings, venue.settings(), screens, venue.pads());
        venue.app().getInputManager().addRawInputListener(devices);
        states = List.of(
                new LevelState(
                        session,
                        controls,
                        venue.settings(),
                        venue.audio(),
                        venue.app().getRootNode()),
                screens,
                new SoundState(venue.audio(), session));
        venue.app().getStateManager().attachAll(states);
    }

    @Override
    public String update(float seconds) {
        requireNonNull(devices).poll(seconds);
        reloader.ifPresent(files -> files.update(session));
        Words words = requireNonNull(screens).words();
        Whereabouts now = new Whereabouts(session.phase(), session.sim(), words);
        if (!now.equals(titled)) {
            titled = now;
            title = titleIn(words);
        }
        return title;
    }

    private String titleIn(Words words) {
        List<String> where = new ArrayList<>(
                switch (session.phase()) {
                    case STARTING, LOADING, TITLE, READY, PLAYING, ENDING -> List.of();
                    case PACKS, MAP, JOURNAL, OPTIONS, CREDITS, PAUSED, WON, DEFEATED, WATCHED ->
                        List.of(words.get(Names.key(session.phase().name())));
                });
        if (!session.isOnTitle()) {
            where.add(words.name(session.sim().level().name()));
        }
        where.add(words.get("game"));
        return String.join(" - ", where);
    }

    @Override
    public boolean isStill() {
        return session.phase().isOverlay() && session.isStopped();
    }

    @Override
    public void loseFocus() {
        Optional.ofNullable(devices).ifPresent(Devices::lose);
    }

    @Override
    public void end(Venue venue) {
        venue.app().getInputManager().removeRawInputListener(devices);
        states.forEach(venue.app().getStateManager()::detach);
    }

    @Override
    public void close() {
        session.leave();
        reloader.ifPresent(Reloader::close);
        archive.ifPresent(Archive::close);
    }

    /** The save is left as it was a moment ago, as this state may be what is wrong. */
    @Override
    public Optional<Path> abandon() {
        archive.ifPresent(Archive::close);
        return archive.flatMap(kept -> kept.keepCrash(
                session.attempt().sim().level(), session.attempt().sinceRestart()));
    }

    @Override
    public Optional<Simulation> sim() {
        return Optional.of(session.sim());
    }

    @Override
    public void tell(Notice notice) {
        archive.ifPresent(kept -> kept.show(notice));
    }
}
