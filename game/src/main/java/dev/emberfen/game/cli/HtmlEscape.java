package dev.emberfen.game.cli;

/** Escapes text for HTML. */
final class HtmlEscape {
    private HtmlEscape() {}

    static String text(String raw) {
        return raw.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }
}
