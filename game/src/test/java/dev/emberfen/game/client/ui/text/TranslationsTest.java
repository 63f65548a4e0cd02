package dev.emberfen.game.client.ui.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.settings.Option;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TranslationsTest {
    private static Properties file(String language) throws IOException {
        Properties words = new Properties();
        words.load(new StringReader(Files.readString(Assets.find().text().resolve(language + ".properties"))));
        return words;
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void everyCharacterIsDrawn(String language) {
        Typefaces typefaces = new Typefaces();
        String characters = new Translations(Assets.find(), language).characters();
        if (!(OS.LINUX.isCurrentOs() && "true".equals(System.getenv("CI")))) {
            Assumptions.assumeTrue(
                    language.equals("en") || typefaces.canDraw("\u4e2d"),
                    "no Chinese font is installed; .ci/run installs fonts-noto-cjk");
        }
        FontRenderContext context = new FontRenderContext(null, true, true);
        // English names Chinese in Chinese, and hides that choice where it cannot be drawn.
        characters
                .replace(language.equals("en") ? "\u7b80\u4f53\u4e2d\u6587" : "\0", "")
                .chars()
                .distinct()
                .filter(character -> !Character.isWhitespace(character))
                .forEach(character -> {
                    Font font = typefaces.of(character).deriveFont(20f);
                    GlyphVector glyph = font.createGlyphVector(context, Character.toString(character));
                    assertThat(glyph.getGlyphCode(0)).as("U+%04X", character).isNotEqualTo(font.getMissingGlyphCode());
                    assertThat(glyph.getVisualBounds().getWidth())
                            .as("U+%04X", character)
                            .isBetween(0.5, 30.0);
                });
    }

    @Test
    void aMissingTranslationFallsBackToEnglishAndValuesAreFilledInAsTheyAre(@TempDir Path folder) throws IOException {
        Assets assets = new Assets(folder);
        Files.createDirectory(assets.text());
        Files.writeString(assets.text().resolve("en.properties"), "play = Play\nscore = {1}'s score: {0}  \n");
        Files.writeString(assets.text().resolve("zh.properties"), "\ufeffplay = \u73a9\n");
        Translations texts = new Translations(assets, "zh");
        assertThat(texts.get("play")).isEqualTo("\u73a9");
        assertThat(texts.characters()).isEqualTo("\u73a9");
        assertThat(texts.with("score", 12000, "$1")).isEqualTo("$1's score: 12000");
        assertThat(texts.find("quit")).isEmpty();
        assertThatThrownBy(() -> texts.get("quit")).hasMessageEndingWith("en.properties: error: \"quit\" is missing");
    }

    @Test
    void withNoFontForChineseThatIsKnownAndEnglishSaysWhatToInstall() {
        Typefaces bare = new Typefaces(List::of);
        assertThat(bare.canDraw(new Translations(Assets.find(), "zh").characters()))
                .isFalse();
        String advice = new Translations(Assets.find(), "en").get("no-chinese-font");
        assertThat(advice).contains("fonts-noto-cjk");
        assertThat(bare.canDraw(advice)).isTrue();
    }

    @Test
    void chineseHasEveryTextAndEveryNameInTheCampaign() throws IOException {
        assertThat(file("zh").stringPropertyNames())
                .containsAll(file("en").stringPropertyNames().stream()
                        .filter(key -> !key.matches("input\\..*|credits.works"))
                        .toList());
        Translations texts = new Translations(Assets.find(), "zh");
        Campaign campaign = Campaign.of(TestLevels.PACK, new Findings());
        assertThat(Stream.concat(
                        campaign.all().stream().map(Level::name),
                        campaign.chapters().stream().map(Campaign.LoadedChapter::name)))
                .noneMatch(name -> texts.name(name).equals(name));
    }

    @Test
    void englishHasATextForEveryOptionControlAndNotice() throws IOException {
        assertThat(file("en").stringPropertyNames())
                .containsAll(Stream.of(Option.values())
                        .map(option -> "option." + option.key())
                        .toList())
                .containsAll(Stream.of(Control.values()).map(Control::key).toList())
                .containsAll(Stream.of(Notice.Kind.values())
                        .map(sort -> "notice." + Names.key(sort.name()).replace('_', '-'))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "LANG, zh_CN.UTF-8, en, zh",
        "LANGUAGE, zh_CN:en, en, zh",
        "LANG, de_DE.UTF-8, de, en",
        "PATH, /bin, zh, zh",
        "LC_ALL, en_GB, zh, en"
    })
    void itFollowsTheSystemsLanguage(String variable, String value, String java, String expected) {
        assertThat(Translations.ofSystem(Map.of(variable, value), Locale.forLanguageTag(java)))
                .isEqualTo(expected);
    }
}
