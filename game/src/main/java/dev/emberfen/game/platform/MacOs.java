package dev.emberfen.game.platform;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks that macOS is recent enough to load the Bullet physics library. */
public final class MacOs {
    private static final Pattern MAJOR = Pattern.compile("(\\d{1,4})(\\..*)?");

    /** The version that macOS 11 and later report to a Java that was built for an older macOS. */
    private static final String COMPATIBILITY_VERSION = "10.16";

    private MacOs() {}

    /** The version that the library was built for, on ARM or on Intel. */
    public static int oldestFor(String architecture) {
        return architecture.equals("aarch64") ? 15 : 13;
    }

    /** Takes Java's {@code os.version} and {@code os.arch}. Loading the library on too old a system would end the process. */
    static void require(String version, String architecture) {
        Matcher major = MAJOR.matcher(version);
        if (!version.equals(COMPATIBILITY_VERSION)
                && major.matches()
                && Integer.parseInt(major.group(1)) < oldestFor(architecture)) {
            throw new MachineException("on this Mac the game's physics library needs macOS " + oldestFor(architecture)
                    + " or later, and this is macOS " + version + "; update macOS to play");
        }
    }
}
