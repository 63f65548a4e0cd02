package dev.emberfen.game.content.thing;

import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.content.model.ModelOptions;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks up the names that a file uses, and says what was probably meant when one is unknown. */
public record NameResolver(
        RuleTable table, ElementSet elements, List<String> things, List<YamlValue> removed, ModelLibrary models) {
    public static NameResolver of(Rules rules) {
        return new NameResolver(
                rules.table(), rules.elements(), List.copyOf(rules.things().keySet()), List.of(), rules.models());
    }

    public Buff buff(YamlValue name, Buff.Type... allowed) {
        Buff buff = table.find(name.text()).orElseThrow(() -> name.unknown("buff", table.names()));
        if (!List.of(allowed).contains(buff.type())) {
            String wanted = Arrays.stream(allowed).map(Buff.Type::withArticle).collect(Collectors.joining(" or "));
            throw name.error(
                    "\"" + buff + "\" is " + buff.type().withArticle() + ", but here " + wanted + " is needed");
        }
        return buff;
    }

    /** Durations by state, as under {@code seconds}. */
    public Map<String, Double> seconds(List<YamlValue.Entry> entries) {
        Map<String, Double> seconds = new LinkedHashMap<>();
        entries.forEach(entry -> seconds.put(
                buff(entry.key(), Buff.Type.STATE).name(), entry.value().seconds()));
        return seconds;
    }

    public String thing(YamlValue name) {
        if (!things.contains(name.name())) {
            throw removed.stream()
                    .filter(each -> each.name().equals(name.name()))
                    .findFirst()
                    .map(each -> each.error("\"" + each.name() + "\" cannot be removed while line "
                            + name.place().line() + " of " + name.place().file() + " names it"))
                    .orElseGet(() -> name.unknown("thing", things));
        }
        return name.name();
    }

    /** A file may be named as it is seen from the pack's folder, and with or without its ending. */
    public String model(YamlValue name) {
        String plain = name.name()
                .replace('\\', '/')
                .replaceFirst("^(\\./)?models/", "")
                .replaceFirst("\\.yaml$", "");
        if (plain.matches("/.*|.*(\\.\\./|:).*")) {
            throw name.error(
                    "a model is named by its file in the pack's \"models\" folder, and cannot be outside that");
        }
        return Stream.of(plain, plain + ".glb", plain + ".gltf")
                .filter(models.names()::contains)
                .findFirst()
                .map(models::use)
                .orElseThrow(() -> name.unknown("model", models.names()));
    }

    /** A thing's models, with its own choice of their clips and parts. */
    List<String> models(String thing, YamlFields fields) {
        return fields.list("model").stream()
                .map(name -> models.wornBy(thing, model(name), ModelOptions.read(fields)))
                .toList();
    }

    Element element(YamlValue name) {
        return elements.all().stream()
                .filter(element -> element.name().equals(name.name()))
                .findFirst()
                .orElseThrow(() -> name.unknown(
                        "element", elements.all().stream().map(Element::name).toList()));
    }

    public SensorBand sensorBand(YamlValue name) {
        return elements.bands().stream()
                .filter(each -> each.band().name().equals(name.name()))
                .findFirst()
                .orElseThrow(() -> name.unknown(
                        "band",
                        elements.bands().stream()
                                .map(each -> each.band().name())
                                .toList()));
    }
}
