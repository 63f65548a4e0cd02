package dev.emberfen.game.feature.windfall;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.io.Row;
import dev.emberfen.elements.rules.io.Sheet;
import dev.emberfen.game.content.thing.FeatureTables;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.YamlValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads {@code props.csv}, {@code spawners.csv} and {@code tiers.csv}, from beside a pack's {@code things.yaml}. */
public record WindfallTablesReader(
        List<Path> folders, Map<String, ThingType> things, RuleTable table, Findings warnings) {
    public static final FeatureTables.Table PROPS = new FeatureTables.Table(
            "props.csv",
            new Sheet(List.of("id", "name", "group", "effect", "mass", "speed", "chance"), List.of(), 256, "props"),
            "name",
            "prop");
    public static final FeatureTables.Table SPAWNERS = new FeatureTables.Table(
            "spawners.csv",
            new Sheet(
                    List.of("id", "side", "x", "y", "pace"),
                    List.of("spread", "left", "right", "low", "high", "seconds"),
                    256,
                    "spawners"),
            "id",
            "spawner");
    public static final FeatureTables.Table TIERS = new FeatureTables.Table(
            "tiers.csv",
            new Sheet(
                    List.of("tier", "points", "speed", "every", "helpful", "harmful", "random"),
                    List.of("aimed"),
                    100,
                    "tiers"),
            "tier",
            "tier");
    /** Beyond these a side spawner would throw along its own wall, or all but straight up. */
    private static final float MAX_TURN_DEGREES = 70;

    private static final float MAX_RISE_DEGREES = 80;
    /** So that its two swings do not keep in step. */
    private static final float RISE_PERIOD_FACTOR = 0.62f;

    /** Empty for a pack that has none of the three files. */
    public Optional<WindfallTables> read() {
        if (Stream.of(PROPS, SPAWNERS, TIERS)
                .allMatch(each -> each.files(folders).isEmpty())) {
            return Optional.empty();
        }
        Findings findings = new Findings();
        List<WindfallTables.PropRow> props = rows(PROPS, List.of("id", "name"), findings, (row, earlier) -> prop(row));
        boolean propsValid = !findings.hasErrors();
        WindfallTables tables = new WindfallTables(
                props,
                rows(SPAWNERS, List.of("id"), findings, (row, earlier) -> spawner(row)),
                rows(
                        TIERS,
                        List.of("tier"),
                        findings,
                        (row, earlier) -> tier(
                                row,
                                earlier,
                                category -> !propsValid
                                        || props.stream()
                                                .anyMatch(prop -> prop.category() == category && prop.chance() > 0))));
        findings.failOnErrors();
        findings.all().forEach(warnings::add);
        return Optional.of(tables);
    }

    private <T> List<T> rows(
            FeatureTables.Table source, List<String> unique, Findings findings, BiFunction<Row, List<T>, T> reader) {
        Path file = folders.get(folders.size() - 1).resolve(source.file());
        List<T> read = new ArrayList<>();
        Map<String, Place> lines = new HashMap<>();
        findings.attempt(() -> {
            List<Row> rows = source.files(folders).isEmpty()
                    ? source.sheet().read(file, findings)
                    : source.rows(folders, findings);
            if (rows.isEmpty()) {
                throw new InvalidInputException(
                        "bad-value",
                        new Place(file.toString(), 1),
                        "there are no " + source.sheet().rowsAre() + " in it");
            }
            rows.forEach(row -> findings.attempt(() -> {
                for (String column : unique) {
                    Place earlier = lines.putIfAbsent(column + " " + Names.key(row.text(column)), row.place());
                    if (row.text(column).isEmpty() || earlier != null) {
                        throw row.bad(
                                column,
                                earlier == null
                                        ? "it is empty"
                                        : "\"" + row.text(column) + "\" is already on line " + earlier.line()
                                                + (earlier.file()
                                                                .equals(row.place()
                                                                        .file())
                                                        ? ""
                                                        : " of " + earlier.file()));
                    }
                }
                read.add(reader.apply(row, read));
            }));
        });
        return List.copyOf(read);
    }

    private WindfallTables.PropRow prop(Row row) {
        ThingType type = new PropEffectReader(row, things, table).thing("name", row.text("name"));
        if (!type.has(Prop.class)) {
            throw row.bad("name", "\"" + type + "\" needs \"behaviour: prop\" in things.yaml");
        }
        List<WindfallTables.Group> groups = List.of(WindfallTables.Group.values());
        int group = row.wholeNumber("group");
        if (group < 1 || group > groups.size()) {
            throw row.bad("group", "it must be 1 for score, 2 for health, 3 for a power, 4 for harm or 5 for a gamble");
        }
        return new WindfallTables.PropRow(
                type.name(),
                groups.get(group - 1),
                new PropEffectReader(row, things, table).outcomes(),
                number(row, "mass", 0.05f, 100),
                number(row, "speed", 0.3f, 2),
                number(row, "chance", 0, 1_000_000));
    }

    private static WindfallTables.Spawner spawner(Row row) {
        for (String column : List.of("side", "pace")) {
            if (row.text(column).isEmpty()) {
                throw row.bad(column, "it is empty");
            }
        }
        WindfallTables.Side side = row.choice("side", WindfallTables.Side.OVERHEAD);
        boolean overhead = side == WindfallTables.Side.OVERHEAD;
        float seconds = overhead ? 1 : number(row, "seconds", 0.5f, 600);
        WindfallTables.Swing none = new WindfallTables.Swing(0, 0, 1);
        return new WindfallTables.Spawner(
                row.text("id"),
                side,
                number(row, "x", -1, 256),
                number(row, "y", -1, 256),
                row.choice("pace", WindfallTables.Pace.QUIET),
                row.text("spread").isEmpty() ? 0 : number(row, "spread", 0, 32),
                overhead
                        ? none
                        : new WindfallTables.Swing(
                                number(row, "left", -MAX_TURN_DEGREES, MAX_TURN_DEGREES),
                                number(row, "right", -MAX_TURN_DEGREES, MAX_TURN_DEGREES),
                                seconds),
                overhead
                        ? none
                        : new WindfallTables.Swing(
                                number(row, "low", 0, MAX_RISE_DEGREES),
                                number(row, "high", 0, MAX_RISE_DEGREES),
                                seconds * RISE_PERIOD_FACTOR),
                row.place());
    }

    private static WindfallTables.Tier tier(
            Row row, List<WindfallTables.Tier> earlier, Predicate<WindfallTables.Category> hasProps) {
        int points = row.wholeNumber("points");
        if (row.wholeNumber("tier") == 1
                ? points != 0
                : !earlier.isEmpty()
                        && points <= earlier.get(earlier.size() - 1).points()) {
            throw row.bad("points", "the first tier starts at 0, and each after it at more than the one before");
        }
        List<Float> shares = new ArrayList<>();
        for (WindfallTables.Category category : WindfallTables.Category.values()) {
            String column = Names.key(category.name());
            shares.add(number(row, column, 0, 100));
            if (shares.get(shares.size() - 1) > 0 && !hasProps.test(category)) {
                throw row.bad(column, "props.csv has no " + column + " prop with a chance above 0");
            }
        }
        float sum = shares.stream().reduce(0f, Float::sum);
        if (Math.abs(sum - 1) > 0.005f && Math.abs(sum - 100) > 0.5f) {
            throw row.bad("helpful", "helpful, harmful and random must add up to 1, or to 100");
        }
        return new WindfallTables.Tier(
                points,
                number(row, "speed", 0.3f, 3),
                number(row, "every", 0.1f, 60),
                shares.stream().map(share -> share / sum).toList(),
                row.text("aimed").isEmpty() ? 0 : number(row, "aimed", 0, 1));
    }

    private static float number(Row row, String column, float min, float max) {
        float number = (float) row.number(column);
        if (number < min || number > max) {
            throw row.bad(
                    column,
                    row.text(column) + " is out of range: it must be from " + YamlValue.plain(min) + " to "
                            + YamlValue.plain(max));
        }
        return number;
    }
}
