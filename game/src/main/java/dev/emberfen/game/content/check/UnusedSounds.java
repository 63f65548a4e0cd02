package dev.emberfen.game.content.check;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.pack.ThemeLibrary;
import dev.emberfen.game.content.sound.PackSounds;
import dev.emberfen.game.content.sound.SoundEntry;
import dev.emberfen.game.content.sound.SoundRef;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.content.thing.Look;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Finds the sounds of a pack itself that can never be heard. */
final class UnusedSounds {
    private final Sounds sounds;
    private final Rules rules;
    private final Set<String> themes;
    private final Set<String> played;

    private UnusedSounds(Sounds sounds, Rules rules, Set<String> themes) {
        this.sounds = sounds;
        this.rules = rules;
        this.themes = themes;
        played = sounds.uses().stream().map(SoundRef::name).collect(Collectors.toSet());
    }

    /** Throws the errors of the pack's sounds, if they have any. */
    static List<Diagnostic> warnings(Assets assets, Rules rules) {
        Sounds sounds = PackSounds.readEverything(assets, rules);
        Path own = PackSounds.folderOf(rules.folders().get(rules.folders().size() - 1));
        UnusedSounds unused = new UnusedSounds(sounds, rules, new ThemeLibrary(assets, rules).names());
        return sounds.entries().stream()
                .filter(entry -> entry.folder().equals(own))
                .flatMap(entry -> unused.why(entry.kind(), entry.name().name()).stream()
                        .map(why ->
                                Diagnostic.warning("unused-sound", entry.name().place(), why)))
                .toList();
    }

    private Optional<String> why(SoundEntry.Kind kind, String name) {
        return switch (kind) {
            case SOUND ->
                Optional.of(name)
                        .filter(each -> !played.contains(each))
                        .map(
                                each -> "nothing plays the sound \"" + Names.printable(name) + "\"; "
                                        + Names.nearest(name, new TreeSet<>(played))
                                                .map(near -> "did you mean \"" + near + "\"?")
                                                .orElse(
                                                        "name it in a {sound: ...} effect, or under \"elements\" or \"looks\""));
            case FAMILY ->
                sounds.families().stream()
                        .filter(family -> family.name().equals(name)
                                && family.models().isEmpty()
                                && family.suits().isEmpty())
                        .findFirst()
                        .map(family -> "no thing is of the family \"" + name + "\"; give it \"models\" or \"suits\"");
            case MODEL -> unless("model", name, rules.models().names());
            case NATURE -> Optional.empty();
            case BAND ->
                unless(
                        "band",
                        name,
                        rules.elements().bands().stream()
                                .map(each -> each.band().name())
                                .toList());
            case LOOK ->
                unless(
                                "look",
                                name,
                                rules.shows().values().stream()
                                        .map(Look::name)
                                        .distinct()
                                        .sorted()
                                        .toList())
                        .map(why -> rules.shows().containsKey(name)
                                ? "these sounds are never heard: \"" + name + "\" is a buff; write its look, \""
                                        + rules.shows().get(name).name() + "\""
                                : why);
            case THEME -> unless("theme", name, themes);
        };
    }

    private static Optional<String> unless(String what, String name, Collection<String> known) {
        return known.contains(name)
                ? Optional.empty()
                : Optional.of("these sounds are never heard: " + Names.unknown(what, name, known));
    }
}
