package dev.emberfen.elements.core;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers diagnostics, so that one run reports every fault and not only the first. */
public final class Findings {
    private final Set<Diagnostic> found = new LinkedHashSet<>();

    public void add(Diagnostic diagnostic) {
        found.add(diagnostic);
    }

    /** Runs one piece of reading. If its input is invalid, that is noted and the caller goes on to the next piece. */
    public void attempt(Runnable piece) {
        try {
            piece.run();
        } catch (InvalidInputException e) {
            found.addAll(e.diagnostics());
        }
    }

    public List<Diagnostic> all() {
        return List.copyOf(found);
    }

    /** Throws everything found so far, if any of it is an error. */
    public void failOnErrors() {
        if (found.stream().anyMatch(each -> each.severity() == Diagnostic.Severity.ERROR)) {
            throw new InvalidInputException(all());
        }
    }
}
