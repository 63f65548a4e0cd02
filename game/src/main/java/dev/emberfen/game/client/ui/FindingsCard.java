package dev.emberfen.game.client.ui;

import com.jme3.scene.Node;
import com.simsilica.lemur.Panel;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.Layouts;
import dev.emberfen.game.client.ui.widget.UiStyle;
import java.util.List;

/** A card along the bottom of the window that lists the errors in a pack's files. */
record FindingsCard(UiStyle style, Translations texts) {
    private static final int MOST_LINES = 5;
    private static final float LINE = 19;

    void show(String heading, List<Diagnostic> faults, Node parent) {
        if (faults.isEmpty()) {
            return;
        }
        float width = Math.min(style.width() - 200, 820);
        List<String> lines = faults.stream()
                .limit(MOST_LINES)
                .flatMap(fault -> style.wrapped(FindingLines.brief(fault, texts), 14, width - 40).stream())
                .limit(MOST_LINES)
                .toList();
        Layouts layouts = style.layouts();
        Panel title = layouts.cell(
                width - 40,
                27,
                Align.LEFT,
                style.label(texts.with(heading, faults.size()), 15, UiStyle.EMBER, width - 40));
        Panel body = layouts.column(
                0,
                lines.stream()
                        .map(line -> layouts.cell(width - 40, LINE, Align.LEFT, style.label(line, 14, UiStyle.CREAM)))
                        .toList());
        float height = 48 + lines.size() * LINE;
        style.put(
                style.card(width, height, 14, 0x5a2236, 0.97f)
                        .add(layouts.column(0, List.of(title, body)), Align.TOP, 0, 7.5f),
                (style.width() - width) / 2,
                style.height() - 14 - height,
                parent);
    }
}
