package dev.emberfen.game.content.edit;

import dev.emberfen.game.content.yaml.YamlValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits the text of a {@code things.yaml}, keeping its comments and formatting. */
public record ThingsText(Path file, String text) {
    private static final String THINGS = "things";

    /**
     * One number of a thing.
     *
     * @param keys those of the maps that lead to it, as far as any list
     * @param holder the value under those keys: the number itself, or the list that it is in
     */
    public record Setting(String label, List<String> keys, YamlValue holder, YamlValue value) {}

    /** In a thing with its {@code like} expanded. */
    public static List<Setting> numbersIn(YamlValue thing) {
        return inMap(List.of(), thing).toList();
    }

    private static Stream<Setting> inMap(List<String> keys, YamlValue value) {
        return value.isMap()
                ? value.entries().stream()
                        .flatMap(entry -> inMap(
                                Stream.concat(keys.stream(), Stream.of(entry.name()))
                                        .toList(),
                                entry.value()))
                : within(String.join(" ", keys), keys, value, value);
    }

    private static Stream<Setting> within(String label, List<String> keys, YamlValue holder, YamlValue value) {
        if (value.isMap()) {
            String element = YamlText.entry(value, "element")
                    .map(entry -> " " + entry.value().name())
                    .orElse("");
            return value.entries().stream()
                    .flatMap(entry -> within(label + element + " " + entry.name(), keys, holder, entry.value()));
        } else if (value.isList()) {
            List<YamlValue> items = value.list();
            return IntStream.range(0, items.size())
                    .boxed()
                    .flatMap(index -> within(
                            items.get(index).isMap() ? label : label + " " + (index + 1),
                            keys,
                            holder,
                            items.get(index)));
        }
        return !value.isEmpty() && value.name().matches("-?[\\d.]+|forever")
                ? Stream.of(new Setting(label, keys, holder, value))
                : Stream.empty();
    }

    public ThingsText withThing(String name, String like) {
        return new ThingsText(
                file,
                new YamlText(file, text)
                        .putWithin(
                                THINGS, name, YamlText.NewValue.of("{like: " + YamlText.quoted(like) + "}"), List.of())
                        .text());
    }

    /** The number is changed where the thing has it. One that it inherits is written under it, with the whole of any list. */
    public ThingsText withNumber(String thing, Setting number, String typed) {
        YamlText yaml = new YamlText(file, text);
        Optional<YamlValue> own = yaml.find(THINGS)
                .flatMap(things -> YamlText.entry(things, thing))
                .map(YamlValue.Entry::value);
        if (own.isEmpty()) {
            return withThing(thing, thing).withNumber(thing, number, typed);
        }
        String word = YamlText.quoted(typed.strip().replace(',', '.')).replaceFirst("^\"(-[\\d.]+)\"$", "$1");
        Optional<Setting> written = numbersIn(own.get()).stream()
                .filter(each -> each.keys().equals(number.keys())
                        && each.value().place().equals(number.value().place())
                        && each.label().equals(number.label()))
                .findFirst();
        if (written.isPresent()) {
            return new ThingsText(
                    file,
                    yaml.rewrite(List.of(written.get().value()), old -> word).text());
        }
        YamlValue map = own.get();
        int depth = 0;
        for (; depth < number.keys().size() - 1; depth++) {
            Optional<YamlValue> inner = YamlText.entry(map, number.keys().get(depth))
                    .map(YamlValue.Entry::value)
                    .filter(YamlValue::isMap);
            if (inner.isEmpty()) {
                break;
            }
            map = inner.get();
        }
        String flow = YamlText.flow(
                number.holder(), value -> value.equals(number.value()) ? Optional.of(word) : Optional.empty());
        for (int key = number.keys().size() - 1; key > depth; key--) {
            flow = "{" + YamlText.quoted(number.keys().get(key)) + ": " + flow + "}";
        }
        return new ThingsText(
                file,
                yaml.put(map, number.keys().get(depth), YamlText.NewValue.of(flow), List.of())
                        .text());
    }
}
