package dev.emberfen.game.content.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.SoundPack;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.TestRecordings;
import dev.emberfen.game.content.check.PackCheck;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackSoundsTest {
    private static final String SHOT = "{loudness: -30, layers: {noise: 1}}";
    private static final String LOOP = "{loudness: -30, loop: 2, layers: {noise: 1, held: true}}";

    @TempDir
    Path folder;

    private SoundPack pack;

    @BeforeEach
    void makePack() throws IOException {
        pack = SoundPack.in(folder.resolve("glow"));
    }

    private List<String> check() {
        Findings findings = new Findings();
        new PackCheck(Assets.find(), Features.ALL, findings).folder(pack.folder());
        return findings.byPlace().stream()
                .filter(found -> found.severity() == Diagnostic.Severity.ERROR
                        || found.code().equals("unused-sound"))
                .map(found -> Path.of(found.place().file()).getFileName() + ":"
                        + found.place().line() + " " + found.message())
                .toList();
    }

    private void assertRefused(String finding) {
        assertThat(check()).singleElement().asString().startsWith(finding);
        assertThatThrownBy(pack::open).hasMessageContaining(finding.substring(finding.indexOf(' ') + 1));
    }

    @Test
    void theNearestPackGivesEachName() throws IOException {
        pack.withSounds("sounds: {blast: " + SHOT + ", ping: " + SHOT + "}\nelements: {lit: {cast: ping, hit: ping}}");
        SoundPack child = new SoundPack(folder.resolve("child"))
                .with("pack.yaml", "format: 1\nid: child\nname: Child\nextends: glow\n")
                .withSounds("elements: {lit: {hit: knock}}\nlooks: {ice: {ends: null}}")
                .withRecording("Ping.OGG");
        Sounds sounds = child.sounds();
        assertThat(sounds.common().get("blast").loudness()).isEqualTo(-30);
        assertThat(sounds.of(sounds.band("lit").cast())).containsInstanceOf(RecordedPatch.class);
        assertThat(sounds.band("lit").hit().name()).isEqualTo("knock");
        assertThat(sounds.look("ice").ends()).isEmpty();
        assertThat(sounds.look("ice").starts()).isPresent();
        assertThat(PackSounds.read(Assets.find(), TestLevels.RULES)
                        .common()
                        .get("blast")
                        .loudness())
                .isEqualTo(-17);
    }

    @Test
    void aRecordingIsAsLoudAsWhatItReplacesUnlessItSays() throws IOException {
        Sounds sounds = pack.withRecording("step-grass.wav")
                .withRecording("burning.ogg")
                .withRecording("take 2.wav")
                .withSounds("sounds: {win: {file: Take 2.wav, loudness: -15}}")
                .sounds();
        assertThat(sounds.effects())
                .filteredOn(RecordedPatch.class::isInstance)
                .extracting(patch -> patch.name() + " " + patch.loudness())
                .containsExactlyInAnyOrder("step-grass -38.0", "burning/loop -32.0", "win -15.0");
        assertThat(check()).isEmpty();
    }

    @Test
    void aPacksFamilyGoesBeforeTheGamesAndAddsToOneOfItsName() throws IOException {
        Sounds sounds = pack.withSounds("families:\n  tin: {models: crate, sounds: {bump: " + SHOT + "}}\n"
                        + "  clay: {sounds: {bump: " + SHOT + "}}")
                .sounds();
        Map<String, ThingType> things = TestLevels.RULES.things();
        assertThat(sounds.of(SoundTrigger.BUMP.sound(), "crate", things.get("crate"))
                        .orElseThrow()
                        .name())
                .isEqualTo("tin/bump");
        assertThat(sounds.of(SoundTrigger.BREAK.sound(), "crate", things.get("crate"))
                        .orElseThrow()
                        .name())
                .isEqualTo("wood/break");
        assertThat(sounds.of(SoundTrigger.BUMP.sound(), "pot", things.get("pot"))
                        .orElseThrow()
                        .loudness())
                .isEqualTo(-30);
        assertThat(sounds.of(SoundTrigger.BREAK.sound(), "pot", things.get("pot"))
                        .orElseThrow()
                        .name())
                .isEqualTo("clay/break");
    }

    @Test
    void aThemeKeepsWhatItDoesNotGive() throws IOException {
        Sounds sounds = pack.withRecording("rain.ogg")
                .withSounds("themes: {moor: {beds: {rain: {file: rain.ogg}}}, fen: {calls: {}}}")
                .sounds();
        Sounds games = Sounds.read(Assets.find().sounds(), Features.ALL);
        assertThat(sounds.theme("moor").beds())
                .singleElement()
                .isInstanceOf(RecordedPatch.class)
                .matches(SoundPatch::loops);
        assertThat(sounds.theme("moor").music()).isEqualTo(games.theme("meadow").music());
        assertThat(sounds.theme("fen").calls()).isEmpty();
        assertThat(sounds.theme("fen").beds()).isEqualTo(games.theme("fen").beds());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gains: {wet: [{sound: blats}]}   | unknown sound "blats"; did you mean "blast"?
            gains: {wet: [{sound: burning}]} | "burning" is played once here
            while: {wet: [{sound: blast}]}   | "blast" is looped here
            """)
    void anEffectMustNameASoundOfItsKind(String effects, String message) throws IOException {
        pack.withThing("own: {like: crate, " + effects + "}");
        assertRefused("things.yaml:" + SoundPack.THING_LINE + " " + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            elements: {lit: {live: fizz}}                         | unknown sound "fizz"
            looks: {ice: {held: thaw}}                            | "thaw" is looped here
            sounds: {burning: {loudness: -30, layers: {tone: 1}}} | "loop" is missing
            sounds: {ping: {file: ../pack.yaml}}                  | unknown .ogg or .wav file in this folder "../pack.yaml"
            sounds: {ping: {loudness: -30, layers: {tone: 1, decay: 6, scatter: {count: 400, over: 1}}}} | its notes come to 4803 seconds
            """)
    void faultsOfASoundsFileHaveItsLine(String yaml, String message) throws IOException {
        pack.withSounds(yaml);
        assertRefused("own.yaml:2 " + message);
    }

    @Test
    void aBadRecordingStopsOnlyAPackThatPlaysIt() throws IOException {
        pack.with("sounds/spare.ogg", "not a sound");
        assertThat(check()).singleElement().asString().startsWith("spare.ogg:0 this is no Ogg Vorbis");
        pack.open();
        pack.withThing("own: {like: crate, while: {wet: [{sound: spare}]}}");
        assertRefused("spare.ogg:0 this is no Ogg Vorbis");
    }

    @Test
    void twoSoundsOfOneNameAreAnError() throws IOException {
        pack.withRecording("ping.wav").withSounds("sounds: {ping: " + SHOT + "}");
        assertRefused("ping.wav:0 the sound \"ping\" is already given at ");
    }

    @Test
    void allRecordingsTogetherAreLimited() throws IOException {
        for (String name : List.of("blast", "bump", "cast", "drop", "fall")) {
            pack.with("sounds/" + name + ".wav", TestRecordings.wav(60));
        }
        pack.open();
        pack.withRecording("win.wav");
        assertThatThrownBy(pack::open).hasMessageContaining("the pack's recordings last for more than 300 seconds");
    }

    @Test
    void allSynthesisTogetherIsLimited() throws IOException {
        pack.withSounds(IntStream.range(0, 100)
                .mapToObj(n -> "  s" + n + ": " + LOOP.replace("loop: 2", "loop: 20") + "\n")
                .collect(Collectors.joining("", "sounds:\n", "")));
        assertThat(check()).singleElement().asString().contains("the sounds come to more than 1,500 seconds");
    }

    @Test
    void checkWarnsOfWhatIsNeverHeard() throws IOException {
        pack.withRecording("blats.wav")
                .withRecording("ping.ogg")
                .withRecording("bump.ogg")
                .withSounds("""
                sounds:
                  hum: %s
                  spare: %s
                elements:
                  lit: {live: hum}
                  glow: {hit: blast}
                looks: {flame: {ends: blast}}
                families: {tin: {models: crat}, tan: {}}
                themes: {moor: {}, fen: {}}
                """.formatted(LOOP, SHOT));
        pack.withThing("own: {like: crate, gains: {wet: [{sound: Ping}]}}");
        List<String> expected = List.of(
                "blats.wav:0 nothing plays the sound \"blats\"; did you mean \"blast\"?",
                "own.yaml:4 nothing plays the sound \"spare\"",
                "own.yaml:7 these sounds are never heard: unknown band \"glow\"",
                "own.yaml:8 these sounds are never heard: unknown look \"flame\"",
                "own.yaml:9 these sounds are never heard: unknown model \"crat\"",
                "own.yaml:9 no thing is of the family \"tan\"",
                "own.yaml:10 these sounds are never heard: unknown theme \"moor\"");
        assertThat(check())
                .zipSatisfy(expected, (found, start) -> assertThat(found).startsWith(start));
        pack = new SoundPack(folder.resolve("child"))
                .with("pack.yaml", "format: 1\nid: child\nname: Child\nextends: glow\n");
        assertThat(check()).as("of a pack that only inherits them").isEmpty();
    }

    @Test
    void theGameUsesEachOfItsOwnSoundsAndGivesEachBandSome() {
        Sounds sounds = Sounds.read(Assets.find().sounds(), Features.ALL);
        assertThat(sounds.effects())
                .containsExactlyElementsOf(
                        sounds.byName().flatMap(each -> each.values().stream()).toList());
        assertThat(TestLevels.RULES.elements().bands())
                .extracting(each -> each.band().name())
                .containsExactlyInAnyOrderElementsOf(sounds.bands().keySet());
    }
}
