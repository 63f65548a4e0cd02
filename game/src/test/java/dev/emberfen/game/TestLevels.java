package dev.emberfen.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Small levels for tests, drawn as text and played under the campaign's rules. */
public final class TestLevels {
    public static final Pack PACK = new PackCache(Assets.find(), Features.ALL, new Findings()).campaign();
    public static final Rules RULES = PACK.rules();

    /** The campaign as first released, which never changes: for a test that needs one level's details. */
    public static final Pack RELEASED = new PackCache(Assets.find(), Features.ALL, new Findings())
            .pack(Assets.find().folder().resolveSibling("src-test/fixtures/format-1/released/campaign"));

    private static final String LEGEND = """
            f: campfire
            z: {thing: brazier, sends: a}
            b: branch
            B: {thing: branch, buffs: [burning]}
            ",": dry-grass
            ";": {thing: dry-grass, buffs: [burning]}
            x: bramble
            "-": bridge
            c: crate
            C: [crate, crate]
            k: block
            o: boulder
            i: ice-block
            p: pot
            u: water-pot
            r: relic
            G: gas
            H: {thing: gas, buffs: [wet]}
            m: spore-cap
            W: cracked-wall
            _: {thing: plate, sends: a}
            v: {thing: vane, sends: a}
            "|": {thing: gate, opens: a}
            "!": {thing: gate, opens: not a}
            ">": {thing: fan, facing: east}
            "*": fountain
            L: {thing: launcher, facing: east}
            s: {thing: sheep, id: sheep}
            w: {thing: watcher, id: watcher, facing: west}
            l: {thing: bloater, id: bloater, facing: east}
            R: {thing: ram, id: ram, facing: west}
            S: stairs
            T: tree
            "=": fence
            """;

    private TestLevels() {}

    /**
     * Each row has its things, and then after a space its ground (grass if left out) and then its heights. A row with a
     * colon is one more entry of the legend, or a key of the level. The hero has every skill, unless that is a key.
     */
    public static Level level(String map, String... steps) {
        Map<Boolean, List<String>> extras = map.lines()
                .map(String::strip)
                .filter(row -> row.contains(": "))
                .collect(Collectors.partitioningBy(row -> row.matches("[a-z]{2,}: .*")));
        String keys = String.join("\n", extras.get(true))
                + (map.contains("skills: ") ? "" : "\nskills: " + RULES.skills().keySet());
        String legend = Stream.concat(LEGEND.lines(), extras.get(false).stream())
                .collect(Collectors.joining("\n  ", "\nlegend:\n  ", "\n"));
        List<List<String>> rows = map.lines()
                .filter(row -> !row.contains(": "))
                .map(row -> List.of(row.strip().split(" +", -1)))
                .toList();
        Function<Function<List<String>, String>, String> grid = cell ->
                rows.stream().map(row -> "  " + cell.apply(row) + "\n").collect(Collectors.joining("", "|\n", ""));
        return read("format: 1\nthings: " + grid.apply(row -> row.get(0))
                + "ground: "
                + grid.apply(row ->
                        row.size() > 1 ? row.get(1) : "g".repeat(row.get(0).length()))
                + "heights: "
                + grid.apply(row ->
                        row.size() > 2 ? row.get(2) : "1".repeat(row.get(0).length()))
                + keys + legend
                + Arrays.stream(steps)
                        .map(step -> "  - " + step + "\n")
                        .collect(Collectors.joining("", "solution:\n", "")));
    }

    public static Level read(String yaml) {
        return read(yaml, RULES);
    }

    public static Level read(String yaml, Rules rules) {
        try {
            Path file = Files.writeString(Files.createTempFile("scene", ".yaml"), yaml);
            try {
                return LevelReader.read(file, rules);
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The simulation after the bot has played every step. */
    public static Simulation play(String map, String... steps) {
        Simulation sim = new Simulation(level(map, steps));
        sim.level()
                .solution()
                .ifPresent(script -> assertThat(Bot.play(sim, script)).isEmpty());
        return sim;
    }

    public static Simulation run(Simulation sim, double seconds) {
        return hold(sim, 0, 0, seconds);
    }

    /** Holds a walking direction for some seconds, whatever is in the way. */
    public static Simulation hold(Simulation sim, float east, float south, double seconds) {
        for (int tick = 0; tick < Ticks.of(seconds); tick++) {
            sim.step(Command.walk(new Vec3(east, 0, south)));
        }
        return sim;
    }

    public static List<Thing> all(SimView sim, String name) {
        return sim.things().stream()
                .filter(thing -> thing.type().name().equals(name))
                .toList();
    }

    public static Thing one(SimView sim, String name) {
        assertThat(all(sim, name)).as(name).hasSize(1);
        return all(sim, name).get(0);
    }

    public static List<String> tiles(SimView sim, String name) {
        return all(sim, name).stream().map(thing -> thing.tile().toString()).toList();
    }

    public static List<String> buffs(SimView sim, String name) {
        return sim.states(one(sim, name)).stream().map(Buff::name).toList();
    }

    public static int hearts(SimView sim) {
        return sim.hero().health().hearts();
    }
}
