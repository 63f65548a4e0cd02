package dev.emberfen.product.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.client.ui.text.Sentences;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the Chinese findings and answers to the English that the source has today. */
class ChineseFindingsTest {
    private static final Path FILE = Project.ASSETS.text().resolve("zh" + Sentences.ENDING);
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d}");
    /** Whose words the window shows. */
    private static final Pattern SHOWN = Pattern.compile(
            ".*/main/.*/(elements/(core/text|core/Findings|core/Place|rules)"
                    + "|game/(content|feature|workshop|solver/(verify|bot|design)|session/timeline|sim/effect/Runaway|platform/AtomicFiles))(?!.*/view/).*\\.java");

    private static final Map<String, String> TRANSLATIONS = new LinkedHashMap<>();

    private final Sentences sentences = new Sentences(FILE);

    @BeforeAll
    static void read() throws IOException {
        Files.readAllLines(FILE).stream()
                .takeWhile(line -> !line.startsWith("# Parts"))
                .map(line -> line.split("\t", -1))
                .filter(pair -> pair.length == 2)
                .forEach(pair -> TRANSLATIONS.put(pair[0], pair[1]));
    }

    @Test
    void everySentenceInTheSourceHasItsLineAndNoLineIsStale() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : List.of("engine-elements", "game")) {
            try (Stream<Path> files = Files.walk(Project.ROOT.resolve(module).resolve("src"))) {
                files.filter(file -> SHOWN.matcher("/"
                                        + Project.ROOT
                                                .relativize(file)
                                                .toString()
                                                .replace('\\', '/'))
                                .matches())
                        .forEach(sources::add);
            }
        }
        Set<String> english = SourceSentences.in(sources);

        assertThat(english.stream().filter(sentence -> !TRANSLATIONS.containsKey(sentence)))
                .as("missing from " + FILE)
                .isEmpty();
        assertThat(TRANSLATIONS.keySet().stream().filter(sentence -> !english.contains(sentence)))
                .as("no longer in the source")
                .isEmpty();
    }

    @Test
    void eachSentenceGetsItsOwnTranslationWithAllItsValues() {
        UnaryOperator<String> filled = template -> PLACEHOLDER
                .matcher(template)
                .replaceAll(place -> "値" + place.group().charAt(1));
        Function<String, Set<String>> placeholders = template -> PLACEHOLDER
                .matcher(template)
                .results()
                .map(found -> found.group())
                .collect(Collectors.toSet());

        assertThat(TRANSLATIONS.entrySet())
                .filteredOn(each -> !each.getValue().isEmpty())
                .allSatisfy(each -> {
                    assertThat(placeholders.apply(each.getValue())).isEqualTo(placeholders.apply(each.getKey()));
                    assertThat(sentences.translate(filled.apply(each.getKey())))
                            .isEqualTo(filled.apply(each.getValue()));
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            column "requires": unknown buff "wall"; did you mean "wet"?          | “requires”列：未知的状态“wall”；是不是想写“wet”？
            the plate at 3,4: nothing is on it; likewise 2 more                  | 3,4 处的 plate：上面没有东西；另有 2 个也是如此
            the campfire at 1,2 is 3.0 tiles away, and reaches 1.2               | 1,2 处的 campfire 在 3.0 格之外，而范围只有 1.2
            "walk 4,0" cannot be done: there is no safe way from 0,0 to 4,0      | “walk 4,0”做不到：从 0,0 到 4,0 没有安全的路
            the recipe "boil" (line 2) would take the offer, as it holds wet     | 配方“boil”（第 2 行）会接走这次施加，因为它持有 wet
            no line has this                                                     | no line has this
            """)
    void sentencesWithinSentencesAreTranslatedAndNamesAreNot(String english, String chinese) {
        assertThat(sentences.translate(english)).isEqualTo(chinese);
    }
}
