package dev.emberfen.game.client.render.draw;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.system.NullRenderer;
import java.util.List;
import org.junit.jupiter.api.Test;

class HighQualityPassTest {
    @Test
    void theCameraFollowsTheWindowWhileEdgesAreSmoothed() {
        RenderManager manager = new RenderManager(new NullRenderer());
        Camera camera = new Camera(1280, 720);
        ViewPort port = manager.createMainView("world", camera);
        HighQualityPass highQuality = new HighQualityPass(4);
        port.addProcessor(highQuality);
        highQuality.initialize(manager, port);

        manager.notifyReshape(900, 300);

        assertThat(List.of(camera.getWidth(), camera.getHeight())).containsExactly(900, 300);
        assertThat(port.getOutputFrameBuffer().getWidth()).isEqualTo(900);
    }
}
