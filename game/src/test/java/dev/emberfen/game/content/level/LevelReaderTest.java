package dev.emberfen.game.content.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.sim.Simulation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelReaderTest {
    private static final String LEVEL = """
            format: 1
            name: Sample
            ground: |
              gggg
              gfw#
              gggg
            things: |
              @.b.
              ....
              ..E.
            legend:
              b: branch
            needs: [burning]
            solution:
              - lift 2,0
              - walk 2,2
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            gfw#      | gfw          | 5  | this row of "ground" is 3 wide, but the others are 4
            @.b.      | @.b..        | 8  | this row of "things" is 5 wide, but the others are 4
            gfw#      | gfq#         | 5  | unknown character "q" at 2,1 in "ground"; use g, d, s, i, f, w, # or .
            ..E.      | .?E.         | 10 | unknown character "?" at 1,2 in "things"; add it to "legend"
            b: branch | b: brnach    | 12 | unknown thing "brnach"; did you mean "branch"?
            b: branch | bb: branch   | 12 | a legend's key is one character, and not "."
            b: branch | b: {thing: branch, facing: up} | 12 | unknown direction "up"; expected one of: south, east, north, west
            b: branch | b: {thing: branch, buffs: [struck]} | 12 | "struck" is an instant, but here a state or a trait is needed
            b: branch | b: {thing: branch | 12 | this is not valid YAML: expected ',' or '}', but got :
            @.b.      | ..b.         | 7  | the level has no hero; put one "@" in "things"
            ..E.      | @.E.         | 10 | there is a second hero at 0,2; the first is at 0,0
            `  ....`  | `  ...E`     | 9  | the exit at 3,1 is in a wall
            format: 1 | format: 2    | 1  | format 2 needs a newer Emberfen; this one reads format 1
            name:     | nmae:        | 2  | unknown key "nmae"; did you mean "name"?
            name: Sample | needs: [] | 13 | "needs" is already given on line 2
            b: branch | `b: `        | 12 | "b" names no thing
            b: branch | b: {thing: branch, id: my stick} | 12 | an id is one word, with no spaces or commas
            b: branch | b: {thing: branch, seconds: 3} | 12 | say which state this is for, as in "seconds: {burning: 6}"
            b: branch | b: [{thing: pot, id: a}, {thing: pot, id: a}] | 8 | the id "a" is at both 2,0 and 2,0
            `  ....`  | `  ..E.`     | 9  | the exit at 2,1 is in deep water
            `things: |` | things: >  | 7  | `start a grid with "|" after the colon, and put each row on a line of its own`
            name: Sample | heights: "11" | 2 | "heights" is 2 by 1, but "ground" is 4 by 3
            name: Sample | heights: [1111, 11x1, 1111] | 2 | unknown character "x" at 2,1 in "heights"; use a digit
            name: Sample | heights: "" | 2 | "heights" has no rows
            name: Sample | traps: {idle: []} | 2 | "idle" has no steps
            lift 2,0  | lift         | 15 | write "lift X,Y", or an id in place of X,Y
            lift 2,0  | lift 2       | 15 | "2" is not a tile; write X,Y in whole numbers, and in quotes inside [ ]
            lift 2,0  | push east 0  | 15 | write "push DIRECTION" or "push DIRECTION TILES", as in "push east 2"
            lift 2,0  | push eats    | 15 | unknown direction "eats"; did you mean "east"?
            lift 2,0  | wait 601     | 15 | a wait may be at most 600 seconds
            lift 2,0  | expect rain  | 15 | write "expect blocked X,Y", "expect gone X,Y", "expect defeat" or "expect lost"
            lift 2,0  | expect gone 1,0 | 15 | nothing starts at 1,0, so nothing can be gone from there
            lift 2,0  | lfit 2,0     | 15 | unknown step "lfit"; did you mean "lift"?
            lift 2,0  | lift 9,0     | 15 | 9,0 is off the map, which runs from 0,0 to 3,2
            lift 2,0  | lift stick   | 15 | unknown id "stick"
            lift 2,0  | lift: 2,0    | 15 | write a step with no colon, as in "walk 3,2"
            lift 2,0  | wait a while | 15 | write "wait SECONDS", "wait until calm", "wait until [not] SIGNAL" or "wait until ID at X,Y"
            `  - walk`| `\t- walk`   | 16 | this is not valid YAML: indent with spaces, not tabs
            """)
    void aFaultGetsOneMessageWithItsLine(String right, String wrong, int line, String message) {
        assertThat(LEVEL).contains(right);
        assertThat(faults(LEVEL.replace(right, wrong))).containsExactly(line + ": " + message);
    }

    @Test
    void aTrapMustSayHowItFails() {
        assertThat(faults(LEVEL + "traps:\n  idle:\n    - wait 1\n"))
                .containsExactly("19: a trap must end with an \"expect\" step that says how it fails");
    }

    @Test
    void oversizedLevelsAreRejected() {
        String full = "|\n" + ("  " + "g".repeat(256) + "\n").repeat(256);
        assertThat(faults("format: 1\nlegend: {g: [scorch, scorch]}\nthings: " + full + "ground: " + full))
                .containsExactly("199: a level may have at most 100,000 things");
        assertThat(faults(LEVEL.replace("gfw#", "g".repeat(257))))
                .containsExactly("3: a level may be at most 256 by 256 tiles");
        assertThat(faults("format: 1\nname: " + "[".repeat(100_000)))
                .containsExactly("2: lists and keys nest more than 32 deep");
    }

    @Test
    void encodingWhitespaceAndCaseDoNotChangeTheLevel() {
        long clean = new Simulation(TestLevels.read(LEVEL)).hash();
        for (String saved : List.of(
                "\ufeff" + LEVEL,
                LEVEL.replace("\n", "\r\n"),
                LEVEL.replace("\n", " \t\n"),
                LEVEL.replace("  ", "\u00a0\u00a0"),
                "---\n"
                        + LEVEL.replace("branch", "Branch")
                                .replace("2,0", "2, 0")
                                .replace("legend", "Legend"))) {
            assertThat(new Simulation(TestLevels.read(saved)).hash()).isEqualTo(clean);
        }
    }

    private static List<String> faults(String yaml) {
        return catchThrowableOfType(InvalidInputException.class, () -> TestLevels.read(yaml)).diagnostics().stream()
                .map(fault -> fault.place().line() + ": " + fault.message())
                .toList();
    }
}
