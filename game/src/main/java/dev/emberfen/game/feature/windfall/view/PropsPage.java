package dev.emberfen.game.feature.windfall.view;

import dev.emberfen.elements.core.Names;
import dev.emberfen.game.client.ui.ScreenContext;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.picture.ModelThumbnails;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.feature.windfall.WindfallTables;
import dev.emberfen.game.session.flow.Phase;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The arcade's props in pictures, made from their table, with what each does. */
public record PropsPage(UiStyle window, ScreenContext context, Page page) {
    private static final int ACROSS = 7;
    private static final int DOWN = 3;
    private static final float WIDTH = 120;
    private static final float HEIGHT = 152;

    public void build() {
        UiStyle style = page.sheet(window, context, "props");
        Rules rules = context.session().sim().level().rules();
        List<WindfallTables.PropRow> props = rules.data(WindfallTables.class).orElseThrow().props().stream()
                .sorted(Comparator.comparing(WindfallTables.PropRow::group))
                .toList();
        int leaves = (props.size() + ACROSS * DOWN - 1) / (ACROSS * DOWN);
        int leaf = Math.min(leaves - 1, context.marks().leaf(Phase.JOURNAL, 0));
        page.leaves(style, leaf, leaves, to -> context.marks().turnTo(Phase.JOURNAL, to));
        for (int place = 0; place < ACROSS * DOWN && leaf * ACROSS * DOWN + place < props.size(); place++) {
            int row = place / ACROSS;
            card(style, rules, props.get(leaf * ACROSS * DOWN + place), 33 + place % ACROSS * WIDTH, 80 + row * HEIGHT);
        }
    }

    private void card(UiStyle style, Rules rules, WindfallTables.PropRow prop, float x, float y) {
        float middle = x + WIDTH / 2 - 3;
        style.put(style.card(WIDTH - 6, HEIGHT - 6, 14, UiStyle.SLATE, 0.6f), x, y, page.node);
        style.centre(
                switch (prop.category()) {
                    case HELPFUL -> style.card(66, 66, 33, UiStyle.CREAM, 0.9f);
                    case HARMFUL -> style.icon(Icon.BLAST, 80, UiStyle.RED, 1);
                    case RANDOM -> style.icon(Icon.DIAMOND, 80, 0x7ad0ff, 1);
                },
                middle,
                y + 44,
                page.node);
        rules.thing(prop.thing()).models().stream()
                .findFirst()
                .map(rules.models()::get)
                .ifPresent(model -> style.centre(
                        style.picture(
                                "prop " + model.hashCode(),
                                48,
                                side -> ModelThumbnails.of(model, side, false),
                                0xffffff,
                                1),
                        middle,
                        y + 44,
                        page.node));
        List<String> lines = prop.outcomes().size() > 1
                ? prop.outcomes().stream()
                        .map(outcome -> outcome.stream().map(this::words).collect(Collectors.joining(" ")) + " ?")
                        .toList()
                : prop.outcomes().get(0).stream().map(this::words).toList();
        for (int line = 0; line < Math.min(3, lines.size()); line++) {
            style.centre(
                    style.label(lines.get(line), 13, UiStyle.CREAM, WIDTH - 12), middle, y + 96 + 17 * line, page.node);
        }
    }

    private String words(WindfallTables.Term term) {
        int amount = Math.round(term.amount());
        return context.texts()
                .with(
                        "term." + Names.key(term.verb().name()),
                        (amount > 0 ? "+" : "") + amount,
                        amount,
                        context.texts().name(term.name()));
    }
}
