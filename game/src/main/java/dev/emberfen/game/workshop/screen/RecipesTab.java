package dev.emberfen.game.workshop.screen;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Vector2f;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.client.guide.Guidance;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.Rect;
import dev.emberfen.game.content.bench.BenchRow;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackTables;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.session.history.TickClock;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.workshop.files.TableStarter;
import dev.emberfen.game.workshop.inspect.RecipeBench;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tab for the rules: the recipes, buffs and numbers on the left, to be edited in place, and the bench that tries them. */
final class RecipesTab implements WorkshopTab {
    private static final float THINGS = 324;
    private static final float OFFERS = 204;
    private static final String FILTER = "filter";

    /** What the left panel lists. */
    private enum Sheet {
        RECIPES,
        BUFFS,
        THING
    }

    private final WorkshopContext context;
    private final WorldViewport viewport;
    private final RecipeList recipes;
    private final BuffList buffs;
    private final ThingNumbers numbers;
    private final TickClock clock = new TickClock();
    private @Nullable BenchPanels panels;
    private Sheet sheet = Sheet.RECIPES;
    private String filter = "";
    private List<Path> files = List.of();

    RecipesTab(WorkshopContext context, WorldViewport viewport) {
        this.context = context;
        this.viewport = viewport;
        recipes = new RecipeList(context);
        buffs = new BuffList(context);
        numbers = new ThingNumbers(context);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Each reading of a pack has rules of its own.
    public Optional<Simulation> world() {
        context.attempt(() -> context.workshop
                .pack()
                .map(Pack::rules)
                .filter(rules -> panels == null || panels.bench().sim().level().rules() != rules)
                .ifPresent(rules -> {
                    // A pack.yaml that has gone bad since is reported by the workshop.
                    new Findings()
                            .attempt(() -> files = PackTables.of(context.workshop.folder(), context.services.assets())
                                    .filesToEdit());
                    panels = panels == null ? new BenchPanels(context, rules) : panels;
                    panels.setRules(rules);
                }));
        return Optional.ofNullable(panels).map(shown -> shown.bench().sim());
    }

    @Override
    public void advance(float seconds, Optional<Vector2f> pointer) {
        RecipeBench now = requireNonNull(panels).bench();
        for (int due = clock.forward(seconds); due > 0; due--) {
            viewport.view().beforeTick();
            List<SimEvent> events = now.tick();
            viewport.view().show(events);
            context.services.audio().onEvents(now.sim(), events);
        }
        viewport.view()
                .setOverlay(pen -> now.type().models().stream()
                        .filter(model -> !BenchRow.canStand(now.type()))
                        .limit(1)
                        .forEach(model -> pen.ghost(model, BenchRow.FIRST.centre(Terrain.STEP))));
        viewport.view().draw(seconds, now.isTrying() ? 1 : clock.tickFraction(), Guidance.NONE);
    }

    @Override
    public Rect layOut(Rect area) {
        BenchPanels bench = requireNonNull(panels);
        float width = Math.min(560, (area.width() - THINGS) * 0.54f);
        context.page.placeForm(
                "table." + sheet, new Rect(area.x(), area.y(), width, area.height()), form -> table(form, bench));
        Rect middle = new Rect(area.x() + width, area.y(), area.width() - width - THINGS, area.height() - OFFERS);
        context.page.placeForm(
                "offers",
                new Rect(middle.x() + 8, middle.y() + middle.height(), middle.width() - 16, OFFERS),
                bench::offers);
        context.page.placeForm(
                "subjects", new Rect(middle.x() + middle.width(), area.y(), THINGS, area.height()), bench::subjects);
        return middle;
    }

    private void table(Form form, BenchPanels bench) {
        for (Sheet each : Sheet.values()) {
            form.gridButton(
                    3, "sheet." + WorkshopContext.idOf(each), context.text("sheet", each), sheet == each, () -> {
                        sheet = each;
                        filter = "";
                    });
        }
        form.field(FILTER, "", filter, context.text("search"), typed -> filter = typed);
        for (Path file :
                sheet == Sheet.THING ? List.of(context.workshop.folder().resolve(Pack.THINGS)) : files) {
            form.button("open." + file.getFileName(), context.text("open", file.getFileName()), () -> {
                TableStarter.createIfMissing(file);
                context.openExternally(file);
            });
        }
        String wanted = Names.key(context.textEditor.textOf(FILTER, filter));
        Rules rules = bench.bench().sim().level().rules();
        switch (sheet) {
            case RECIPES -> recipes.fill(form, bench.bench(), wanted);
            case BUFFS -> buffs.fill(form, rules.table(), wanted);
            case THING -> numbers.fill(form, bench.chosen(), rules, wanted, bench::await);
        }
    }

    @Override
    public String hint() {
        return context.text("hint.bench");
    }
}
