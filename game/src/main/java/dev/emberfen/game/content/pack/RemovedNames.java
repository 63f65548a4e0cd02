package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.thing.ThingsFile;
import dev.emberfen.game.content.yaml.PackLayer;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.List;
import java.util.stream.Stream;

/** Checks that each name under a pack's {@code removes} is something that the pack inherits. */
final class RemovedNames {
    private RemovedNames() {}

    static void check(PackLayers layers) {
        if (layers.own().removes().isEmpty()) {
            return;
        }
        List<PackLayer> bases = layers.layers().subList(0, layers.layers().size() - 1);
        List<String> inherited = Stream.of(
                        PackTables.removableNames(layers),
                        ThingsFile.names(bases, "skills"),
                        ThingsFile.names(bases, "things"))
                .flatMap(List::stream)
                .map(Names::key)
                .distinct()
                .toList();
        Findings findings = new Findings();
        for (YamlValue name : layers.own().removes()) {
            if (!inherited.contains(name.name())) {
                name.unknown("inherited recipe, test, skill or thing", inherited)
                        .diagnostics()
                        .forEach(findings::add);
            }
        }
        findings.failOnErrors();
    }
}
