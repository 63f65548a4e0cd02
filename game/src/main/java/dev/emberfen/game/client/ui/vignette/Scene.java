package dev.emberfen.game.client.ui.vignette;

/** What a vignette shows. It has no state: the stage says which moment is wanted. */
public interface Scene {
    void draw(Stage stage);
}
