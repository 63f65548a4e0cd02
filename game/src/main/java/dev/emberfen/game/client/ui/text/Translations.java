package dev.emberfen.game.client.ui.text;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Names;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.TextFiles;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words on the screens, from {@code assets/text/}. What a language lacks is in English. */
public final class Translations {
    public static final String ENGLISH = "en";

    private static final Pattern BLANK = Pattern.compile("\\{(\\d)}");

    private final Properties english;
    private final Properties own;
    private final String language;
    private final Path file;

    public Translations(Assets assets, String language) {
        this.language = language;
        file = assets.text().resolve(ENGLISH + ".properties");
        english = read(file);
        own = read(assets.text().resolve(language + ".properties"));
    }

    private static Properties read(Path from) {
        Properties words = new Properties();
        try {
            words.load(new StringReader(TextFiles.read(from)));
        } catch (IOException | IllegalArgumentException e) {
            throw new InvalidInputException("bad-file", new Place(from.toString(), 0), String.valueOf(e.getMessage()));
        }
        return words;
    }

    /** Java knows a Unix language only if its locale is installed, so the environment is asked first. */
    public static String ofSystem(Map<String, String> environment, Locale locale) {
        String asked = Stream.of("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isBlank())
                .findFirst()
                .orElse(locale.getLanguage());
        return asked.startsWith("zh") ? "zh" : ENGLISH;
    }

    public String language() {
        return language;
    }

    public String get(String key) {
        return find(key)
                .orElseThrow(() -> new InvalidInputException(
                        "unknown-name", new Place(file.toString(), 0), "\"" + key + "\" is missing"));
    }

    /** With each {@code {0}}, {@code {1}}… filled in. */
    public String with(String key, Object... values) {
        return BLANK.matcher(get(key))
                .replaceAll(
                        blank -> Matcher.quoteReplacement(String.valueOf(values[Integer.parseInt(blank.group(1))])));
    }

    /** In the language that the settings ask for; or in English, if that one cannot be drawn here. */
    public static Translations chosen(Settings settings, Assets assets, Typefaces typefaces) {
        Translations texts = new Translations(assets, asked(settings));
        return texts.language.equals(ENGLISH) || typefaces.canDraw(texts.characters())
                ? texts
                : new Translations(assets, ENGLISH);
    }

    public static String asked(Settings settings) {
        return settings.is(Option.LANGUAGE, "auto")
                ? ofSystem(System.getenv(), Locale.getDefault())
                : settings.get(Option.LANGUAGE);
    }

    public Optional<String> find(String key) {
        return Optional.ofNullable(own.getProperty(key, english.getProperty(key)))
                .map(String::strip);
    }

    /** A level's or a chapter's name, on one line, and translated if there is a translation. */
    public String name(String name) {
        return find("name." + Names.key(name).replaceAll("[^\\p{L}\\p{N}]+", "-"))
                .orElse(name.replaceAll("\\s+", " "));
    }

    /** Every character that it can put on a screen. */
    String characters() {
        return own.values().stream().map(Object::toString).collect(Collectors.joining());
    }
}
