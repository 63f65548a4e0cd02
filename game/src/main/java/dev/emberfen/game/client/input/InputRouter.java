package dev.emberfen.game.client.input;

import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.input.MenuInput.Nav;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.history.TickClock;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Receives keyboard, mouse and gamepad input, and routes it to the menus or to the hero's controls. */
public final class InputRouter extends RawInputListenerAdapter {
    private static final float FIRST_REPEAT = 0.4f;
    private static final float REPEAT = 0.11f;
    private static final float FLICK_THRESHOLD = 0.6f;

    private final InputTarget game;
    private final Controls controls;
    private final Bindings bindings;
    private final Settings settings;
    private final MenuInput menus;
    private final Supplier<List<GamepadState>> pads;
    private final Wheel wheel = new Wheel();
    private Set<Input> padDown = Set.of();
    private int padCount;
    private boolean stickNeedsCentring;
    private @Nullable Nav flicked;
    private @Nullable Nav repeating;
    private float untilRepeat;

    public InputRouter(
            InputTarget game,
            Controls controls,
            Bindings bindings,
            Settings settings,
            MenuInput menus,
            Supplier<List<GamepadState>> pads) {
        this.game = game;
        this.controls = controls;
        this.bindings = bindings;
        this.settings = settings;
        this.menus = menus;
        this.pads = pads;
    }

    @Override
    public void onKeyEvent(KeyInputEvent event) {
        if (!event.isRepeating()) {
            Input.ofKey(event.getKeyCode()).ifPresent(input -> pass(input, event.isPressed()));
        }
    }

    @Override
    public void onMouseButtonEvent(MouseButtonEvent event) {
        menus.pointAt((float) event.getX(), (float) event.getY());
        Input.ofButton(event.getButtonIndex()).ifPresent(input -> pass(input, event.isPressed()));
    }

    @Override
    public void onMouseMotionEvent(MouseMotionEvent event) {
        if (event.getDX() != 0 || event.getDY() != 0) {
            controls.device().pointerMoved();
            menus.pointAt((float) event.getX(), (float) event.getY());
        }
        if (event.getDeltaWheel() != 0 && game.showsWorld()) {
            controls.turnWheel(Wheel.notchesOf(event), wheel.turn(event), game.sim());
        }
    }

    /** From now until they are pressed again, no keys are down. */
    public void releaseAll() {
        controls.releaseAll();
        repeating = null;
    }

    /** For lost focus or an unplugged gamepad: releases all keys and pauses the game. */
    public void releaseAllAndPause() {
        releaseAll();
        game.pause();
    }

    /** Call once a frame. All the pads that are plugged in work as one. */
    public void poll(float seconds) {
        List<GamepadState> now = pads.get();
        if (now.size() < padCount && controls.device().isOnPad()) {
            releaseAllAndPause();
        }
        boolean hadPads = padCount > 0;
        padCount = now.size();
        if (hadPads || padCount > 0) {
            readPads(now, seconds);
        } else {
            controls.update(Math.min(seconds, TickClock.MAX_FRAME_SECONDS), Vec3.ZERO, Vec3.ZERO);
        }
        untilRepeat -= Math.min(seconds, REPEAT);
        if (repeating != null && untilRepeat <= 0 && !game.takesCommands()) {
            untilRepeat = REPEAT;
            menus.navigate(repeating);
        }
    }

    private void readPads(List<GamepadState> now, float seconds) {
        Set<Input> before = padDown;
        padDown = now.stream().flatMap(pad -> pad.down().stream()).collect(Collectors.toSet());
        GamepadState.BUTTONS.stream()
                .filter(button -> before.contains(button) != padDown.contains(button))
                .forEach(button -> pass(button, padDown.contains(button)));

        float deadZone = settings.fraction(Option.DEAD_ZONE);
        Vec3 left = strongest(now.stream().map(pad -> GamepadState.stick(pad.leftX(), pad.leftY(), deadZone)));
        controls.update(
                Math.min(seconds, TickClock.MAX_FRAME_SECONDS),
                left,
                strongest(now.stream().map(pad -> GamepadState.stick(pad.rightX(), pad.rightY(), deadZone))));
        // A stick that was already pushed when a menu opened has to come back to the middle first.
        stickNeedsCentring = left.length() >= FLICK_THRESHOLD && (stickNeedsCentring || game.takesCommands());
        flick(
                stickNeedsCentring || left.length() < FLICK_THRESHOLD
                        ? null
                        : switch (Direction.nearest(left.x(), left.z())) {
                            case NORTH -> Nav.UP;
                            case SOUTH -> Nav.DOWN;
                            case WEST -> Nav.LEFT;
                            case EAST -> Nav.RIGHT;
                        });
    }

    private static Vec3 strongest(Stream<Vec3> sticks) {
        return sticks.max(Comparator.comparingDouble(Vec3::length)).orElse(Vec3.ZERO);
    }

    private void flick(@Nullable Nav way) {
        Nav was = flicked;
        flicked = way;
        if (way == null && was != null) {
            repeating = null;
        } else if (way != null && way != was) {
            navigate(way);
        }
    }

    private void navigate(Nav nav) {
        repeating = nav == Nav.UP || nav == Nav.DOWN || nav == Nav.LEFT || nav == Nav.RIGHT ? nav : null;
        untilRepeat = FIRST_REPEAT;
        menus.navigate(nav);
    }

    void pass(Input input, boolean down) {
        Optional<Control> control = bindings.of(input);
        if (!down) {
            repeating = null;
            if (input.equals(Input.LEFT_CLICK)) {
                menus.click(false);
            }
            control.ifPresent(each -> controls.set(each, false, game.sim()));
        } else {
            controls.device().used(input);
            if (!menus.capture(input) && !(input.equals(Input.LEFT_CLICK) && menus.click(true))) {
                press(input, control.orElse(null));
            }
        }
        if (!game.takesCommands()) {
            controls.clearPresses();
        }
    }

    private void press(Input input, @Nullable Control control) {
        Nav nav = game.takesCommands() ? null : nav(input, control);
        if (nav != null) {
            navigate(nav);
        } else if (control == Control.PAUSE || input.equals(Input.ESCAPE)) {
            game.pause();
        } else if (control == Control.JOURNAL || control == Control.MAP) {
            game.toggle(control == Control.MAP ? Phase.MAP : Phase.JOURNAL);
        } else if (control == Control.HINT) {
            game.askForHint();
        } else if (control == Control.RESTART) {
            game.restart();
        } else if (control != null) {
            controls.set(control, true, game.sim());
        }
    }

    /** These cannot be rebound, so that there is always a way back to the screen that rebinds the rest. */
    private static @Nullable Nav nav(Input input, @Nullable Control control) {
        return switch (input.name()) {
            case "up", "pad-up" -> Nav.UP;
            case "down", "pad-down" -> Nav.DOWN;
            case "left", "pad-left" -> Nav.LEFT;
            case "right", "pad-right" -> Nav.RIGHT;
            case "return", "numpadenter", "space", "pad-a" -> Nav.ACCEPT;
            case "escape", "pad-b" -> Nav.BACK;
            case "tab", "next", "pgdn", "pad-rb" -> Nav.NEXT_TAB;
            case "pgup", "prior", "pad-lb" -> Nav.PREVIOUS_TAB;
            default ->
                control == Control.PAUSE
                        ? Nav.BACK
                        : control != null && control.isMove() ? Nav.valueOf(control.name()) : null;
        };
    }
}
