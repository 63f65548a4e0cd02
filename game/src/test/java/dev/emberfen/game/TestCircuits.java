package dev.emberfen.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.solver.bot.Bot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Small levels for tests of conduction, under a pack that adds a relayed element to the campaign. */
public final class TestCircuits {
    private static final String THINGS = """
            format: 1
            elements:
              juice: {kind: dose, bands: [dead, live], colour: ffe23a}
            links: {live: zapped}
            defaults:
              while:
                copper: [{relay: {element: juice, reach: 1.2}}]
                wet: [{relay: {element: juice, reach: 1.2}}]
            skills:
              zap: {reach: 4, hit: {juice: 100, reach: 0.6}}
            things:
              dynamo: {like: fountain, behaviour: {spout: {hit: {water: null, juice: 50, reach: 1.2}}}}
              wire: {like: block, traits: [copper], senses: [juice]}
              dummy: {like: block, traits: [copper]}
              sponge: {like: block, senses: [water, juice]}
              socket:
                like: vane
                behaviour: {gauge: {band: live, hold: 0.1}}
                senses: [{element: juice, link: false}]
              water: {like: water, senses: [inherited, juice], while: {wet: [inherited, default]}}
              frog: {like: sheep, behaviour: {graze: {roam: 0}}, traits: [nervous], senses: [juice]}
              pipe:
                like: block
                traits: [copper]
                senses: [{element: temperature, link: false}]
                while: {copper: [{relay: {element: temperature, reach: 1.2}}]}
              ember: {like: block, traits: [flammable], senses: [{element: temperature, gain: 5}], seconds: {burning: 3, singed: 0.05}}
            """;
    private static final String BUFFS = """
            buff,kind,seconds,stacking,then,notes
            dazed,state,3,keep,tingling,
            tingling,state,2,refresh,,
            zapped,instant,,,,
            copper,trait,,,,
            nervous,trait,,,,
            """;
    private static final String RECIPES = """
            name,incoming,priority,requires,unless,keeps,produces
            daze,zapped,1,nervous,tingling+dazed,,dazed
            """;
    private static final String LEGEND = """
            skills: [zap]
            legend:
              D: dynamo
              w: wire
              d: dummy
              s: sponge
              f: frog
              p: pipe
              e: ember
              B: {thing: ember, buffs: [burning]}
              T: {thing: socket, sends: power}
              "|": {thing: gate, opens: power}
            """;
    private static final Rules RULES = readRules();

    private TestCircuits() {}

    private static Rules readRules() {
        try {
            Path folder = Files.createTempDirectory("circuits");
            try {
                Files.writeString(
                        folder.resolve("pack.yaml"), "format: 1\nid: circuits\nname: Circuits\nextends: emberfen\n");
                Files.writeString(folder.resolve("things.yaml"), THINGS);
                Files.writeString(folder.resolve("buffs.csv"), BUFFS);
                Files.writeString(folder.resolve("recipes.csv"), RECIPES);
                return Pack.read(folder, Assets.find(), Features.ALL, new Findings())
                        .rules();
            } finally {
                for (String name : List.of("pack.yaml", "things.yaml", "buffs.csv", "recipes.csv", "")) {
                    Files.deleteIfExists(folder.resolve(name));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each row has its things, and then after a space its ground, which is stone if left out. */
    public static Level level(String map, String... steps) {
        List<List<String>> rows =
                map.lines().map(row -> List.of(row.split(" ", -1))).toList();
        return TestLevels.read(
                "format: 1\nthings: |\n"
                        + rows.stream().map(row -> row.get(0).indent(2)).collect(Collectors.joining())
                        + "ground: |\n"
                        + rows.stream()
                                .map(row -> (row.size() > 1
                                                ? row.get(1)
                                                : "s".repeat(row.get(0).length()))
                                        .indent(2))
                                .collect(Collectors.joining())
                        + LEGEND
                        + (steps.length == 0 ? "" : "solution: ['" + String.join("', '", steps) + "']\n"),
                RULES);
    }

    /** The simulation after the bot has played every step. */
    public static Simulation play(String map, String... steps) {
        Simulation sim = new Simulation(level(map, steps));
        assertThat(Bot.play(sim, sim.level().solution().orElseThrow())).isEmpty();
        return sim;
    }
}
