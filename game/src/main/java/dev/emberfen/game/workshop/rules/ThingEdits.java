package dev.emberfen.game.workshop.rules;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.edit.ThingsText;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackLayers;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingsFile;
import dev.emberfen.game.content.yaml.PackLayer;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.workshop.files.NewFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Edits a pack's {@code things.yaml}: makes a thing like another, and changes its numbers. */
public record ThingEdits(Path pack, Assets assets, RuleFiles files) {
    private Path file() {
        return pack.resolve(Pack.THINGS);
    }

    private ThingsText text() {
        String text = RuleFiles.textOf(file());
        return new ThingsText(file(), text.isBlank() ? "format: 1\n" : text);
    }

    /** The things that the pack adds to or changes in another. One that stands alone has none to tell apart. */
    public Set<String> ownNames() {
        PackLayer own = PackLayers.of(pack, assets).own();
        return own.extendsAny() ? Set.copyOf(ThingsFile.names(List.of(own), "things")) : Set.of();
    }

    /** Returns its name as the rules will know it. */
    public String addLike(String name, String model, Rules rules) {
        String key = NewFiles.fileName(name);
        if (rules.things().containsKey(key)) {
            throw new InvalidInputException(
                    "exists", new Place("", 0), "there is a thing \"" + key + "\" already; choose another name");
        }
        files.write(file(), text().withThing(key, model).text());
        return key;
    }

    /** All the numbers that it has, inherited or not. */
    public List<ThingsText.Setting> numbersOf(String thing, Rules rules) {
        return ThingsFile.read(PackLayers.of(pack, assets).layers(), rules.table(), new Findings())
                .entries("things")
                .stream()
                .filter(entry -> entry.name().equals(thing))
                .flatMap(entry -> ThingsText.numbersIn(entry.value()).stream())
                .toList();
    }

    public void set(String thing, ThingsText.Setting number, String typed) {
        files.write(file(), text().withNumber(thing, number, typed).text());
    }
}
