package dev.emberfen.game.workshop;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.rules.io.TableKind;
import dev.emberfen.game.content.bench.BenchCase;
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
import dev.emberfen.game.session.timeline.Playtest;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.solver.bot.Goal;
import dev.emberfen.game.solver.search.ScriptRecorder;
import dev.emberfen.game.workshop.files.Drafts;
import dev.emberfen.game.workshop.files.LevelDocument;
import dev.emberfen.game.workshop.files.LevelFiles;
import dev.emberfen.game.workshop.inspect.BackgroundChecker;
import dev.emberfen.game.workshop.inspect.BackgroundDesigner;
import dev.emberfen.game.workshop.inspect.BackgroundVerifier;
import dev.emberfen.game.workshop.rules.RuleFiles;
import dev.emberfen.game.workshop.rules.TableEdits;
import dev.emberfen.game.workshop.rules.ThingEdits;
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

/**
 * The workshop's model: one pack open for editing. It reloads changed files, and keeps the last valid version while
 * they have errors.
 */
public final class Workshop implements AutoCloseable {
    private final Path folder;
    private final Assets assets;
    private final Drafts drafts;
    private final BackgroundChecker checker;
    private final BackgroundVerifier verifier;
    private final BackgroundDesigner designer = new BackgroundDesigner();
    private final FileWatch watch;
    private final RuleFiles ruleFiles;
    private final ExecutorService scriptExecutor = Executors.newSingleThreadExecutor(DaemonThreads.named("transcript"));
    private final ConcurrentLinkedQueue<Runnable> pendingWork = new ConcurrentLinkedQueue<>();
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
        ruleFiles = new RuleFiles(() -> Pack.read(this.folder, assets, Features.ALL, new Findings()));
        checker = new BackgroundChecker(assets);
        verifier = new BackgroundVerifier(assets);
        watch = FileWatch.ofPack(
                this.folder,
                levelFile.stream().toList(),
                assets,
                changed -> enqueue(
                        !readable || changed.stream().anyMatch(this::affectsRules)
                                ? read()
                                : () -> apply(pack, List.of())));
        read().run();
    }

    /**
     * Whether a file affects the rules. Saving a level or a test does not, so the recipe bench and any playtest carry
     * on.
     */
    private boolean affectsRules(Path file) {
        return !file.startsWith(folder.resolve("levels"))
                && !file.endsWith(BenchCase.FILE)
                && !TableKind.REACTIONS.goesBy("" + file.getFileName());
    }

    /** Reads the pack on the calling thread, and returns the step that applies it on the workshop's thread. */
    private Runnable read() {
        readable = false;
        try {
            Pack valid = LaunchRequest.readFully(folder, assets, Features.ALL);
            readable = true;
            return () -> apply(Optional.of(valid), List.of());
        } catch (InvalidInputException e) {
            return () -> apply(Optional.empty(), e.diagnostics());
        }
    }

    private void apply(Optional<Pack> read, List<Diagnostic> found) {
        Findings findings = new Findings();
        found.forEach(findings::add);
        pack = read.or(() -> pack);
        checker.check(folder, read);
        for (LevelDocument document : documents.values()) {
            read.ifPresent(valid -> document.setRules(valid.rules()));
            findings.attempt(document::refresh);
        }
        findings.attempt(() -> {
            List<Path> all = levels();
            if (pack.isPresent()) {
                List<Path> unsaved = drafts.levelsWithDrafts(all);
                levelFile
                        .or(() -> unsaved.stream().findFirst())
                        .or(() -> all.stream().findFirst())
                        .ifPresent(this::open);
            }
        });
        faults = findings.byPlace();
    }

    /** Queues work for the next {@link #update}. Call from any thread. */
    public void enqueue(Runnable work) {
        pendingWork.add(work);
    }

    /** Call once a frame. */
    public void update() {
        for (Runnable work = pendingWork.poll(); work != null; work = pendingWork.poll()) {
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

    /** The edits of the tables and things that have been made here. */
    public RuleFiles ruleFiles() {
        return ruleFiles;
    }

    public TableEdits table(TableKind kind) {
        return new TableEdits(kind, folder, assets, ruleFiles);
    }

    public ThingEdits things() {
        return new ThingEdits(folder, assets, ruleFiles);
    }

    public BackgroundChecker checker() {
        return checker;
    }

    public BackgroundDesigner designer() {
        return designer;
    }

    public BackgroundVerifier verifier() {
        return verifier;
    }

    public Optional<LevelDocument> document() {
        return levelFile.map(documents::get);
    }

    /** The files of its levels: the chapters' in order, the regions, and then the rest. */
    public List<Path> levels() {
        return pack.stream()
                .flatMap(valid -> Stream.of(valid.levelIds(), valid.regions(), PackFiles.levelIds(folder))
                        .flatMap(List::stream)
                        .distinct()
                        .map(valid::levelFile))
                .toList();
    }

    /** The files of the levels that have unsaved work. */
    public List<Path> unsaved() {
        List<Path> drafted = drafts.levelsWithDrafts(levels());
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

    /** The theme of a level, or the default one if it names a theme that does not exist. */
    public Theme themeOf(Level level) {
        try {
            return pack.orElseThrow().theme(level);
        } catch (InvalidInputException unknown) {
            return pack.orElseThrow().themes().named(Theme.DEFAULT_NAME);
        }
    }

    /**
     * Turns a playtest into a script in the background: a solution if it won, or else a trap. {@code then} gets the
     * steps, or empty if that fails.
     */
    public void recordScript(Playtest play, Consumer<Optional<List<String>>> then) {
        Level level = play.sim().level();
        List<Command> commands = play.played();
        boolean won = play.sim().outcome() == Outcome.WON;
        ScriptRecorder recorder = new ScriptRecorder(level, play.sim().hasCaughtWisp() ? Goal.WISP : Goal.WIN);
        scriptExecutor.execute(() -> {
            AtomicReference<List<String>> steps = new AtomicReference<>();
            DaemonThreads.runLogged(
                    () -> (won ? recorder.of(commands) : recorder.ofFailure(commands)).ifPresent(steps::set));
            enqueue(() -> then.accept(Optional.ofNullable(steps.get())));
        });
    }

    /** Writes the pack as one file, in the user's folder of things to share. Returns that file. */
    public Path exportZip(UserHome home) {
        Path zip = home.folder().resolve("shared").resolve(folder.getFileName() + ".zip");
        AtomicFiles.write(zip, PackZip.of(folder));
        return zip;
    }

    @Override
    public void close() {
        documents.values().forEach(document -> new Findings().attempt(document::keepDraft));
        watch.close();
        checker.close();
        verifier.close();
        designer.close();
        scriptExecutor.shutdown();
    }
}
