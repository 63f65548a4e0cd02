package dev.emberfen.game.input;

import com.jme3.input.KeyInput;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import dev.emberfen.game.session.Session;

/** Hears the keyboard and the mouse, and passes on what they mean. */
public final class Devices extends RawInputListenerAdapter {
    private final Session session;
    private final Controls controls;

    public Devices(Session session, Controls controls) {
        this.session = session;
        this.controls = controls;
    }

    @Override
    public void onKeyEvent(KeyInputEvent event) {
        if (event.isRepeating()) {
            return;
        }
        if (event.isPressed() && event.getKeyCode() == KeyInput.KEY_ESCAPE) {
            session.togglePause();
        } else if (event.isPressed() && event.getKeyCode() == KeyInput.KEY_R) {
            session.restart();
        }
        Control.ofKey(event.getKeyCode()).ifPresent(control -> pass(control, event.isPressed()));
    }

    @Override
    public void onMouseButtonEvent(MouseButtonEvent event) {
        Control.ofButton(event.getButtonIndex()).ifPresent(control -> pass(control, event.isPressed()));
    }

    @Override
    public void onMouseMotionEvent(MouseMotionEvent event) {
        if (event.getDX() != 0 || event.getDY() != 0) {
            controls.pointerMoved();
        }
        if (event.getDeltaWheel() != 0) {
            controls.turnSkill(-Integer.signum(event.getDeltaWheel()), session.sim());
        }
    }

    private void pass(Control control, boolean down) {
        controls.set(control, down, session.sim());
        if (!session.phase().takesCommands()) {
            controls.forgetPresses();
        }
    }
}
