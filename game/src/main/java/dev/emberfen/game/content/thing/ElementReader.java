package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.field.Band;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.content.model.ModelReader;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlFiles;
import dev.emberfen.game.content.yaml.YamlMerge;
import dev.emberfen.game.content.yaml.YamlValue;
import dev.emberfen.game.platform.Assets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the game's own {@code elements.yaml}, and the {@code elements} that a pack adds to it. */
public final class ElementReader {
    private static final int MAX_ELEMENTS = 16;

    /** Above the game's five, so that a new element is seen in any mix. */
    private static final int DEFAULT_RANK = 100;

    /** These stand beside the elements in a hit. */
    private static final List<String> RESERVED = List.of("reach", "toward", "spread");

    private final List<Element> elements = new ArrayList<>();
    private final List<ElementStyle> styles = new ArrayList<>();
    private final Map<String, Place> places = new LinkedHashMap<>();
    private final Map<String, String> elementByBand = new HashMap<>();

    private ElementReader() {}

    /** The game's elements with a pack's laid over them. */
    public static YamlValue merged(Assets assets, Optional<YamlValue> packs) {
        YamlValue own = YamlFiles.open(assets.elements(), "elements").get("elements");
        return packs.map(over -> YamlMerge.merge(Optional.of(own), over)).orElse(own);
    }

    /** Call on each pack's own entries, as merging them loses the ones that are null. */
    static void checkNoneTakenOut(Optional<YamlValue> elements) {
        for (YamlValue.Entry entry : elements.map(YamlValue::entries).orElse(List.of())) {
            if (entry.value().isEmpty() && isBuiltIn(entry.name())) {
                throw entry.key().error("every pack has the element \"" + entry.name() + "\"; it cannot be taken out");
            }
        }
    }

    static ElementSet read(YamlValue definitions) {
        ElementReader reader = new ElementReader();
        Findings findings = new Findings();
        definitions.entries().forEach(entry -> findings.attempt(() -> reader.add(entry)));
        findings.failOnErrors();
        return new ElementSet(
                List.copyOf(reader.elements), List.copyOf(reader.styles), Collections.unmodifiableMap(reader.places));
    }

    private static boolean isBuiltIn(String name) {
        return Elements.ALL.stream().anyMatch(element -> element.name().equals(name));
    }

    private void add(YamlValue.Entry entry) {
        if (elements.size() == MAX_ELEMENTS) {
            throw entry.key().tooLarge("a pack may have at most 16 elements, counting the game's five");
        }
        if (RESERVED.contains(entry.name()) || entry.name().isEmpty()) {
            throw entry.key()
                    .error("\"" + entry.name() + "\" cannot be an element's name, as a hit has that key already");
        }
        YamlFields fields = entry.value().fields("kind", "bands", "colour", "look", "rank", "overlay");
        Element element = element(entry.name(), fields);
        if (!isBuiltIn(entry.name())) {
            places.put(entry.name(), entry.key().place());
        } else if (!Elements.ALL.contains(element)) {
            throw entry.key().error("a pack may change how \"" + entry.name() + "\" looks, but not its kind or bands");
        }
        List<SensorBand> entered = SensorBand.allOf(element);
        List<YamlValue> colours = oneEach(ModelReader.colourKey(fields), entered);
        Optional<List<YamlValue>> looks = fields.find("look").map(value -> oneEach(value, entered));
        List<YamlValue> overlays =
                fields.find("overlay").map(value -> oneEach(value, entered)).orElse(colours);
        Optional<List<YamlValue>> ranks = fields.find("rank").map(value -> oneEach(value, entered));
        for (int index = 0; index < entered.size(); index++) {
            Band band = entered.get(index).band();
            String other = elementByBand.putIfAbsent(band.name(), entry.name());
            if (other != null) {
                throw fields.get("bands")
                        .error("\"" + band.name() + "\" is already a band of " + other
                                + "; a link could not tell them apart");
            }
            styles.add(new ElementStyle(
                    entered.get(index),
                    ModelReader.colour(colours.get(index)),
                    looks.isPresent() ? Optional.of(NameRef.of(looks.get().get(index))) : Optional.empty(),
                    ranks.isPresent() ? ranks.get().get(index).integer(0, 1000) : DEFAULT_RANK,
                    ModelReader.colour(overlays.get(index))));
        }
        elements.add(element);
    }

    private static Element element(String name, YamlFields fields) {
        YamlValue kind = fields.get("kind");
        List<String> kinds =
                isBuiltIn(name) ? List.of("dose", "signed", "push", "strongest") : List.of("dose", "signed");
        if (!kinds.contains(kind.name())) {
            throw kind.unknown("kind of element", kinds);
        }
        List<String> bands =
                fields.get("bands").list().stream().map(YamlValue::name).toList();
        int wanted = switch (kind.name()) {
            case "signed" -> 3;
            case "strongest" -> 4;
            default -> 2;
        };
        if (bands.size() != wanted || Set.copyOf(bands).size() != wanted || bands.contains("")) {
            throw fields.get("bands")
                    .error("the kind \"" + kind.name() + "\" has " + wanted
                            + " different bands, from low to high, as in "
                            + (wanted == 3 ? "[cold, normal, hot]" : "[dry, soaked]"));
        }
        return switch (kind.name()) {
            case "signed" -> Elements.signed(name, bands.get(0), bands.get(1), bands.get(2));
            case "push" -> Elements.push(name, bands.get(0), bands.get(1));
            case "strongest" -> Elements.strongest(name, bands.get(0), bands.get(1), bands.get(2), bands.get(3));
            default -> Elements.dose(name, bands.get(0), bands.get(1));
        };
    }

    private static List<YamlValue> oneEach(YamlValue value, List<SensorBand> bands) {
        if (value.list().size() == 1) {
            return Collections.nCopies(bands.size(), value.list().get(0));
        }
        if (value.list().size() != bands.size()) {
            throw value.error("give one, or one for each of "
                    + bands.stream().map(each -> each.band().name()).collect(Collectors.joining(", ")));
        }
        return value.list();
    }
}
