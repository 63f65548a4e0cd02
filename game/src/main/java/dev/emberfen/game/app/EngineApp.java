package dev.emberfen.game.app;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import dev.emberfen.game.client.render.draw.DrawLayer;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.Logs;
import dev.emberfen.game.platform.Natives;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.sim.physics.PhysicsWorld;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The base of {@link GameApp} and {@link ScreenshotApp}: starts jMonkeyEngine, waits for it to stop and rethrows its
 * crashes.
 */
abstract class EngineApp extends SimpleApplication {
    private final Assets assets;
    private final CountDownLatch ended = new CountDownLatch(1);
    private final AtomicReference<Throwable> crash = new AtomicReference<>();

    private int askedWidth;
    private int askedHeight;

    EngineApp(Assets assets) {
        super(new AppState[0]);
        // Done here, as a subclass's field initializers may already load LWJGL.
        Natives.prepareGraphics(UserHome.ofUser());
        this.assets = assets;
    }

    /** Sets the window's size and the like. */
    abstract void configure(AppSettings settings, Display display);

    abstract void begin();

    /** Called on the engine's thread, before it releases its devices. */
    void finish() {}

    /** Runs until the application stops, and throws whatever stopped it. */
    final void run(JmeContext.Type type) {
        Logs.toFile(UserHome.ofUser());
        // Loaded now, so that the first moving body does not stall a frame.
        PhysicsWorld.load();
        Display display = Display.probe();
        AppSettings chosen = new AppSettings(true);
        chosen.setRenderer(AppSettings.LWJGL_OPENGL33);
        chosen.setX11PlatformPreferred(Display.prefersX11());
        // The game opens the sound device itself, so that the device can be unplugged and plugged in.
        chosen.setAudioRenderer(null);
        chosen.setUseRetinaFrameBuffer(true);
        chosen.setUseJoysticks(false);
        chosen.setGammaCorrection(false);
        configure(chosen, display);
        askedWidth = chosen.getWidth();
        askedHeight = chosen.getHeight();
        setSettings(chosen);
        setShowSettings(false);
        setPauseOnLostFocus(false);
        start(type);
        try {
            ended.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            stop();
        }
        Throwable cause = crash.get();
        if (cause != null) {
            throw cause instanceof RuntimeException known ? known : new IllegalStateException(cause);
        }
    }

    /** Restores the requested size if the window has none, as when a desktop shortcut starts it minimised. */
    @Override
    public final void initialize() {
        AppSettings actual = context.getSettings();
        if (actual.getWidth() < 1 || actual.getHeight() < 1) {
            actual.setResolution(askedWidth, askedHeight);
        }
        super.initialize();
    }

    /** On Windows a minimised window has no pixels. The cameras keep the size that they had. */
    @Override
    public final void reshape(int width, int height) {
        if (width > 0 && height > 0) {
            super.reshape(width, height);
        }
    }

    @Override
    public final void simpleInitApp() {
        assetManager.registerLocator(assets.folder().toString(), FileLocator.class);
        DrawLayer.sort(viewPort);
        begin();
    }

    /** GLFW reports even harmless things this way, so only what was thrown by something else ends the game. */
    @Override
    public final void handleError(String message, @Nullable Throwable cause) {
        Logger.getLogger(getClass().getName()).log(java.util.logging.Level.SEVERE, message, cause);
        if (cause != null && cause.getClass() != Exception.class) {
            crash.compareAndSet(null, cause);
            stop();
            ended.countDown();
        }
    }

    @Override
    public final void destroy() {
        try {
            finish();
            super.destroy();
        } finally {
            ended.countDown();
        }
    }
}
