package dev.emberfen.elements.core;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects errors and warnings, so that one run reports every fault and not only the first. */
public final class Findings {
    private static final int MAX_FINDINGS = 10_000;

    private final Set<Diagnostic> found = new LinkedHashSet<>();

    /** Notes a diagnostic, unless it is there already. After 10,000, one more says that the rest are left out. */
    public void add(Diagnostic diagnostic) {
        if (found.size() < MAX_FINDINGS) {
            found.add(diagnostic);
        } else if (found.size() == MAX_FINDINGS) {
            found.add(Diagnostic.error(
                    "too-large", diagnostic.place(), "there are more than 10,000 findings; the rest are left out"));
        }
    }

    /**
     * Runs one piece of reading. If its input is invalid, that is noted and the caller goes on to the next piece. Once
     * findings are being left out, which is an error, no more pieces are run.
     */
    public void attempt(Runnable piece) {
        if (found.size() > MAX_FINDINGS) {
            return;
        }
        try {
            piece.run();
        } catch (InvalidInputException e) {
            e.diagnostics().forEach(this::add);
        }
    }

    /** Everything noted, in that order. */
    public List<Diagnostic> all() {
        return List.copyOf(found);
    }

    /** Everything noted, by file and then by line. */
    public List<Diagnostic> byPlace() {
        return found.stream()
                .sorted(Comparator.comparing((Diagnostic each) -> each.place().file())
                        .thenComparing(each -> each.place().sheet())
                        .thenComparingInt(each -> each.place().line()))
                .toList();
    }

    /** Whether any finding so far is an error. */
    public boolean hasErrors() {
        return found.stream().anyMatch(each -> each.severity() == Diagnostic.Severity.ERROR);
    }

    /** Throws everything found so far, if any of it is an error. */
    public void failOnErrors() {
        if (hasErrors()) {
            throw new InvalidInputException(byPlace());
        }
    }
}
