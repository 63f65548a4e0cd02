package dev.emberfen.game.session.settings;

import dev.emberfen.elements.core.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A setting that the player can change: one of some words, or a whole number in a range. */
public enum Option {
    SCREEN("window", "window full"),
    /** The choices are suggestions: any size that fits the monitor will do. */
    SIZE("auto", "auto 1280x720 1280x800 1600x900 1920x1080 2560x1440 3440x1440 3840x2160"),
    VSYNC("on", "off on"),
    GRAPHICS("low", "low high"),
    UI_SCALE(100, 80, 130, 10),
    LANGUAGE("auto", "auto en zh"),
    VOLUME(100, 0, 100, 10),
    MUSIC(100, 0, 100, 10),
    EFFECTS(100, 0, 100, 10),
    AMBIENCE(100, 0, 100, 10),
    SPEED(100, 50, 100, 10),
    SHAKE("on", "off on"),
    FLASHES("full", "reduced full"),
    HOLDING("hold", "hold toggle"),
    MOVEMENT("screen", "screen grid"),
    CLICK_TO_WALK("auto", "auto off on"),
    TOUCH("off", "off on"),
    DEAD_ZONE(20, 5, 50, 5),
    /** Which of a pack's saves is played. */
    SLOT(1, 1, 3, 1);

    private final String defaultValue;
    private final String choices;
    private final boolean numeric;

    Option(String defaultValue, String choices) {
        this.defaultValue = defaultValue;
        this.choices = choices;
        numeric = false;
    }

    Option(int defaultValue, int least, int most, int step) {
        this.defaultValue = Integer.toString(defaultValue);
        choices = IntStream.iterate(least, value -> value <= most, value -> value + step)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(" "));
        numeric = true;
    }

    /** Its name in the settings file, and in the text files. */
    public String key() {
        return Names.key(name()).replace('_', '-');
    }

    public boolean isNumeric() {
        return numeric;
    }

    public List<String> choices() {
        return List.of(choices.split(" ", -1));
    }

    String defaultValue() {
        return defaultValue;
    }

    /** Normalises a value as someone might type it. Empty if it is invalid. */
    Optional<String> parse(String typed) {
        String value = Names.key(typed).replaceAll("[\"'%\\s]", "").replace('\u00d7', 'x');
        if (numeric) {
            int number = value.matches("\\d{1,3}([.,]0*)?") ? Integer.parseInt(value.replaceAll("[.,].*", "")) : -1;
            boolean inRange = number >= Integer.parseInt(choices().get(0))
                    && number <= Integer.parseInt(choices().get(choices().size() - 1));
            return inRange ? Optional.of(Integer.toString(number)) : Optional.empty();
        }
        String word = value.matches("true|yes|1") ? "on" : value.matches("false|no|0") ? "off" : value;
        return Optional.of(word)
                .filter(each ->
                        choices().contains(each) || (this == SIZE && each.matches("[1-9]\\d{2,3}x[1-9]\\d{2,3}")));
    }

    String expected() {
        return numeric
                ? "a whole number from " + choices().get(0) + " to "
                        + choices().get(choices().size() - 1)
                : "one of " + String.join(", ", choices());
    }
}
