package dev.emberfen.game.content.look;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests what a pack's icon may be. */
class SvgReaderTest {
    @TempDir
    Path folder;

    private String read(String text) throws IOException {
        return SvgReader.read(Files.writeString(folder.resolve("a.svg"), text));
    }

    @Test
    void whatAnEditorAddsIsLeftOut() throws IOException {
        String saved = """
                \ufeff<?xml version="1.0" encoding="UTF-8" standalone="no"?>
                <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "no-such-file.dtd">
                <!-- A comment -->
                <svg xmlns="http://www.w3.org/2000/svg" xmlns:editor="urn:editor" viewBox="0 0 9 9" editor:version="1">
                  <title>Mine</title><editor:view><editor:grid/></editor:view><metadata><any/></metadata>
                  <path d="M1-1a1 1 0 011.5.5h1e1z" style="stroke-dasharray:none"/>
                </svg>
                """;

        assertThat(read(saved))
                .isEqualTo(
                        read(
                                "<svg viewBox='0 0 9 9'><path d='M1-1a1 1 0 011.5.5h1e1z' style='stroke-dasharray:none'/></svg>"))
                .contains("<path")
                .doesNotContain("editor");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "<image href='other.png'/> | cannot have <image>",
                "<use href='#a'/> | cannot have <use>",
                "<text>A</text> | cannot have <text>",
                "<rect fill='url(other.svg#a)'/> | cannot refer",
                "<style>@import 'other.css';</style> | cannot refer",
                "<clipPath id='a'><rect clip-path='url(#a)'/></clipPath> | cannot refer",
                "<line stroke-dasharray='0.0001'/> | dashed",
                "<path d='M 1 oops'/> | not an outline",
                "<path d='M 1 1 C 2 2'/> | too few or too many",
                "<g>&unknown;</g> | not an SVG",
                "<g></h> | not an SVG"
            })
    void anythingButPlainShapesIsRefusedAtItsLine(String inside, String message) {
        assertThatThrownBy(() -> read("<svg viewBox='0 0 9 9'>\n" + inside + "\n<rect/></svg>"))
                .hasMessageContaining("a.svg:2:")
                .hasMessageContaining(message);
    }

    @Test
    void anEntityIsNotExpanded() throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "<rect/>");

        assertThatThrownBy(() ->
                        read("<!DOCTYPE svg [<!ENTITY a SYSTEM '" + other.toUri() + "'>]><svg width='9'>&a;</svg>"))
                .hasMessageContaining("not an SVG");
    }

    @Test
    void itsSizeIsLimited() {
        assertThatThrownBy(() -> read("<svg width='9'>" + "<rect/>".repeat(500) + "</svg>"))
                .hasMessageContaining("500 shapes");
        assertThatThrownBy(() -> read("<svg width='9'>" + "<g>".repeat(9000))).hasMessageContaining("32 deep");
        assertThatThrownBy(() -> read(" ".repeat(70_000))).hasMessageContaining("64 KB");
    }
}
