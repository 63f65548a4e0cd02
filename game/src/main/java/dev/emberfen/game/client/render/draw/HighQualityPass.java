package dev.emberfen.game.client.render.draw;

import static java.util.Objects.requireNonNull;

import com.jme3.post.SceneProcessor;
import com.jme3.profile.AppProfiler;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import org.jspecify.annotations.Nullable;

/** The scene processor for the High graphics setting: a shadow map, and multisample anti-aliasing. */
public final class HighQualityPass implements SceneProcessor {
    private static final int SHADOW_SIZE = 2048;

    private final int samples;
    private final Texture2D depths = new Texture2D(SHADOW_SIZE, SHADOW_SIZE, Image.Format.Depth16);
    private final FrameBuffer shadows = new FrameBuffer(SHADOW_SIZE, SHADOW_SIZE, 1);
    private @Nullable RenderManager manager;
    private @Nullable ViewPort port;
    private @Nullable FrameBuffer multisampled;

    /** With one sample, the view port keeps its own target. */
    public HighQualityPass(int samples) {
        this.samples = samples;
        depths.setShadowCompareMode(Texture.ShadowCompareMode.LessOrEqual);
        depths.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        shadows.setDepthTarget(FrameBufferTarget.newTarget(depths));
    }

    public Texture2D shadowMap() {
        return depths;
    }

    @Override
    public void initialize(RenderManager renderManager, ViewPort viewPort) {
        manager = renderManager;
        port = viewPort;
        reshape(viewPort, viewPort.getCamera().getWidth(), viewPort.getCamera().getHeight());
    }

    @Override
    public void reshape(ViewPort viewPort, int width, int height) {
        if (samples > 1) {
            // The engine resizes only the cameras of view ports that draw straight to the window.
            Camera camera = viewPort.getCamera();
            if (camera.getWidth() != width || camera.getHeight() != height) {
                camera.resize(width, height, true);
            }
            disposeMultisampled();
            multisampled = new FrameBuffer(Math.max(1, width), Math.max(1, height), samples);
            multisampled.setDepthTarget(FrameBufferTarget.newTarget(Image.Format.Depth24));
            multisampled.addColorTarget(FrameBufferTarget.newTarget(Image.Format.RGBA8));
            viewPort.setOutputFrameBuffer(multisampled);
        }
    }

    @Override
    public boolean isInitialized() {
        return manager != null;
    }

    @Override
    public void preFrame(float seconds) {}

    /** The shader's own technique places each corner as the sun sees it, so no camera is needed. */
    @Override
    public void postQueue(RenderQueue queue) {
        RenderManager renderManager = requireNonNull(manager);
        ViewPort viewPort = requireNonNull(port);
        Renderer renderer = renderManager.getRenderer();
        renderManager.setCamera(new Camera(SHADOW_SIZE, SHADOW_SIZE), false);
        renderer.setFrameBuffer(shadows);
        renderer.clearBuffers(false, true, false);
        renderManager.setForcedTechnique(Materials.SUN);
        viewPort.getScenes()
                .forEach(scene -> scene.depthFirstTraversal(spatial -> {
                    if (spatial instanceof Geometry geometry
                            && geometry.getCullHint() != Spatial.CullHint.Always
                            && Materials.castsShadow(geometry.getMaterial())) {
                        renderManager.renderGeometry(geometry);
                    }
                }));
        renderManager.setForcedTechnique(null);
        renderer.setFrameBuffer(viewPort.getOutputFrameBuffer());
        renderManager.setCamera(viewPort.getCamera(), false);
    }

    @Override
    public void postFrame(@Nullable FrameBuffer out) {
        if (multisampled != null) {
            requireNonNull(manager).getRenderer().copyFrameBuffer(multisampled, null, true, false);
        }
    }

    @Override
    public void cleanup() {
        if (multisampled != null) {
            requireNonNull(port).setOutputFrameBuffer(null);
        }
        disposeMultisampled();
        manager = null;
    }

    private void disposeMultisampled() {
        if (multisampled != null) {
            multisampled.dispose();
            multisampled = null;
        }
    }

    @Override
    public void setProfiler(AppProfiler profiler) {}
}
