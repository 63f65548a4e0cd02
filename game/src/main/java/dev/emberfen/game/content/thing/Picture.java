package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One picture of what is said: a sign, or else a model. */
public record Picture(Optional<Sign> sign, String model) {
    private static final int MAX_IN_A_ROW = 5;

    /** The few ideas that no model shows. */
    public enum Sign {
        HEART,
        QUESTION,
        ALARM,
        TO,
        SLEEP,
        BROKEN,
        NO
    }

    /** Reads names that are apart by spaces. {@code where} is blamed for a wrong one. */
    public static List<Picture> row(List<String> words, YamlValue where, ModelLibrary models) {
        if (words.isEmpty() || words.size() > MAX_IN_A_ROW) {
            throw where.error("say one to five pictures, as in \"ember to great-hearth\"");
        }
        return words.stream().map(word -> named(word, where, models)).toList();
    }

    private static Picture named(String word, YamlValue where, ModelLibrary models) {
        List<String> signs =
                Stream.of(Sign.values()).map(sign -> Names.key(sign.name())).toList();
        if (signs.contains(word)) {
            return new Picture(Optional.of(Sign.values()[signs.indexOf(word)]), "");
        } else if (!models.names().contains(word)) {
            throw new InvalidInputException(
                    "unknown-name",
                    where.place(),
                    Names.unknown(
                            "sign or model",
                            word,
                            Stream.concat(signs.stream(), models.names().stream())
                                    .toList()));
        }
        return new Picture(Optional.empty(), models.use(word));
    }
}
