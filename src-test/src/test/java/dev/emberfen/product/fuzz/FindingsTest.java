package dev.emberfen.product.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests the inputs with which the fuzzer once crashed or stalled a reader, or the game behind it. */
@Tag("slow")
class FindingsTest {
    private static final String LEVEL = "format: 1\nground: gg\nthings: \"@E\"\n";

    @TempDir
    Path scratch;

    static Stream<Arguments> refused() {
        return Stream.of(
                argumentSet(
                        "an escape beyond every character",
                        FileFormat.LEVELS,
                        LEVEL + "name: \"\\U99999999\"\n",
                        "level.yaml:4: error: a backslash in double quotes"),
                argumentSet(
                        "a mass too small to divide by",
                        FileFormat.THINGS,
                        "format: 1\nthings:\n  dust: {body: {box: 0.05, mass: 0." + "0".repeat(41) + "1}}\n",
                        "things.yaml:3: error: a mass is 0, for what never moves, or at least 0.001"),
                argumentSet(
                        "copies of shapes beyond the heap",
                        FileFormat.MODELS,
                        "format: 1\nshapes:\n" + "- {ball: 1, detail: 2, ring: 64, colour: ffffff}\n".repeat(400),
                        "model.yaml:1: error: its shapes and their copies make 8192000 triangles"),
                argumentSet(
                        "matrices with no data, beyond the heap",
                        FileFormat.GLB,
                        "=== json\n{\"accessors\": [{\"componentType\": 5126, \"count\": 3000000, \"type\": \"MAT4\"}]}",
                        "model.glb: error: it is too detailed"),
                argumentSet(
                        "millions of bad settings",
                        FileFormat.SETTINGS,
                        "a\n".repeat(4_000_000),
                        "settings.txt: error: all after its first 100,000 characters is left out"),
                argumentSet(
                        "a setting that is mostly spaces",
                        FileFormat.SETTINGS,
                        "volume = 1" + " ".repeat(99_000) + "x",
                        "settings.txt:1: error:"));
    }

    @ParameterizedTest
    @MethodSource
    void refused(FileFormat format, String input, String refusal) throws IOException {
        assertThat(format.in(scratch).refusal(Samples.bytes(input)))
                .first()
                .asString()
                .contains(refusal);
    }

    @Test
    void aTableMayDeclareTheCommentMarkAsItsSeparator() throws IOException {
        String buffs =
                Files.readString(Samples.ASSETS.campaign().resolve("buffs.csv")).replace(',', '#');
        assertThat(FileFormat.TABLES.in(scratch).refusal(Samples.bytes("=== buffs.csv\nsep=#\n" + buffs)))
                .isEmpty();
    }

    @Test
    void aThingThatBreedsStopsWhenItsTileIsFull() throws IOException {
        Files.writeString(Project.newStandalonePack(scratch.resolve("pack")).resolve(Pack.THINGS), """
                format: 1
                things:
                  hero: {behaviour: hero, body: {round: 0.5}}
                  mould: {holds: wet, seconds: {wet: 0.05}, expires: {wet: [{spawn: mould}, {spawn: mould}]}}
                """);
        Simulation sim = new Simulation(
                ContentExerciser.zoo(Samples.pack(scratch.resolve("pack")).rules()));
        IntStream.range(0, 60).forEach(tick -> sim.step(Command.STAND));
        assertThat(sim.things()).hasSize(1 + Placement.MAX_PER_TILE);
    }

    /** The first match of a pattern in a sound recording is replaced. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            endless | "velocity":.[^,]+    | "velocity":[1e19            | is out of range
            endless | "spin":.[^,]+        | "spin":[65536               | moves too fast
            endless | "rotation":.[^\\]]+  | "rotation":[0,0,0,0         | has an invalid rotation
            endless | "gravity":[^,}]+     | "gravity":1000000           | gravity is out of range
            endless | "weather":.          | "weather":{"tier":-1,       | tier is out of range
            yard    | 4,"type":"hero"      | 5,"type":"crate"            | is missing
            yard    | "position":.[^,]+    | "position":[65536           | is far off the map
            yard    | "id":1,              | "id":31,                    | has an id that was never given out
            yard    | "handle":.\\d+       | "handle":[999999999         | has an entry in the elements that was never
            yard    | "carried":\\d+       | "carried":0                 | carries what cannot be carried
            yard    | "ticks":\\d+         | "ticks":2147483647          | is past the end of its action
            yard    | "gate":.[^}]*        | "gate":{"open":-1000        | open is out of range
            yard    | "tick":30            | "tick":2147483640           | a keyframe is not of this level
            yard    | "tick":30            | "tick":0                    | the elements are at a different time
            yard    | (?s)(.*)"gone":..    | $1"gone":[8]                | the elements hold a thing that the world does not
            """)
    void aStateThatPlayCannotReachIsRefused(String level, String pattern, String with, String why) throws IOException {
        String sound = SessionTargets.recording(level.equals("yard") ? SessionTargets.YARD : SessionTargets.ROUND);
        assertThat(FileFormat.REPLAYS.in(scratch).refusal(Samples.bytes(sound.replaceFirst(pattern, with))))
                .singleElement()
                .asString()
                .containsPattern("a.replay:\\d: error:")
                .contains(why);
    }
}
