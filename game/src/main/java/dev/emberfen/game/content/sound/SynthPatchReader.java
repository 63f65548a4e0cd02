package dev.emberfen.game.content.sound;

import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.List;

/** Reads one sound, loop or instrument. */
final class SynthPatchReader {
    static final float VARY = 0.8f;
    static final float GAP = 0.07f;
    static final int MOST = 3;

    private static final int MAX_LAYERS = 12;

    private SynthPatchReader() {}

    static SynthPatch shot(String name, YamlValue value) {
        YamlFields fields = value.fields("loudness", "layers", "room", "tail", "takes", "vary", "gap", "most");
        return read(name, fields, 0, fields.integer("takes", 2, 1, 6), false);
    }

    static SynthPatch loop(String name, YamlValue value) {
        YamlFields fields = value.fields("loudness", "layers", "room", "tail", "loop");
        return read(name, fields, fields.get("loop").number(1, 20), 1, true);
    }

    static SynthPatch instrument(String name, YamlValue value) {
        return SynthBudget.instrument(read(name, value.fields("loudness", "layers"), 0, 1, true), value);
    }

    private static SynthPatch read(String name, YamlFields fields, float loop, int takes, boolean mayHold) {
        List<YamlValue> layers = fields.get("layers").list();
        if (layers.isEmpty() || layers.size() > MAX_LAYERS) {
            throw fields.get("layers").error("a sound has from 1 to " + MAX_LAYERS + " layers");
        }
        return new SynthPatch(
                name,
                fields.get("loudness").number(-60, -10),
                loop,
                takes,
                fields.number("vary", VARY, 0, 6),
                fields.number("room", loop > 0 ? 0 : 0.12f, 0, 1),
                fields.number("tail", 0.7f, 0.2f, 5),
                fields.number("gap", GAP, 0.02f, 10),
                fields.integer("most", MOST, 1, 6),
                layers.stream().map(layer -> LayerReader.read(layer, mayHold)).toList());
    }
}
