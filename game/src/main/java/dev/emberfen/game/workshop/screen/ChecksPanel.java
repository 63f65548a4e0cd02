package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.pack.PackDefinitions;
import dev.emberfen.game.solver.verify.ChangeSummaries;
import dev.emberfen.game.workshop.inspect.BackgroundChecker;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The panel that lists the pack's errors and warnings, its failing tests and levels, and what the last change of rules did. */
record ChecksPanel(WorkshopContext context) {
    private static final int MAX_SHOWN = 100;

    static int colourOf(Diagnostic found) {
        return found.severity() == Diagnostic.Severity.ERROR ? UiStyle.BAD : UiStyle.EMBER;
    }

    /** The errors that keep a file from being used. */
    List<Diagnostic> blocking() {
        return Stream.concat(
                        context.workshop.faults().stream(),
                        context.workshop.document().filter(document -> !document.isEditable()).stream()
                                .flatMap(document -> document.faults().stream()))
                .toList();
    }

    private List<Diagnostic> findings() {
        Set<Diagnostic> failures = context.workshop.checker().levels().failures().stream()
                .map(BackgroundChecker.Failure::why)
                .collect(Collectors.toSet());
        Stream<Diagnostic> ofOpenLevel = context.editable().stream()
                .flatMap(document -> document.faults().isEmpty()
                        ? document.level().flatMap(context.workshop.verifier()::of).stream()
                                .flatMap(proof -> proof.faults().stream())
                        : document.faults().stream());
        return Stream.of(blocking().stream(), context.workshop.checker().findings().stream(), ofOpenLevel)
                .flatMap(each -> each)
                .distinct()
                .filter(found -> !failures.contains(found))
                .toList();
    }

    boolean hasErrors() {
        return findings().stream()
                        .filter(found -> found.severity() == Diagnostic.Severity.WARNING)
                        .count()
                < problems();
    }

    int problems() {
        BackgroundChecker checker = context.workshop.checker();
        return findings().size()
                + checker.tests().failures().size()
                + checker.levels().failures().size();
    }

    void fill(Form form) {
        BackgroundChecker checker = context.workshop.checker();
        if (!blocking().isEmpty()) {
            form.heading(context.text(context.level().isPresent() ? "last-good" : "unreadable"));
        }
        findings().stream().limit(MAX_SHOWN).forEach(found -> form.text(context.brief(found), colourOf(found)));
        run(form, "tests", checker.tests());
        run(form, "levels", checker.levels());
        checker.change().ifPresent(diff -> {
            form.heading(context.text("changed", diff.offers().size()));
            diff.buffs()
                    .forEach(buff -> form.text(
                            buff.name() + ": "
                                    + context.text(
                                            "was-now",
                                            context.sentence(ChangeSummaries.definition(buff.before())),
                                            context.sentence(ChangeSummaries.definition(buff.after()))),
                            UiStyle.CREAM));
            diff.offers().stream()
                    .limit(MAX_SHOWN)
                    .forEach(offer -> form.text(
                            context.text(
                                            "offered",
                                            offer.add(),
                                            offer.has().isEmpty()
                                                    ? context.sentence("nothing")
                                                    : String.join("+", offer.has()))
                                    + ": "
                                    + context.text(
                                            "was-now",
                                            context.sentence(ChangeSummaries.summary(offer.before())),
                                            context.sentence(ChangeSummaries.summary(offer.after()))),
                            UiStyle.CREAM));
        });
        List<PackDefinitions.DefinitionChange> redefined = checker.redefined();
        if (!redefined.isEmpty()) {
            form.heading(context.text("redefined", redefined.size()));
            redefined.stream()
                    .flatMap(change -> ChangeSummaries.lines(change).stream())
                    .limit(MAX_SHOWN)
                    .forEach(line -> form.text(context.sentence(line), UiStyle.CREAM));
        }
    }

    /** The findings about one row of a table. */
    void fillFor(Form form, Place row) {
        context.workshop.checker().findings().stream()
                .filter(found ->
                        context.workshop.faults().isEmpty() && found.place().equals(row))
                .forEach(found -> form.text(context.brief(found), colourOf(found)));
    }

    private void run(Form form, String key, BackgroundChecker.CheckProgress run) {
        form.text(
                run.count() < 0
                        ? context.text("checking")
                        : context.text(key, run.done() - run.failures().size(), run.count())
                                + (run.isFinished() ? "" : " …"),
                !run.isFinished() ? UiStyle.MIST : run.failures().isEmpty() ? UiStyle.GOOD : UiStyle.CREAM);
        run.failures().stream()
                .limit(MAX_SHOWN)
                .forEach(failure -> form.text(
                        context.text(failure.isRegression() ? "broke" : "fails", failure.name()) + " "
                                + context.brief(failure.why()),
                        UiStyle.BAD));
    }
}
