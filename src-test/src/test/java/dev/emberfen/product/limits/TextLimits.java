package dev.emberfen.product.limits;

import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Lists the size limits of CSV tables and YAML files, for {@link LimitsTest}. */
final class TextLimits {
    private static final String RECIPES = "name,incoming,priority,requires,produces\n";
    private static final String REACTIONS = "name,has,add,expect\n";
    private static final String THINGS = "format: 1\nthings:\n  hero: {behaviour: hero, body: {round: 0.5}}\n";
    private static final String LEVEL = "format: 1\nground: ggg\nthings: \"@aE\"\n";
    private static final String PLAIN_LEVEL = LEVEL + "legend: {a: pot}\n";

    /** Writes the smallest valid pack. */
    static final Map<String, String> PACK = Map.of(
            "pack.yaml",
            "format: 1\nname: Small\n",
            "buffs.csv",
            "buff\nwet\n",
            "recipes.csv",
            RECIPES,
            "reactions.csv",
            REACTIONS + "a,,wet,wet\n",
            "things.yaml",
            THINGS);

    private TextLimits() {}

    static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    static Path pack(Path folder) throws IOException {
        for (Map.Entry<String, String> file : PACK.entrySet()) {
            write(folder.resolve(file.getKey()), file.getValue());
        }
        return folder;
    }

    private static Limit.Maker inPack(String command, String file, IntFunction<String> text) {
        return (folder, size) -> {
            write(pack(folder).resolve(file), text.apply(size));
            return List.of(command, folder);
        };
    }

    private static Limit.Maker level(IntFunction<String> text) {
        return (folder, size) ->
                List.of("run", write(folder.resolve("level.yaml"), text.apply(size)), "--seconds", 0.1);
    }

    static List<Limit> tables() {
        return List.of(
                Limit.of(
                        "bytes of text",
                        8 << 20,
                        "larger than the limit of 8 MB",
                        inPack("test", "buffs.csv", size -> "buff\nwet\n" + "\r".repeat(size - 9))),
                Limit.of(
                        "buffs",
                        256,
                        "buffs.csv:258: error: a table may have at most 256 buffs",
                        inPack("test", "buffs.csv", size -> "buff\nwet\n" + Limit.numbered(size - 1, "b#\n"))),
                Limit.of(
                        "recipes",
                        4096,
                        "recipes.csv:4098: error: a table may have at most 4,096 recipes",
                        inPack("test", "recipes.csv", size -> RECIPES + Limit.numbered(size, "r#,wet,#,wet,\n"))),
                Limit.of(
                        "tests",
                        100_000,
                        "at most 100,000 tests",
                        inPack("test", "reactions.csv", size -> REACTIONS + Limit.numbered(size, "t#,,wet,wet\n"))),
                Limit.of(
                        "cells in a row",
                        16_384,
                        "buffs.csv:2: error: this row has more cells",
                        inPack("test", "buffs.csv", size -> "buff\nwet" + ",".repeat(size - 1))),
                Limit.of(
                        "characters in a cell",
                        32_767,
                        "buffs.csv:2: error: a cell may have at most 32,767",
                        inPack("test", "buffs.csv", size -> "buff,notes\nwet," + "a".repeat(size))),
                Limit.never(
                        "a header that swells when its names are compared",
                        2_700_000,
                        "there is no header row",
                        inPack("test", "buffs.csv", "\ufdfa"::repeat)),
                Limit.of(
                        "names in a list",
                        256,
                        "a list may have at most 256 names",
                        inPack("test", "recipes.csv", size -> RECIPES + "r,wet,1," + "wet+".repeat(size) + ",")),
                Limit.never(
                        "findings",
                        20_000,
                        "more than 10,000 findings",
                        inPack("check", "reactions.csv", size -> REACTIONS + Limit.numbered(size, "t,,b#,\n"))),
                arcade("props", 256, "id,name,group,effect,mass,speed,chance", "#,p#,1,score 1,1,1,1"),
                arcade("spawners", 256, "id,side,x,y,pace", "#,overhead,1,1,busy"),
                arcade("tiers", 100, "tier,points,speed,every,helpful,harmful,random", "1#,#,1,1,1,0,0"));
    }

    private static Limit arcade(String table, int most, String header, String row) {
        return Limit.of(table, most, "at most " + most + " " + table, (folder, size) -> {
            write(
                    pack(folder).resolve("things.yaml"),
                    THINGS + Limit.numbered(257, "  p#: {behaviour: prop, body: {ball: 0.5, mass: 1}}\n"));
            write(folder.resolve("props.csv"), "id,name,group,effect,mass,speed,chance\n1,p1,1,score 1,1,1,1");
            write(folder.resolve("spawners.csv"), "id,side,x,y,pace\n1,overhead,1,1,busy");
            write(folder.resolve("tiers.csv"), "tier,points,speed,every,helpful,harmful,random\n1,0,1,1,1,0,0");
            write(folder.resolve(table + ".csv"), header + "\n" + Limit.numbered(size, row + "\n"));
            return List.of("check", folder);
        });
    }

    static List<Limit> levels() {
        String gate = LEVEL + "legend: {a: {thing: gate, opens: %s}}\n";
        return List.of(
                Limit.of(
                        "depth of YAML",
                        32,
                        "level.yaml:4: error: lists and keys nest more than 32 deep",
                        level(size -> gate.formatted("[".repeat(size - 3) + "a" + "]".repeat(size - 3)))),
                Limit.of(
                        "values of YAML",
                        200_000,
                        "more than 200,000 values",
                        level(size -> PLAIN_LEVEL + "solution:\n" + "- wait 1\n".repeat(size - 13))),
                Limit.between(
                        "text of YAML, with aliases",
                        8300,
                        8400,
                        "more than 8 MB of text",
                        level(size -> PLAIN_LEVEL + "needs: [&a " + "a".repeat(1000) + ", *a".repeat(size) + "]")),
                Limit.never(
                        "a long tag, used often",
                        10_000,
                        "more than 8 MB of text",
                        level(size -> "%TAG ! " + "a".repeat(1_000_000) + "\n---\n" + "- !b c\n".repeat(size))),
                Limit.of(
                        "characters in a value",
                        1000,
                        "level.yaml:5: error: a single value may have at most 1,000",
                        level(size -> PLAIN_LEVEL + "name: " + "a".repeat(size))),
                Limit.never(
                        "a number of millions of digits",
                        8_000_000,
                        "a single value may have at most 1,000",
                        level(size -> "format: " + "1".repeat(size) + "x")),
                Limit.of("tiles along a side", 256, "at most 256 by 256 tiles", level(size -> field(size, 2))),
                Limit.of("things in a level", 100_000, "at most 100,000 things", level(size -> field(256, size))),
                Limit.of(
                        "things on a tile",
                        100,
                        "level.yaml:4: error: a tile may hold at most 100 things",
                        level(size -> LEVEL + "legend: {a: [" + "pot, ".repeat(size) + "]}")),
                Limit.of(
                        "signals in a condition",
                        100,
                        "level.yaml:4: error: a condition may name at most 100 signals",
                        level(size -> gate.formatted("[" + Limit.numbered(size, "s#, ") + "]"))),
                Limit.of(
                        "seconds of waiting",
                        600,
                        "a wait may be at most 600 seconds",
                        level(size -> PLAIN_LEVEL + "solution: [wait " + size + "]")),
                Limit.never(
                        "a long script that is all mistakes, in the fullest level",
                        150_000,
                        "more than 10,000 findings",
                        level(size -> field(256, 100_000) + "solution:\n" + Limit.numbered(size, "- lift x#\n"))));
    }

    /** A square level with so many things, counting the hero. */
    static String field(int side, int things) {
        String cells = "@" + "2".repeat((things - 1) / 2) + "1".repeat((things - 1) % 2);
        String all = cells + ".".repeat(side * side - cells.length());
        return "format: 1\nlegend: {1: dry-grass, 2: [dry-grass, pot]}\nground: |\n"
                + ("  " + "g".repeat(side) + "\n").repeat(side)
                + "things: |\n"
                + all.replaceAll(".{" + side + "}", "  $0\n");
    }

    static List<Limit> packs() {
        String shapes = "format: 1\nshapes:\n";
        return List.of(
                Limit.of(
                        "things defined",
                        1000,
                        "things.yaml:1003: error: a pack may define at most 1,000 things",
                        inPack("check", "things.yaml", size -> THINGS + Limit.numbered(size - 1, "  t#: {}\n"))),
                Limit.of(
                        "effects in a list",
                        32,
                        "a list may have at most 32 effects",
                        inPack(
                                "check",
                                "things.yaml",
                                size -> THINGS + "  a: {gains: {wet: [" + "signal, ".repeat(size) + "]}}")),
                Limit.of("emissions of a thing", 32, "at most 32 emissions", (folder, size) -> {
                    write(pack(folder).resolve("buffs.csv"), "buff\nwet\n" + Limit.numbered(size, "b#\n"));
                    write(
                            folder.resolve("things.yaml"),
                            THINGS + "  a:\n    while:\n"
                                    + Limit.numbered(size, "      b#: {emit: {temperature: 1#, reach: 1}}\n"));
                    return List.of("check", folder);
                }),
                Limit.of(
                        "shapes in a part",
                        400,
                        "a part has from 1 to 400 shapes",
                        inPack("check", "models/a.yaml", size -> shapes + "- {box: 1, colour: ffffff}\n".repeat(size))),
                Limit.of(
                        "points of a lathe",
                        32,
                        "a lathe needs from 2 to 32 points",
                        inPack(
                                "check",
                                "models/a.yaml",
                                size -> shapes + "- {colour: ffffff, lathe: [" + "[1, 1], ".repeat(size) + "]}")),
                Limit.of(
                        "triangles of shapes",
                        50,
                        "make 51000 triangles, and a model may have 50,000",
                        inPack(
                                "check",
                                "models/a.yaml",
                                size -> shapes + "- {ball: 1, detail: 0, ring: 50, colour: ffffff}\n".repeat(size))),
                Limit.of("triangles strewn on a tile", 50, "strews 1020 triangles on each tile", (folder, size) -> {
                    write(pack(folder).resolve("models/a.yaml"), shapes + "- {ball: 1, detail: 0, colour: ffffff}");
                    String theme = Files.readString(Project.ASSETS.themes().resolve("meadow.yaml"));
                    write(
                            folder.resolve("themes/a.yaml"),
                            theme.replaceFirst("(?m)^  dirt: .*", "  dirt: [" + "{model: a}, ".repeat(size) + "]"));
                    return List.of("check", folder);
                }));
    }
}
