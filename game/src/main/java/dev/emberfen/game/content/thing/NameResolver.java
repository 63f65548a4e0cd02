package dev.emberfen.game.content.thing;

import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks up the names that a file uses, and says what was probably meant when one is unknown. */
public record NameResolver(RuleTable table, List<String> things, ModelLibrary models) {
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
            throw name.unknown("thing", things);
        }
        return name.name();
    }

    /** A file may be named as it is seen from the pack's folder, and with or without its ending. */
    public String model(YamlValue name) {
        String plain = name.name().replaceFirst("^(\\./)?models[/\\\\]", "").replaceFirst("\\.yaml$", "");
        if (plain.matches(".*[/\\\\].*")) {
            throw name.error("a model is named by its file in the pack's \"models\" folder, with no other folder");
        }
        return Stream.of(plain, plain + ".glb")
                .filter(models.names()::contains)
                .findFirst()
                .orElseThrow(() -> name.unknown("model", models.names()));
    }

    static Element element(YamlValue name) {
        return Rules.ELEMENTS.stream()
                .filter(element -> element.name().equals(name.name()))
                .findFirst()
                .orElseThrow(() -> name.unknown(
                        "element", Rules.ELEMENTS.stream().map(Element::name).toList()));
    }

    public static SensorBand sensorBand(YamlValue name) {
        List<String> names =
                SensorBand.all().stream().map(each -> each.band().name()).toList();
        if (!names.contains(name.name())) {
            throw name.unknown("band", names);
        }
        return SensorBand.all().get(names.indexOf(name.name()));
    }
}
