package dev.emberfen.game.client.render.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.emberfen.elements.core.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IsoCameraTest {
    @ParameterizedTest
    @CsvSource({"1280, 720", "3440, 1440", "600, 1000", "3840, 2160", "200, 200"})
    void everyPointIsInTheWindowAndTheLevelFillsIt(int width, int height) {
        Camera camera = new Camera(width, height);
        List<Vector3f> corners =
                List.of(new Vector3f(0, 3, 0), new Vector3f(20, 1, 0), new Vector3f(0, 1, 12), new Vector3f(20, 0, 12));
        IsoCamera iso = new IsoCamera(camera, corners);
        iso.easeToFit(new IsoCamera.ScreenArea(0.05f, 0.95f, 0.05f, 0.95f), null, 0);
        iso.place(0, 0);
        float nearestEdge = 1;
        for (Vector3f corner : corners) {
            Vector3f pixel = camera.getScreenCoordinates(corner);
            nearestEdge = Math.min(
                    nearestEdge, 0.5f - Math.max(Math.abs(pixel.x / width - 0.5f), Math.abs(pixel.y / height - 0.5f)));
            assertThat(pixel.z).isBetween(0f, 1f);
            assertThat(iso.unproject(new Vector2f(pixel.x, pixel.y), corner.y)
                            .minus(new Vec3(corner.x, corner.y, corner.z))
                            .length())
                    .isLessThan(0.02f);
        }
        assertThat(nearestEdge).isCloseTo(0.05f, within(0.002f));
    }

    @Test
    void onALargeLevelItFollowsAtAPlayableSizeAndEases() {
        Camera camera = new Camera(1280, 720);
        IsoCamera iso = new IsoCamera(
                camera,
                List.of(
                        new Vector3f(0, 0, 0),
                        new Vector3f(100, 0, 0),
                        new Vector3f(0, 0, 100),
                        new Vector3f(100, 0, 100)));
        IsoCamera.ScreenArea frame = new IsoCamera.ScreenArea(0, 1, 0, 1);
        Vector3f hero = new Vector3f(40, 0, 50);
        List<Float> across = new ArrayList<>();
        for (float seconds : new float[] {0, 0.05f, 3}) {
            iso.easeToFit(frame, hero, seconds);
            iso.place(0, 0);
            across.add(camera.getScreenCoordinates(hero).x);
            hero.x = 45;
        }
        assertThat(across.get(0)).isCloseTo(640, within(1f));
        assertThat(across.get(1)).isBetween(700f, 800f);
        assertThat(across.get(2)).isCloseTo(640, within(1f));
    }

    @ParameterizedTest
    @CsvSource({"15, 15, 630, 650", "30, 0, 900, 960", "0, 30, 320, 380"})
    void inARegionItLeansFromAShoreTowardTheLand(int x, int z, float leftmost, float rightmost) {
        Camera camera = new Camera(1280, 720);
        IsoCamera iso = new IsoCamera(
                camera,
                List.of(
                        new Vector3f(0, 0, 0),
                        new Vector3f(30, 0, 0),
                        new Vector3f(0, 0, 30),
                        new Vector3f(30, 0, 30)));
        Vector3f hero = new Vector3f(x, 0, z);
        iso.followClosely();

        iso.easeToFit(new IsoCamera.ScreenArea(0, 1, 0, 1), hero, 0);
        iso.place(0, 0);

        assertThat(camera.getScreenCoordinates(hero).x).isBetween(leftmost, rightmost);
    }

    @Test
    void thePlayersZoomGlidesAndNeverLosesTheHero() {
        Camera camera = new Camera(1280, 720);
        IsoCamera iso = new IsoCamera(
                camera,
                List.of(
                        new Vector3f(0, 2, 0),
                        new Vector3f(12, 0, 0),
                        new Vector3f(0, 0, 12),
                        new Vector3f(12, 0, 12)));
        Random random = new Random(7);
        Vector3f hero = new Vector3f(6, 0, 6);
        iso.easeToFit(IsoCamera.WHOLE_WINDOW, hero, 0);
        iso.place(0, 0);
        float whole = camera.getFrustumTop();
        float closest = whole;
        for (int frame = 0; frame < 3000; frame++) {
            if (frame % 40 == 0) {
                iso.zoomOnFollowed(random.nextInt(7) - 3f);
            }
            if (frame % 55 == 0) {
                hero.set(random.nextFloat(12), 0, random.nextFloat(12));
            }
            float before = camera.getFrustumTop();
            iso.easeToFit(IsoCamera.WHOLE_WINDOW, hero, 1 / 60f);
            iso.place(0, 0);
            assertThat(camera.getFrustumTop() / before).isBetween(0.92f, 1.08f);
            closest = Math.min(closest, camera.getFrustumTop());
            for (Vector3f part : List.of(hero, hero.add(0, 1.1f, 0))) {
                assertThat(camera.getScreenCoordinates(part).x).isBetween(0f, 1280f);
                assertThat(camera.getScreenCoordinates(part).y).isBetween(0f, 720f);
            }
        }
        assertThat(whole / closest).isCloseTo(2.5f, within(0.1f));
    }
}
