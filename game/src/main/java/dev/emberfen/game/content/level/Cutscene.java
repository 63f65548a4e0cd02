package dev.emberfen.game.content.level;

import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.yaml.NameRef;
import java.util.List;
import java.util.Optional;

/**
 * A scene of a region, which is played once, as soon as its condition holds.
 *
 * @param bright whether the region is shown fully restored
 * @param then the region that the hero is taken to afterwards, or {@link #ENDING}
 */
public record Cutscene(
        NameRef name, Optional<Condition> when, boolean bright, Optional<NameRef> then, List<Line> lines) {
    public static final String ENDING = "ending";

    /** A step, and whether the next one starts without waiting for it. */
    public record Line(SceneStep step, boolean meanwhile, String text, Place place) {}

    public boolean isDue(Visit visit) {
        return !visit.has(Facts.Kind.SEEN, name.name())
                && when.map(condition -> condition.holds(visit.facts()::contains))
                        .orElse(true);
    }

    public boolean endsTheGame() {
        return then.filter(next -> next.name().equals(ENDING)).isPresent();
    }
}
