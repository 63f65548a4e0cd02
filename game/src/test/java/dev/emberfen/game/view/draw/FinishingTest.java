package dev.emberfen.game.view.draw;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.system.NullRenderer;
import java.util.List;
import org.junit.jupiter.api.Test;

class FinishingTest {
    @Test
    void theCameraFollowsTheWindowWhileEdgesAreSmoothed() {
        RenderManager manager = new RenderManager(new NullRenderer());
        Camera camera = new Camera(1280, 720);
        ViewPort port = manager.createMainView("world", camera);
        Finishing finishing = new Finishing(4);
        port.addProcessor(finishing);
        finishing.initialize(manager, port);

        manager.notifyReshape(900, 300);

        assertThat(List.of(camera.getWidth(), camera.getHeight())).containsExactly(900, 300);
        assertThat(port.getOutputFrameBuffer().getWidth()).isEqualTo(900);
    }
}
