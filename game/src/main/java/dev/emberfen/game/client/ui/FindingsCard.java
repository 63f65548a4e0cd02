package dev.emberfen.game.client.ui;

import com.jme3.scene.Node;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.widget.UiStyle;
import java.util.List;

/** What is wrong with a pack's files, along the bottom of the window. */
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
                .flatMap(fault -> style.wrapped(FindingLines.brief(fault), 14, width - 40).stream())
                .limit(MOST_LINES)
                .toList();
        float x = (style.width() - width) / 2;
        float y = style.height() - 62 - lines.size() * LINE;
        style.put(style.card(width, 48 + lines.size() * LINE, 14, 0x5a2236, 0.97f), x, y, parent);
        style.beside(
                style.label(texts.with(heading, faults.size()), 15, UiStyle.EMBER, width - 40), x + 20, y + 21, parent);
        for (int line = 0; line < lines.size(); line++) {
            style.beside(style.label(lines.get(line), 14, UiStyle.CREAM), x + 20, y + 44 + line * LINE, parent);
        }
    }
}
