package dev.emberfen.game.workshop.screen;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.input.Input;
import dev.emberfen.game.client.input.InputRouter;
import dev.emberfen.game.client.input.Wheel;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hands each key and click to the first that wants it: a field, a panel, the room, and only then the hero. */
final class WorkshopInput extends RawInputListenerAdapter {
    private static final float SCROLL = 60;
    private static final float ZOOM = 1.25f;
    private static final float PAN = 90;

    private final WorkshopContext context;
    private final WorkshopState state;
    private final WorldViewport stage;
    private final InputRouter devices;
    private final Set<Integer> held = new HashSet<>();
    private final Vector2f pixel = new Vector2f(-1, -1);
    private Easel.@Nullable Hot pressed;
    private boolean panning;

    WorkshopInput(WorkshopContext context, WorkshopState state, WorldViewport stage, InputRouter devices) {
        this.context = context;
        this.state = state;
        this.stage = stage;
        this.devices = devices;
    }

    /** The pointer, in the panels' points. */
    Vector2f point() {
        UiStyle style = context.easel.style();
        return new Vector2f(pixel.x / style.scale(), (style.pixelsHigh() - pixel.y) / style.scale());
    }

    /** The pointer's pixel, if it is over the world. */
    Optional<Vector2f> overWorld() {
        return Optional.of(pixel)
                .filter(at -> at.x >= 0
                        && pressed == null
                        && context.easel.areaAt(point()).isEmpty());
    }

    boolean isShifted() {
        return held.contains(KeyInput.KEY_LSHIFT) || held.contains(KeyInput.KEY_RSHIFT);
    }

    /** Ctrl with Alt is AltGr, which types. */
    private boolean isCommanding() {
        return Stream.of(KeyInput.KEY_LCONTROL, KeyInput.KEY_RCONTROL, KeyInput.KEY_LMETA, KeyInput.KEY_RMETA)
                        .anyMatch(held::contains)
                && !held.contains(KeyInput.KEY_RMENU);
    }

    void letGo() {
        held.clear();
        panning = false;
        devices.letGo();
    }

    @Override
    public void onKeyEvent(KeyInputEvent event) {
        int key = event.getKeyCode();
        if (event.isPressed()) {
            held.add(key);
        } else {
            held.remove(key);
        }
        if (!event.isPressed() || !isTaken(event)) {
            if (state.isPlaying()) {
                devices.onKeyEvent(event);
            }
        }
    }

    private boolean isTaken(KeyInputEvent event) {
        boolean[] taken = {true};
        context.attempt(() -> taken[0] = press(event));
        state.follow();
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
            if (context.typing.isOn() && !isCommanding()) {
                context.typing.type(String.valueOf(event.getKeyChar()));
            }
        } else if (isCommanding()) {
            command(letter);
        } else if (context.typing.isOn()) {
            context.typing.press(key);
        } else if (context.isBusy()) {
            context.dialog = key == KeyInput.KEY_ESCAPE ? null : context.dialog;
        } else if (key == KeyInput.KEY_F5) {
            if (!event.isRepeating()) {
                state.go(context.tab == WorkshopContext.Tab.PLAY ? WorkshopContext.Tab.EDIT : WorkshopContext.Tab.PLAY);
            }
        } else {
            return (context.tab == WorkshopContext.Tab.EDIT && pan(key))
                    || state.clearance().press(key, letter);
        }
        return true;
    }

    private void command(String letter) {
        if (letter.equals("s")) {
            context.typing.end();
            context.save();
        } else if (context.typing.isOn()) {
            context.typing.command(letter);
        } else if (!context.isBusy() && letter.matches("[zy]")) {
            context.said = "";
            context.workshop
                    .document()
                    .ifPresent(letter.equals("y") || isShifted() ? LevelDocument::redo : LevelDocument::undo);
        }
    }

    private boolean pan(int key) {
        int across = key == KeyInput.KEY_LEFT ? 1 : key == KeyInput.KEY_RIGHT ? -1 : 0;
        int upward = key == KeyInput.KEY_DOWN ? 1 : key == KeyInput.KEY_UP ? -1 : 0;
        stage.sim().ifPresent(shown -> stage.camera().pan(across * PAN, upward * PAN));
        return across != 0 || upward != 0;
    }

    @Override
    public void onMouseMotionEvent(MouseMotionEvent event) {
        pixel.set((float) event.getX(), (float) event.getY());
        float notches = Wheel.notchesOf(event);
        Optional<String> area = context.easel.areaAt(point());
        area.ifPresent(id -> context.easel.scrollTo(id, context.easel.scroll(id) - notches * SCROLL));
        if (stage.sim().isPresent() && panning) {
            stage.camera().pan((float) event.getDX(), (float) event.getDY());
        } else if (stage.sim().isPresent() && area.isEmpty() && notches != 0) {
            stage.camera().zoom((float) Math.pow(ZOOM, notches), pixel);
        } else if (state.isPlaying() && notches == 0) {
            devices.onMouseMotionEvent(event);
        }
        drag();
    }

    private void drag() {
        Easel.Hot hot = pressed;
        if (hot != null && hot.drag() != null) {
            hot.drag()
                    .accept(FastMath.saturate(
                            (point().x - hot.box().x()) / hot.box().width()));
        }
    }

    @Override
    public void onMouseButtonEvent(MouseButtonEvent event) {
        pixel.set((float) event.getX(), (float) event.getY());
        context.attempt(() -> {
            if (event.isPressed()) {
                down(event);
            } else {
                up(event);
            }
        });
        state.follow();
    }

    private void down(MouseButtonEvent event) {
        Optional<Easel.Hot> hot =
                context.easel.hotAt(point()).filter(any -> event.getButtonIndex() == MouseInput.BUTTON_LEFT);
        context.said = "";
        if (context.typing.isOn()
                && hot.filter(field -> context.typing.isIn(field.id())).isEmpty()) {
            context.typing.end();
            state.follow();
        }
        pressed = hot.orElse(pressed);
        drag();
        if (overWorld().isEmpty()) {
            return;
        }
        panning = event.getButtonIndex() == MouseInput.BUTTON_MIDDLE && context.tab != WorkshopContext.Tab.PLAY;
        if (!state.clearance().click(event.getButtonIndex(), true, pixel) && state.isPlaying()) {
            devices.onMouseButtonEvent(event);
        }
    }

    private void up(MouseButtonEvent event) {
        Easel.Hot hot = pressed;
        pressed = null;
        panning = false;
        if (state.isPlaying()) {
            devices.onMouseButtonEvent(event);
        }
        if (hot == null) {
            state.clearance().click(event.getButtonIndex(), false, pixel);
        } else {
            // Its action is taken from the panel as it is now, which may have changed since the press.
            context.easel
                    .hotAt(point())
                    .filter(now -> now.id().equals(hot.id()))
                    .ifPresent(now -> {
                        context.services.audio().play(UiSound.MOVE);
                        now.action().run();
                    });
        }
    }
}
