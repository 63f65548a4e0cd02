package dev.emberfen.game.workshop.files;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.io.TableKind;
import dev.emberfen.elements.rules.io.TableWriter;
import dev.emberfen.game.content.pack.PackTables;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Appends reaction tests to a pack's {@code reactions.csv}. A workbook is never rewritten, so its tests get that file beside it. */
public record ReactionsFile(Path pack, Assets assets) {
    /** Returns whether it was added, which it is not if a test that the pack runs already says the same. */
    public boolean add(Reaction reaction, RuleTable table) {

        Function<Reaction, List<Object>> comparable = each -> List.of(
                Set.copyOf(each.has()),
                each.actions(),
                each.expect().stream().map(Buff::name).sorted().toList());
        if (PackTables.of(pack, assets).tests(table, new Findings()).stream()
                .map(comparable)
                .anyMatch(comparable.apply(reaction)::equals)) {
            return false;
        }
        Path file = TableKind.REACTIONS.fileIn(pack).orElse(pack.resolve(TableKind.REACTIONS.fileName()));
        TableStarter.createIfMissing(file);
        SavedText saved = SavedText.read(file);
        saved.replaceWith(saved.text() + (saved.text().endsWith("\n") ? "" : "\n") + TableWriter.row(pack, reaction));
        return true;
    }
}
