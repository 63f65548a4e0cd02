package dev.emberfen.game.ui;

import dev.emberfen.elements.core.Names;
import dev.emberfen.game.content.Arcade;
import dev.emberfen.game.content.Rules;
import dev.emberfen.game.session.Phase;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The arcade's props in pictures, made from their table, with what each does. */
record PropsPage(Kit window, Stagehands hands, Page page) {
    private static final int ACROSS = 7;
    private static final int DOWN = 3;
    private static final float WIDTH = 120;
    private static final float HEIGHT = 152;

    void build() {
        Kit kit = page.sheet(window, hands, "props");
        Rules rules = hands.session().sim().level().rules();
        List<Arcade.Prop> props = rules.arcade().orElseThrow().props().stream()
                .sorted(Comparator.comparing(Arcade.Prop::group))
                .toList();
        int leaves = (props.size() + ACROSS * DOWN - 1) / (ACROSS * DOWN);
        int leaf = Math.min(leaves - 1, hands.marks().leaf(Phase.JOURNAL, 0));
        page.leaves(kit, leaf, leaves, to -> hands.marks().turnTo(Phase.JOURNAL, to));
        for (int place = 0; place < ACROSS * DOWN && leaf * ACROSS * DOWN + place < props.size(); place++) {
            int row = place / ACROSS;
            card(kit, rules, props.get(leaf * ACROSS * DOWN + place), 33 + place % ACROSS * WIDTH, 80 + row * HEIGHT);
        }
    }

    private void card(Kit kit, Rules rules, Arcade.Prop prop, float x, float y) {
        float middle = x + WIDTH / 2 - 3;
        kit.put(kit.card(WIDTH - 6, HEIGHT - 6, 14, Kit.SLATE, 0.6f), x, y, page.node);
        kit.centre(
                switch (prop.sort()) {
                    case HELPFUL -> kit.card(66, 66, 33, Kit.CREAM, 0.9f);
                    case HARMFUL -> kit.icon(Icon.BLAST, 80, Kit.RED, 1);
                    case RANDOM -> kit.icon(Icon.DIAMOND, 80, 0x7ad0ff, 1);
                },
                middle,
                y + 44,
                page.node);
        rules.thing(prop.thing()).models().stream()
                .findFirst()
                .map(rules.models()::get)
                .ifPresent(model -> kit.centre(
                        kit.picture(
                                "prop " + model.hashCode(), 48, side -> Portraits.of(model, side, false), 0xffffff, 1),
                        middle,
                        y + 44,
                        page.node));
        List<String> lines = prop.outcomes().size() > 1
                ? prop.outcomes().stream()
                        .map(outcome -> outcome.stream().map(this::words).collect(Collectors.joining(" ")) + " ?")
                        .toList()
                : prop.outcomes().get(0).stream().map(this::words).toList();
        for (int line = 0; line < Math.min(3, lines.size()); line++) {
            kit.centre(kit.label(lines.get(line), 13, Kit.CREAM, WIDTH - 12), middle, y + 96 + 17 * line, page.node);
        }
    }

    private String words(Arcade.Term term) {
        int amount = Math.round(term.amount());
        return hands.words()
                .with(
                        "term." + Names.key(term.verb().name()),
                        (amount > 0 ? "+" : "") + amount,
                        amount,
                        hands.words().name(term.name()));
    }
}
