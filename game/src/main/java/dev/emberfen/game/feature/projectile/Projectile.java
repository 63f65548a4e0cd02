package dev.emberfen.game.feature.projectile;

import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.thing.Behaviour;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a projectile that a skill fires. It picks up the states in {@code takes} from things that it passes
 * through.
 */
public record Projectile(
        float speed, @Nullable Hit trail, @Nullable Hit burst, List<String> takes) implements Behaviour.Flier {
    @Override
    public List<String> buffsNamed() {
        return takes;
    }
}
