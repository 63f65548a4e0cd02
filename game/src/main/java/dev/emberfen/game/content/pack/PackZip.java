package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.content.model.GltfFile;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.platform.Fingerprints;
import dev.emberfen.game.platform.UserHome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Writes and unpacks zipped packs. Only data files are unpacked, into the user's folder. */
public final class PackZip {
    private static final int MAX_FILES = 5000;
    private static final String TOO_MANY = "a pack may have at most 5,000 files";
    private static final long MAX_BYTES = 256L << 20;
    private static final Pattern NOTES = Pattern.compile("(?i).*\\.(md|txt)|licen[cs]e");

    /** Beside an unpacked folder, this file has the path of its zip file. */
    private static final String ORIGIN = ".origin";

    private PackZip() {}

    /** The zip file that a folder was unpacked from, or else the folder. */
    static Path originOf(Path folder) {
        Path note = folder.toAbsolutePath().resolveSibling(ORIGIN);
        return folder.toAbsolutePath()
                                .startsWith(UserHome.ofUser()
                                        .folder()
                                        .toAbsolutePath()
                                        .resolve("unpacked"))
                        && Files.exists(note)
                ? Path.of(TextFiles.read(note))
                : folder;
    }

    public static boolean isZip(Path path) {
        return Files.isRegularFile(path) && path.toString().matches("(?is).*\\.zip");
    }

    /** Zips the pack's data files, with any read-me or licence beside them. */
    public static byte[] of(Path pack) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Path file : Stream.concat(
                            PackFiles.withCompanions(PackCache.folderOf(pack)).stream(),
                            DataFiles.in(pack, NOTES).stream())
                    // The manifest comes first, by which "zip" knows its own files.
                    .sorted(Comparator.comparing(each -> !each.equals(pack.resolve(Pack.MANIFEST))))
                    .toList()) {
                if (Files.isRegularFile(file) && file.toRealPath().startsWith(pack.toRealPath())) {
                    zip.putNextEntry(
                            new ZipEntry(pack.relativize(file).toString().replace('\\', '/')));
                    Files.copy(file, zip);
                }
            }
        } catch (IOException e) {
            throw bad(pack, "bad-file", "cannot read " + e.getMessage());
        }
        return bytes.toByteArray();
    }

    /**
     * Unpacks into a folder that is named like the zip file, and is always the same for the same path. Returns that
     * folder.
     */
    public static Path unpack(Path zip, UserHome home) {
        Path cacheFolder = home.writableFolder("unpacked")
                .resolve(Fingerprints.of(zip.toAbsolutePath().normalize().toString()));
        Path folder = cacheFolder.resolve(String.valueOf(zip.getFileName()));
        try (ZipFile file = open(zip)) {
            Map<String, ZipEntry> entries = dataOf(file, zip);
            refuseBombs(entries.values(), zip);
            Set<Path> stale = new HashSet<>(PackFiles.withCompanions(folder));
            for (Map.Entry<String, ZipEntry> entry : entries.entrySet()) {
                byte[] bytes = read(file, entry.getValue());
                Path target = folder.resolve(entry.getKey());
                // Unchanged files are not rewritten, as another process may be reading them.
                stale.remove(target);
                if (!Files.isRegularFile(target) || !Arrays.equals(bytes, Files.readAllBytes(target))) {
                    AtomicFiles.write(target, bytes);
                }
            }
            if (Files.notExists(cacheFolder.resolve(ORIGIN))) {
                AtomicFiles.write(
                        cacheFolder.resolve(ORIGIN),
                        zip.toAbsolutePath().toString().getBytes(StandardCharsets.UTF_8));
            }
            for (Path gone : stale) {
                Files.deleteIfExists(gone);
            }
            return folder;
        } catch (IOException | IllegalArgumentException e) {
            throw damaged(zip);
        }
    }

    /** All the files in the pack's own folder, whether or not they are unpacked. */
    public static List<String> names(Path zip) {
        try (ZipFile file = open(zip)) {
            return entriesOf(file, zip).keySet().stream()
                    .filter(name -> !name.endsWith("/"))
                    .toList();
        } catch (IOException | IllegalArgumentException e) {
            throw damaged(zip);
        }
    }

    private static InvalidInputException damaged(Path zip) {
        return bad(zip, "bad-file", "this zip file is damaged, or has a password; zip the pack's folder again");
    }

    /** Windows writes names in the system's own code page. */
    private static ZipFile open(Path zip) throws IOException {
        if (ZipDirectory.isTooLarge(zip)) {
            throw bad(zip, "too-large", TOO_MANY);
        }
        for (String charset : List.of("UTF-8", "GB18030")) {
            try {
                return new ZipFile(zip.toFile(), Charset.forName(charset));
            } catch (ZipException wrongCharset) {
                // Try the next charset.
            }
        }
        return new ZipFile(zip.toFile(), Charset.forName("IBM437"));
    }

    /** Rejects zip bombs by their declared sizes, before anything is written. */
    private static void refuseBombs(Collection<ZipEntry> entries, Path zip) {
        for (ZipEntry entry : entries) {
            if (entry.getSize() < 0 || entry.getSize() > GltfFile.MAX_BYTES) {
                throw bad(zip, "too-large", entry.getName() + " in it is larger than any file of a pack may be");
            }
        }
        if (entries.stream().mapToLong(ZipEntry::getSize).sum() > MAX_BYTES) {
            throw bad(zip, "too-large", "it unpacks to more than the limit of 256 MB");
        }
    }

    /** No more than its declared size is read; if there is more, the checksum will not agree. */
    private static byte[] read(ZipFile file, ZipEntry entry) throws IOException {
        try (InputStream in = file.getInputStream(entry)) {
            byte[] bytes = in.readNBytes((int) entry.getSize());
            CRC32 sum = new CRC32();
            sum.update(bytes);
            if (sum.getValue() != entry.getCrc()) {
                throw new ZipException();
            }
            return bytes;
        }
    }

    /** The entries by their paths relative to the pack's folder, which may be the zip's root or a folder in it. */
    private static Map<String, ZipEntry> entriesOf(ZipFile file, Path zip) {
        if (file.size() > MAX_FILES) {
            throw bad(zip, "too-large", TOO_MANY);
        }
        Map<String, ZipEntry> all = new TreeMap<>();
        file.stream()
                .forEach(entry -> all.put(entry.getName().replace('\\', '/').replaceFirst("^\\./", ""), entry));
        for (String name : all.keySet()) {
            if (name.matches("(?s)/.*|\\w:.*|(.*/)?\\.\\.(/.*)?")) {
                throw bad(zip, "outside-pack", "\"" + name + "\" in it leads outside the pack");
            }
        }
        String top = all.keySet().stream()
                .filter(name -> ("/" + name).endsWith("/" + Pack.MANIFEST))
                .min(Comparator.comparingInt(String::length))
                .map(name -> name.substring(0, name.length() - Pack.MANIFEST.length()))
                .orElseThrow(
                        () -> bad(zip, "missing-file", "there is no " + Pack.MANIFEST + " in it, so it is not a pack"));
        Map<String, ZipEntry> within = new TreeMap<>();
        all.forEach((name, entry) -> {
            if (name.startsWith(top)) {
                within.put(name.substring(top.length()), entry);
            }
        });
        return within;
    }

    private static Map<String, ZipEntry> dataOf(ZipFile file, Path zip) {
        Map<String, ZipEntry> data = entriesOf(file, zip);
        // A picture that no model could use is the designer's own.
        data.entrySet()
                .removeIf(entry -> !PackFiles.isData(entry.getKey())
                        || (GltfFile.COMPANION.matcher(entry.getKey()).matches()
                                && entry.getValue().getSize() > GltfFile.MAX_BYTES));
        return data;
    }

    private static InvalidInputException bad(Path zip, String code, String message) {
        return new InvalidInputException(code, new Place(zip.toString(), 0), message);
    }
}
