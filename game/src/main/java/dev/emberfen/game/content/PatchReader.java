package dev.emberfen.game.content;

import java.util.List;

/** Reads one sound, loop or instrument. */
final class PatchReader {
    private static final int MOST_LAYERS = 12;

    private PatchReader() {}

    static Patch shot(String name, Value value) {
        Fields fields = value.fields("loudness", "layers", "room", "tail", "takes", "vary", "gap", "most");
        return read(name, fields, 0, fields.whole("takes", 2, 1, 6), false);
    }

    static Patch loop(String name, Value value) {
        Fields fields = value.fields("loudness", "layers", "room", "tail", "loop");
        return read(name, fields, fields.get("loop").number(1, 20), 1, true);
    }

    static Patch instrument(String name, Value value) {
        return read(name, value.fields("loudness", "layers"), 0, 1, true);
    }

    private static Patch read(String name, Fields fields, float loop, int takes, boolean mayHold) {
        List<Value> layers = fields.get("layers").list();
        if (layers.isEmpty() || layers.size() > MOST_LAYERS) {
            throw fields.get("layers").bad("a sound has from 1 to " + MOST_LAYERS + " layers");
        }
        return new Patch(
                name,
                fields.get("loudness").number(-60, -10),
                loop,
                takes,
                fields.number("vary", 0.8f, 0, 6),
                fields.number("room", loop > 0 ? 0 : 0.12f, 0, 1),
                fields.number("tail", 0.7f, 0.2f, 5),
                fields.number("gap", 0.07f, 0.02f, 10),
                fields.whole("most", 3, 1, 6),
                layers.stream().map(layer -> LayerReader.read(layer, mayHold)).toList());
    }
}
