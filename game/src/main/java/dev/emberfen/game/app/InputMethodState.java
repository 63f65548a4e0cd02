package dev.emberfen.game.app;

import com.jme3.system.lwjgl.LwjglWindow;
import java.util.function.BooleanSupplier;
import org.lwjgl.glfw.GLFWNativeWin32;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;

/** Turns Windows' input method off except in a text field, as a Chinese or Japanese one would swallow W A S D. */
final class InputMethodState extends FrameState {
    private static final int NO_CONTEXT = 0;
    private static final int IACE_DEFAULT = 0x10;

    private final BooleanSupplier typing;
    private final long associate = APIUtil.apiCreateLibrary("imm32").getFunctionAddress("ImmAssociateContextEx");
    private boolean on = true;

    InputMethodState(BooleanSupplier typing) {
        this.typing = typing;
    }

    @Override
    public void update(float seconds) {
        if (on != typing.getAsBoolean()) {
            on = !on;
            long window = GLFWNativeWin32.glfwGetWin32Window(
                    ((LwjglWindow) getApplication().getContext()).getWindowHandle());
            JNI.invokePPI(window, 0L, on ? IACE_DEFAULT : NO_CONTEXT, associate);
        }
    }
}
