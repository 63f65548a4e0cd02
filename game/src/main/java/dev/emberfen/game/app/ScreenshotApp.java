package dev.emberfen.game.app;

import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image;
import com.jme3.util.BufferUtils;
import dev.emberfen.game.client.guide.Guidance;
import dev.emberfen.game.client.render.GraphicsOptions;
import dev.emberfen.game.client.render.LevelView;
import dev.emberfen.game.client.render.draw.DrawLayer;
import dev.emberfen.game.client.render.draw.HighQualityPass;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.scene.ScenePlayer;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Renders one screenshot of a level offscreen. */
public final class ScreenshotApp extends EngineApp {
    /** Drawn this many times as large and then shrunk, which smooths the edges on any OpenGL. */
    private static final int OVERSAMPLING = 2;

    private static final int TICKS_PER_FRAME = 2;
    /** So that a fire that burns from the start already has its smoke. */
    private static final int WARM_UP_FRAMES = 60;

    private final Simulation sim;
    private final Theme theme;
    private final Optional<Bot> bot;
    private Optional<ScenePlayer> scene = Optional.empty();
    private boolean follows;
    private final int ticks;
    private final BufferedImage picture;

    /** The bot, if there is one, plays until the picture is taken at the tick {@code ticks}. */
    public ScreenshotApp(
            Simulation sim, Theme theme, Optional<Bot> bot, int ticks, int width, int height, Assets assets) {
        super(assets);
        this.sim = sim;
        this.theme = theme;
        this.bot = bot;
        this.ticks = ticks;
        picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    }

    /** The picture is of this scene, whose world must be the one that was given. */
    public ScreenshotApp playing(ScenePlayer player) {
        scene = Optional.of(player);
        return this;
    }

    /** The camera is with the hero as in play, and does not show the whole level. */
    public ScreenshotApp following(boolean wanted) {
        follows = wanted;
        return this;
    }

    public BufferedImage take() {
        run(JmeContext.Type.OffscreenSurface);
        return picture;
    }

    @Override
    void configure(AppSettings settings, Display display) {
        settings.setResolution(64, 64);
    }

    @Override
    void begin() {
        Camera camera = new Camera(picture.getWidth() * OVERSAMPLING, picture.getHeight() * OVERSAMPLING);
        FrameBuffer target = new FrameBuffer(camera.getWidth(), camera.getHeight(), 1);
        target.setDepthTarget(FrameBufferTarget.newTarget(Image.Format.Depth24));
        target.addColorTarget(FrameBufferTarget.newTarget(Image.Format.RGBA8));
        ViewPort port = new ViewPort("still", camera);
        port.setClearFlags(true, true, true);
        port.setOutputFrameBuffer(target);
        DrawLayer.sort(port);

        HighQualityPass highQuality = new HighQualityPass(1);
        port.addProcessor(highQuality);
        LevelView view = new LevelView(sim, theme, assetManager, camera);
        view.setOptions(new GraphicsOptions(true, false, true), highQuality);
        Runnable frame = () -> {
            view.draw(TICKS_PER_FRAME * Ticks.SECONDS, 1, Guidance.NONE);
            scene.ifPresentOrElse(
                    player -> view.updateCamera(player.camera(), TICKS_PER_FRAME * Ticks.SECONDS),
                    () -> view.updateCamera(IsoCamera.WHOLE_WINDOW, follows, TICKS_PER_FRAME * Ticks.SECONDS));
        };
        IntStream.range(0, WARM_UP_FRAMES).forEach(i -> frame.run());
        while (sim.tick() < ticks) {
            view.beforeTick();
            List<SimEvent> events = sim.step(scene.map(ScenePlayer::nextTick)
                    .or(() -> bot.flatMap(Bot::next))
                    .orElse(Command.STAND));
            bot.ifPresent(player -> player.observe(events));
            view.show(events);
            if ((ticks - sim.tick()) % TICKS_PER_FRAME == 0) {
                frame.run();
            }
        }
        view.node().updateGeometricState();
        port.attachScene(view.node());
        renderManager.renderViewPort(port, 0);
        readAndDownsample(target);
        stop();
    }

    private void readAndDownsample(FrameBuffer from) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(from.getWidth() * from.getHeight() * 4);
        renderer.readFrameBufferWithFormat(from, pixels, Image.Format.RGBA8);
        int samples = OVERSAMPLING * OVERSAMPLING;
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                int rgb = 0;
                for (int channel = 0; channel < 3; channel++) {
                    int sum = samples / 2;
                    for (int sample = 0; sample < samples; sample++) {
                        int row = y * OVERSAMPLING + sample / OVERSAMPLING;
                        sum += pixels.get((row * from.getWidth() + x * OVERSAMPLING + sample % OVERSAMPLING) * 4
                                        + channel)
                                & 0xff;
                    }
                    rgb = (rgb << 8) | (sum / samples);
                }
                picture.setRGB(x, picture.getHeight() - 1 - y, rgb);
            }
        }
    }
}
