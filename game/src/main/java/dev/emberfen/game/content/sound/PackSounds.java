package dev.emberfen.game.content.sound;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the sounds that a pack is played with: the game's, those of the packs that it extends, and its own. */
public final class PackSounds {
    private static final int MAX_RECORDED_SECONDS = 300;

    private PackSounds() {}

    /** Finds every fault but those within recordings, which it does not open. */
    public static Sounds read(Assets assets, Rules rules) {
        List<SoundRef> effects = new ArrayList<>();
        rules.things()
                .values()
                .forEach(type -> type.effects()
                        .forEach((trigger, byName) -> byName.values().stream()
                                .flatMap(List::stream)
                                .filter(Effect.Sound.class::isInstance)
                                .forEach(effect -> effects.add(
                                        SoundRef.of(((Effect.Sound) effect).sound(), trigger == Trigger.WHILE)))));
        return new SoundsReader(rules.features())
                .read(
                        assets.sounds(),
                        rules.folders().stream().map(PackSounds::folderOf).toList(),
                        effects);
    }

    /** Also decodes each recording that may be played. */
    public static Sounds readFully(Assets assets, Rules rules) {
        Sounds sounds = read(assets, rules);
        decode(sounds, sounds.effects().stream());
        return sounds;
    }

    /** Also decodes the recordings that nothing uses yet. */
    public static Sounds readEverything(Assets assets, Rules rules) {
        Sounds sounds = read(assets, rules);
        decode(sounds, sounds.byName().flatMap(each -> each.values().stream()));
        return sounds;
    }

    public static Path folderOf(Path pack) {
        return pack.resolve("sounds");
    }

    private static void decode(Sounds sounds, Stream<SoundPatch> effects) {
        // A file that several sounds play is kept once for each, but not counted again for being looped as well.
        Map<Path, Set<String>> playedBy = new LinkedHashMap<>();
        Stream.concat(effects, sounds.themes().stream().flatMap(Soundscape::patches))
                .filter(RecordedPatch.class::isInstance)
                .forEach(patch -> playedBy.computeIfAbsent(((RecordedPatch) patch).file(), file -> new HashSet<>())
                        .add(patch.name().replaceFirst("/loop$", "")));
        Findings findings = new Findings();
        double[] seconds = {0};
        playedBy.forEach((file, names) -> findings.attempt(() -> {
            if (seconds[0] <= MAX_RECORDED_SECONDS) {
                seconds[0] += names.size() * Math.max(1, RecordingReader.seconds(file));
                if (seconds[0] > MAX_RECORDED_SECONDS) {
                    throw new InvalidInputException(
                            "too-large",
                            new Place(file.toString(), 0),
                            "with this one, the pack's recordings last for more than 300 seconds, counting each as at least one");
                }
            }
        }));
        findings.failOnErrors();
    }
}
