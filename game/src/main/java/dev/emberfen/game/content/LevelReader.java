package dev.emberfen.game.content;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads a level file. */
public final class LevelReader {
    private LevelReader() {}

    /** Reads and checks a level; its faults are an {@link InvalidInputException}. */
    public static Level read(Path file, Rules rules) {
        Fields fields = YamlFiles.open(
                file, "name", "ground", "heights", "things", "legend", "needs", "solution", "alternatives", "traps");
        Grid ground = new Grid("ground", fields.get("ground"));
        Terrain terrain =
                terrain(ground, fields.find("heights").map(value -> new Grid("heights", value).matching(ground)));
        List<Placement> placements =
                LegendReader.read(fields, new Grid("things", fields.get("things")).matching(ground), terrain, rules);

        Findings findings = new Findings();
        ScriptReader scripts = new ScriptReader(terrain, placements);
        Optional<Script> solution = fields.find("solution")
                .filter(steps -> !steps.list().isEmpty())
                .map(steps -> scripts.script("solution", steps, findings));
        Function<String, List<Script>> named = key -> fields.entries(key).stream()
                .map(entry -> scripts.script(entry.key().text(), entry.value(), findings))
                .toList();
        List<Script> alternatives = named.apply("alternatives");
        List<Script> traps = named.apply("traps");

        findings.failOnErrors();
        for (Script trap : traps) {
            if (!(trap.last().step() instanceof Step.Expectation)) {
                throw new InvalidInputException(
                        "bad-value",
                        trap.last().place(),
                        "a trap must end with an \"expect\" step that says how it fails");
            }
        }
        return new Level(
                idOf(file),
                fields.find("name").map(Value::text).orElse(idOf(file)),
                new Place(file.toString(), 0),
                rules,
                terrain,
                placements,
                solution,
                alternatives,
                traps,
                fields.list("needs").stream()
                        .map(need -> new Level.Need(need.text(), need.place()))
                        .toList());
    }

    public static String idOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)\\.ya?ml$", "");
    }

    private static Terrain terrain(Grid ground, Optional<Grid> heights) {
        int width = ground.width();
        Ground[] grounds = new Ground[width * ground.depth()];
        int[] levels = new int[grounds.length];
        for (int i = 0; i < grounds.length; i++) {
            Tile tile = new Tile(i % width, i / width);
            grounds[i] = Ground.of(Character.toLowerCase(ground.at(tile)))
                    .orElseThrow(() -> ground.unknown(tile, "use g, d, s, i, f, w, # or ."));
            int symbol = heights.map(grid -> grid.at(tile)).orElse((int) '1');
            levels[i] = symbol == '.' && grounds[i] == Ground.NOTHING ? 1 : Character.digit(symbol, 10);
            if (levels[i] < 0) {
                throw heights.orElseThrow().unknown(tile, "use a digit");
            }
        }
        return new Terrain(width, ground.depth(), grounds, levels);
    }
}
