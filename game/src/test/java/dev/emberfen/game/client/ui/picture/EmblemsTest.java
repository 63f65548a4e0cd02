package dev.emberfen.game.client.ui.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.TestPacks;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.content.thing.Rules;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests which icon a skill or a buff gets. */
class EmblemsTest {
    private static final String SQUARE = "<svg viewBox='0 0 10 10'><rect width='5' height='10'/></svg>";

    @TempDir
    Path folder;

    private static List<String> keys(Rules rules) {
        Emblems emblems = new Emblems(rules);
        return rules.skills().values().stream()
                .map(skill -> emblems.of(skill).key())
                .toList();
    }

    @Test
    void theReleasedSkillsKeepTheirIcons() {
        assertThat(keys(TestLevels.RELEASED.rules()))
                .map(key -> key.split(" ", -1)[1])
                .containsExactly("gust", "flame", "flake", "funnel", "comet");
    }

    @Test
    void noSkillGetsAnothersIcon() {
        String skills = IntStream.range(0, 60)
                .mapToObj(i -> "  s" + i + ": "
                        + List.of(
                                        "{reach: 2, hit: {glow: 9, reach: 1}}",
                                        "{reach: 2, hit: {temperature: 9, reach: 1}}",
                                        "{reach: 2, offer: wet}")
                                .get(i % 3)
                        + "\n")
                .collect(Collectors.joining());
        Rules rules = TestPacks.rules(
                folder,
                "things.yaml",
                "elements: {glow: {kind: dose, bands: [dim, lit], colour: 112233}}\nskills:\n" + skills);

        assertThat(keys(rules))
                .hasSize(60 + TestLevels.RULES.skills().size())
                .doesNotHaveDuplicates()
                .startsWith(keys(TestLevels.RULES).toArray(String[]::new));
    }

    @Test
    void aPacksIconIsPaintedWhiteAndAgainWhenItIsEdited() {
        String things = "skills: {mine: {reach: 2, offer: wet, icon: Half.svg}}";
        Rules rules = TestPacks.rules(folder, "things.yaml", things, "icons/half.svg", SQUARE);
        Emblems.Emblem emblem = new Emblems(rules).of(rules.skills().get("mine"));
        ByteBuffer pixels = emblem.painter().apply(2).getImage().getData(0);

        assertThat(List.of(pixels.getInt(0), pixels.get(7) & 0xff)).containsExactly(0xffffffff, 0);
        assertThat(keys(TestPacks.rules(folder, "icons/half.svg", SQUARE.replace('5', '6'))))
                .doesNotContain(emblem.key());
    }

    @Test
    void aBuffThatANewElementOffersIsARuneInItsColour() {
        Rules rules = TestPacks.rules(
                folder,
                "buffs.csv",
                "buff,kind,seconds\ndazzled,state,2\n",
                "things.yaml",
                "elements: {glow: {kind: dose, bands: [dim, lit], colour: 11aa33}}\nlinks: {lit: dazzled}");

        assertThat(new BuffPictures(rules, 0).of(rules.table().buff("dazzled")))
                .singleElement()
                .satisfies(picture -> {
                    assertThat(picture.key()).startsWith("rune");
                    assertThat(picture.colour()).isEqualTo(0x11aa33);
                });
    }

    @Test
    void aDarkColourIsMadePaleEnoughForADarkCard() {
        assertThat(Colours.blue(BuffPictures.legible(0x202040))).isGreaterThan(0.6f);
    }
}
