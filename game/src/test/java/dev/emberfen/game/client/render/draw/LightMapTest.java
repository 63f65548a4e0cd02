package dev.emberfen.game.client.render.draw;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.texture.Image;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.client.render.TestViews;
import dev.emberfen.game.content.map.Terrain;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LightMapTest {
    @Test
    void sootStaysOffTheTexelsThatALedgeAboveItReads() {
        LightMap light = TestViews.litMap(TestLevels.level("..@ ggg 211"));
        light.begin();
        light.stain(new Vector3f(1, Terrain.STEP, 0), 0.9f, 1);
        light.end();
        Image image = light.texture().getImage();
        int perTile = image.getWidth() / 3;
        IntUnaryOperator soot =
                column -> image.getData(0).get((perTile / 2 * image.getWidth() + column) * 4 + 3) & 0xff;
        // The ledge's edge lies between its own last texel and the next, and filtering mixes the two.
        assertThat(IntStream.rangeClosed(0, perTile).map(soot)).containsOnly(0);
        assertThat(soot.applyAsInt(perTile + 1)).isGreaterThan(200);
    }
}
