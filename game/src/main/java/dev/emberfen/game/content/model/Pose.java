package dev.emberfen.game.content.model;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A state of a creature's animation. Each layer plays one at a time, and covers those beneath as far as it says. */
public enum Pose {
    IDLE(BlendLayer.REST, 6, 0, "idle", "stand"),
    GRAZE(BlendLayer.REST, 6, 0, "graze", "grazing", "eat", "eating"),
    SULK(BlendLayer.REST, 8, 0, "sulk", "sad"),
    SEARCH(BlendLayer.REST, 6, 0, "search", "searching", "look around"),
    WAVE(BlendLayer.REST, 7, 0, "wave", "waving", "cheer"),
    SLEEP(BlendLayer.REST, 4, 0, "sleep", "sleeping", "lie idle"),
    WALK(BlendLayer.GAIT, 14, 1, "walk", "walking", "run", "running"),
    RUN(BlendLayer.GAIT, 12, 1, "run", "running", "sprint", "gallop", "walk", "walking"),
    /** Arms out in front: carrying, pushing or chasing. */
    REACH(BlendLayer.BEARING, 16, 0, "reach"),
    WIND_UP(BlendLayer.BEARING, 8, 0, "wind up", "windup"),
    CHARGE(BlendLayer.BEARING, 14, 0, "charge"),
    /** One of the hero's acts, which has its own timeline. */
    ACT(BlendLayer.ACTION, 30, 0.6f, "act", "interact", "attack"),
    FLINCH(BlendLayer.REACTION, 24, 0.7f, "flinch", "hit", "hurt"),
    DAZED(BlendLayer.REACTION, 8, 1, "dazed", "dizzy", "stun", "stunned");

    /** The layers, lowest first. */
    public enum BlendLayer {
        REST,
        GAIT,
        BEARING,
        ACTION,
        REACTION
    }

    public static final List<Pose> ALL = List.of(values());

    public final BlendLayer layer;
    /** How fast it blends in and out, each second. */
    public final float rate;
    /** How much of the layers beneath it hides. */
    public final float cover;

    private final String clipWords;

    Pose(BlendLayer layer, float rate, float cover, String... clipWords) {
        this.layer = layer;
        this.rate = rate;
        this.cover = cover;
        this.clipWords = String.join(",", clipWords);
    }

    /** The clip whose name says this pose most plainly: by the likeliest word, and then with the least else. */
    Optional<String> clipAmong(List<String> clips) {
        return Stream.of(clipWords.split(","))
                .flatMap(wanted -> clips.stream()
                        .filter(clip -> words(clip).contains(" " + wanted + " "))
                        .min(Comparator.comparingInt(clip -> words(clip).length()))
                        .stream())
                .findFirst();
    }

    /** "Armature|WalkFast_2" is " walk fast ". */
    private static String words(String clip) {
        return (" " + clip.substring(clip.lastIndexOf('|') + 1).replaceAll("(\\p{Ll})(\\p{Lu})", "$1 $2") + " ")
                .replaceAll("\\P{L}+", " ")
                .toLowerCase(Locale.ROOT);
    }
}
