package dev.emberfen.game.client.ui;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.client.ui.text.Translations;

/** Shortens errors and warnings to one line, for a screen. */
public final class FindingLines {
    private FindingLines() {}

    /** With the file's name, and not its folders. */
    public static String brief(Diagnostic fault, Translations texts) {
        String place = fault.place().toString().replaceFirst("(?s).*[/\\\\]", "");
        return (place.isEmpty() ? "" : place + ": ") + texts.sentence(fault.message());
    }
}
