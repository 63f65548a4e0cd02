package dev.emberfen.game.content.model;

import dev.emberfen.game.platform.Fingerprints;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Decodes each picture once, however many models use it or carry a copy of it. */
final class TexturePool {
    private record Key(String source, boolean opaque) {}

    private final Map<Key, ModelTexture> byContent = new HashMap<>();
    private final Map<Key, ModelTexture> byFile = new HashMap<>();
    private final MemoryBudget budget;

    TexturePool(MemoryBudget budget) {
        this.budget = budget;
    }

    synchronized ModelTexture of(Path file, boolean opaque) throws IOException {
        Key key = new Key(file.toString(), opaque);
        ModelTexture texture = byFile.get(key);
        if (texture == null) {
            texture = of(GltfFile.bytesOf(file, "its texture " + file.getFileName()), opaque);
            byFile.put(key, texture);
        }
        return texture;
    }

    synchronized ModelTexture of(byte[] picture, boolean opaque) throws IOException {
        Key key = new Key(Fingerprints.of(new String(picture, StandardCharsets.ISO_8859_1)), opaque);
        ModelTexture texture = byContent.get(key);
        if (texture == null) {
            texture = ModelTexture.read(picture, opaque);
            budget.spend((long) Integer.BYTES * texture.width() * texture.height());
            byContent.put(key, texture);
        }
        return texture;
    }
}
