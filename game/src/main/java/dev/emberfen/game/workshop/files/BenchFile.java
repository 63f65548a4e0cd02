package dev.emberfen.game.workshop.files;

import dev.emberfen.game.content.bench.BenchCase;
import dev.emberfen.game.content.bench.BenchRow;
import dev.emberfen.game.content.edit.BenchText;
import dev.emberfen.game.solver.verify.BenchRun;
import dev.emberfen.game.workshop.inspect.RecipeBench;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps what a row on the bench has done as a test, in the pack's {@code bench.yaml}. */
public final class BenchFile {
    private BenchFile() {}

    /** Returns the test's name. */
    public static String add(Path pack, RecipeBench bench) {
        BenchRow row = bench.row();
        Optional<String> offer = bench.actions().stream().findFirst().map(String::valueOf);
        String name = row.slots().stream()
                        .map(slot -> String.join(
                                " ",
                                Stream.concat(slot.buffs().stream(), Stream.of(slot.thing()))
                                        .toList()))
                        .collect(Collectors.joining(" - "))
                + offer.map(buff -> " offered " + buff).orElse("");
        Path file = pack.resolve(BenchCase.FILE);
        SavedText saved = SavedText.readOrNone(file);
        saved.replaceWith(new BenchText(file, saved.text())
                .with(
                        name,
                        row.slots().stream().map(BenchRow.Slot::entry).toList(),
                        offer,
                        bench.seconds(),
                        BenchRun.play(
                                row, offer, bench.seconds(), bench.sim().level().rules()))
                .text());
        return name;
    }
}
