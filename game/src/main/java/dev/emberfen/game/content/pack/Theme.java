package dev.emberfen.game.content.pack;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.model.ModelReader;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlFiles;
import dev.emberfen.game.content.yaml.YamlValue;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The look of a chapter: its colour palette and ground decorations.
 *
 * @param petals the colours that replace pure white in a decoration's model
 * @param swaps the models that are drawn in place of others, as a snowy tree for a plain one
 * @param emblem the model that stands for it on the map
 */
public record Theme(
        String name,
        Map<Tint, Integer> colours,
        List<Integer> petals,
        Map<Ground, List<Decoration>> decorations,
        Map<String, String> swaps,
        String emblem) {
    public static final String DEFAULT_NAME = "meadow";
    private static final int MAX_TRIANGLES_PER_TILE = 1000;

    /** The colours that a theme gives. */
    public enum Tint {
        SKY_TOP,
        SKY_BOTTOM,
        GRASS_LIGHT,
        GRASS_DARK,
        GRASS_EDGE,
        PATH,
        STONE,
        MORTAR,
        ICE,
        CLIFF_TOP,
        CLIFF_LOW,
        FORD_BED,
        DEEP_BED,
        SHALLOW,
        DEEP
    }

    /**
     * A ground decoration: about {@code count} of a model on each tile, or if {@code patchy}, at most that many, in
     * patches.
     */
    public record Decoration(String model, float count, boolean patchy) {}

    public int colour(Tint tint) {
        return requireNonNull(colours.get(tint));
    }

    static Theme read(Path file, NameResolver names) {
        YamlFields fields = YamlFiles.open(file, "colours", "petals", "strewn", "swaps", "emblem");
        Map<Tint, Integer> colours = new EnumMap<>(Tint.class);
        fields.get("colours")
                .entries()
                .forEach(entry ->
                        colours.put(entry.key().choice("colour", Tint.class), ModelReader.colour(entry.value())));
        for (Tint tint : Tint.values()) {
            if (!colours.containsKey(tint)) {
                throw fields.get("colours").error("\"" + Names.key(tint.name()).replace('_', '-') + "\" is missing");
            }
        }
        Map<Ground, List<Decoration>> strewn = new EnumMap<>(Ground.class);
        for (YamlValue.Entry entry : fields.entries("strewn")) {
            strewn.put(entry.key().choice("ground", Ground.class), decorations(entry.value(), names));
        }
        Map<String, String> swaps = new HashMap<>();
        fields.entries("swaps").forEach(entry -> swaps.put(names.model(entry.key()), names.model(entry.value())));
        List<Integer> petals =
                fields.list("petals").stream().map(ModelReader::colour).toList();
        return new Theme(
                Names.key(DataFiles.idOf(file)),
                colours,
                petals.isEmpty() ? List.of(0xffffff) : petals,
                strewn,
                swaps,
                names.model(fields.get("emblem")));
    }

    /** Limits the triangles, because decorations are copied into the terrain mesh for every tile. */
    private static List<Decoration> decorations(YamlValue list, NameResolver names) {
        List<Decoration> all = list.list().stream()
                .map(item -> item.fields("model", "count", "patchy"))
                .map(item -> new Decoration(
                        names.model(item.get("model")), item.number("count", 1, 0, 8), item.flag("patchy")))
                .toList();
        long triangles = Math.round(all.stream()
                .mapToDouble(each ->
                        each.count() * (double) names.models().get(each.model()).triangles())
                .sum());
        if (triangles > MAX_TRIANGLES_PER_TILE) {
            throw list.tooLarge("this strews " + triangles + " triangles on each tile, and the limit is 1,000");
        }
        return all;
    }
}
