package dev.emberfen.game.sim;

import static dev.emberfen.game.TestLevels.all;
import static dev.emberfen.game.TestLevels.one;
import static dev.emberfen.game.TestLevels.play;
import static dev.emberfen.game.TestLevels.run;
import static dev.emberfen.game.TestLevels.tiles;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Event;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that nothing acts through a wall or a floor, and that a chain reaction is the same in any orientation. */
class BarriersTest {
    /** The things behind the barrier, which between them sense every element. */
    private static final String PROBES =
            "\n1: [dry-grass, pot]\n2: {thing: gate}\n3: {thing: lift, to: 4, opens: not a}\n4: {thing: fountain, reach: 4}";

    static Stream<Arguments> barriers() {
        return Stream.of("@.1. g#gg", "@21. gggg", "@.1. gggg 1411", "@31. gggg", "@.1. gggg 1155", "@.1. gggg 5511")
                .flatMap(map -> TestLevels.RULES.skills().keySet().stream()
                        .filter(skill -> !(map.endsWith("5511") && skill.equals("whirlwind")))
                        .map(skill -> Arguments.of(map, skill)));
    }

    private static void assertUntouched(Simulation sim, double seconds) {
        List<Integer> probes =
                Stream.of("dry-grass", "pot").map(name -> one(sim, name).id()).toList();
        for (int tick = 0; tick < Ticks.of(seconds); tick++) {
            assertThat(sim.step(Command.STAND))
                    .noneMatch(event -> probes.contains(event.thing().id()));
        }
    }

    @ParameterizedTest
    @MethodSource("barriers")
    void noSkillGetsThrough(String map, String skill) {
        Simulation sim = run(play(map + PROBES), 3);
        sim.step(Command.cast(skill, one(sim, "pot").position()));
        assertUntouched(sim, 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gust", "frost", "whirlwind", "firebolt"})
    void withNoBarrierEachSkillGetsThrough(String skill) {
        Simulation sim = play("@.1." + PROBES);
        sim.step(Command.cast(skill, one(sim, "pot").position()));
        assertThatThrownBy(() -> assertUntouched(sim, 3)).isInstanceOf(AssertionError.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@..>.1 gggg#g",
                "@....4.1 gggggg#g",
                "@..>21 gggggg",
                "@..f1 ggggg 11113",
                "@..fG1 gggggg 111113",
                "@..fG1 gggggg 333331",
                "@.f1 gggg 1112",
                "@..1 ggfg 3331"
            })
    void noThingActsThroughABarrier(String map) {
        assertUntouched(play(map + PROBES), 4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wet", "frozen"})
    void wetOrFrozenGasBreaksAChain(String state) {
        assertThat(tiles(run(play("fG1G..@\n1: {thing: gas, buffs: [" + state + "]}"), 5), "gas"))
                .containsExactly("2,0", "3,0");
    }

    private static final List<String> CHAIN =
            List.of("f,,GG.W...", ".,..G.G...", ".,x.GGG,u.", ".-..H..,,.", ".,z.G.i.x.", "..........", ".........@");

    /** Every buff gained, except by physics bodies, with its tile mapped back to the original orientation. */
    private static List<String> eventLog(boolean mirrored, boolean turned) {
        int width = CHAIN.get(0).length();
        int depth = CHAIN.size();
        Function<Tile, Tile> original = tile -> {
            Tile upright = turned ? new Tile(tile.y(), depth - 1 - tile.x()) : tile;
            return mirrored ? new Tile(width - 1 - upright.x(), upright.y()) : upright;
        };
        String map = IntStream.range(0, turned ? width : depth)
                .mapToObj(y -> IntStream.range(0, turned ? depth : width)
                        .mapToObj(x -> original.apply(new Tile(x, y)))
                        .map(tile -> String.valueOf(CHAIN.get(tile.y()).charAt(tile.x())))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
        Simulation sim = play(map);
        List<String> eventLog = new ArrayList<>();
        while (sim.tick() < Ticks.of(15)) {
            for (SimEvent event : sim.step(Command.STAND)) {
                if (event instanceof SimEvent.Reacted reacted
                        && reacted.event() instanceof Event.BuffAdded added
                        && !event.thing().is(Body::isLoose)) {
                    eventLog.add(sim.tick() + " " + event.thing().type() + " "
                            + original.apply(event.thing().tile()) + " " + added.buff());
                }
            }
        }
        return eventLog.stream().sorted().toList();
    }

    @ParameterizedTest
    @CsvSource({"true, false", "false, true", "true, true"})
    void aChainIsTheSameWhenMirroredOrTurnedAQuarter(boolean mirrored, boolean turned) {
        assertThat(eventLog(mirrored, turned)).hasSizeGreaterThan(25).isEqualTo(eventLog(false, false));
    }

    @Test
    void aFieldOfGrassSheepWaterAndGasComesToRestOnceLit() {
        Simulation sim = play("""
                ;,,,,,,,,,,,.. gggggggggggggg
                ,,1,,,G,,1,,.. gggggggggggggg
                ,,,,,GGG,,,,.. gggggggggggggg
                ,,,..,G,,,,,.. gggffggggggggg
                ,1,..,,,1,1,.. gggfwggggggggg
                ,,,,,,,,,,..=. ggggggggggffgg
                ============.@ gggggggggggggg
                1: [dry-grass, sheep]
                """, "wait until calm");
        assertThat(all(sim, "gas")).isEmpty();
        assertThat(all(sim, "scorch")).hasSizeGreaterThan(50);
        assertThat(run(sim, 40).things())
                .allMatch(thing ->
                        thing.type().name().equals("water") || sim.states(thing).isEmpty());
        assertThat(sim.awakeCount()).isZero();
    }

    @Property(tries = 30, seed = "1")
    void anyFieldWithNoLastingFireComesToRest(@ForAll long seed) {
        Random random = new Random(seed);
        Function<String, String> row = symbols -> random.ints(7, 0, symbols.length())
                .mapToObj(i -> symbols.substring(i, i + 1))
                .collect(Collectors.joining());
        String field = IntStream.range(0, 5)
                .mapToObj(y -> row.apply(",,,,;;GGccB11pi..") + " " + row.apply("ggggfff"))
                .collect(Collectors.joining("\n"));
        Simulation sim = run(play(field + "\n....... #######\n@......\n1: sheep"), 70);
        for (int tick = 0; tick < Ticks.of(5); tick++) {
            assertThat(sim.step(Command.STAND))
                    .as(field)
                    .noneMatch(event ->
                            event instanceof SimEvent.Reacted reacted && reacted.event() instanceof Event.RecipeFired);
        }
        assertThat(sim.activeThings()).as(field).noneMatch(Thing::isMovingPassively);
    }
}
