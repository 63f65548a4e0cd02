package dev.emberfen.game.session;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Names;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.TextFiles;
import dev.emberfen.game.platform.AtomicFiles;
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
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The player's settings: {@code name = value} lines, written at each change. A line that makes no sense is reported
 * and passed over, and it stays in the file along with comments and whatever a later version has put there.
 */
public final class Settings {
    private static final Pattern ENTRY =
            Pattern.compile("\\s*+([\\w.-]++)\\s*+[=:]\\s*+(.*?)(?:\\s#.*)?", Pattern.DOTALL);
    private static final int FORMAT = 1;
    private static final int LARGEST = 100_000;

    private record Entry(String value, int line) {}

    private final @Nullable Path file;
    private final Consumer<Notice> notices;
    private final List<String> lines = new ArrayList<>();
    private final Map<String, Entry> entries = new HashMap<>();
    private final Map<Option, String> options = new EnumMap<>(Option.class);
    private int revision;
    private boolean failing;

    /** The usual settings, kept nowhere. */
    public Settings() {
        file = null;
        notices = notice -> {};
    }

    public Settings(Path file, Consumer<Notice> notices) {
        this.file = file;
        this.notices = notices;
        lines.addAll(Files.exists(file) ? start(textOf(file)).lines().toList() : List.of("format = " + FORMAT));
        for (int line = 0; line < lines.size(); line++) {
            Matcher entry = ENTRY.matcher(lines.get(line).replace('\u00a0', ' '));
            if (entry.matches()) {
                entries.put(
                        Names.key(entry.group(1)).replace('_', '-'),
                        new Entry(entry.group(2).strip(), line));
            } else if (!lines.get(line).matches("\\s*([#;].*)?")) {
                complain(line, "this line is not \"name = value\"");
            }
        }
        for (Option option : Option.values()) {
            find(option.key())
                    .ifPresent(typed -> option.understand(typed)
                            .ifPresentOrElse(
                                    value -> options.put(option, value),
                                    () -> reject(option.key(), "must be " + option.expected())));
        }
    }

    private String start(String text) {
        if (text.length() > LARGEST) {
            complain(-1, "all after its first 100,000 characters is left out");
        }
        return text.substring(0, Math.min(text.length(), LARGEST));
    }

    /** Bytes that are no text spoil only their own lines. */
    private String textOf(Path from) {
        try {
            return TextFiles.read(from);
        } catch (InvalidInputException notText) {
            try (InputStream in = Files.newInputStream(from)) {
                return new String(in.readNBytes(LARGEST + 1), StandardCharsets.UTF_8).replace("\0", "");
            } catch (IOException e) {
                complain(-1, "the file cannot be read");
                return "";
            }
        }
    }

    public String get(Option option) {
        return options.getOrDefault(option, option.usual());
    }

    public boolean is(Option option, String value) {
        return get(option).equals(value);
    }

    /** A number, which is a percentage, as a share of 1. */
    public float share(Option option) {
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
        return Optional.ofNullable(entries.get(key)).map(Entry::value);
    }

    public void put(Map<String, String> values) {
        new TreeMap<>(values).forEach((key, value) -> {
            Entry old = entries.get(key);
            if (old == null) {
                lines.add("");
            }
            int line = old == null ? lines.size() - 1 : old.line();
            lines.set(line, key + " = " + value);
            entries.put(key, new Entry(value, line));
        });
        revision++;
        write();
    }

    /** Says that a setting's value is passed over, and why. */
    public void reject(String key, String why) {
        Entry entry = requireNonNull(entries.get(key));
        complain(entry.line(), "\"" + entry.value() + "\" is passed over: " + key + " " + why);
    }

    /** It goes up with each change. */
    public int revision() {
        return revision;
    }

    private void complain(int line, String message) {
        notices.accept(new Notice(
                Notice.Sort.BAD_SETTING,
                Diagnostic.warning("bad-setting", new Place(String.valueOf(file), line + 1), message)));
    }

    private void write() {
        if (file == null) {
            return;
        }
        try {
            AtomicFiles.write(file, (String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8));
            failing = false;
        } catch (InvalidInputException e) {
            if (!failing) {
                notices.accept(Notice.of(
                        Notice.Sort.SETTINGS_NOT_SAVED,
                        file,
                        e.diagnostics().get(0).message() + "; settings will last only until the game is closed"));
            }
            failing = true;
        }
    }
}
