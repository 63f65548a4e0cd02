package dev.emberfen.elements.core;

import java.util.List;
import java.util.stream.Collectors;

/** A file cannot be used. The message is its diagnostics, one to a line. */
public final class InvalidInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Diagnostic> diagnostics;

    public InvalidInputException(List<Diagnostic> diagnostics) {
        super(diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")));
        this.diagnostics = List.copyOf(diagnostics);
    }

    public InvalidInputException(String code, Place place, String message) {
        this(List.of(Diagnostic.error(code, place, message)));
    }

    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }
}
