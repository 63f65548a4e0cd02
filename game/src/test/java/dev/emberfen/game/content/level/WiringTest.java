package dev.emberfen.game.content.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.check.PackCheck;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WiringTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "1: {thing: crate, opens: a}; \"opens\" is only for what a signal can power",
                "1: {thing: crate, route: ['0,0']}; \"route\" is only for a thing with the behaviour \"graze\" or \"hunt\"",
                "1: {thing: watcher, route: [0,0]}; in quotes inside [ ]",
                "1: {thing: watcher, route: ['9,9']}; 9,9 is off the map",
                "1: {thing: gate, to: 2}; \"to\" is only for a thing with the behaviour \"lift\"",
                "1: {thing: plate, hold: 2}; \"hold\" is only for a thing that \"sends\"",
                "1: {thing: gate, opens: {any: []}}; name at least one signal",
                "1: {thing: plate, sends: two words}; a signal's name is one word",
                "1: {thing: fan, every: 2}; \"every\" is only for a thing with the behaviour \"launch\" or \"grow\"",
                "1: {thing: launcher, fires: tree}; \"tree\" cannot be launched",
                "1: whirlwind; only a skill sends it off",
                "skills: [gsut]; did you mean \"gust\"?",
                "skills: {frost: many}; \"many\" is not a number",
                "win: a; write \"win: {signal: NAME}\""
            })
    void aWiringMistakeGetsASpecificMessage(String line, String message) {
        assertThatThrownBy(() -> TestLevels.level((line.startsWith("1") ? "@1\n" : "@.\n") + line))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message)
                .hasMessageMatching(".*yaml:\\d+: error: .*");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"{thing: gate, opens: aa}; did you mean \"a\"?", "{thing: tree, sends: b}; never sends \"b\""})
    void checkFindsASignalThatCanNeverComeOn(String entry, String message) {
        Findings findings = new Findings();
        new PackCheck(Assets.find(), Features.ALL, findings).level(TestLevels.level("@_1E\n1: " + entry, "wait 1"));
        assertThat(findings.all())
                .singleElement()
                .extracting(Diagnostic::message)
                .asString()
                .contains(message);
    }
}
