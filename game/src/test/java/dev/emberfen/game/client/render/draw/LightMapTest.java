package dev.emberfen.game.client.render.draw;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.texture.Image;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.client.render.TestViews;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Terrain;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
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

    @Test
    void paintingOnlyWhatChangedGivesThePictureOfPaintingAfresh() {
        Level level = TestLevels.level("@.... ggggg 11111\n..... ggggg 11211\n..... ggggg 11111");
        LightMap kept = TestViews.litMap(level);
        Random random = new Random(1);
        List<Consumer<LightMap>> stamps = new ArrayList<>();
        for (int frame = 0; frame < 60; frame++) {
            Vector3f at = new Vector3f(random.nextFloat(-1, 5), Terrain.STEP, random.nextFloat(-1, 3));
            float size = random.nextFloat(0.2f, 1.5f);
            stamps.add(List.<Consumer<LightMap>>of(
                            light -> light.glow(at, size, 0.5f),
                            light -> light.stain(at, size, 0.8f),
                            light -> light.contact(at, size, 0.5f),
                            light -> light.shadow(at, size / 2, size, size > 1, 1))
                    .get(random.nextInt(4)));
            if (stamps.size() > 6) {
                stamps.remove(random.nextInt(stamps.size()));
            }

            assertThat(painted(kept, stamps)).isEqualTo(painted(TestViews.litMap(level), stamps));
        }
    }

    private static ByteBuffer painted(LightMap light, List<Consumer<LightMap>> stamps) {
        light.begin();
        stamps.forEach(stamp -> stamp.accept(light));
        light.end();
        return light.texture().getImage().getData(0);
    }
}
