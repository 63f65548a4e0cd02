package dev.emberfen.elements.core;

import java.util.List;
import java.util.stream.Collectors;

/** A file cannot be used. The message is its diagnostics, one to a line. */
public final class InvalidInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Diagnostic> diagnostics;

    /** For these diagnostics, of which at least one should be an error. */
    public InvalidInputException(List<Diagnostic> diagnostics) {
        // It is about the input, so where the program was is of no interest, and costly to note for every bad row.
        super(diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")), null, false, false);
        this.diagnostics = List.copyOf(diagnostics);
    }

    /** For one error. */
    public InvalidInputException(String code, Place place, String message) {
        this(List.of(Diagnostic.error(code, place, message)));
    }

    /** What is wrong, and where. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }
}
