package dev.emberfen.game.client.ui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextBufferTest {
    private static String shown(TextBuffer buffer) {
        return new StringBuilder(buffer.text())
                .insert(buffer.end(), ']')
                .insert(buffer.start(), '[')
                .toString();
    }

    @Test
    void typingReplacesTheSelection() {
        TextBuffer buffer = new TextBuffer("wet crate");
        buffer.step(1, false, false);
        buffer.step(-1, true, true);
        assertThat(shown(buffer)).isEqualTo("wet [crate]");

        buffer.type("木箱\r\nand\tpot");

        assertThat(shown(buffer)).isEqualTo("wet 木箱 and pot[]");
    }

    @Test
    void aCharacterOfTwoHalvesIsDeletedWhole() {
        TextBuffer buffer = new TextBuffer("a𠮷");
        buffer.step(1, false, false);

        buffer.delete(-1, false);

        assertThat(shown(buffer)).isEqualTo("a[]");
    }

    @Test
    void theCaretStopsAtEitherEndAndJumpsOverSpaces() {
        TextBuffer buffer = new TextBuffer("one  two");
        buffer.moveTo(0, false);
        buffer.delete(-1, false);
        buffer.step(1, true, false);
        buffer.step(1, true, true);
        buffer.step(1, true, true);

        assertThat(shown(buffer)).isEqualTo("one[  two]");
    }

    @Test
    void aDoubleClickTakesAWord() {
        TextBuffer buffer = new TextBuffer("one two three");
        buffer.moveTo(5, false);

        buffer.selectWord();

        assertThat(shown(buffer)).isEqualTo("one [two] three");
    }
}
