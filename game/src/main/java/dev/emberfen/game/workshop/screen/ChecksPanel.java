package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.content.Definitions;
import dev.emberfen.game.proof.Outcomes;
import dev.emberfen.game.ui.Faults;
import dev.emberfen.game.ui.Kit;
import dev.emberfen.game.workshop.inspect.Checker;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is wrong with the pack, what the last change of its tables and things did, and which tests and levels fail. */
record ChecksPanel(Shop shop) {
    private static final int MOST = 100;

    static int colourOf(Diagnostic found) {
        return found.severity() == Diagnostic.Severity.ERROR ? Easel.BAD : Kit.EMBER;
    }

    /** Those that keep a file from being used. */
    List<Diagnostic> blocking() {
        return Stream.concat(
                        shop.workshop.faults().stream(),
                        shop.workshop.document().filter(document -> !document.isEditable()).stream()
                                .flatMap(document -> document.faults().stream()))
                .toList();
    }

    private List<Diagnostic> findings() {
        Set<Diagnostic> failures = shop.workshop.checker().levels().failures().stream()
                .map(Checker.Failure::why)
                .collect(Collectors.toSet());
        Stream<Diagnostic> ofOpenLevel = shop.editable().stream()
                .flatMap(document -> document.faults().isEmpty()
                        ? document.level().flatMap(shop.workshop.prover()::of).stream()
                                .flatMap(proof -> proof.faults().stream())
                        : document.faults().stream());
        return Stream.of(blocking().stream(), shop.workshop.checker().findings().stream(), ofOpenLevel)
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
        Checker checker = shop.workshop.checker();
        return findings().size()
                + checker.tests().failures().size()
                + checker.levels().failures().size();
    }

    void fill(Form form) {
        Checker checker = shop.workshop.checker();
        if (!blocking().isEmpty()) {
            form.heading(shop.word(shop.level().isPresent() ? "last-good" : "unreadable"));
        }
        findings().stream().limit(MOST).forEach(found -> form.text(Faults.brief(found), colourOf(found)));
        run(form, "tests", checker.tests());
        run(form, "levels", checker.levels());
        checker.change().ifPresent(diff -> {
            form.heading(shop.word("changed", diff.offers().size()));
            diff.buffs()
                    .forEach(buff -> form.text(
                            buff.name() + ": "
                                    + shop.word(
                                            "was-now",
                                            Outcomes.definition(buff.before()),
                                            Outcomes.definition(buff.after())),
                            Kit.CREAM));
            diff.offers().stream()
                    .limit(MOST)
                    .forEach(offer -> form.text(
                            shop.word(
                                            "offered",
                                            offer.add(),
                                            offer.has().isEmpty() ? "nothing" : String.join("+", offer.has()))
                                    + ": "
                                    + shop.word(
                                            "was-now",
                                            Outcomes.summary(offer.before()),
                                            Outcomes.summary(offer.after())),
                            Kit.CREAM));
        });
        List<Definitions.Change> redefined = checker.redefined();
        if (!redefined.isEmpty()) {
            form.heading(shop.word("redefined", redefined.size()));
            redefined.stream()
                    .flatMap(change -> Outcomes.lines(change).stream())
                    .limit(MOST)
                    .forEach(line -> form.text(line, Kit.CREAM));
        }
    }

    private void run(Form form, String key, Checker.Run run) {
        form.text(
                run.count() < 0
                        ? shop.word("checking")
                        : shop.word(key, run.done() - run.failures().size(), run.count())
                                + (run.isFinished() ? "" : " …"),
                !run.isFinished() ? Kit.MIST : run.failures().isEmpty() ? Easel.GOOD : Kit.CREAM);
        run.failures().stream()
                .limit(MOST)
                .forEach(failure -> form.text(
                        shop.word(failure.newly() ? "broke" : "fails", failure.name()) + " "
                                + Faults.brief(failure.why()),
                        Easel.BAD));
    }
}
