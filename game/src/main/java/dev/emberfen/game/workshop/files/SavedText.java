package dev.emberfen.game.workshop.files;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.platform.AtomicFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A text file's contents on disk, which can be rewritten in the same encoding and with the same line endings. */
public final class SavedText {
    private static final String BYTE_ORDER_MARK = "\ufeff";
    private static final Pattern LINE = Pattern.compile("[^\r\n]*(\r+\n|\r|\n)|[^\r\n]+");

    private final Path file;
    private final byte[] bytes;
    private final String text;

    private SavedText(Path file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
        text = normalize(new String(bytes, TextFiles.charsetOf(bytes)));
    }

    public static SavedText read(Path file) {
        TextFiles.read(file);
        try {
            return new SavedText(file, Files.readAllBytes(file));
        } catch (IOException e) {
            throw new InvalidInputException("bad-file", new Place(file.toString(), 0), "cannot read the file");
        }
    }

    public static SavedText readOrNone(Path file) {
        return Files.exists(file) ? read(file) : none(file);
    }

    /** For a file that is not there. */
    static SavedText none(Path file) {
        return new SavedText(file, new byte[0]);
    }

    private static String normalize(String raw) {
        return raw.replace(BYTE_ORDER_MARK, "").replaceAll("\r+\n|\r", "\n");
    }

    /** With no byte order mark, and line feeds alone. */
    public String text() {
        return text;
    }

    /** Writes other text in its place, unless another program has the file open. Lines that are as they were keep their bytes. */
    public SavedText replaceWith(String changed) {
        if (changed.equals(text)) {
            return this;
        }
        refuseIfLocked();
        Charset charset = TextFiles.charsetOf(bytes);
        String raw = withOriginalLineEndings(new String(bytes, charset), changed);
        byte[] written = charset.newEncoder().canEncode(raw)
                ? raw.getBytes(charset)
                : (BYTE_ORDER_MARK + raw.replace(BYTE_ORDER_MARK, "")).getBytes(StandardCharsets.UTF_8);
        AtomicFiles.write(file, written);
        return new SavedText(file, written);
    }

    private static String withOriginalLineEndings(String raw, String changed) {
        List<String> was = LINE.matcher(raw.replace(BYTE_ORDER_MARK, ""))
                .results()
                .map(line -> line.group())
                .toList();
        List<String> lines =
                LINE.matcher(changed).results().map(line -> line.group()).toList();
        String lineEnding = raw.contains("\r\n") ? "\r\n" : raw.contains("\r") ? "\r" : "\n";
        StringBuilder out = new StringBuilder(raw.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "");
        for (int line = 0; line < lines.size(); line++) {
            String wanted = lines.get(line);
            out.append(IntStream.of(line, line + was.size() - lines.size())
                    .filter(old -> old >= 0 && old < was.size())
                    .mapToObj(was::get)
                    .filter(old -> normalize(old).equals(wanted))
                    .findFirst()
                    .orElse(wanted.replace("\n", lineEnding)));
        }
        return out.toString();
    }

    /**
     * A spreadsheet with the file open would overwrite the change on its next save. Excel and LibreOffice leave lock
     * files.
     */
    private void refuseIfLocked() {
        String name = String.valueOf(file.getFileName());
        Place place = new Place(file.toString(), 0);
        for (String lock : List.of(".~lock." + name + "#", "~$" + name)) {
            if (Files.exists(file.resolveSibling(lock))) {
                throw new InvalidInputException(
                        "locked",
                        place,
                        "a spreadsheet has locked this file; close it there and try again, or if none has, delete "
                                + lock);
            }
        }
        // Windows itself refuses to open what Excel holds.
        try {
            if (Files.exists(file)) {
                Files.newByteChannel(file, StandardOpenOption.WRITE).close();
            }
        } catch (IOException e) {
            throw new InvalidInputException(
                    "locked",
                    place,
                    "this file is read-only, or a spreadsheet has locked it; close it there and try again");
        }
    }
}
