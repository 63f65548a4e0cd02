package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.analysis.Explanation;
import dev.emberfen.elements.rules.io.TrialActions;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.bench.BenchCase;
import dev.emberfen.game.content.bench.BenchRow;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.solver.verify.BenchRun;
import dev.emberfen.game.solver.verify.ChangeSummaries;
import dev.emberfen.game.workshop.files.BenchFile;
import dev.emberfen.game.workshop.files.ReactionsFile;
import dev.emberfen.game.workshop.inspect.RecipeBench;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The bench's controls: what stands on it, and what is offered. */
final class BenchPanels {
    private static final List<Integer> WAITS = List.of(1, 5);

    private final WorkshopContext context;
    private final ThingPalette palette;
    private RecipeBench bench;
    private int slot;
    /** A thing that has just been made, to be put on the bench once the rules have it. */
    private String awaited = "";

    BenchPanels(WorkshopContext context, Rules rules) {
        this.context = context;
        palette = new ThingPalette(context);
        bench = new RecipeBench(rules, "", List.of());
    }

    RecipeBench bench() {
        return bench;
    }

    private Rules rules() {
        return bench.sim().level().rules();
    }

    /** The thing that the palette would replace. */
    ThingType chosen() {
        return rules().thing(chosenSlot().thing());
    }

    private BenchRow.Slot chosenSlot() {
        slot = Math.min(slot, bench.row().slots().size() - 1);
        return bench.row().slots().get(slot);
    }

    void await(String thing) {
        awaited = thing;
    }

    void setRules(Rules changed) {
        bench = bench.reset(changed);
        if (changed.things().containsKey(awaited)) {
            put(new BenchRow.Slot(awaited, chosenSlot().buffs()));
            awaited = "";
        }
    }

    private void put(BenchRow.Slot changed) {
        bench = new RecipeBench(rules(), bench.row().with(slot, changed));
    }

    void offers(Form form) {
        RecipeBench now = bench;
        form.heading(context.text("offer"));
        rules().table().buffs().stream()
                .filter(buff -> buff.type() != Buff.Type.TRAIT)
                .forEach(buff -> form.button("offer." + buff, buff.name(), () -> {
                    // A row is always tried from its start, as its test will be.
                    bench = now.isSpent() || now.hasNeighbours() ? now.reset(rules()) : now;
                    bench.offer(buff);
                }));
        form.button("reset", context.text("reset"), () -> bench = now.reset(rules()));
        for (int seconds : now.outcome().isPresent() ? WAITS : List.<Integer>of()) {
            form.button("let-pass." + seconds, context.text("let-pass", seconds), () -> now.letPass(seconds));
        }
        if (now.hasNeighbours()) {
            rowOutcome(form, now);
        } else {
            outcome(form, now);
        }
    }

    private void outcome(Form form, RecipeBench now) {
        form.text(context.text("holds", now.type(), context.sentence(Explanation.joined(now.held()))), UiStyle.CREAM);
        now.outcome()
                .ifPresent(trial -> form.text(
                        context.text(
                                "offering",
                                context.sentence(Explanation.joined(trial.has())),
                                TrialActions.joined(now.actions()),
                                context.sentence(ChangeSummaries.summary(trial))),
                        UiStyle.GOOD));
        now.asTest()
                .ifPresent(test -> form.toggle(
                        "keep-test",
                        context.text("keep-test"),
                        true,
                        () -> context.showStatus(
                                new ReactionsFile(context.workshop.folder(), context.services.assets())
                                                .add(test, rules().table())
                                        ? "test-kept"
                                        : "test-known",
                                test.name())));
    }

    private void rowOutcome(Form form, RecipeBench now) {
        form.toggle(
                "keep-test",
                context.text("keep-test"),
                true,
                () -> context.showStatus("row-test-kept", BenchFile.add(context.workshop.folder(), now)));
        form.text(
                context.text(
                        "row-gets",
                        now.seconds(),
                        IntStream.range(0, now.gets().size())
                                .mapToObj(index -> now.row().slots().get(index).thing() + ": "
                                        + context.sentence(
                                                BenchRun.joined(now.gets().get(index))))
                                .collect(Collectors.joining("; "))),
                UiStyle.GOOD);
    }

    void subjects(Form form) {
        BenchRow row = bench.row();
        BenchRow.Slot chosen = chosenSlot();
        form.heading(context.text("on-bench"));
        IntStream.range(0, row.slots().size())
                .forEach(index -> form.toggle(
                        "slot." + index, row.slots().get(index).thing(), index == slot, () -> slot = index));
        if (row.slots().size() < BenchRow.MAX_SLOTS && BenchCase.isNeighbourly(bench.type())) {
            form.button("add-neighbour", context.text("add-neighbour"), () -> {
                slot = row.slots().size();
                put(chosen);
            });
        }
        if (bench.hasNeighbours()) {
            form.button(
                    "remove-neighbour",
                    context.text("delete"),
                    () -> bench = new RecipeBench(rules(), row.without(slot)));
        }
        form.heading(context.text("starts-with"));
        rules().table().buffs().stream()
                .filter(buff -> buff.type() != Buff.Type.INSTANT)
                .forEach(buff -> form.toggle(
                        "has." + buff,
                        buff.name(),
                        chosen.buffs().contains(buff.name()),
                        () -> put(chosen.toggling(buff.name()))));
        palette.add(
                form,
                rules(),
                type -> !bench.hasNeighbours() || BenchCase.isNeighbourly(type),
                chosen.thing(),
                thing -> put(new BenchRow.Slot(thing, List.of())));
    }
}
