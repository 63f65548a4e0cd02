package dev.emberfen.product.support;

import java.io.*;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.zip.*;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Worksheet;

/** Makes workbooks for tests: ordinary ones from CSV text, and odd ones by changing the XML inside those. */
public final class Workbooks {
    public static final Path FIXTURES = Project.ROOT.resolve("src-test/fixtures/workbooks");
    public static final String FIRST_SHEET = "xl/worksheets/sheet1.xml";

    private Workbooks() {}

    /** A sheet's name and then its cells, with commas between them, for each sheet. */
    public static byte[] of(String... namesAndCells) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (org.dhatim.fastexcel.Workbook book = new org.dhatim.fastexcel.Workbook(bytes, "tests", "1.0")) {
            for (int i = 0; i < namesAndCells.length; i += 2) {
                Worksheet sheet = book.newWorksheet(namesAndCells[i]);
                List<String> lines = namesAndCells[i + 1].lines().toList();
                for (int row = 0; row < lines.size(); row++) {
                    String[] cells = lines.get(row).split(",", -1);
                    for (int column = 0; column < cells.length; column++) {
                        put(sheet, row, column, cells[column]);
                    }
                }
            }
        }
        return bytes.toByteArray();
    }

    private static void put(Worksheet sheet, int row, int column, String cell) {
        if (cell.startsWith("=")) {
            sheet.formula(row, column, cell.substring(1));
        } else if (cell.matches("\\d+(\\.\\d+)?")) {
            sheet.value(row, column, Double.valueOf(cell));
        } else if (!cell.isEmpty()) {
            sheet.value(row, column, cell);
        }
    }

    /** The files inside a workbook, by name. */
    public static Map<String, byte[]> parts(byte[] workbook) throws IOException {
        Path file = Files.write(Files.createTempFile("workbook", ".zip"), workbook);
        Map<String, byte[]> parts = new LinkedHashMap<>();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                parts.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        } finally {
            Files.delete(file);
        }
        return parts;
    }

    /** Writes the workbook with so many numbered pieces of XML before the first {@code mark} in one part. None is held in memory. */
    public static Path writeWith(
            Path file, byte[] workbook, String part, String mark, int count, IntFunction<String> piece)
            throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            zip.setLevel(Deflater.BEST_SPEED);
            Writer out = new BufferedWriter(new OutputStreamWriter(zip, StandardCharsets.UTF_8));
            for (Map.Entry<String, byte[]> each : parts(workbook).entrySet()) {
                zip.putNextEntry(new ZipEntry(each.getKey()));
                String xml = new String(each.getValue(), StandardCharsets.UTF_8);
                int at = each.getKey().equals(part) ? xml.indexOf(mark) : 0;
                out.write(xml.substring(0, at));
                for (int i = 0; i < count && each.getKey().equals(part); i++) {
                    out.write(piece.apply(i));
                }
                out.write(xml.substring(at));
                out.flush();
            }
        }
        return file;
    }
}
