package dev.emberfen.elements.core;

import java.util.Locale;

/**
 * An error or a warning about a data file, with its file and line. {@code code} names its kind, such as
 * {@code unknown-name}.
 */
public record Diagnostic(Severity severity, String code, Place place, String message) {
    /** An error stops the file from being used; a warning does not. */
    public enum Severity {
        /** The file cannot be used. */
        ERROR,
        /** The file can be used. */
        WARNING
    }

    /** A fault that stops the file from being used. */
    public static Diagnostic error(String code, Place place, String message) {
        return new Diagnostic(Severity.ERROR, code, place, message);
    }

    /** Something that is probably a mistake. */
    public static Diagnostic warning(String code, Place place, String message) {
        return new Diagnostic(Severity.WARNING, code, place, message);
    }

    /** Reads like a compiler's: {@code recipes.csv:7: error: ...}. */
    @Override
    public String toString() {
        return place + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
    }
}
