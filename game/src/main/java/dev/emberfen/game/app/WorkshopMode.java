package dev.emberfen.game.app;

import static java.util.Objects.requireNonNull;

import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.client.ui.AppServices;
import dev.emberfen.game.client.ui.picture.LruCache;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.widget.Fonts;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.workshop.Workshop;
import dev.emberfen.game.workshop.screen.WorkshopState;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The mode for editing a pack in the workshop. */
final class WorkshopMode implements AppMode {
    private static final int COVERED_FRAMES = 2;

    private final Workshop workshop;
    private final boolean choosing;
    private final Node cover = new Node("cover");
    private @Nullable WorkshopState state;
    private @Nullable AppServices services;
    private String title = "";
    private int frames;

    /** If {@code choosing}, it starts by asking which pack is wanted. */
    WorkshopMode(Workshop workshop, boolean choosing) {
        this.workshop = workshop;
        this.choosing = choosing;
    }

    @Override
    public void begin(AppServices services, Display display) {
        this.services = services;
        Translations texts = Translations.chosen(services.settings(), services.assets(), services.typefaces());
        title = texts.get("game");
        Camera camera = services.app().getGuiViewPort().getCamera();
        UiStyle style = UiStyle.of(
                new Fonts(services.app().getAssetManager(), services.typefaces()),
                new LruCache<>(),
                camera.getWidth(),
                camera.getHeight(),
                1);
        style.tintWindow(UiStyle.SLATE, 1, cover);
        style.putCentred(
                style.label(texts.get("shop.opening-workshop"), 28, UiStyle.CREAM),
                style.width() / 2,
                style.height() / 2,
                cover);
        services.app().getGuiNode().attachChild(cover);
    }

    @Override
    public String update(float seconds) {
        // The workshop's first frame is slow, so a plain one is shown before it.
        if (++frames == COVERED_FRAMES) {
            state = new WorkshopState(workshop, requireNonNull(services), choosing);
            services.app().getStateManager().attach(state);
        } else if (frames == COVERED_FRAMES + 1) {
            cover.removeFromParent();
        }
        return state == null ? title : String.join(" - ", state.title());
    }

    @Override
    public void showInstalled(Optional<Path> pack, List<Diagnostic> faults) {
        Optional.ofNullable(state).ifPresent(shown -> shown.showInstalled(pack, faults));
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
        cover.removeFromParent();
        Optional.ofNullable(state).ifPresent(services.app().getStateManager()::detach);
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
