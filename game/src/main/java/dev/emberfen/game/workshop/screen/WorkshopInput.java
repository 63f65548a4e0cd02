package dev.emberfen.game.workshop.screen;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.math.Vector2f;
import dev.emberfen.game.client.input.Input;
import dev.emberfen.game.client.input.InputRouter;
import dev.emberfen.game.client.input.Wheel;
import dev.emberfen.game.client.ui.widget.UiInput;
import dev.emberfen.game.workshop.files.Undoable;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The workshop's keyboard and mouse listener. Input goes to a text field, a panel, the open tab, and only then the hero. */
final class WorkshopInput extends RawInputListenerAdapter {
    private static final float ZOOM = 1.25f;
    private static final float PAN = 90;

    private final WorkshopContext context;
    private final WorkshopState state;
    private final WorldViewport viewport;
    private final InputRouter devices;
    private final UiInput ui;
    private final Set<Integer> held = new HashSet<>();
    private final Vector2f pixel = new Vector2f(-1, -1);
    private boolean panning;

    WorkshopInput(WorkshopContext context, WorkshopState state, WorldViewport viewport, InputRouter devices) {
        this.context = context;
        this.state = state;
        this.viewport = viewport;
        this.devices = devices;
        ui = context.page.input();
    }

    /** The pointer's pixel, if it is over the world. */
    Optional<Vector2f> overWorld() {
        return Optional.of(pixel).filter(at -> at.x >= 0 && !ui.isPressing() && !ui.isOverPanel());
    }

    private boolean isShiftDown() {
        return held.contains(KeyInput.KEY_LSHIFT) || held.contains(KeyInput.KEY_RSHIFT);
    }

    /** Ctrl with Alt is AltGr, which types. */
    private boolean isCtrlDown() {
        return Stream.of(KeyInput.KEY_LCONTROL, KeyInput.KEY_RCONTROL, KeyInput.KEY_LMETA, KeyInput.KEY_RMETA)
                        .anyMatch(held::contains)
                && !held.contains(KeyInput.KEY_RMENU);
    }

    void releaseAll() {
        held.clear();
        context.editor.hold(false, false);
        panning = false;
        devices.releaseAll();
    }

    @Override
    public void onKeyEvent(KeyInputEvent event) {
        int key = event.getKeyCode();
        if (event.isPressed()) {
            held.add(key);
        } else {
            held.remove(key);
        }
        context.editor.hold(isShiftDown(), isCtrlDown());
        if (!event.isPressed() || !isTaken(event)) {
            if (state.isPlaying()) {
                devices.onKeyEvent(event);
            }
        }
    }

    private boolean isTaken(KeyInputEvent event) {
        boolean[] taken = {true};
        context.attempt(() -> taken[0] = press(event));
        state.syncViewport();
        return taken[0];
    }

    /** Shortcuts go by the letter on the key, and not by its place. */
    private boolean press(KeyInputEvent event) {
        int key = event.getKeyCode();
        String letter = context.services
                .layout()
                .apply(key)
                .filter(name -> name.matches("[a-z]"))
                .or(() -> Input.ofKey(key).map(Input::name))
                .orElse("");
        if (event.getKeyChar() != 0) {
            if (context.textEditor.isEditing() && !isCtrlDown()) {
                context.textEditor.type(String.valueOf(event.getKeyChar()));
            }
        } else if (isCtrlDown() && letter.length() == 1) {
            shortcut(letter);
        } else if (context.textEditor.isEditing() && key == KeyInput.KEY_TAB) {
            ui.nextField(isShiftDown() ? -1 : 1);
        } else if (context.textEditor.isEditing()) {
            context.textEditor.pressKey(key, isShiftDown(), isCtrlDown());
        } else if (context.isKeyboardTaken()) {
            context.dialog = key == KeyInput.KEY_ESCAPE ? null : context.dialog;
        } else if (key == KeyInput.KEY_F5) {
            if (!event.isRepeating()) {
                state.openTab(
                        context.tab == WorkshopContext.Tab.PLAY ? WorkshopContext.Tab.EDIT : WorkshopContext.Tab.PLAY);
            }
        } else {
            return (context.tab == WorkshopContext.Tab.EDIT && pan(key))
                    || state.currentTab().press(key, letter);
        }
        return true;
    }

    private void shortcut(String letter) {
        if (letter.equals("s")) {
            context.textEditor.commit();
            context.save();
        } else if (context.textEditor.isEditing()) {
            context.textEditor.pressShortcut(letter);
        } else if (!context.isKeyboardTaken() && letter.matches("[zy]")) {
            context.status = "";
            context.undoable().ifPresent(letter.equals("y") || isShiftDown() ? Undoable::redo : Undoable::undo);
        } else if (!context.isKeyboardTaken()) {
            state.currentTab().shortcut(letter);
        }
    }

    private boolean pan(int key) {
        int across = key == KeyInput.KEY_LEFT ? 1 : key == KeyInput.KEY_RIGHT ? -1 : 0;
        int upward = key == KeyInput.KEY_DOWN ? 1 : key == KeyInput.KEY_UP ? -1 : 0;
        viewport.sim().ifPresent(shown -> viewport.camera().pan(across * PAN, upward * PAN));
        return across != 0 || upward != 0;
    }

    @Override
    public void onMouseMotionEvent(MouseMotionEvent event) {
        pointAt(event.getX(), event.getY());
        float notches = Wheel.notchesOf(event);
        ui.scroll(notches);
        if (viewport.sim().isPresent() && panning) {
            viewport.camera().pan((float) event.getDX(), (float) event.getDY());
        } else if (viewport.sim().isPresent() && !ui.isOverPanel() && notches != 0) {
            viewport.camera().zoom((float) Math.pow(ZOOM, notches), pixel);
        } else if (state.isPlaying() && notches == 0) {
            devices.onMouseMotionEvent(event);
        }
    }

    private void pointAt(int x, int y) {
        pixel.set((float) x, (float) y);
        ui.pointAt(pixel.x, pixel.y);
    }

    @Override
    public void onMouseButtonEvent(MouseButtonEvent event) {
        pointAt(event.getX(), event.getY());
        context.attempt(() -> {
            if (event.isPressed()) {
                down(event);
            } else {
                up(event);
            }
        });
        state.syncViewport();
    }

    private void down(MouseButtonEvent event) {
        context.status = "";
        if (event.getButtonIndex() == MouseInput.BUTTON_LEFT) {
            ui.click(true);
        } else {
            context.textEditor.commit();
        }
        // The click may have committed a text field, and so changed the level.
        state.syncViewport();
        if (overWorld().isEmpty()) {
            return;
        }
        panning = event.getButtonIndex() == MouseInput.BUTTON_MIDDLE && context.tab != WorkshopContext.Tab.PLAY;
        if (!state.currentTab().click(event.getButtonIndex(), true, pixel) && state.isPlaying()) {
            devices.onMouseButtonEvent(event);
        }
    }

    private void up(MouseButtonEvent event) {
        panning = false;
        if (state.isPlaying()) {
            devices.onMouseButtonEvent(event);
        }
        if (event.getButtonIndex() != MouseInput.BUTTON_LEFT || !ui.click(false)) {
            state.currentTab().click(event.getButtonIndex(), false, pixel);
        }
    }
}
