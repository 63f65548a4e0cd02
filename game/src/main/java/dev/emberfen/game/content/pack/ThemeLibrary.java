package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.content.yaml.YamlFiles;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Loads and caches themes by name, looking in the pack first, then in those that it extends, and then among the game's own. */
public final class ThemeLibrary {
    private final Map<String, Path> files = new TreeMap<>();
    private final Map<String, Theme> cache = new HashMap<>();
    private final NameResolver names;

    public ThemeLibrary(Assets assets, Rules rules) {
        names = NameResolver.of(rules);
        PackLayers.nearestFirst(rules.folders(), "themes", assets.themes()).stream()
                .flatMap(folder -> YamlFiles.in(folder).stream())
                .forEach(file -> files.putIfAbsent(Names.key(DataFiles.idOf(file)), file));
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(files.keySet());
    }

    public Theme get(NameRef name) {
        Path file = files.get(Names.key(name.name()));
        if (file == null) {
            throw new InvalidInputException(
                    "unknown-name", name.place(), Names.unknown("theme", name.name(), files.keySet()));
        }
        return cache.computeIfAbsent(Names.key(name.name()), key -> Theme.read(file, names));
    }

    /** The theme that a chapter names, or else the theme with the chapter's name, or else the default. */
    public Theme of(Pack.Chapter chapter) {
        return chapter.theme()
                .map(this::get)
                .orElseGet(() ->
                        named(files.containsKey(Names.key(chapter.name())) ? chapter.name() : Theme.DEFAULT_NAME));
    }

    public Theme named(String name) {
        return get(new NameRef(name, new Place("themes", 0)));
    }
}
