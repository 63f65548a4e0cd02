package dev.emberfen.elements.core;

import java.util.List;
import java.util.stream.Collectors;

/** Thrown when a data file has errors. The message is its diagnostics, one to a line. */
public final class InvalidInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Diagnostic> diagnostics;

    /** For these diagnostics, of which at least one should be an error. */
    public InvalidInputException(List<Diagnostic> diagnostics) {
        // No stack trace: the fault is in the input, and a trace for every bad row would be slow.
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
