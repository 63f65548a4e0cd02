package dev.emberfen.product.monkey.window;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.product.support.WatchedGame.Frame;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;

/** Chooses {@link WindowMonkey}'s next random key, click or drag, as arguments for xdotool. */
record RandomInput(Random random, String window) {
    private static final String FIELDS = "new-pack|new-level|raw-size|key\\..*";
    private static final List<String> KEYS = List.of(
            ("w a s d e f q r z h j p 1 2 3 4 5 space Tab Return Escape BackSpace Delete Up Down Left Right Home End Prior Next"
                            + " comma period F5 ctrl+z ctrl+z ctrl+y ctrl+s ctrl+a ctrl+c ctrl+x ctrl+v shift+Tab ctrl+shift+z")
                    .split(" "));
    private static final List<String> HELD =
            List.of("w", "a", "s", "d", "w d", "s a", "w a", "s d", "z", "q", "f", "h");
    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "0",
            "-1",
            "2",
            "16x16",
            "99999999999",
            "1e40",
            ".nan",
            "null",
            "true",
            "a",
            "not a",
            "a and",
            "east",
            "[burning]",
            "[wet, frozen",
            "[[1, 1], [2, 2]]",
            "{a: 1}",
            "gust",
            "crate",
            "\"",
            "'",
            "# x",
            "a: b",
            "*a",
            "&a",
            "|",
            "\\",
            "a/b",
            "%s {0}",
            "=1+1",
            "Zoë 火",
            "con",
            "My Own",
            "x".repeat(70));

    /** The heightmap's dialog browses the disk, so there it keeps to the buttons that lead down into the pack. */
    String next(Frame seen) {
        if (Screen.of(seen) == Screen.HEIGHTMAP_DIALOG) {
            return random.nextInt(5) == 0
                    ? type(seen, "raw-size").orElse("sleep 0")
                    : click(seen, "(top|bits|order)\\..*|again|file\\.\\w.*").orElse("key Escape");
        }
        int roll = random.nextInt(100);
        Optional<String> named =
                roll < 35 ? click(seen, "(?!quit$|menu$).*") : roll < 47 ? type(seen, FIELDS) : Optional.empty();
        return named.orElseGet(() -> blind(seen));
    }

    private String blind(Frame seen) {
        int button = any(List.of(1, 1, 1, 1, 2, 3));
        return switch (random.nextInt(12)) {
            case 0, 1, 2 -> anywhere(seen) + " click " + button;
            case 3 -> anywhere(seen) + " click --repeat 2 --delay 10 " + button;
            case 4 -> drag(seen, button, "sleep 0.1");
            // A key in mid-drag changes the screen under the pointer.
            case 5 -> drag(seen, button, "key " + any(KEYS));
            case 6 -> holding(any(List.of("shift", "ctrl")), drag(seen, button, "sleep 0.05"));
            case 7 ->
                anywhere(seen) + " click --repeat " + (1 + random.nextInt(6)) + " --delay 10 " + any(List.of(4, 5));
            case 8, 9 -> holding(any(HELD), "sleep 0." + (1 + random.nextInt(6)) + " key " + any(KEYS));
            case 10 -> "key " + any(KEYS) + " " + any(KEYS) + " " + any(KEYS);
            default -> "key " + any(KEYS);
        };
    }

    /** Any one of the buttons whose names match. Each family of names is as likely as any other, however large it is. */
    Optional<String> click(Frame seen, String pattern) {
        List<String> names = seen.buttons().keySet().stream()
                .filter(name -> name.matches(pattern))
                .sorted()
                .toList();
        if (names.isEmpty()) {
            return Optional.empty();
        }
        String family = any(names.stream().map(RandomInput::familyOf).distinct().toList());
        String name =
                any(names.stream().filter(each -> familyOf(each).equals(family)).toList());
        return Optional.of(pointAt(seen.buttons().get(name)) + " click 1");
    }

    private static String familyOf(String name) {
        return name.replaceFirst("\\..*", "");
    }

    private Optional<String> type(Frame seen, String fields) {
        return click(seen, fields)
                .map(click -> click + " sleep 0.1 key --delay 4 BackSpace "
                        + any(TEXTS).codePoints().mapToObj("U%04X "::formatted).collect(Collectors.joining())
                        + any(List.of("Return", "Return", "Return", "Tab", "Escape", "Left")));
    }

    private String drag(Frame seen, int button, String midway) {
        return anywhere(seen) + " mousedown " + button + " sleep 0.05 " + anywhere(seen) + " " + midway + " "
                + anywhere(seen) + " mouseup " + button;
    }

    private static String holding(String keys, String meanwhile) {
        return "keydown " + keys + " " + meanwhile + " keyup " + keys;
    }

    /** As often as not near the middle, where the world is. */
    private String anywhere(Frame seen) {
        float spread = any(List.of(0.3f, 1f));
        return pointAt(new Vec3(
                seen.width() * (0.5f + spread * (random.nextFloat() - 0.5f)),
                seen.height() * (0.5f + spread * (random.nextFloat() - 0.5f)),
                0));
    }

    String pointAt(Vec3 pixel) {
        return "mousemove --window " + window + " " + Math.max(0, Math.round(pixel.x())) + " "
                + Math.max(0, Math.round(pixel.y()));
    }

    String resize(int width, int height) {
        return "windowsize " + window + " " + width + " " + height;
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
