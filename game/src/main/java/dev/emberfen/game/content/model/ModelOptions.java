package dev.emberfen.game.content.model;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a thing in {@code things.yaml} asks of an imported model.
 *
 * @param clips those that it names for some poses; the rest are found by their names
 * @param hidden the names of the nodes to leave out, with all that hangs on them
 */
public record ModelOptions(Map<Pose, YamlValue> clips, List<YamlValue> hidden) {
    static final ModelOptions NONE = new ModelOptions(Map.of(), List.of());

    private static final String NO_CLIP = "none";

    public static ModelOptions read(YamlFields thing) {
        Map<Pose, YamlValue> clips = new LinkedHashMap<>();
        thing.entries("clips").forEach(entry -> clips.put(entry.key().choice("pose", Pose.class), entry.value()));
        return new ModelOptions(clips, thing.list("hide"));
    }

    Optional<YamlValue> first() {
        return Stream.concat(clips.values().stream(), hidden.stream()).findFirst();
    }

    Optional<String> clipFor(Pose pose, List<String> inFile) {
        YamlValue named = clips.get(pose);
        if (named == null) {
            return pose.clipAmong(inFile);
        }
        return named.name().equals(NO_CLIP) ? Optional.empty() : Optional.of(find(named, "clip", inFile));
    }

    Set<String> hiddenAmong(List<String> inFile) {
        return hidden.stream().map(name -> find(name, "part", inFile)).collect(Collectors.toSet());
    }

    private static String find(YamlValue wanted, String what, List<String> inFile) {
        return inFile.stream()
                .filter(name -> Names.key(name).equals(wanted.name()))
                .findFirst()
                .orElseThrow(() ->
                        wanted.unknown(what, inFile.stream().map(Names::key).toList()));
    }
}
