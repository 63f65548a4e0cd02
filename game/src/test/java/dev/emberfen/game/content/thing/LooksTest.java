package dev.emberfen.game.content.thing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.TestPacks;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.content.check.PackCheck;
import dev.emberfen.game.content.look.Gradient;
import dev.emberfen.game.content.look.IconFile;
import dev.emberfen.game.content.look.ParticleSpec;
import dev.emberfen.game.content.pack.PackDefinitions;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests {@code looks.yaml}, and what a pack's looks, icons and texts come to. */
class LooksTest {
    private static final String GLOW =
            "elements: {glow: {kind: signed, bands: [dark, dim, lit], colour: [102030, a0b0c0]}}\n";
    private static final String BUFFS = "buff,kind,seconds\ndazzled,state,2\nblinded,state,2\nblink,instant,\n";
    private static final String ICON = "<svg viewBox='0 0 10 10'><rect width='5' height='10'/></svg>";

    @TempDir
    Path folder;

    private Rules rules(String... files) {
        return TestPacks.rules(folder.resolve("mine"), files);
    }

    private List<String> check(String... files) {
        Findings findings = new Findings();
        new PackCheck(Assets.find(), Features.ALL, findings).folder(TestPacks.write(folder.resolve("mine"), files));
        return findings.byPlace().stream()
                .map(found -> Path.of(found.place().file()).getFileName() + ":"
                        + found.place().line() + " " + found.code())
                .toList();
    }

    @Test
    void aLookReplacesTheInheritedOneOfItsNameOrStartsFromIt() {
        Rules rules = rules("looks.yaml", """
                looks:
                  flames: {like: flames, rim: null, gains: [inherited, {shape: ring}]}
                  ice: {colour: 010203}
                  witchfire: {like: flames, colour: 00ff00, flames: {colour: [own, dark]}}
                """);

        assertThat(rules.shows().get("burning").rim()).isNull();
        assertThat(rules.shows().get("burning").gains())
                .extracting(ParticleSpec::form)
                .containsExactly(ParticleSpec.Form.SPARK, ParticleSpec.Form.RING);
        assertThat(rules.shows().get("frozen").coat()).isEqualTo(Look.Coat.NONE);
        assertThat(rules.looks().named().get("witchfire").flames())
                .extracting(Look.Flames::colour, Look.Flames::glow)
                .containsExactly(new Gradient(0x00ff00, 0x00a600), 0xff8a2b);
    }

    @Test
    void looksIconsAndNamesAreInherited() {
        TestPacks.write(
                folder.resolve("base"),
                "pack.yaml",
                "name: Base\nid: base\nextends: emberfen\n",
                "looks.yaml",
                "looks: {gleam: {colour: 010203, icon: half}}",
                "icons/half.svg",
                ICON,
                "text/zh.properties",
                "name.one=一\nname.two=二\n");
        Rules rules = rules(
                "pack.yaml",
                "name: Mine\nextends: base\n",
                "things.yaml",
                "shows: {wet: gleam}",
                "text/zh.properties",
                "\ufeffName.Two = 贰\r\nname.meadow=草\r\n");
        Translations chinese = new Translations(Assets.find(), "zh").withNames(rules.texts());

        assertThat(rules.shows().get("wet").icon()).extracting(IconFile::name).isEqualTo("half");
        assertThat(Stream.of("One", "Two", "Meadow", "Fen", "Other").map(chinese::name))
                .containsExactly("一", "贰", "草", "沼泽", "Other");
        assertThat(new Translations(Assets.find(), "en")
                        .withNames(rules.texts())
                        .name("One"))
                .isEqualTo("One");
    }

    @Test
    void anElementWithOnlyColoursGivesThemToItsBandsBuffsAndSkills() {
        Rules rules = rules(
                "buffs.csv",
                BUFFS,
                "things.yaml",
                GLOW
                        + "links: {lit: dazzled, dark: blinded}\nskills: {dusk: {cone: {glow: -50, temperature: 9, reach: 2, spread: 9}}, daze: {reach: 2, offer: dazzled}}");

        assertThat(rules.shows().get("dazzled").colour()).isEqualTo(0xa0b0c0);
        assertThat(rules.shows().get("blinded").colour()).isEqualTo(0x102030);
        assertThat(rules.looks().of(rules.skills().get("dusk")).look().spray())
                .anyMatch(particle -> particle.colour().to() == 0x102030);
        assertThat(rules.looks().of(rules.skills().get("daze")).look())
                .isEqualTo(rules.shows().get("dazzled"));
        assertThat(rules.shows()).doesNotContainKey("gusted");
    }

    @Test
    void aColourUnderShowsTintsAndAnInstantAlwaysShowsSomething() {
        Rules rules = rules(
                "buffs.csv",
                BUFFS,
                "looks.yaml",
                "looks: {bare: {colour: 010203}}",
                "things.yaml",
                "shows: {dazzled: f0b400, blinded: bare, blink: bare}");

        assertThat(rules.shows().get("dazzled").tint())
                .extracting(Look.Wash::colour)
                .isEqualTo(0xf0b400);
        assertThat(rules.shows().get("blinded").gains()).isEmpty();
        assertThat(rules.shows().get("blink").gains()).isNotEmpty();
    }

    @Test
    void aMixIsDrawnAsItsMostStrikingElement() {
        List<Dose> doses = List.of(
                new Dose(Elements.IMPACT, 3),
                new Dose(Elements.TEMPERATURE, 1),
                new Dose(Elements.TEMPERATURE, -1),
                new Dose(Elements.POISON, 1),
                new Dose(Elements.WATER, 1),
                new Dose(Elements.WIND, 1),
                new Dose(Elements.IMPACT, 2));

        assertThat(IntStream.range(0, doses.size()).mapToObj(from -> {
                    List<Dose> mix = new ArrayList<>(doses.subList(from, doses.size()));
                    Collections.reverse(mix);
                    return TestLevels.RULES
                            .elements()
                            .dominant(mix)
                            .band()
                            .band()
                            .name();
                }))
                .containsExactly("blast", "hot", "cold", "poisoned", "soaked", "windy", "blow");
    }

    @Test
    void whatIsOnlySeenLeavesTheFingerprintAlone() {
        Rules rules = rules(
                "looks.yaml",
                "looks: {flames: {colour: 010203}}",
                "text/zh.properties",
                "name.a=b",
                "things.yaml",
                """
                elements: {water: {colour: 010203, look: flames, rank: 3}}
                shows: {wet: 010203}
                ground: {ford: {colour: 010203}, grass: {colour: 010203}}
                skills: {flame: {reach: 1.2, hit: {temperature: 100, reach: 0.6}, icon: drop}}
                """);

        assertThat(rules.fingerprint()).isEqualTo(TestLevels.RULES.fingerprint());
    }

    @Test
    void diffListsAChangedLook() {
        Path mine = TestPacks.write(folder.resolve("mine"), "looks.yaml", "looks: {ice: {like: ice, flash: 0.1}}");
        Function<Path, PackDefinitions> read =
                pack -> PackDefinitions.read(pack, TestLevels.RULES.table(), Assets.find(), Features.ALL);

        assertThat(read.apply(Assets.find().campaign()).changesTo(read.apply(mine)))
                .singleElement()
                .extracting(
                        change -> change.section().key(),
                        PackDefinitions.DefinitionChange::name,
                        PackDefinitions.DefinitionChange::edits)
                .containsExactly("looks", "ice", List.of(new PackDefinitions.ValueChange("flash", "0.18", "0.1")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{rim: own} | needs a \"colour\"",
                "{colour: red} | not a colour",
                "{like: flame} | did you mean \"flames\"",
                "{like: mine} | inherits no look",
                "{like: ice, glow: 1} | key \"glow\"",
                "{like: ice, icon: flak} | did you mean \"flake\"",
                "{like: ice, arcs: 7} | from 0 to 6",
                "{like: ice, light: 9} | from 0 to 3",
                "{like: ice, particles: {count: 2}} | \"shape\" is missing",
                "{like: ice, gains: {shape: ring, count: 61}} | to 60",
                "{like: ice, spray: {shape: ring, height: 1}} | only for particles",
                "{like: ice, gains: [a, a, a, a, a, a, a, a, a]} | at most 8"
            })
    void aFaultNamesItsLine(String look, String message) {
        assertThatThrownBy(() -> rules("looks.yaml", "looks:\n  mine: " + look))
                .hasMessageContaining("looks.yaml:3:")
                .hasMessageContaining(message);
    }

    @Test
    void anUnknownLookIsAnErrorWhereItIsNamed() {
        assertThat(check("things.yaml", "shows: {wet: drip}\nelements: {water: {look: splosh}}"))
                .containsExactly("things.yaml:2 unknown-name", "things.yaml:3 unknown-name");
    }

    @Test
    void checkFindsWhatNothingUsesAndABadIconAmongThose() {
        assertThat(check(
                        "looks.yaml",
                        "looks:\n  base: {colour: 010203, icon: used}\n  shown: {like: base}\n  idle: {like: base}\n  heat: {like: heat}",
                        "things.yaml",
                        "shows: {wet: shown}",
                        "icons/used.svg",
                        ICON,
                        "icons/idle.svg",
                        ICON,
                        "icons/bad.svg",
                        "<svg",
                        "text/zh.properties",
                        "name.a=b\nresume=c\nname.the long fuse=d"))
                .containsExactlyInAnyOrder(
                        "bad.svg:0 unused-look",
                        "bad.svg:1 bad-file",
                        "idle.svg:0 unused-look",
                        "looks.yaml:5 unused-look",
                        "zh.properties:2 ignored-text",
                        "zh.properties:3 ignored-text");
    }
}
