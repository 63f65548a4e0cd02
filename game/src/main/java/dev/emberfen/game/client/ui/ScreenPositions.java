package dev.emberfen.game.client.ui;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.session.flow.Phase;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where the player is within a screen, which has to outlast laying it out again. */
public final class ScreenPositions {
    /** A place that is waiting for an input to bind. */
    record Slot(Control control, int place) {}

    private final Map<Phase, Integer> leaves = new EnumMap<>(Phase.class);
    private @Nullable Slot binding;
    private List<Diagnostic> refusal = List.of();
    private int revision;

    public int leaf(Phase screen, int usual) {
        return leaves.getOrDefault(screen, usual);
    }

    public void turnTo(Phase screen, int leaf) {
        leaves.put(screen, leaf);
        revision++;
    }

    Optional<Slot> binding() {
        return Optional.ofNullable(binding);
    }

    void bind(@Nullable Slot slot) {
        binding = slot;
        revision++;
    }

    int revision() {
        return revision;
    }

    /** Why the pack that was last chosen could not be opened. */
    List<Diagnostic> refusal() {
        return refusal;
    }

    void refuse(List<Diagnostic> why) {
        refusal = why;
        revision++;
    }
}
