package dev.emberfen.game.app;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.client.ui.AppServices;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.workshop.Workshop;
import dev.emberfen.game.workshop.screen.WorkshopState;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The mode for editing a pack in the workshop. */
final class WorkshopMode implements AppMode {
    private final Workshop workshop;
    private final boolean choosing;
    private @Nullable WorkshopState state;

    /** If {@code choosing}, it starts by asking which pack is wanted. */
    WorkshopMode(Workshop workshop, boolean choosing) {
        this.workshop = workshop;
        this.choosing = choosing;
    }

    @Override
    public void begin(AppServices services, Display display) {
        state = new WorkshopState(workshop, services, choosing);
        services.app().getStateManager().attach(state);
    }

    @Override
    public String update(float seconds) {
        return String.join(" - ", requireNonNull(state).title());
    }

    @Override
    public boolean isTyping() {
        return state != null && state.isTyping();
    }

    @Override
    public void loseFocus() {
        Optional.ofNullable(state).ifPresent(WorkshopState::loseFocus);
    }

    @Override
    public void end(AppServices services) {
        services.app().getStateManager().detach(state);
    }

    @Override
    public void close() {
        workshop.close();
    }

    @Override
    public Optional<SimView> sim() {
        return Optional.ofNullable(state).flatMap(WorkshopState::sim);
    }
}
