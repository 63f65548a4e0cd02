package dev.emberfen.elements.rules.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TableTextTest {
    private static final String TYPED = """
            My buffs
            Kind; Buff ;notes
            state;wet;"two
            lines"

            # a comment
            trait; Flammable ;one; with a separator""";

    private static final TableText TABLE = new TableText(TableKind.BUFFS, Path.of("buffs.csv"), TYPED);

    @Test
    void oneCellChangesAndAllElseStaysAsTyped() {
        assertThat(TABLE.with("flammable", Map.of("kind", "state")).text())
                .isEqualTo(TYPED.replace("trait;", "state;") + "\n");
        assertThat(TABLE.without("wet").text()).isEqualTo(TYPED.replace("state;wet;\"two\nlines\"\n", ""));
    }

    @Test
    void aMissingColumnGoesBeforeTheNotes() {
        TableText changed = TABLE.with("wet", Map.of("seconds", "2"));

        assertThat(changed.text())
                .contains(
                        "Kind; Buff ;seconds;notes\nstate;wet;2;\"two\nlines\"\n",
                        "trait; Flammable ;;one; with a separator");
    }

    @Test
    void aNewRowIsNeverAFormulaAndReadsBackAsItWasGiven() {
        TableText changed = TABLE.with("", Map.of("buff", "=cold", "notes", "a;b"));

        assertThat(changed.text()).endsWith("separator\n;'=cold;\"a;b\"\n");
        assertThat(changed.row("=cold").orElseThrow())
                .containsEntry("buff", "=cold")
                .containsEntry("notes", "a;b");
    }

    @Test
    void twoRowsChangePlaces() {
        assertThat(TABLE.swapping("wet", "flammable").text()).containsSubsequence("Flammable", "# a comment", "wet");
    }
}
