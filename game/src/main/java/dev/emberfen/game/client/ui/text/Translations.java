package dev.emberfen.game.client.ui.text;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.content.look.PackTexts;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The text on the screens in one language, from {@code assets/text/}. A missing translation falls back to English. */
public final class Translations {
    public static final String ENGLISH = "en";

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)}");

    /** One language's file. It is not found by {@link ResourceBundle#getBundle}, which caches and follows Java's locale. */
    private static final class Bundle extends PropertyResourceBundle {
        Bundle(Path file, @Nullable Bundle fallback) throws IOException {
            super(new StringReader(TextFiles.read(file)));
            setParent(fallback);
        }

        Stream<String> ownTexts() {
            return handleKeySet().stream().map(this::getString);
        }
    }

    private final Bundle bundle;
    private final String language;
    private final Path englishFile;
    private final PackTexts pack;
    private final Sentences sentences;

    private Translations(Translations games, PackTexts pack) {
        bundle = games.bundle;
        language = games.language;
        englishFile = games.englishFile;
        sentences = games.sentences;
        this.pack = pack;
    }

    public Translations(Assets assets, String language) {
        this.language = language;
        pack = PackTexts.NONE;
        englishFile = assets.text().resolve(ENGLISH + ".properties");
        sentences = new Sentences(assets.text().resolve(language + Sentences.ENDING));
        Bundle english = read(englishFile, null);
        bundle = language.equals(ENGLISH) ? english : read(assets.text().resolve(language + ".properties"), english);
    }

    private static Bundle read(Path file, @Nullable Bundle fallback) {
        try {
            return new Bundle(file, fallback);
        } catch (IOException | IllegalArgumentException e) {
            throw new InvalidInputException("bad-file", new Place(file.toString(), 0), String.valueOf(e.getMessage()));
        }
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

    /** The same texts, with a pack's names before the game's. */
    public Translations withNames(PackTexts names) {
        return new Translations(this, names);
    }

    public String language() {
        return language;
    }

    public String get(String key) {
        return find(key)
                .orElseThrow(() -> new InvalidInputException(
                        "unknown-name", new Place(englishFile.toString(), 0), "\"" + key + "\" is missing"));
    }

    /** Fills in {@code {0}}, {@code {1}}… Not with MessageFormat, which drops apostrophes and groups digits. */
    public String with(String key, Object... values) {
        return PLACEHOLDER
                .matcher(get(key))
                .replaceAll(
                        found -> Matcher.quoteReplacement(String.valueOf(values[Integer.parseInt(found.group(1))])));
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
        return bundle.containsKey(key) ? Optional.of(bundle.getString(key).strip()) : Optional.empty();
    }

    /** A level's or a chapter's name, on one line, and translated if there is a translation. */
    public String name(String name) {
        String key = PackTexts.keyOf(name);
        return pack.find(language, key)
                .or(() -> find(key))
                .or(() -> pack.find(ENGLISH, key))
                .orElse(name.replaceAll("\\s+", " "));
    }

    /** A finding or an answer that the tools worded in English. One that has no translation stays as it is. */
    public String sentence(String english) {
        return sentences.translate(english);
    }

    /** Every character in this language's own file, to test whether the fonts can draw it. */
    String characters() {
        return bundle.ownTexts().collect(Collectors.joining());
    }
}
