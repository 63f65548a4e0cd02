package dev.emberfen.game.client.ui.text;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.platform.MachineException;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the font that draws a character: Inter, or else the first of the system's that has it. */
public final class Typefaces {
    private static final String INTER = "/com/formdev/flatlaf/fonts/inter/Inter-SemiBold.otf";
    /** Many fonts have these characters in their Japanese forms, so those made for Simplified Chinese come first. */
    private static final List<String> PREFERRED = List.of(
            "Noto Sans CJK SC",
            "Source Han Sans SC",
            "Noto Sans SC",
            "Microsoft YaHei",
            "PingFang SC",
            "WenQuanYi Micro Hei");

    private final Font inter;
    private final Supplier<List<Font>> system;
    private final Map<Integer, Optional<Font>> found = new HashMap<>();
    private @Nullable List<Font> others;

    public Typefaces() {
        this(Typefaces::ofSystem);
    }

    Typefaces(Supplier<List<Font>> system) {
        this.system = system;
        try (InputStream in = requireNonNull(Typefaces.class.getResourceAsStream(INTER), INTER)) {
            inter = Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException | LinkageError | InternalError e) {
            throw new MachineException(
                    "Java cannot draw text here; it needs room in the temporary folder, and on Linux fontconfig and one font, such as DejaVu",
                    e);
        }
    }

    private static List<Font> ofSystem() {
        List<String> families =
                List.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames(Locale.ENGLISH));
        return Stream.concat(PREFERRED.stream().filter(families::contains), families.stream())
                .map(family -> new Font(family, Font.BOLD, 1))
                .toList();
    }

    public Font of(int character) {
        return find(character).orElse(inter);
    }

    public boolean canDraw(String text) {
        return text.codePoints().allMatch(character -> find(character).isPresent());
    }

    private Optional<Font> find(int character) {
        if (inter.canDisplay(character)) {
            return Optional.of(inter);
        }
        others = others != null ? others : system.get();
        List<Font> fonts = others;
        return found.computeIfAbsent(
                character,
                key -> fonts.stream().filter(font -> font.canDisplay(key)).findFirst());
    }
}
