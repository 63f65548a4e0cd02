package dev.emberfen.game.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.solver.design.Budget;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.Set;

/** Collects a command's output and findings, and prints them as text or as one JSON object. */
final class Report {
    final JsonObject json = new JsonObject();
    final Findings findings = new Findings();
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean asJson;
    private final Set<Diagnostic> printed = new HashSet<>();
    private boolean failed;
    private boolean findingsToOut;
    private boolean strict;

    Report(PrintWriter out, PrintWriter err, boolean asJson) {
        this.out = out;
        this.err = err;
        this.asJson = asJson;
    }

    /**
     * Sends findings to standard output, for a command whose result they are. If {@code strict}, warnings fail it too.
     */
    void findingsAreTheResult(boolean strict) {
        findingsToOut = true;
        this.strict = strict;
    }

    /** A line for people; with {@code --json} it is left out. */
    void print(String line) {
        printFindings();
        if (!asJson) {
            out.println(line);
        }
    }

    /** Prints a warning at once, from any thread. It does not affect the exit status. */
    void warnNow(Diagnostic warning) {
        err.println(warning);
    }

    /** A line that the next one replaces, shown only on a terminal. An empty one clears it. */
    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other way to ask.
    void progress(String line) {
        if (System.console() != null) {
            err.printf("\r%-60s\r", line);
            err.flush();
        }
    }

    /** So many seconds from now on every core, with progress shown here. */
    Budget budget(double seconds) {
        return Budget.ofSeconds(
                System::nanoTime, seconds, Runtime.getRuntime().availableProcessors(), () -> false, this::progress);
    }

    /** Reports an error that belongs to no file. */
    void fail(String message) {
        failed = true;
        json.addProperty("error", message);
        err.println("emberfen: error: " + message);
    }

    /** Prints what is left to print, and returns the exit status. */
    int finish() {
        printFindings();
        JsonArray all = new JsonArray();
        for (Diagnostic diagnostic : findings.all()) {
            JsonObject finding = new JsonObject();
            finding.addProperty("severity", Names.key(diagnostic.severity().name()));
            finding.addProperty("code", diagnostic.code());
            Json.addPlace(diagnostic.place(), finding);
            finding.addProperty("message", diagnostic.message());
            all.add(finding);
            failed |= strict || diagnostic.severity() == Diagnostic.Severity.ERROR;
        }
        json.add("findings", all);
        if (asJson) {
            out.println(json);
        }
        return failed ? 1 : 0;
    }

    private void printFindings() {
        if (!(findingsToOut && asJson)) {
            findings.all().stream().filter(printed::add).forEach((findingsToOut ? out : err)::println);
        }
    }
}
