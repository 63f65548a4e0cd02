package dev.emberfen.game.ui;

import com.jme3.scene.Node;
import dev.emberfen.elements.core.Diagnostic;
import java.util.List;

/** What is wrong with a pack's files, along the bottom of the window. */
record FaultsCard(Kit kit, Words words) {
    private static final int MOST_LINES = 5;
    private static final float LINE = 19;

    void show(String heading, List<Diagnostic> faults, Node parent) {
        if (faults.isEmpty()) {
            return;
        }
        float width = Math.min(kit.width() - 200, 820);
        List<String> lines = faults.stream()
                .limit(MOST_LINES)
                .flatMap(fault -> kit.wrapped(Faults.brief(fault), 14, width - 40).stream())
                .limit(MOST_LINES)
                .toList();
        float x = (kit.width() - width) / 2;
        float y = kit.height() - 62 - lines.size() * LINE;
        kit.put(kit.card(width, 48 + lines.size() * LINE, 14, 0x5a2236, 0.97f), x, y, parent);
        kit.beside(kit.label(words.with(heading, faults.size()), 15, Kit.EMBER, width - 40), x + 20, y + 21, parent);
        for (int line = 0; line < lines.size(); line++) {
            kit.beside(kit.label(lines.get(line), 14, Kit.CREAM), x + 20, y + 44 + line * LINE, parent);
        }
    }
}
