package dev.emberfen.game.ui;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.TextFiles;
import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Properties;

/** The words on the screens, from {@code assets/text/}. */
public final class Words {
    private final Properties words = new Properties();
    private final Path file;

    public Words(Assets assets) {
        file = assets.text().resolve("en.properties");
        try {
            words.load(new StringReader(TextFiles.read(file)));
        } catch (IOException | IllegalArgumentException e) {
            throw new InvalidInputException("bad-file", new Place(file.toString(), 0), String.valueOf(e.getMessage()));
        }
    }

    public String get(String key) {
        String text = words.getProperty(key);
        if (text == null) {
            throw new InvalidInputException(
                    "unknown-name", new Place(file.toString(), 0), "\"" + key + "\" is missing");
        }
        return text;
    }
}
