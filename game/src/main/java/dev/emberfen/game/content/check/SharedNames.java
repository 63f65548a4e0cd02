package dev.emberfen.game.content.check;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.pack.PackLayers;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingsFile;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;

/** Finds skills and things that have a recipe's name, which {@code needs} and {@code removes} cannot tell apart. */
final class SharedNames {
    private SharedNames() {}

    static List<Diagnostic> warnings(Rules rules, PackLayers layers) {
        YamlFields file = ThingsFile.read(layers.layers(), rules.table(), new Findings());
        List<Diagnostic> found = new ArrayList<>();
        for (String section : List.of("skills", "things")) {
            for (YamlValue.Entry entry : file.entries(section)) {
                rules.table().recipes().stream()
                        .filter(recipe -> Names.key(recipe.name()).equals(entry.name()))
                        .findFirst()
                        .ifPresent(
                                recipe -> found.add(
                                        Diagnostic.warning(
                                                "shared-name",
                                                entry.key().place(),
                                                "the recipe at " + recipe.place() + " is called \"" + entry.name()
                                                        + "\" too, so that name under \"needs\" or \"removes\" stands for both; rename one")));
            }
        }
        return found;
    }
}
