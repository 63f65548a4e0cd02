package dev.emberfen.game.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.Link;
import dev.emberfen.game.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThingsReaderTest {
    @TempDir
    Path folder;

    private Rules read(String yaml) throws IOException {
        return ThingsReader.read(
                Files.writeString(folder.resolve("things.yaml"), yaml), Scenes.RULES.table(), Scenes.RULES.models());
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
        Effect remove = new Effect.Remove(List.of());
        assertThat(rules.thing("plain").effects(Trigger.GAINS, "struck")).containsExactly(damage);
        assertThat(rules.thing("own").effects(Trigger.GAINS, "struck")).containsExactly(remove);
        assertThat(rules.thing("both").effects(Trigger.GAINS, "struck")).containsExactly(damage, remove);
        assertThat(rules.thing("plain").links()).extracting(Link::buff).containsExactly("struck");
        assertThat(rules.thing("both").links()).isEmpty();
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
            body: {box: 0.5, pushable: true}     | a body that is pushed, is carried or floats needs a mass
            body: {box: 0.5, round: 0.5}         | a body needs exactly one of box, round, fence and stairs
            behaviour: grase                     | unknown behaviour "grase"; did you mean "graze"?
            """)
    void aFaultGetsOneMessageWithItsLine(String line, String message) {
        assertThatThrownBy(() -> read("format: 1\nthings:\n  log:\n    " + line + "\n"))
                .hasMessage(folder.resolve("things.yaml") + ":4: error: " + message);
    }
}
