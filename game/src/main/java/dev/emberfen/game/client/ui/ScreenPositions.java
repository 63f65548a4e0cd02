package dev.emberfen.game.client.ui;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.session.flow.Phase;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the screens remember when they are rebuilt: their page or tab, a key being rebound, and why a pack did not open. */
public final class ScreenPositions {
    /** One of a control's bindings. */
    record Slot(Control control, int place) {}

    private final Map<Phase, Integer> pages = new EnumMap<>(Phase.class);
    private @Nullable Slot binding;
    private List<Diagnostic> packErrors = List.of();
    private int revision;

    public int pageOf(Phase screen, int usual) {
        return pages.getOrDefault(screen, usual);
    }

    public void showPage(Phase screen, int page) {
        pages.put(screen, page);
        revision++;
    }

    /** The screen next opens at its usual page. */
    void forgetPage(Phase screen) {
        pages.remove(screen);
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
    List<Diagnostic> packErrors() {
        return packErrors;
    }

    void setPackErrors(List<Diagnostic> why) {
        packErrors = why;
        revision++;
    }
}
