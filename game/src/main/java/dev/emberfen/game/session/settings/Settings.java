package dev.emberfen.game.session.settings;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.platform.FileLocks;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.Notice;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The player's settings: {@code name = value} lines, written at each change. An invalid line is reported and ignored,
 * but stays in the file, as do comments and whatever a later version has put there.
 */
public final class Settings {
    private static final Pattern ENTRY =
            Pattern.compile("\\s*+([\\w.-]++)\\s*+[=:]\\s*+(.*?)(?:\\s#.*)?", Pattern.DOTALL);
    private static final int FORMAT = 1;
    private static final int MAX_CHARS = 100_000;

    private record StoredValue(String value, int line) {}

    private final @Nullable Path file;
    private final Consumer<Notice> notices;

    private final Map<String, StoredValue> entries = new HashMap<>();
    private final Map<Option, String> options = new EnumMap<>(Option.class);
    /** What this copy of the game has changed and not yet written. */
    private final Map<String, UnaryOperator<String>> unwritten = new TreeMap<>();

    private int revision;
    private boolean failing;

    /** The default settings, with no file. */
    public Settings() {
        file = null;
        notices = notice -> {};
    }

    public Settings(Path file, Consumer<Notice> notices) {
        this.file = file;
        this.notices = notices;
        List<String> lines = linesOf(file, problem -> warn(-1, problem));
        for (int line = 0; line < lines.size(); line++) {
            Matcher entry = entryIn(lines.get(line));
            if (entry.matches()) {
                entries.put(keyOf(entry), new StoredValue(entry.group(2).strip(), line));
            } else if (!lines.get(line).matches("\\s*([#;].*)?")) {
                warn(line, "this line is not \"name = value\"");
            }
        }
        for (Option option : Option.values()) {
            find(option.key())
                    .ifPresent(typed -> option.parse(typed)
                            .ifPresentOrElse(
                                    value -> options.put(option, value),
                                    () -> reject(option.key(), "must be " + option.expected())));
        }
    }

    private static Matcher entryIn(String line) {
        return ENTRY.matcher(line.replace('\u00a0', ' '));
    }

    private static String keyOf(Matcher entry) {
        return Names.key(entry.group(1)).replace('_', '-');
    }

    private static List<String> linesOf(Path file, Consumer<String> problems) {
        String text = Files.exists(file) ? textOf(file, problems) : "format = " + FORMAT;
        if (text.length() > MAX_CHARS) {
            problems.accept("all after its first 100,000 characters is left out");
        }
        return text.substring(0, Math.min(text.length(), MAX_CHARS)).lines().toList();
    }

    /** Invalid bytes affect only their own lines. */
    private static String textOf(Path from, Consumer<String> problems) {
        try {
            return TextFiles.read(from);
        } catch (InvalidInputException notText) {
            try (InputStream in = Files.newInputStream(from)) {
                return new String(in.readNBytes(MAX_CHARS + 1), StandardCharsets.UTF_8).replace("\0", "");
            } catch (IOException e) {
                problems.accept("the file cannot be read");
                return "";
            }
        }
    }

    /** The number of the save that the user has chosen. Faults in the file are left for the game's own settings to report. */
    public static int slotOf(UserHome home) {
        return Integer.parseInt(new Settings(home.settings(), notice -> {}).get(Option.SLOT));
    }

    public String get(Option option) {
        return options.getOrDefault(option, option.defaultValue());
    }

    public boolean is(Option option, String value) {
        return get(option).equals(value);
    }

    /** A percentage option as a fraction of 1. */
    public float fraction(Option option) {
        return Integer.parseInt(get(option)) / 100f;
    }

    /** Whether it has ever been given a value. */
    public boolean isSet(Option option) {
        return options.containsKey(option);
    }

    public void set(Option option, String value) {
        if (!value.equals(options.put(option, value))) {
            put(Map.of(option.key(), value));
        }
    }

    /** A setting that is not an {@link Option}, such as a binding. */
    public Optional<String> find(String key) {
        return Optional.ofNullable(entries.get(key)).map(StoredValue::value);
    }

    public void put(Map<String, String> values) {
        values.forEach((key, value) -> change(key, old -> value));
        write();
    }

    /** A setting that is a list of words. */
    public Set<String> words(String key) {
        return wordsIn(find(key).orElse(""));
    }

    /** Adds to a list of words, keeping those that another copy of the game has added. */
    public void addWord(String key, String word) {
        Set<String> own = words(key);
        own.add(word);
        change(key, old -> String.join(", ", wordsIn(old + " " + String.join(" ", own))));
        write();
    }

    private static Set<String> wordsIn(String value) {
        Set<String> words = new TreeSet<>(List.of(value.split("[,\\s]+", -1)));
        words.remove("");
        return words;
    }

    private void change(String key, UnaryOperator<String> change) {
        StoredValue old = entries.getOrDefault(key, new StoredValue("", -1));
        entries.put(key, new StoredValue(change.apply(old.value()), old.line()));
        unwritten.put(key, change);
        revision++;
    }

    /** Reports that a setting's value is ignored, and why. */
    public void reject(String key, String why) {
        StoredValue entry = requireNonNull(entries.get(key));
        warn(entry.line(), "\"" + entry.value() + "\" is ignored: " + key + " " + why);
    }

    /** It goes up with each change. */
    public int revision() {
        return revision;
    }

    private void warn(int line, String message) {
        notices.accept(new Notice(
                Notice.Kind.BAD_SETTING,
                Diagnostic.warning("bad-setting", new Place(String.valueOf(file), line + 1), message)));
    }

    private void write() {
        if (file == null) {
            return;
        }
        try {
            Path path = file;
            FileLocks.withLock(path, () -> {
                AtomicFiles.write(
                        path,
                        (String.join("\n", withChanges(linesOf(path, problem -> {}))) + "\n")
                                .getBytes(StandardCharsets.UTF_8));
                return path;
            });
            unwritten.clear();
            failing = false;
        } catch (InvalidInputException e) {
            if (!failing) {
                notices.accept(Notice.of(
                        Notice.Kind.SETTINGS_NOT_SAVED,
                        file,
                        e.diagnostics().get(0).message() + "; settings will last only until the game is closed"));
            }
            failing = true;
        }
    }

    /** Only this copy's changes go into the file as it is now, so those of another copy or a text editor stay. */
    private List<String> withChanges(List<String> stored) {
        List<String> lines = new ArrayList<>(stored);
        unwritten.forEach((key, change) -> {
            for (int line = lines.size() - 1; line >= 0; line--) {
                Matcher entry = entryIn(lines.get(line));
                if (entry.matches() && keyOf(entry).equals(key)) {
                    lines.set(line, key + " = " + change.apply(entry.group(2).strip()));
                    return;
                }
            }
            lines.add(key + " = " + change.apply(""));
        });
        return lines;
    }
}
