package dev.emberfen.game.ui;

import com.jme3.math.ColorRGBA;
import com.jme3.scene.Node;
import com.simsilica.lemur.Button;
import dev.emberfen.game.view.mesh.Colours;
import java.util.ArrayList;
import java.util.List;

/** A column of buttons, one of which is always chosen. The mouse and the keys move the same choice. */
final class Menu {
    static final float WIDTH = 250;
    static final float PITCH = 58;

    private static final float HEIGHT = 46;

    /** A button's words, and what it does. */
    record Item(String text, Runnable action) {}

    private final List<Item> items;
    private final List<Button> buttons = new ArrayList<>();
    private int chosen;

    /** Lays the buttons out downward from a top left corner. */
    @SuppressWarnings("unchecked") // Lemur takes its commands as generic varargs.
    Menu(Kit kit, List<Item> items, float x, float y, Node parent) {
        this.items = items;
        for (Item item : items) {
            int index = buttons.size();
            Button button = kit.put(kit.button(item.text(), WIDTH, HEIGHT), x, y + index * PITCH, parent);
            button.setName(item.text());
            button.addClickCommands(source -> item.action().run());
            button.addCommands(Button.ButtonAction.HighlightOn, source -> choose(index));
            buttons.add(button);
        }
        choose(0);
    }

    void move(int by) {
        choose(Math.floorMod(chosen + by, items.size()));
    }

    void activate() {
        items.get(chosen).action().run();
    }

    private void choose(int index) {
        chosen = index;
        for (int i = 0; i < buttons.size(); i++) {
            Button button = buttons.get(i);
            ColorRGBA letters = Colours.of(i == index ? Kit.INK : Kit.CREAM, 1);
            Kit.tint(button, i == index ? Kit.EMBER : Kit.CREAM, i == index ? 1 : 0.14f);
            button.setColor(letters);
            button.setHighlightColor(letters);
            button.setFocusColor(letters);
        }
    }
}
