package dev.emberfen.game.content.edit;

import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.yaml.CharGrid;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.content.yaml.YamlFiles;
import dev.emberfen.game.content.yaml.YamlValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits the text of a level file, keeping its comments, key order and formatting. */
public final class LevelText {
    static final Pattern TILE = Pattern.compile("(?<![\\w.-])(\\d{1,3}) ?, ?(\\d{1,3})\\b");
    private static final List<String> ORDER = List.of(
            "format",
            "name",
            "was",
            "theme",
            "ground",
            "heights",
            "things",
            "legend",
            "skills",
            "win",
            "needs",
            "solution",
            "alternatives",
            "wisp",
            "traps");

    private final YamlText yaml;

    public LevelText(Path file, String text) {
        this(new YamlText(file, text));
    }

    private LevelText(YamlText yaml) {
        this.yaml = yaml;
    }

    public String text() {
        return yaml.text();
    }

    public LevelLayout layout() {
        Function<String, CharGrid> grid = key ->
                new CharGrid(key, yaml.find(key).orElseThrow(() -> yaml.top().error("\"" + key + "\" is missing")));
        CharGrid ground = grid.apply("ground");
        CharGrid things = grid.apply("things").matching(ground);
        Optional<CharGrid> heights = yaml.find("heights").map(value -> new CharGrid("heights", value).matching(ground));
        Map<Integer, List<LegendEntry>> legend = LegendWriter.legendOf(yaml);
        return new LevelLayout(
                ground.width(),
                ground.depth(),
                IntStream.range(0, ground.width() * ground.depth())
                        .mapToObj(index -> new Tile(index % ground.width(), index / ground.width()))
                        .map(tile -> new LevelLayout.LayoutCell(
                                Character.toLowerCase(ground.at(tile)),
                                LevelReader.heightAt(tile, ground, heights),
                                legend.getOrDefault(things.at(tile), List.of()),
                                things.at(tile)))
                        .toList());
    }

    public LevelText with(LevelLayout after) {
        LevelLayout before = layout();
        LegendWriter legend = new LegendWriter(LegendWriter.legendOf(yaml), before, after);
        ToIntFunction<LevelLayout.LayoutCell> ground = LevelLayout.LayoutCell::ground;
        boolean dotted = yaml.find("heights").stream()
                .flatMap(grid -> grid.lines().stream())
                .anyMatch(row -> row.text().contains("."));
        ToIntFunction<LevelLayout.LayoutCell> digit =
                cell -> dotted && !cell.hasGround() && cell.height() == 1 ? '.' : '0' + cell.height();
        YamlText text = yaml.putGrid("ground", before.rows(ground), after.rows(ground), keysBefore("ground"));
        if (yaml.find("heights").isPresent() || after.cells().stream().anyMatch(cell -> cell.height() != 1)) {
            text = text.putGrid("heights", before.rows(digit), after.rows(digit), keysBefore("heights"));
        }
        LevelText written = new LevelText(legend.write(text.putGrid(
                "things",
                before.rows(LevelLayout.LayoutCell::symbol),
                after.rows(legend::symbolOf),
                keysBefore("things"))));
        if (!written.layout().withoutSymbols().equals(after.withoutSymbols())) {
            throw yaml.top()
                    .error("the legend's anchors and aliases tie this thing to another; change it in a text editor");
        }
        return written;
    }

    /**
     * Adds rows or columns on one side, or removes them if the count is negative. Tiles in scripts and routes shift to
     * match.
     */
    public LevelText resized(Direction side, int by) {
        LevelLayout before = layout();
        int newWidth = before.width() + by * Math.abs(side.dx());
        int newDepth = before.depth() + by * Math.abs(side.dy());
        if (Math.min(newWidth, newDepth) < 1 || Math.max(newWidth, newDepth) > LevelLayout.MAX_SIDE) {
            throw yaml.top().error("a level is from 1 to 256 tiles each way");
        }
        Tile shift = new Tile(side == Direction.WEST ? by : 0, side == Direction.NORTH ? by : 0);
        YamlText text = with(before.resized(newWidth, newDepth, shift)).yaml;
        List<YamlValue> steps = text.top().entries().stream()
                .flatMap(entry -> switch (entry.name()) {
                    case "solution", "wisp" -> entry.value().list().stream();
                    case "scenes" ->
                        entry.value().entries().stream()
                                .flatMap(scene -> YamlText.entry(scene.value(), "steps").stream())
                                .flatMap(script -> script.value().list().stream());
                    case "alternatives", "traps", "paths" ->
                        entry.value().entries().stream().flatMap(script -> script.value().list().stream());
                    default -> Stream.empty();
                })
                .toList();
        return new LevelText(
                shift.equals(new Tile(0, 0))
                        ? text
                        : text.rewrite(
                                steps,
                                step -> TILE.matcher(step)
                                        .replaceAll(tile -> new Tile(
                                                        Integer.parseInt(tile.group(1)) + shift.x(),
                                                        Integer.parseInt(tile.group(2)) + shift.y())
                                                .toString())));
    }

    /** One of its keys as one line of YAML; empty if it has none. */
    public String get(String key) {
        return yaml.find(key).map(YamlText::flow).orElse("");
    }

    /** Sets a key to YAML text as a designer would type it. Blank text removes the key. */
    public LevelText with(String key, String typed) {
        if (!typed.isBlank()) {
            String flow = YamlText.flow(YamlFiles.parse(typed, Path.of(key)));
            return flow.equals(get(key))
                    ? this
                    : new LevelText(yaml.put(key, YamlText.NewValue.of(flow), keysBefore(key)));
        }
        YamlText text = yaml.without(yaml.top(), key);
        return new LevelText(text.find(key).isEmpty() ? text : text.put(key, YamlText.NewValue.of("null"), List.of()));
    }

    /** Sets a key to plain text, quoting it as needed. */
    public LevelText withText(String key, String words) {
        return with(key, words.isBlank() ? "" : YamlText.quoted(words.strip()));
    }

    /** The ids under {@code was}. */
    public List<String> formerIds() {
        return yaml.find("was").stream()
                .flatMap(ids -> ids.list().stream())
                .map(id -> DataFiles.withoutExtension(id.text()))
                .toList();
    }

    /** Updates {@code was} for a level whose file is renamed from one id to another. */
    public LevelText renamed(String from, String to) {
        List<String> was = Stream.concat(formerIds().stream(), Stream.of(from))
                .filter(id -> !id.equals(to))
                .distinct()
                .toList();
        return with("was", was.isEmpty() ? "" : YamlText.NewValue.list(was));
    }

    public LevelText withSolution(List<String> steps) {
        return new LevelText(yaml.put("solution", YamlText.NewValue.steps(steps), keysBefore("solution")));
    }

    public LevelText withWisp(List<String> steps) {
        return new LevelText(yaml.put("wisp", YamlText.NewValue.steps(steps), keysBefore("wisp")));
    }

    /** With one more script under {@code alternatives} or {@code traps}, under the first of "NAME 1", "NAME 2"… that is free. */
    public LevelText withScript(String key, String name, List<String> steps) {
        String free = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> name + " " + number)
                .filter(each -> yaml.find(key)
                        .flatMap(scripts -> YamlText.entry(scripts, each))
                        .isEmpty())
                .findFirst()
                .orElseThrow();
        return new LevelText(yaml.putWithin(key, free, YamlText.NewValue.steps(steps), keysBefore(key)));
    }

    private static List<String> keysBefore(String key) {
        return ORDER.subList(0, ORDER.indexOf(key));
    }
}
