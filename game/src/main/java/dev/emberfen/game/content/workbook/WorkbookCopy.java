package dev.emberfen.game.content.workbook;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import java.io.*;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.zip.*;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javax.xml.stream.XMLStreamException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;

/** A workbook's cells and names, copied into memory within the limits, so that it is safe to hand to fastexcel. */
final class WorkbookCopy {
    private static final int MAX_FILE_BYTES = 32 * WorkbookBudget.MB;
    private static final int MAX_COPY_BYTES = 16 * WorkbookBudget.MB;
    private static final int MAX_PARTS = 5000;
    private static final Pattern XML = Pattern.compile("(?is).*\\.(xml|rels)");

    private final byte[] zip;
    private final boolean hasStyles;

    WorkbookCopy(Path file) throws IOException, XMLStreamException {
        Place place = new Place(file.toString(), 0);
        WorkbookBudget budget = new WorkbookBudget(place);
        checkFile(file, place, budget);
        PartCopier copier = new PartCopier(budget);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] more, int from, int length) {
                if (size() + length > MAX_COPY_BYTES) {
                    throw budget.tooLarge("its cells take more than 16 MB, packed");
                }
                super.write(more, from, length);
            }
        };
        try (ZipFile parts = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1);
                ZipOutputStream out = new ZipOutputStream(bytes)) {
            if (parts.size() > MAX_PARTS) {
                throw budget.tooLarge("it has more than 5,000 parts");
            }
            out.setLevel(Deflater.BEST_SPEED);
            Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
            for (ZipEntry part : parts.stream()
                    .filter(each -> XML.matcher(each.getName()).matches())
                    .toList()) {
                out.putNextEntry(new ZipEntry(part.getName()));
                try (CheckedInputStream in = new CheckedInputStream(parts.getInputStream(part), new CRC32())) {
                    if (copier.copy(part.getName(), in, part.getSize(), text)
                            && in.getChecksum().getValue() != part.getCrc()) {
                        throw new ZipException("wrong checksum");
                    }
                }
                text.flush();
            }
        }
        if (!copier.isComplete()) {
            throw new ZipException("texts are missing");
        }
        zip = bytes.toByteArray();
        hasStyles = copier.hasStyles();
    }

    private static void checkFile(Path file, Place place, WorkbookBudget budget) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new InvalidInputException("bad-file", place, "this is not an ordinary file");
        }
        if (Files.size(file) > MAX_FILE_BYTES) {
            throw budget.tooLarge("the file has more than 32 MB");
        }
        try (InputStream in = Files.newInputStream(file)) {
            if (ReadableWorkbook.isOLE2Header(Arrays.copyOf(in.readNBytes(8), 8))) {
                throw new InvalidInputException(
                        "bad-file",
                        place,
                        "the workbook is encrypted, or in the old .xls format; save it as .xlsx with no password");
            }
        }
    }

    ReadableWorkbook open() throws IOException {
        return new ReadableWorkbook(new ByteArrayInputStream(zip), new ReadingOptions(hasStyles, true));
    }
}
