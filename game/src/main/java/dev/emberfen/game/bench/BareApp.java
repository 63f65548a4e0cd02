package dev.emberfen.game.bench;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Box;
import com.jme3.system.AppSettings;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.platform.Logs;
import dev.emberfen.game.platform.Natives;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.sim.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The baseline: the engine alone, drawing one stock lit box for each tile and thing, under the game's camera. */
public final class BareApp extends SimpleApplication {
    private static final double WARM_UP = 1000;

    private final List<String> boxes;
    private final double millis;
    private final Path out;
    private final TrialReadings readings = new TrialReadings();
    private @Nullable FrameMeter meter;
    private int frames;
    private double passed;

    private BareApp(List<String> boxes, double millis, Path out) {
        super(new AppState[0]);
        this.boxes = boxes;
        this.millis = millis;
        this.out = out;
    }

    /** Takes the file for its readings, a file from {@link #boxesOf}, and the seconds to run for. */
    public static void main(String[] arguments) throws IOException {
        Logs.silenceConsole();
        Natives.prepareGraphics(UserHome.ofUser());
        BareApp app = new BareApp(
                Files.readAllLines(Path.of(arguments[1])),
                1000 * Double.parseDouble(arguments[2]),
                Path.of(arguments[0]));
        AppSettings settings = new AppSettings(true);
        settings.setRenderer(AppSettings.LWJGL_OPENGL33);
        settings.setResolution(TrialLauncher.WIDTH, TrialLauncher.HEIGHT);
        settings.setX11PlatformPreferred(true);
        settings.setAudioRenderer(null);
        settings.setGammaCorrection(false);
        settings.setVSync(false);
        app.setSettings(settings);
        app.setShowSettings(false);
        app.setPauseOnLostFocus(false);
        app.start();
    }

    /** A line for each: the middle of its foot, its width and its height. */
    static String boxesOf(Level level) {
        Terrain terrain = level.terrain();
        Stream<String> tiles = terrain.tiles().stream()
                .filter(tile -> terrain.ground(tile) != Ground.NOTHING)
                .map(tile -> line(tile.centre(-1), 1, terrain.top(tile.x(), tile.y()) + 1));
        Stream<String> things = new Simulation(level)
                .things().stream()
                        .filter(thing -> !thing.model().isEmpty())
                        .map(thing -> line(thing.position(), 0.6f, 0.6f));
        return Stream.concat(tiles, things).collect(Collectors.joining("\n"));
    }

    private static String line(Vec3 foot, float width, float height) {
        return foot.x() + " " + foot.y() + " " + foot.z() + " " + width + " " + height;
    }

    @Override
    public void simpleInitApp() {
        Material lit = new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md");
        Box shape = new Box(0.5f, 0.5f, 0.5f);
        List<Vector3f> tops = new ArrayList<>();
        for (String line : boxes) {
            List<Float> numbers =
                    Stream.of(line.split(" ", -1)).map(Float::valueOf).toList();
            Geometry box = new Geometry("box", shape);
            box.setMaterial(lit);
            box.setLocalScale(numbers.get(3), numbers.get(4), numbers.get(3));
            box.setLocalTranslation(numbers.get(0), numbers.get(1) + numbers.get(4) / 2, numbers.get(2));
            rootNode.attachChild(box);
            Vector3f top = box.getLocalTranslation().add(0, numbers.get(4) / 2, 0);
            Collections.addAll(
                    tops,
                    top.add(-0.5f, 0, 0.5f),
                    top.add(0.5f, 0, -0.5f),
                    top.add(0, 1.2f, 0),
                    new Vector3f(top.x + 0.5f, -0.1f, top.z + 0.5f));
        }
        rootNode.addLight(new DirectionalLight(new Vector3f(0.42f, -0.78f, -0.46f)));
        rootNode.addLight(new AmbientLight(ColorRGBA.DarkGray));
        IsoCamera camera = new IsoCamera(cam, tops);
        camera.easeToFit(IsoCamera.WHOLE_WINDOW, null, 0);
        camera.place(0, 0);
    }

    @Override
    public void simpleUpdate(float seconds) {
        if (++frames == 2) {
            readings.add(TrialReadings.READY, (double) System.currentTimeMillis());
            meter = new FrameMeter(renderer);
        } else if (meter != null) {
            passed += meter.lap(passed < WARM_UP ? new TrialReadings() : readings);
        }
        if (meter != null && (millis == 0 || passed > WARM_UP + millis)) {
            readings.write(out);
            stop();
        }
    }
}
