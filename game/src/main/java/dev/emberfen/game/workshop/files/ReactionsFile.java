package dev.emberfen.game.workshop.files;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.io.TableReader;
import dev.emberfen.elements.rules.io.TableWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Appends reaction tests to a pack's {@code reactions.csv}. */
public record ReactionsFile(Path pack) {
    /** Returns whether it was added, which it is not if a row already says the same. */
    public boolean add(Reaction reaction, RuleTable table) {
        Path file = pack.resolve("reactions.csv");
        if (!Files.exists(file)) {
            SavedText.none(file).replaceWith("name,has,add,expect\n");
        }
        Function<Reaction, List<Object>> comparable = each -> List.of(
                Set.copyOf(each.has()),
                each.add(),
                each.expect().stream().map(Buff::name).sorted().toList());
        if (TableReader.readReactions(pack, table, new Findings()).stream()
                .map(comparable)
                .anyMatch(comparable.apply(reaction)::equals)) {
            return false;
        }
        SavedText saved = SavedText.read(file);
        saved.replaceWith(saved.text() + (saved.text().endsWith("\n") ? "" : "\n") + TableWriter.row(pack, reaction));
        return true;
    }
}
