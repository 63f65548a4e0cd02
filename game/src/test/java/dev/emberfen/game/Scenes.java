package dev.emberfen.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.LevelReader;
import dev.emberfen.game.content.Rules;
import dev.emberfen.game.content.Shelf;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.proof.Bot;
import dev.emberfen.game.sim.Command;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Thing;
import dev.emberfen.game.sim.Ticks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Small levels for tests, drawn as text and played under the campaign's rules. */
public final class Scenes {
    public static final Rules RULES =
            new Shelf(Assets.find(), new Findings()).campaign().rules();

    private static final String LEGEND = """
            legend:
              f: campfire
              b: branch
              B: {thing: branch, buffs: [burning]}
              ",": dry-grass
              ";": {thing: dry-grass, buffs: [burning]}
              x: bramble
              c: crate
              C: [crate, crate]
              p: pot
              G: gas
              H: {thing: gas, buffs: [wet]}
              W: cracked-wall
              s: {thing: sheep, id: sheep}
              S: stairs
              T: tree
              "=": fence
            """;

    private Scenes() {}

    /** Each row has its things, and then after a space its ground (grass if left out) and then its heights. */
    public static Level level(String map, String... steps) {
        List<List<String>> rows =
                map.lines().map(row -> List.of(row.strip().split(" +", -1))).toList();
        Function<Function<List<String>, String>, String> grid = cell ->
                rows.stream().map(row -> "  " + cell.apply(row) + "\n").collect(Collectors.joining("", "|\n", ""));
        return read("format: 1\nthings: " + grid.apply(row -> row.get(0))
                + "ground: "
                + grid.apply(row ->
                        row.size() > 1 ? row.get(1) : "g".repeat(row.get(0).length()))
                + "heights: "
                + grid.apply(row ->
                        row.size() > 2 ? row.get(2) : "1".repeat(row.get(0).length()))
                + LEGEND
                + Arrays.stream(steps)
                        .map(step -> "  - " + step + "\n")
                        .collect(Collectors.joining("", "solution:\n", "")));
    }

    public static Level read(String yaml) {
        try {
            Path file = Files.writeString(Files.createTempFile("scene", ".yaml"), yaml);
            try {
                return LevelReader.read(file, RULES);
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The scene after the bot has done every step. */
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

    /** Walks one way, whatever is there. */
    public static Simulation hold(Simulation sim, float east, float south, double seconds) {
        for (int tick = 0; tick < Ticks.of(seconds); tick++) {
            sim.step(Command.walk(new Vec3(east, 0, south)));
        }
        return sim;
    }

    public static List<Thing> all(Simulation sim, String name) {
        return sim.things().stream()
                .filter(thing -> thing.type().name().equals(name))
                .toList();
    }

    public static Thing one(Simulation sim, String name) {
        assertThat(all(sim, name)).as(name).hasSize(1);
        return all(sim, name).get(0);
    }

    public static List<String> tiles(Simulation sim, String name) {
        return all(sim, name).stream().map(thing -> thing.tile().toString()).toList();
    }

    public static List<String> buffs(Simulation sim, String name) {
        return sim.states(one(sim, name)).stream().map(Buff::name).toList();
    }
}
