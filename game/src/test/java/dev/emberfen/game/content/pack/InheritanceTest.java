package dev.emberfen.game.content.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.Link;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.TestPacks;
import dev.emberfen.game.content.map.GroundType;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.flow.FileWatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests {@code extends}, {@code removes} and {@code like}. */
class InheritanceTest {
    @TempDir
    Path folder;

    private Rules things(String yaml) {
        return TestPacks.rules(folder.resolve("mine"), "things.yaml", yaml);
    }

    private static GroundType ground(Rules rules, String name) {
        return rules.grounds().stream()
                .filter(ground -> ground.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private Path pack(String id, String bases, String things) {
        return TestPacks.write(
                folder.resolve(id + "-folder"),
                "pack.yaml",
                "name: Any\nid: " + id + "\nextends: " + bases + "\n",
                "things.yaml",
                things);
    }

    @Test
    void aPackOfOneFileComesToTheGame() {
        Rules rules = TestPacks.rules(folder.resolve("mine"));

        assertThat(rules.fingerprint()).isEqualTo(TestLevels.RULES.fingerprint());
        assertThat(rules.things().keySet())
                .containsExactlyElementsOf(TestLevels.RULES.things().keySet());
    }

    @Test
    void anInheritedNameIsReplacedInItsPlaceAndTheRestComeAfter() {
        Rules rules = things(
                "skills: {new: {reach: 2, offer: wet}, gust: {reach: 7, offer: wet}}\nthings: {keg: {}, crate: {hearts: 2}}");

        assertThat(rules.skills().keySet()).startsWith("gust").endsWith("new");
        assertThat(rules.skills().get("gust").reach()).isEqualTo(7);
        assertThat(rules.things().keySet())
                .startsWith(TestLevels.RULES.things().keySet().toArray(String[]::new))
                .endsWith("keg");
        assertThat(rules.thing("crate").body()).isNull();
    }

    @Test
    void likeMergesMapsAtEveryDepthAndNullTakesAKeyOut() {
        Rules rules = things("""
                things:
                  jet: {like: fountain, behaviour: {spout: {hit: {water: null, poison: 7}}}}
                  drum: {like: crate, body: {round: [0.5, 0.9], floats: null}, seconds: {wet: 2}}
                """);

        assertThat(rules.thing("jet")
                        .find(Behaviour.Emitter.class)
                        .orElseThrow()
                        .hit())
                .isEqualTo(new Hit(1.5f, new Dose(Elements.POISON, 7)));
        assertThat(rules.thing("drum").body())
                .extracting(Body::shape, Body::mass, Body::pushable, Body::floats)
                .containsExactly(Body.BodyShape.ROUND, 20f, true, false);
        assertThat(rules.thing("drum").seconds()).containsOnlyKeys("burning", "wet");
    }

    @Test
    void aListReplacesUnlessItSaysInheritedAndThenWhatIsNamedTwiceCountsOnce() {
        Rules rules = things("""
                things:
                  bare: {like: crate, senses: [wind]}
                  keen: {like: bramble, traits: [cloaked, inherited, Flammable], senses: [inherited, poison, {element: water, gain: 3}]}
                  keener: {like: keen, expires: {burning: [inherited, remove, inherited, signal]}}
                """);

        assertThat(rules.thing("bare").sensors()).extracting(Sensor::element).containsExactly(Elements.WIND);
        assertThat(rules.thing("keener").traits()).containsExactly("cloaked", "flammable");
        assertThat(rules.thing("keener").sensors())
                .extracting(sensor -> sensor.element().name() + sensor.gain())
                .containsExactly("temperature1", "water3", "wind1", "impact1", "charge1", "poison1");
        assertThat(rules.thing("keener").effects(Trigger.EXPIRES, "burning"))
                .extracting(Effect::kind)
                .containsExactly(Effect.Kind.SPAWN, Effect.Kind.REMOVE, Effect.Kind.SIGNAL);
    }

    @Test
    void aThingThatIsLikeAnotherOfThePackGetsThePacksVersionWhateverTheirOrder() {
        Rules rules = things("things: {keg: {like: crate}, crate: {like: crate, hearts: 4}}");

        assertThat(rules.thing("keg").hearts()).isEqualTo(4);
        assertThat(rules.thing("keg").is(Body::pushable)).isTrue();
    }

    @Test
    void linksGroundsAndDefaultsMerge() {
        Rules rules = things("""
                links: {cold: null}
                ground: {ford: {colour: "112233"}, deep-water: null}
                defaults: {while: {frozen: [inherited, hides]}}
                """);

        assertThat(rules.thing("crate").links())
                .extracting(Link::buff)
                .contains("burning")
                .doesNotContain("frozen");
        assertThat(ground(rules, "ford"))
                .extracting(GroundType::holds, GroundType::colour)
                .containsExactly(Optional.of("water"), OptionalInt.of(0x112233));
        assertThat(ground(rules, "deep-water").holds()).isEmpty();
        assertThat(rules.thing("crate").effects(Trigger.WHILE, "frozen"))
                .extracting(Effect::kind)
                .containsExactly(Effect.Kind.FRICTION, Effect.Kind.STILL, Effect.Kind.HIDES);
    }

    @Test
    void theUsualLinksOfABaseThatGivesNoneAreInherited() {
        TestPacks.write(
                folder.resolve("base"),
                "pack.yaml",
                "name: Base\n",
                "buffs.csv",
                "buff\nburning\nchilly\n",
                "recipes.csv",
                "name,incoming,priority,requires,produces\n",
                "things.yaml",
                "things: {log: {senses: [temperature]}}");

        assertThat(TestPacks.read(pack("top", "base", "links: {cold: chilly}"))
                        .rules()
                        .thing("log")
                        .links())
                .extracting(Link::buff)
                .containsExactly("burning", "chilly");
    }

    @Test
    void laterBasesGoOverEarlierOnesAndASharedBaseIsReadOnce() {
        pack("left", "emberfen", "things: {pot: {like: pot, hearts: 2, precious: true}, left: {}}");
        pack("right", "emberfen", "things: {pot: {like: pot, hearts: 5}}");

        Rules rules = TestPacks.read(pack("both", "[left, right]", "")).rules();

        assertThat(rules.thing("pot"))
                .extracting(ThingType::hearts, ThingType::precious)
                .containsExactly(5, true);
        assertThat(rules.things()).containsKey("left");
        assertThat(rules.folders()).hasSize(4);
    }

    @Test
    void modelsAndThemesComeFromTheNearestPackThatHasThem() throws IOException {
        Path base = pack("base", "emberfen", "things: {idol: {model: idol}}");
        Files.copy(
                Assets.find().models().resolve("pot.yaml"),
                Files.createDirectory(base.resolve("models")).resolve("idol.yaml"));
        Files.copy(
                Assets.find().themes().resolve("fen.yaml"),
                Files.createDirectory(base.resolve("themes")).resolve("bog.yaml"));
        Path top = pack("top", "base", "");
        assertThat(TestPacks.read(top).themes().names()).contains("bog");

        Files.copy(
                Assets.find().models().resolve("oak.yaml"),
                Files.createDirectory(top.resolve("models")).resolve("idol.yaml"));
        ModelLibrary models = TestPacks.read(top).rules().models();
        assertThat(models.get("idol").triangles())
                .isEqualTo(models.get("oak").triangles())
                .isNotEqualTo(models.get("pot").triangles());
    }

    @Test
    void aZippedPackFindsItsBaseBesideTheZip() throws IOException {
        pack("base", "emberfen", "things: {idol: {}}");
        Path zip = Files.write(folder.resolve("top.zip"), PackZip.of(pack("top", "base", "")));

        assertThat(TestPacks.read(zip).rules().things()).containsKey("idol");
    }

    @Test
    void aFeaturesTablesAreInheritedRowByRow() {
        Path mine = TestPacks.write(
                folder.resolve("mine"),
                "pack.yaml",
                "name: Mine\nextends: windfall\n",
                "tiers.csv",
                "tier,points,speed,every,helpful,harmful,random\n1,0,1.01,1,1,0,0\n");
        Path windfall = Assets.find().windfall();

        assertThat(definitions(windfall).changesTo(definitions(mine)))
                .extracting(change -> change.section().key() + " " + change.name())
                .containsExactly("tiers 1");
    }

    private static PackDefinitions definitions(Path pack) {
        return PackDefinitions.read(pack, TestPacks.read(pack).rules().table(), Assets.find(), Features.ALL);
    }

    @Test
    void whatIsRemovedIsLeftOutButMayStillBeAPattern() {
        Rules rules = TestPacks.rules(
                folder.resolve("mine"),
                "pack.yaml",
                "name: Mine\nextends: emberfen\nremoves: [Bloater, frost, boil]\n",
                "things.yaml",
                "things: {puffer: {like: bloater}}");

        assertThat(rules.things()).containsKey("puffer").doesNotContainKey("bloater");
        assertThat(rules.skills()).containsKey("flame").doesNotContainKey("frost");
        assertThat(rules.table().recipes())
                .extracting(Recipe::name)
                .contains("thaw")
                .doesNotContain("boil");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            extends: emberfenn                    | pack.yaml:3 | did you mean "emberfen"
            extends: mine                         | pack.yaml:3 | goes round in a circle: mine, mine
            extends: ../emberfen                  | pack.yaml:3 | neither beside it nor in
            extends: {a: b}                       | pack.yaml:3 | expected a single value
            removes: [crate]                      | pack.yaml:3 | only for a pack that "extends"
            extends: emberfen~removes: [bloatr]   | pack.yaml:4 | did you mean "bloater"
            extends: emberfen~removes: [rubble]   | pack.yaml:4 | "rubble" cannot be removed while line
            """)
    void aBadManifestIsRefusedAtItsLine(String lines, String place, String message) {
        Path mine = TestPacks.write(folder.resolve("mine"), "pack.yaml", "name: Mine\n" + lines.replace('~', '\n'));

        assertThatThrownBy(() -> TestPacks.read(mine))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(place)
                .hasMessageContaining(message);
    }

    @Test
    void aCircleAndADoubledIdNameThePacks() {
        pack("a", "b", "");
        Path b = pack("b", "a", "");
        assertThatThrownBy(() -> TestPacks.read(b)).hasMessageContaining("circle: b, a, b");

        TestPacks.write(folder.resolve("copy"), "pack.yaml", "name: Copy\nid: a\nextends: emberfen\n");
        assertThatThrownBy(() -> TestPacks.read(b))
                .hasMessageContainingAll("two packs have the id \"a\"", "a-folder", "copy");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            things: {keg: {like: keg}}                                          | is like itself
            things: {a: {like: b}, b: {like: a}}                                | goes round in a circle: a, b, a
            things: {keg: {like: crat}}                                         | did you mean "crate"
            things: {crate: {senses: [inherited, poison]}}                      | add "like: crate"
            things: {keg: {like: crate, body: {mass: heavy}}}                   | "heavy" is not a number
            things: {keg: {like: sheep, behaviour: {hunt: {}}}}                 | cannot have both
            elements: {light: {kind: dose, bands: [a, b, c], colour: ffffff}}   | has 2 different bands
            elements: {light: {kind: signed, bands: [a, b], colour: ffffff}}    | has 3 different bands
            elements: {light: {kind: push, bands: [a, b], colour: ffffff}}      | dose, signed
            elements: {light: {kind: dose, bands: [dim, hot], colour: ffffff}}  | already a band of temperature
            elements: {light: {kind: dose, bands: [dim, lit]}}                  | "colour" is missing
            elements: {reach: {kind: dose, bands: [a, b], colour: ffffff}}      | cannot be an element's name
            elements: {water: {bands: [dry, damp]}}                             | not its kind or bands
            elements: {water: null}                                             | cannot be taken out
            ground: {tar: {letter: g, like: dirt}}                              | already stands for grass
            ground: {tar: {letter: tt, like: dirt}}                             | one letter or digit
            ground: {tar: {letter: t, like: durt}}                              | did you mean "dirt"
            ground: {tar: {like: dirt}}                                         | "letter" is missing
            ground: {dirt: {letter: t}}                                         | only for a new ground
            skills: {bolt: {reach: 5, fires: firebolt, offer: wet}}             | needs a thing of its own
            """)
    void aBadEntryIsRefusedInThePacksOwnFile(String line, String message) {
        assertThatThrownBy(() -> things(line))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(Path.of("mine", "things.yaml") + ":2")
                .hasMessageContaining(message);
    }

    @Test
    void aFaultInABaseNamesTheBasesFile() {
        pack("base", "emberfen", "things:\n  idol: {hearts: many}");

        assertThatThrownBy(() -> TestPacks.read(pack("top", "base", "things: {twin: {like: idol}}")))
                .hasMessageContaining(Path.of("base-folder", "things.yaml") + ":3");
    }

    @Test
    void manyThingsLikeOneLargeThingAreRefused() {
        String copies = IntStream.range(0, 900)
                .mapToObj(index -> "  t" + index + ": {like: big}\n")
                .collect(Collectors.joining());

        assertThatThrownBy(() -> things("things:\n  big: {model: [" + "pot, ".repeat(50_000) + "pot]}\n" + copies))
                .hasMessageContaining("400,000 values");
    }

    @Test
    void savingABaseIsNoticedEvenIfItWasMissingAtFirst() throws Exception {
        Path top = pack("top", "base", "");
        BlockingQueue<Path> changed = new LinkedBlockingQueue<>();
        try (FileWatch unused = FileWatch.ofPack(top, List.of(), Assets.find(), changed::addAll)) {
            Path things = pack("base", "emberfen", "").resolve("things.yaml");
            awaitChangeOf(things, changed);
            Files.writeString(things, "format: 1\nthings: {idol: {}}\n");
            awaitChangeOf(things, changed);
        }
    }

    private static void awaitChangeOf(Path file, BlockingQueue<Path> changed) throws InterruptedException {
        for (Path next = null; !file.equals(next); ) {
            next = changed.poll(20, TimeUnit.SECONDS);
            assertThat(next).as("a change of %s", file).isNotNull();
        }
    }
}
