package dev.emberfen.elements.core.text;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a text file in whichever encoding an editor or a spreadsheet saved it. */
public final class TextFiles {
    private static final int MAX_BYTES = 8 * 1024 * 1024;
    private static final Pattern CHINESE_WORD =
            Pattern.compile("\\p{IsHan}{2}|(?<![A-Za-z])\\p{IsHan}(?![A-Za-z])|[\\uff00-\\uff5e\\u3000]");

    private TextFiles() {}

    /**
     * The file's text, with no byte order mark and with every line ended by a line feed.
     *
     * @throws InvalidInputException if it is missing, unreadable, over 8 MB or not text
     */
    public static String read(Path file) {
        Place place = new Place(file.toString(), 0);
        byte[] bytes = bytes(file, place);
        String text = new String(bytes, charsetOf(bytes));
        if (text.indexOf('\0') >= 0) {
            throw new InvalidInputException("bad-file", place, "this is not a text file; save it as plain text or CSV");
        }
        return text.replace("\ufeff", "").replaceAll("(?<!\r)\r++\n", "\n").replace('\r', '\n');
    }

    private static byte[] bytes(Path file, Place place) {
        if (Files.isDirectory(file)) {
            throw new InvalidInputException("bad-file", place, "this is a folder, where a file is needed");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new InvalidInputException("too-large", place, "the file is larger than the limit of 8 MB");
            }
            return bytes;
        } catch (NoSuchFileException e) {
            throw new InvalidInputException("missing-file", place, "no such file");
        } catch (AccessDeniedException e) {
            throw new InvalidInputException("bad-file", place, "no permission to read the file");
        } catch (IOException e) {
            throw new InvalidInputException("bad-file", place, "cannot read the file: " + e.getMessage());
        }
    }

    /** The encoding that {@link #read} takes a file of these bytes to be in. */
    public static Charset charsetOf(byte[] bytes) {
        if (bytes.length >= 2) {
            int first = bytes[0] & 0xff;
            int second = bytes[1] & 0xff;
            if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0)) {
                return StandardCharsets.UTF_16LE;
            }
            if ((first == 0xfe && second == 0xff) || (first == 0 && second != 0)) {
                return StandardCharsets.UTF_16BE;
            }
        }
        // Western text can be valid GB18030 by chance, but then gives lone characters in the middle of Latin words.
        Charset chinese = Charset.forName("GB18030");
        return decodeStrictly(bytes, StandardCharsets.UTF_8)
                .map(text -> StandardCharsets.UTF_8)
                .or(() -> decodeStrictly(bytes, chinese)
                        .filter(text -> CHINESE_WORD.matcher(text).find())
                        .map(text -> chinese))
                .orElseGet(() -> Charset.forName("windows-1252"));
    }

    private static Optional<String> decodeStrictly(byte[] bytes, Charset charset) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }
}
