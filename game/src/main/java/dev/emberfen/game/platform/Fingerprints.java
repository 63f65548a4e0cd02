package dev.emberfen.game.platform;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;

/** Short hashes that identify a text, this build or this platform. */
public final class Fingerprints {
    private Fingerprints() {}

    public static String of(String text) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return HexFormat.of().formatHex(digest, 0, 8);
        } catch (NoSuchAlgorithmException e) {
            throw new LinkageError("every Java has SHA-256", e);
        }
    }

    /** Identifies this build by its version and a hash of the classes in its jar. */
    public static String build() {
        try (ZipFile jar = new ZipFile(Assets.code().toFile())) {
            String classes = jar.stream()
                    .filter(entry -> entry.getName().endsWith(".class"))
                    .map(entry -> entry.getName() + entry.getCrc())
                    .sorted()
                    .collect(Collectors.joining());
            return Fingerprints.class.getPackage().getImplementationVersion() + "-" + of(classes);
        } catch (IOException notAJar) {
            return "unpackaged";
        }
    }

    /** The OS and CPU architecture. Bullet's results are bit-identical only on the same platform. */
    public static String platform() {
        return System.getProperty("os.name").split(" ", -1)[0] + " " + System.getProperty("os.arch");
    }
}
