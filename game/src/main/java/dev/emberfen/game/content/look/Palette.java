package dev.emberfen.game.content.look;

import dev.emberfen.game.content.model.ModelReader;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.List;

/** Reads the colours of one look, where {@code own}, {@code pale} and {@code dark} stand for shades of the look's. */
public record Palette(int own) {
    public int pale() {
        return toward(0xff, 0.7f);
    }

    public int dark() {
        return toward(0, 0.35f);
    }

    public int colour(YamlValue value) {
        return switch (value.name()) {
            case "own" -> own;
            case "pale" -> pale();
            case "dark" -> dark();
            default -> ModelReader.colour(value);
        };
    }

    /** One colour, or two. */
    public Gradient gradient(YamlValue value) {
        List<YamlValue> ends = value.list();
        if (ends.isEmpty() || ends.size() > 2) {
            throw value.error("give one colour or two, as in [ffffff, 8fc866]");
        }
        return new Gradient(colour(ends.get(0)), colour(ends.get(ends.size() - 1)));
    }

    private int toward(int grey, float share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int channel = (own >> shift) & 0xff;
            mixed |= Math.round(channel + (grey - channel) * share) << shift;
        }
        return mixed;
    }
}
