package dev.emberfen.elements.rules.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.TableBuilder;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Checks the comparison of tables whose buffs differ. */
class TableDiffTest {
    private static TableBuilder plain() {
        TableBuilder table = RuleTable.builder();
        table.state("wet");
        table.trait("wood");
        table.trait("cloth");
        return table;
    }

    private static RuleTable withTar() {
        TableBuilder table = plain();
        table.state("tar");
        table.recipe("seal", "tar", 1).requires("wet").produces("tar");
        table.recipe("soak-wood", "tar", 2).requires("wood");
        table.recipe("soak-cloth", "tar", 3).requires("cloth");
        return table.build();
    }

    private static List<String> offers(TableDiff diff, Function<TableDiff.OfferChange, Trial> side) {
        return diff.offers().stream()
                .map(offer -> offer.add() + " on " + offer.has() + ": "
                        + side.apply(offer).fired() + " " + side.apply(offer).outcome())
                .toList();
    }

    @Test
    void everyWayThatANewOrARemovedBuffCanGoIsListed() {
        TableDiff added = TableDiff.of(plain().build(), withTar());
        assertThat(offers(added, TableDiff.OfferChange::after))
                .containsExactly(
                        "tar on []: [] [tar]",
                        "tar on [wet]: [seal] [tar]",
                        "tar on [wood]: [soak-wood] []",
                        "tar on [cloth]: [soak-cloth] []",
                        "tar on [wet, wood]: [seal, soak-wood] []",
                        "tar on [wet, cloth]: [seal, soak-cloth] []");
        assertThat(added.offers()).allMatch(offer -> offer.before().steps().isEmpty());

        TableDiff removed = TableDiff.of(withTar(), plain().build());
        assertThat(offers(removed, TableDiff.OfferChange::before))
                .isEqualTo(offers(added, TableDiff.OfferChange::after));
        assertThat(removed.offers()).allMatch(offer -> offer.after().steps().isEmpty());
    }

    @Test
    void aTraitThatBecomesAStateCanNowBeOffered() {
        TableBuilder before = plain();
        before.trait("tar");
        assertThat(offers(TableDiff.of(before.build(), withTar()), TableDiff.OfferChange::after))
                .contains("tar on [wet]: [seal] [tar]");
        assertThat(TableDiff.of(plain().build(), before.build()).offers()).isEmpty();
    }
}
