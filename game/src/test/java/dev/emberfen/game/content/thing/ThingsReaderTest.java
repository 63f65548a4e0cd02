package dev.emberfen.game.content.thing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.Link;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.yaml.PackLayer;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThingsReaderTest {
    @TempDir
    Path folder;

    private Rules read(String yaml) throws IOException {
        Files.writeString(folder.resolve("things.yaml"), yaml);
        return ThingsReader.read(
                List.of(PackLayer.alone(folder)),
                TestLevels.RULES.table(),
                Assets.find(),
                TestLevels.RULES.models(),
                Features.ALL,
                new Findings());
    }

    @Test
    void aPastedMarkdownCodeFenceIsReported() {
        assertThatThrownBy(() -> read("```yaml\nformat: 1\nthings: {rock: {}}\n```\n"))
                .hasMessageContainingAll("things.yaml:1: error:", "delete any ``` lines");
    }

    @Test
    void aThingReplacesTheDefaultsUnlessItAsksForThem() throws IOException {
        Rules rules = read("""
                format: 1
                defaults:
                  gains: {struck: [{damage: 1}]}
                things:
                  plain: {senses: [impact]}
                  own: {gains: {struck: [remove]}}
                  both: {gains: {struck: [default, remove]}, senses: [{element: impact, link: false}]}
                """);
        Effect damage = new Effect.Damage(1);
        Effect remove = new Effect.Remove(List.of(), false);
        assertThat(rules.thing("plain").effects(Trigger.GAINS, "struck")).containsExactly(damage);
        assertThat(rules.thing("own").effects(Trigger.GAINS, "struck")).containsExactly(remove);
        assertThat(rules.thing("both").effects(Trigger.GAINS, "struck")).containsExactly(damage, remove);
        assertThat(rules.thing("plain").links()).extracting(Link::buff).containsExactly("struck");
        assertThat(rules.thing("both").links()).isEmpty();
    }

    @Test
    void anErrorInAWholeThingIsReportedAtItsName() {
        String emits = "{emit: {temperature: 1, poison: 1, water: 1, reach: 1}},".repeat(11);
        assertThatThrownBy(() -> read("""
        format: 1
        things:
          ghost: {behaviour: graze}
          fog: {behaviour: drift, body: {box: 1}}
          sun: {while: {wet: [%s]}}
          star: {while: {wet: [%s], steam: [%s]}}
          log: {}
          Log: {}
        """.formatted(
                                emits,
                                emits.substring(0, emits.length() / 11 * 6),
                                emits.substring(0, emits.length() / 11 * 6))))
                .hasMessage(Stream.of(
                                "3: error: a thing that walks needs a round body with no mass, as in \"body: {round: [0.56, 1]}\"",
                                "4: error: a thing that drifts has no body",
                                "5: error: a list may have at most 32 effects",
                                "6: error: a thing may have at most 32 emissions, counting the defaults",
                                "8: error: \"log\" is defined twice")
                        .map(fault -> folder.resolve("things.yaml") + ":" + fault)
                        .collect(Collectors.joining("\n")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            model: crat                          | unknown model "crat"; did you mean "crate"?
            traits: [wet]                        | "wet" is a state, but here a trait is needed
            senses: [temprature]                 | unknown element "temprature"; did you mean "temperature"?
            seconds: {burning: soon}             | "soon" is not a number
            while: {burning: [remove]}           | "remove" happens once, so it belongs under gains, expires, loses or feels
            gains: {burning: [still]}            | "still" lasts, so it belongs under "while"
            gains: {burning: [spawn]}            | "spawn" needs a value: write {spawn: ...}
            gains: {burning: [{spawn: lgo}]}     | unknown thing "lgo"; did you mean "log"?
            while: {wet: [{emit: {water: 5, reach: -1}}]} | -1 is out of range: it must be from 0 to 32
            while: {wet: [{emit: {water: 5}}]}   | "reach" is missing
            feels: {blast: [remove]}             | to feel "blast", add impact to "senses"
            body: {box: 0.5, pushable: true}     | a body that is pushed, is carried, floats or hits needs a mass
            body: {box: 0.5, round: 0.5}         | a body needs exactly one of box, round, ball, fence, stairs and deck
            behaviour: {graze: {}, drift: {}}    | a thing moves in one way, so it cannot have both "graze" and "drift"
            body: {box: 2}                       | a body may be at most 1 tile wide; write [width, height] for a tall one
            body: {stairs: false}                | write "stairs: true", or choose another shape
            body: {fence: 0.2, mass: 3}          | fences, stairs, decks and opaque bodies never move, so they have no mass
            senses: [water, water]               | water is sensed twice
            feels: {warm: [remove]}              | unknown band "warm"; expected one of: cold, hot, poisoned, soaked, windy, tap, blow, blast
            gains: {wet: [remvoe]}               | unknown effect "remvoe"; did you mean "remove"?
            gains: {wet: [{offer: wet, damage: 1}]} | write each effect by itself, as in [{spawn: scorch}, remove]
            while: {wet: [{still: yes}]}         | "still" takes no value: write it alone
            while: {wet: [{emit: {reach: 1}}]}   | name at least one element and its amount, as in {temperature: 10, reach: 1.2}
            while: {wet: [{emit: {wind: upp, reach: 1}}]} | unknown direction "upp"; did you mean "up"?
            while: {wet: [{emit: {water: 5, reach: .nan}}]} | ".nan" is not a number
            behaviour: grase                     | unknown behaviour "grase"; did you mean "graze"?
            """)
    void aFaultGetsOneMessageWithItsLine(String line, String message) {
        assertThatThrownBy(() -> read("format: 1\nthings:\n  log:\n    " + line + "\n"))
                .hasMessage(folder.resolve("things.yaml") + ":4: error: " + message);
    }
}
