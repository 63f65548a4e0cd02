package dev.emberfen.game.workshop.screen;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Vector2f;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Explanation;
import dev.emberfen.game.client.ui.FindingLines;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.session.history.TickClock;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.solver.verify.ChangeSummaries;
import dev.emberfen.game.workshop.files.ReactionsFile;
import dev.emberfen.game.workshop.inspect.RecipeBench;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The recipe bench: the table in the order in which it is tried, and a stage on which to offer any buff to any thing. */
final class RecipesTab implements WorkshopTab {
    private static final List<Float> COLUMNS = List.of(0.05f, 0.21f, 0.32f, 0.18f, 0.24f);
    private static final float THINGS = 304;
    private static final float OFFERS = 204;
    private static final int FIRED = 0x3f7a4a;
    private static final int PASSED_OVER = 0x6a3448;

    private final WorkshopContext context;
    private final WorldViewport stage;
    private final ThingPalette palette;
    private final TickClock clock = new TickClock();
    private @Nullable RecipeBench bench;
    private String named = "";

    RecipesTab(WorkshopContext context, WorldViewport stage) {
        this.context = context;
        this.stage = stage;
        palette = new ThingPalette(context);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Each reading of a pack has rules of its own.
    public Optional<Simulation> world() {
        context.attempt(() -> context.workshop
                .pack()
                .map(Pack::rules)
                .ifPresent(rules -> bench = bench == null
                        ? new RecipeBench(rules, "", List.of())
                        : bench.sim().level().rules() == rules ? bench : bench.afresh(rules)));
        return Optional.ofNullable(bench).map(RecipeBench::sim);
    }

    @Override
    public void advance(float seconds, Optional<Vector2f> pointer) {
        RecipeBench now = requireNonNull(bench);
        for (int due = clock.forward(seconds); due > 0; due--) {
            stage.view().beforeTick();
            List<SimEvent> events = now.tick();
            stage.view().show(events);
            context.services.audio().heard(now.sim(), events);
        }
        stage.view()
                .annotate(pen -> now.type().models().stream()
                        .filter(model -> now.type().has(Behaviour.Flier.class))
                        .limit(1)
                        .forEach(model -> pen.ghost(model, RecipeBench.MIDDLE.centre(Terrain.STEP))));
        stage.view().draw(seconds, now.isTrying() ? 1 : clock.between(), Optional.empty(), Optional.empty());
    }

    @Override
    public Easel.Box layOut(Easel.Box room) {
        float width = Math.min(560, (room.width() - THINGS) * 0.56f);
        Form.panel(
                context,
                "table",
                new Easel.Box(room.x(), room.y(), width, room.height()),
                form -> table(form, requireNonNull(bench)));
        Easel.Box middle =
                new Easel.Box(room.x() + width, room.y(), room.width() - width - THINGS, room.height() - OFFERS);
        Form.panel(
                context,
                "offers",
                new Easel.Box(middle.x() + 8, middle.y() + middle.height(), middle.width() - 16, OFFERS),
                form -> offers(form, requireNonNull(bench)));
        Form.panel(
                context,
                "subjects",
                new Easel.Box(middle.x() + middle.width(), room.y(), THINGS, room.height()),
                form -> subjects(form, requireNonNull(bench)));
        return middle;
    }

    private void table(Form form, RecipeBench now) {
        for (String file : List.of("recipes.csv", "buffs.csv", "reactions.csv", Pack.THINGS)) {
            form.button(
                    "open." + file,
                    context.word("open", file),
                    () -> context.openOutside(context.workshop.folder().resolve(file)));
        }
        RuleTable table = now.sim().level().rules().table();
        Map<Place, List<Diagnostic>> findings = context.workshop.faults().isEmpty()
                ? context.workshop.checker().findings().stream().collect(Collectors.groupingBy(Diagnostic::place))
                : Map.of();
        form.row(List.of("", "name", "requires", "unless", "produces"), COLUMNS, Easel.PANEL, Easel.FAINT);
        for (Buff incoming : table.buffs().stream()
                .filter(buff -> !table.recipesFor(buff).isEmpty())
                .toList()) {
            form.row(List.of(context.word("when", incoming)), List.of(1f), Easel.WELL, UiStyle.EMBER);
            for (Recipe recipe : table.recipesFor(incoming)) {
                recipe(form, recipe, now);
                findings.getOrDefault(recipe.place(), List.of())
                        .forEach(found -> form.text(FindingLines.brief(found), ChecksPanel.colourOf(found)));
            }
        }
    }

    private void recipe(Form form, Recipe recipe, RecipeBench now) {
        List<RecipeBench.Try> tried = now.tried();
        Optional<RecipeBench.Try> turn = tried.stream()
                .filter(each -> each.recipe().equals(recipe))
                .reduce((one, next) -> one.fires() ? one : next);
        boolean current = now.isTrying()
                && !tried.isEmpty()
                && tried.get(tried.size() - 1).recipe().equals(recipe);
        if (current) {
            form.reveal();
        }
        Function<List<Buff>, String> cell = buffs -> buffs.stream()
                .map(buff -> buff + (recipe.keeps().contains(buff) ? "*" : ""))
                .collect(Collectors.joining(" + "));
        form.row(
                List.of(
                        Integer.toString(recipe.priority()),
                        recipe.name(),
                        cell.apply(recipe.requires()),
                        cell.apply(recipe.unless()),
                        recipe.produces().stream().map(Buff::name).collect(Collectors.joining(" + "))),
                COLUMNS,
                current
                        ? UiStyle.EMBER
                        : turn.map(each -> each.fires() ? FIRED : PASSED_OVER).orElse(Easel.PANEL),
                current ? UiStyle.INK : UiStyle.CREAM);
        turn.ifPresent(
                each -> form.text(Explanation.verdict(each.step(), recipe), each.fires() ? Easel.GOOD : UiStyle.MIST));
    }

    private void offers(Form form, RecipeBench now) {
        Rules rules = now.sim().level().rules();
        form.heading(context.word("offer"));
        rules.table().buffs().stream()
                .filter(buff -> buff.type() != Buff.Type.TRAIT)
                .forEach(buff -> form.button("offer." + buff, buff.name(), () -> {
                    bench = now.isSpent() ? now.afresh(rules) : now;
                    bench.offer(buff);
                }));
        form.button("reset", context.word("reset"), () -> bench = now.afresh(rules));
        form.text(context.word("holds", now.type(), Explanation.joined(now.held())), UiStyle.CREAM);
        now.outcome()
                .ifPresent(trial -> form.text(
                        context.word(
                                "offering",
                                Explanation.joined(trial.has()),
                                trial.steps().get(0).buff(),
                                ChangeSummaries.summary(trial)),
                        Easel.GOOD));
        now.asTest()
                .ifPresent(test -> form.chip(
                        "keep-test",
                        context.word("keep-test"),
                        true,
                        () -> context.say(
                                new ReactionsFile(context.workshop.folder()).add(test, rules.table())
                                        ? "test-kept"
                                        : "test-known",
                                test.name())));
    }

    private void subjects(Form form, RecipeBench now) {
        Rules rules = now.sim().level().rules();
        form.heading(context.word("starts-with"));
        rules.table().buffs().stream()
                .filter(buff -> buff.type() != Buff.Type.INSTANT)
                .forEach(buff -> form.chip(
                        "has." + buff,
                        buff.name(),
                        now.placed().contains(buff.name()),
                        () -> bench = now.toggling(buff)));
        form.heading(named);
        named = palette.add(
                form,
                rules,
                type -> true,
                now.type().name(),
                thing -> bench = new RecipeBench(rules, thing, List.of()));
    }

    @Override
    public String hint() {
        return context.word("hint.bench");
    }
}
