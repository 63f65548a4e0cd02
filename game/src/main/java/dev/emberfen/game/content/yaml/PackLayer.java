package dev.emberfen.game.content.yaml;

import java.nio.file.Path;
import java.util.List;

/**
 * One pack in a line of packs that extend one another.
 *
 * @param removes the names of what it leaves out of the packs before it
 * @param extendsAny whether it has an {@code extends}, so that any of its files may be missing
 */
public record PackLayer(Path folder, List<YamlValue> removes, boolean extendsAny) {
    public static PackLayer alone(Path folder) {
        return new PackLayer(folder, List.of(), false);
    }
}
