package dev.emberfen.game.workshop;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackFiles;
import dev.emberfen.game.content.pack.PackZip;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.platform.DaemonThreads;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.flow.FileWatch;
import dev.emberfen.game.session.flow.LaunchRequest;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.solver.search.ScriptRecorder;
import dev.emberfen.game.workshop.files.Drafts;
import dev.emberfen.game.workshop.files.LevelDocument;
import dev.emberfen.game.workshop.files.LevelFiles;
import dev.emberfen.game.workshop.inspect.BackgroundChecker;
import dev.emberfen.game.workshop.inspect.BackgroundVerifier;
import dev.emberfen.game.workshop.inspect.Playtest;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One pack, open for changing. It follows the pack's files, and while they have faults goes on with the last good version. */
public final class Workshop implements AutoCloseable {
    private final Path folder;
    private final Assets assets;
    private final Drafts drafts;
    private final BackgroundChecker checker;
    private final BackgroundVerifier prover;
    private final FileWatch watch;
    private final ExecutorService scribe = Executors.newSingleThreadExecutor(DaemonThreads.named("transcript"));
    private final ConcurrentLinkedQueue<Runnable> arrivals = new ConcurrentLinkedQueue<>();
    private final Map<Path, LevelDocument> documents = new HashMap<>();
    private Optional<Pack> pack = Optional.empty();
    private List<Diagnostic> faults = List.of();
    private Optional<Path> levelFile;
    private volatile boolean readable;

    /** A level that is given may lie outside the pack, and is then worked on under its rules. */
    public Workshop(Path folder, Optional<Path> level, Assets assets, UserHome home) {
        this.folder = folder.toAbsolutePath().normalize();
        this.assets = assets;
        levelFile = level.map(file -> file.toAbsolutePath().normalize());
        drafts = new Drafts(home, assets);
        checker = new BackgroundChecker(assets);
        prover = new BackgroundVerifier(assets);
        watch = FileWatch.ofPack(
                this.folder,
                levelFile.stream().toList(),
                assets,
                changed -> later(
                        !readable || changed.stream().anyMatch(this::holdsRules)
                                ? read()
                                : () -> take(pack, List.of())));
        read().run();
    }

    /** A saved level or test leaves the rules as they are, and with them the bench and any test play. */
    private boolean holdsRules(Path file) {
        return !file.startsWith(folder.resolve("levels")) && !file.endsWith("reactions.csv");
    }

    /** Does the slow part at once, on any thread, and returns what is left for the workshop's own. */
    private Runnable read() {
        readable = false;
        try {
            Pack good = LaunchRequest.readWhole(folder, assets, Features.ALL);
            readable = true;
            return () -> take(Optional.of(good), List.of());
        } catch (InvalidInputException e) {
            return () -> take(Optional.empty(), e.diagnostics());
        }
    }

    private void take(Optional<Pack> read, List<Diagnostic> found) {
        Findings findings = new Findings();
        found.forEach(findings::add);
        pack = read.or(() -> pack);
        checker.check(folder, read);
        for (LevelDocument document : documents.values()) {
            read.ifPresent(good -> document.under(good.rules()));
            findings.attempt(document::refresh);
        }
        findings.attempt(() -> {
            List<Path> all = levels();
            if (pack.isPresent()) {
                List<Path> unsaved = drafts.among(all);
                levelFile
                        .or(() -> unsaved.stream().findFirst())
                        .or(() -> all.stream().findFirst())
                        .ifPresent(this::open);
            }
        });
        faults = findings.byPlace();
    }

    /** Has something done by the next {@link #update}. Call from any thread. */
    public void later(Runnable work) {
        arrivals.add(work);
    }

    /** Call once a frame. */
    public void update() {
        for (Runnable work = arrivals.poll(); work != null; work = arrivals.poll()) {
            work.run();
        }
    }

    public Path folder() {
        return folder;
    }

    /** The last version that could be read. */
    public Optional<Pack> pack() {
        return pack;
    }

    /** Why the pack's files, as they are now, are not in use. */
    public List<Diagnostic> faults() {
        return faults;
    }

    public BackgroundChecker checker() {
        return checker;
    }

    public BackgroundVerifier prover() {
        return prover;
    }

    public Optional<LevelDocument> document() {
        return levelFile.map(documents::get);
    }

    /** The files of its levels: the chapters' in order, and then the rest. */
    public List<Path> levels() {
        return pack.stream()
                .flatMap(good -> Stream.concat(good.levelIds().stream(), PackFiles.levelIds(folder).stream())
                        .distinct()
                        .map(good::levelFile))
                .toList();
    }

    /** The files of the levels that have unsaved work. */
    public List<Path> unsaved() {
        List<Path> drafted = drafts.among(levels());
        return levels().stream()
                .filter(level -> Optional.ofNullable(documents.get(level))
                        .map(LevelDocument::isUnsaved)
                        .orElse(drafted.contains(level)))
                .toList();
    }

    public void open(Path level) {
        documents.computeIfAbsent(
                level, file -> new LevelDocument(file, pack.orElseThrow().rules(), drafts));
        levelFile = Optional.of(level);
    }

    /** Saves the open level, and gives it another name and id. */
    public void rename(String name) {
        LevelDocument document = savedDocument();
        Path file = LevelFiles.rename(pack.orElseThrow(), document.file(), name);
        documents.remove(document.file());
        open(file);
    }

    private LevelDocument savedDocument() {
        LevelDocument document = document().orElseThrow();
        document.save();
        if (document.isUnsaved()) {
            throw new InvalidInputException(
                    "bad-value",
                    new Place(document.file().toString(), 0),
                    "the file has changed outside the workshop; first choose which version to keep");
        }
        return document;
    }

    /** Takes the open level out of the pack, unless it is the last. Returns where its file has gone. */
    public Path remove(UserHome home) {
        LevelDocument document = document().orElseThrow();
        Path next = levels().stream()
                .filter(other -> !other.equals(document.file()))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "bad-value", new Place("", 0), "a pack needs a level; make another first"));
        Path kept = LevelFiles.remove(pack.orElseThrow(), savedDocument().file(), home);
        documents.remove(document.file());
        open(next);
        return kept;
    }

    /** The theme of a level, or the usual one while it names none that there is. */
    public Theme themeOf(Level level) {
        try {
            return pack.orElseThrow().theme(level);
        } catch (InvalidInputException unknown) {
            return pack.orElseThrow().themes().named(Theme.USUAL);
        }
    }

    /** Works a play into a script: a win, or else a trap. It does so in the background. {@code then} gets the steps, if there can be any. */
    public void transcribe(Playtest play, Consumer<Optional<List<String>>> then) {
        Level level = play.sim().level();
        List<Command> commands = play.played();
        boolean won = play.sim().outcome() == Outcome.WON;
        scribe.execute(() -> {
            AtomicReference<List<String>> steps = new AtomicReference<>();
            DaemonThreads.logging(
                    () -> (won ? new ScriptRecorder(level).of(commands) : new ScriptRecorder(level).ofFailure(commands))
                            .ifPresent(steps::set));
            later(() -> then.accept(Optional.ofNullable(steps.get())));
        });
    }

    /** Writes the pack as one file, in the user's folder of things to share. Returns that file. */
    public Path share(UserHome home) {
        Path zip = home.folder().resolve("shared").resolve(folder.getFileName() + ".zip");
        AtomicFiles.write(zip, PackZip.of(folder));
        return zip;
    }

    @Override
    public void close() {
        documents.values().forEach(document -> new Findings().attempt(document::keepDraft));
        watch.close();
        checker.close();
        prover.close();
        scribe.shutdown();
    }
}
