package dev.emberfen.game.client.ui;

import dev.emberfen.elements.core.Diagnostic;

/** Findings as a screen has room for them. */
public final class FindingLines {
    private FindingLines() {}

    /** With the file's name, and not its folders. */
    public static String brief(Diagnostic fault) {
        String place = fault.place().toString().replaceFirst("(?s).*[/\\\\]", "");
        return (place.isEmpty() ? "" : place + ": ") + fault.message();
    }
}
