package dev.emberfen.game.feature.windfall.view;

import com.simsilica.lemur.Panel;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.client.ui.ScreenContext;
import dev.emberfen.game.client.ui.Sheet;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.picture.ModelThumbnails;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.Layouts;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.StackPanel;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.feature.windfall.WindfallTables;
import dev.emberfen.game.session.flow.Phase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The screen that shows each of Windfall's props, with what it does. */
record PropsPage(UiStyle window, ScreenContext context, Page page) {
    private static final int ACROSS = 7;
    private static final int DOWN = 3;
    private static final float WIDTH = 114;
    private static final float HEIGHT = 146;

    public void build() {
        Sheet sheet = Sheet.open(window, context, page, "props");
        UiStyle style = sheet.style();
        Rules rules = context.session().sim().level().rules();
        List<WindfallTables.PropRow> props = rules.data(WindfallTables.class).orElseThrow().props().stream()
                .sorted(Comparator.comparing(WindfallTables.PropRow::group))
                .toList();
        int perPage = ACROSS * DOWN;
        int pages = (props.size() + perPage - 1) / perPage;
        int current = Math.max(0, Math.min(pages - 1, context.positions().pageOf(Phase.JOURNAL, 0)));
        sheet.addPager(Phase.JOURNAL, current, pages);
        List<Panel> cards = props.stream()
                .skip((long) current * perPage)
                .limit(perPage)
                .map(prop -> card(style, rules, prop))
                .toList();
        sheet.put(style.layouts().grid(ACROSS, 6, 6, cards), 33, 80);
    }

    private Panel card(UiStyle style, Rules rules, WindfallTables.PropRow prop) {
        Layouts layouts = style.layouts();
        StackPanel picture = layouts.stack(WIDTH, 88);
        picture.add(
                switch (prop.category()) {
                    case HELPFUL -> style.card(66, 66, 33, UiStyle.CREAM, 0.9f);
                    case HARMFUL -> style.icon(Icon.BLAST, 80, UiStyle.RED, 1);
                    case RANDOM -> style.icon(Icon.DIAMOND, 80, 0x7ad0ff, 1);
                },
                Align.CENTRE);
        rules.thing(prop.thing()).models().stream()
                .findFirst()
                .map(rules.models()::get)
                .ifPresent(model -> picture.add(
                        style.picture(
                                "prop " + model.hashCode(),
                                48,
                                side -> ModelThumbnails.of(model, side, false),
                                0xffffff,
                                1),
                        Align.CENTRE));
        List<String> lines = prop.outcomes().size() > 1
                ? prop.outcomes().stream()
                        .map(outcome -> outcome.stream().map(this::describe).collect(Collectors.joining(" ")) + " ?")
                        .toList()
                : prop.outcomes().get(0).stream().map(this::describe).toList();
        List<Panel> rows = new ArrayList<>(List.of(picture));
        lines.stream()
                .limit(3)
                .forEach(line ->
                        rows.add(layouts.cell(WIDTH, 17, Align.TOP, style.label(line, 13, UiStyle.CREAM, WIDTH - 6))));
        return style.card(WIDTH, HEIGHT, 14, UiStyle.SLATE, 0.6f).add(layouts.column(0, rows), Align.TOP);
    }

    private String describe(WindfallTables.Term term) {
        int amount = Math.round(term.amount());
        return context.texts()
                .with(
                        "term." + Names.key(term.verb().name()),
                        (amount > 0 ? "+" : "") + amount,
                        amount,
                        context.texts().name(term.name()));
    }
}
