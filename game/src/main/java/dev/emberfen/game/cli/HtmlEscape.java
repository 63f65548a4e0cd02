package dev.emberfen.game.cli;

/** Keeps a designer's words text in a web page. */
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
