package dev.emberfen.product.limits;

import dev.emberfen.product.support.Workbooks;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the limits of a workbook for {@link LimitsTest}, and the ways in which a small one could cost its reader dearly. */
final class WorkbookLimits {
    private static final int MB = 1 << 20;
    private static final String DAMAGED = "tables.xlsx: error: the workbook is damaged";
    private static final String KILOBYTE = "x".repeat(1024);

    private WorkbookLimits() {}

    /** The first sheet is the named table, with only its header. */
    private static byte[] workbook(String first) throws IOException {
        Map<String, String> sheets = new LinkedHashMap<>(Map.of(first, "x"));
        sheets.put("buffs", "buff,allow\nwet,unused-buff");
        sheets.put("recipes", "name,incoming,priority,requires,produces");
        sheets.put("reactions", "name,has,add,expect");
        return Workbooks.of(sheets.entrySet().stream()
                .flatMap(sheet -> Stream.of(sheet.getKey(), sheet.getValue()))
                .toArray(String[]::new));
    }

    private static Limit.Maker inPart(String first, String part, String mark, IntFunction<String> piece) {
        return (folder, count) -> {
            Workbooks.writeWith(folder.resolve("tables.xlsx"), workbook(first), part, mark, count, piece);
            return List.of("check", folder);
        };
    }

    private static Limit.Maker rows(String sheet, IntFunction<String> row) {
        return inPart(sheet, Workbooks.FIRST_SHEET, "</sheetData>", row);
    }

    private static String row(String... texts) {
        return Stream.of(texts)
                .map(text -> "<c t=\"inlineStr\"><is><t>" + text + "</t></is></c>")
                .collect(Collectors.joining("", "<row>", "</row>"));
    }

    static List<Limit> all() {
        String sharedTexts = "xl/sharedStrings.xml";
        return List.of(
                Limit.of(
                        "buffs in a sheet",
                        255,
                        "sheet \"buffs\", row 258: error: a table may have at most 256 buffs",
                        rows("buffs", i -> row("b" + i))),
                Limit.of(
                        "recipes in a sheet",
                        4096,
                        "sheet \"recipes\", row 4098: error: a table may have at most 4,096",
                        rows("recipes", i -> row("r" + i, "wet", "" + i))),
                Limit.of(
                        "tests in a sheet",
                        100_000,
                        "row 100002: error: a table may have at most 100,000 tests",
                        rows("reactions", i -> row("t" + i, "wet", "wet", "wet"))),
                Limit.between(
                        "filled cells",
                        590,
                        600,
                        "at most 600,000 filled cells",
                        rows("reactions", i -> "<row><c/><c/><c/><c/>" + "<c><v>1</v></c>".repeat(1000) + "</row>")),
                Limit.between(
                        "text in a sheet", 8000, 8200, "8 MB of text", rows("reactions", i -> row("#" + KILOBYTE))),
                Limit.never(
                        "a cell of a sheet",
                        1,
                        "row 2: error: a cell may have at most 32,767",
                        rows("reactions", i -> row(KILOBYTE.repeat(32)))),
                Limit.between(
                        "bytes of the sheets",
                        63,
                        500,
                        "its sheets unpack to more than 64 MB",
                        rows("reactions", i -> ("<row spans=\"" + KILOBYTE.substring(15) + "\"/>").repeat(1024))),
                Limit.between(
                        "bytes of the shared texts",
                        15,
                        17,
                        "texts and styles unpack to more than 16 MB",
                        inPart("buffs", sharedTexts, "</sst>", i -> "<si/>".repeat(MB / 5))),
                Limit.never("text in all", 17 * 1024, "more than 16 MB of text", rows("other", i -> row(KILOBYTE))),
                Limit.never(
                        "one long piece of XML",
                        40 * 1024,
                        "longer than 1 MB",
                        rows("buffs", i -> i == 0 ? "<row r=\"" : KILOBYTE)),
                Limit.never(
                        "names in the XML", 3_000_000, "too many different names", rows("buffs", i -> "<n" + i + "/>")),
                Limit.never("depth of the XML", 3_000_000, DAMAGED, rows("buffs", i -> "<a>")),
                Limit.never(
                        "rows after a far cell",
                        1_000_000,
                        "250 million cells",
                        rows("buffs", i -> i == 0 ? "<row><c r=\"XFD3\"/></row>" : "<row/>")),
                Limit.never(
                        "a column past the last",
                        1,
                        "more than 16,384 cells",
                        rows("buffs", i -> "<row><c r=\"XFE3\"/></row>")),
                Limit.never(
                        "a column far past the last", 1, DAMAGED, rows("buffs", i -> "<row><c r=\"ZZZZZZ3\"/></row>")),
                Limit.never(
                        "a shared text that is not there",
                        1,
                        DAMAGED,
                        rows("buffs", i -> "<row><c t=\"s\"><v>2000000000</v></c></row>")),
                Limit.never(
                        "a number's digits",
                        1,
                        DAMAGED,
                        rows("buffs", i -> "<row><c><v>" + "9".repeat(900_000) + "</v></c></row>")),
                Limit.never(
                        "a number's exponent",
                        1,
                        "\"1E+999999999\" is not a number",
                        rows("recipes", i -> "<row><c/><c/><c><v>1e999999999</v></c></row>")),
                Limit.never(
                        "sheets", 1_900_000, DAMAGED, inPart("buffs", "xl/workbook.xml", "</sheets>", i -> "<sheet/>")),
                Limit.never("a size that is understated", 300, DAMAGED, WorkbookLimits::understated),
                Limit.never("bytes of a workbook", 32 * MB + 1, "the file has more than 32 MB", (folder, size) -> {
                    Files.write(folder.resolve("tables.xlsx"), new byte[size]);
                    return List.of("check", folder);
                }));
    }

    /** A sheet of so many megabytes, which the zip file's directory says has 2,000 bytes. */
    private static List<Object> understated(Path folder, int megabytes) throws IOException {
        List<Object> command = rows("buffs", i -> "<row/>".repeat(MB / 6)).make(folder, megabytes);
        byte[] zip = Files.readAllBytes(folder.resolve("tables.xlsx"));
        int name = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf(Workbooks.FIRST_SHEET);
        ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(name - 22, 2000);
        Files.write(folder.resolve("tables.xlsx"), zip);
        return command;
    }
}
