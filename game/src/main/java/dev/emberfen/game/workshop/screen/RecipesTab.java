package dev.emberfen.game.workshop.screen;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Vector2f;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Explanation;
import dev.emberfen.elements.rules.io.TrialActions;
import dev.emberfen.game.client.guide.Guidance;
import dev.emberfen.game.client.ui.FindingLines;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.Rect;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackTables;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.session.history.TickClock;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.solver.verify.ChangeSummaries;
import dev.emberfen.game.workshop.files.ReactionsFile;
import dev.emberfen.game.workshop.files.TableStarter;
import dev.emberfen.game.workshop.inspect.RecipeBench;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tab for trying recipes: it lists them in the order in which they are tried, and offers any buff to any thing. */
final class RecipesTab implements WorkshopTab {
    private static final List<Float> COLUMNS = List.of(0.05f, 0.21f, 0.32f, 0.18f, 0.24f);
    private static final float THINGS = 304;
    private static final float OFFERS = 204;
    private static final List<Integer> WAITS = List.of(1, 5);
    private static final int FIRED = 0x3f7a4a;
    private static final int PASSED_OVER = 0x6a3448;

    private final WorkshopContext context;
    private final WorldViewport viewport;
    private final ThingPalette palette;
    private final TickClock clock = new TickClock();
    private @Nullable RecipeBench bench;
    private String hoveredName = "";
    private List<Path> files = List.of();

    RecipesTab(WorkshopContext context, WorldViewport viewport) {
        this.context = context;
        this.viewport = viewport;
        palette = new ThingPalette(context);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Each reading of a pack has rules of its own.
    public Optional<Simulation> world() {
        context.attempt(() -> context.workshop
                .pack()
                .map(Pack::rules)
                .filter(rules -> bench == null || bench.sim().level().rules() != rules)
                .ifPresent(rules -> {
                    // A pack.yaml that has gone bad since is reported by the workshop.
                    new Findings()
                            .attempt(() -> files = PackTables.of(context.workshop.folder(), context.services.assets())
                                    .filesToEdit());
                    bench = bench == null ? new RecipeBench(rules, "", List.of()) : bench.reset(rules);
                }));
        return Optional.ofNullable(bench).map(RecipeBench::sim);
    }

    @Override
    public void advance(float seconds, Optional<Vector2f> pointer) {
        RecipeBench now = requireNonNull(bench);
        for (int due = clock.forward(seconds); due > 0; due--) {
            viewport.view().beforeTick();
            List<SimEvent> events = now.tick();
            viewport.view().show(events);
            context.services.audio().onEvents(now.sim(), events);
        }
        viewport.view()
                .setOverlay(pen -> now.type().models().stream()
                        .filter(model -> now.type().has(Behaviour.Flier.class))
                        .limit(1)
                        .forEach(model -> pen.ghost(model, RecipeBench.MIDDLE.centre(Terrain.STEP))));
        viewport.view().draw(seconds, now.isTrying() ? 1 : clock.tickFraction(), Guidance.NONE);
    }

    @Override
    public Rect layOut(Rect area) {
        float width = Math.min(560, (area.width() - THINGS) * 0.56f);
        context.page.placeForm(
                "table",
                new Rect(area.x(), area.y(), width, area.height()),
                form -> table(form, requireNonNull(bench)));
        Rect middle = new Rect(area.x() + width, area.y(), area.width() - width - THINGS, area.height() - OFFERS);
        context.page.placeForm(
                "offers",
                new Rect(middle.x() + 8, middle.y() + middle.height(), middle.width() - 16, OFFERS),
                form -> offers(form, requireNonNull(bench)));
        context.page.placeForm(
                "subjects",
                new Rect(middle.x() + middle.width(), area.y(), THINGS, area.height()),
                form -> subjects(form, requireNonNull(bench)));
        return middle;
    }

    private void table(Form form, RecipeBench now) {
        for (Path file : Stream.concat(
                        files.stream(), Stream.of(context.workshop.folder().resolve(Pack.THINGS)))
                .toList()) {
            form.button("open." + file.getFileName(), context.text("open", file.getFileName()), () -> {
                TableStarter.createIfMissing(file);
                context.openExternally(file);
            });
        }
        RuleTable table = now.sim().level().rules().table();
        Map<Place, List<Diagnostic>> findings = context.workshop.faults().isEmpty()
                ? context.workshop.checker().findings().stream().collect(Collectors.groupingBy(Diagnostic::place))
                : Map.of();
        form.tableRow(List.of("", "name", "requires", "unless", "produces"), COLUMNS, UiStyle.INK, UiStyle.FAINT);
        for (Buff incoming : table.buffs().stream()
                .filter(buff -> !table.recipesFor(buff).isEmpty())
                .toList()) {
            form.tableRow(List.of(context.text("when", incoming)), List.of(1f), UiStyle.INSET, UiStyle.EMBER);
            List<Recipe> recipes = table.recipesFor(incoming);
            for (int i = 0; i < recipes.size(); i++) {
                Place place = recipes.get(i).place();
                recipe(form, recipes.get(i), now);
                // A row with alternatives has a line for each, and its findings after the last.
                if (i + 1 == recipes.size() || !recipes.get(i + 1).place().equals(place)) {
                    findings.getOrDefault(place, List.of())
                            .forEach(found -> form.text(FindingLines.brief(found), ChecksPanel.colourOf(found)));
                }
            }
        }
    }

    private void recipe(Form form, Recipe recipe, RecipeBench now) {
        List<RecipeBench.RecipeTry> tried = now.shownTries();
        Optional<RecipeBench.RecipeTry> turn = tried.stream()
                .filter(each -> each.recipe().equals(recipe))
                .reduce((one, next) -> one.fires() ? one : next);
        boolean current = now.isTrying()
                && !tried.isEmpty()
                && tried.get(tried.size() - 1).recipe().equals(recipe);
        if (current) {
            form.revealNext();
        }
        Function<List<Buff>, String> cell = buffs -> buffs.stream()
                .map(buff -> buff + (recipe.keeps().contains(buff) ? "*" : ""))
                .collect(Collectors.joining(" + "));
        form.tableRow(
                List.of(
                        Integer.toString(recipe.priority()),
                        recipe.name(),
                        cell.apply(recipe.requires()),
                        cell.apply(recipe.unless()),
                        recipe.produces().stream().map(Buff::name).collect(Collectors.joining(" + "))),
                COLUMNS,
                current
                        ? UiStyle.EMBER
                        : turn.map(each -> each.fires() ? FIRED : PASSED_OVER).orElse(UiStyle.INK),
                current ? UiStyle.INK : UiStyle.CREAM);
        turn.ifPresent(each ->
                form.text(Explanation.verdict(each.step(), recipe), each.fires() ? UiStyle.GOOD : UiStyle.MIST));
    }

    private void offers(Form form, RecipeBench now) {
        Rules rules = now.sim().level().rules();
        form.heading(context.text("offer"));
        rules.table().buffs().stream()
                .filter(buff -> buff.type() != Buff.Type.TRAIT)
                .forEach(buff -> form.button("offer." + buff, buff.name(), () -> {
                    bench = now.isSpent() ? now.reset(rules) : now;
                    bench.offer(buff);
                }));
        form.button("reset", context.text("reset"), () -> bench = now.reset(rules));
        for (int seconds : now.outcome().isPresent() ? WAITS : List.<Integer>of()) {
            form.button("let-pass." + seconds, context.text("let-pass", seconds), () -> now.letPass(seconds));
        }
        form.text(context.text("holds", now.type(), Explanation.joined(now.held())), UiStyle.CREAM);
        now.outcome()
                .ifPresent(trial -> form.text(
                        context.text(
                                "offering",
                                Explanation.joined(trial.has()),
                                TrialActions.joined(now.actions()),
                                ChangeSummaries.summary(trial)),
                        UiStyle.GOOD));
        now.asTest()
                .ifPresent(test -> form.toggle(
                        "keep-test",
                        context.text("keep-test"),
                        true,
                        () -> context.showStatus(
                                new ReactionsFile(context.workshop.folder(), context.services.assets())
                                                .add(test, rules.table())
                                        ? "test-kept"
                                        : "test-known",
                                test.name())));
    }

    private void subjects(Form form, RecipeBench now) {
        Rules rules = now.sim().level().rules();
        form.heading(context.text("starts-with"));
        rules.table().buffs().stream()
                .filter(buff -> buff.type() != Buff.Type.INSTANT)
                .forEach(buff -> form.toggle(
                        "has." + buff,
                        buff.name(),
                        now.placed().contains(buff.name()),
                        () -> bench = now.toggling(buff)));
        form.heading(hoveredName);
        hoveredName = palette.add(
                form,
                rules,
                type -> true,
                now.type().name(),
                thing -> bench = new RecipeBench(rules, thing, List.of()));
    }

    @Override
    public String hint() {
        return context.text("hint.bench");
    }
}
