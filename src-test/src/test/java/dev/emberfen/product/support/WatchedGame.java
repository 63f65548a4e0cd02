package dev.emberfen.product.support;

import com.google.gson.Gson;
import com.jme3.app.state.AbstractAppState;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.system.lwjgl.LwjglWindow;
import com.simsilica.lemur.Button;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.TextField;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.app.GameApp;
import dev.emberfen.game.app.GameLauncher;
import dev.emberfen.game.app.LevelState;
import dev.emberfen.game.client.input.GamepadState;
import dev.emberfen.game.client.input.Input;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.Logs;
import dev.emberfen.game.platform.MachineException;
import dev.emberfen.game.platform.Windows;
import dev.emberfen.game.session.flow.LaunchRequest;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.HeroActivity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lwjgl.glfw.GLFWNativeWin32;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;

/** Runs the real game, and prints what is on the screen after each frame for {@link WindowDriver} to read. */
public final class WatchedGame {
    /** Places on the screen are in pixels from its top left. In the workshop there is no phase. */
    public record Frame(
            int frame,
            Phase phase,
            String level,
            int tick,
            Vec3 hero,
            boolean busy,
            boolean carrying,
            List<String> things,
            List<String> burning,
            Map<String, Vec3> buttons,
            List<Text> texts,
            List<Vec3> axes,
            int width,
            int height,
            int badges,
            boolean inputMethod) {
        /** Whether these words are on the screen, on one line or run on over several. */
        public boolean shows(String words) {
            return texts.stream()
                    .map(Text::says)
                    .collect(Collectors.joining(" "))
                    .contains(words);
        }

        /** Where a point of the world is drawn. */
        public Vec3 pixelOf(Vec3 point) {
            Vec3 origin = axes.get(0);
            return origin.plus(axes.get(1).minus(origin).times(point.x()))
                    .plus(axes.get(2).minus(origin).times(point.y()))
                    .plus(axes.get(3).minus(origin).times(point.z()));
        }
    }

    /** Some words on the screen, and the box that they fill. */
    public record Text(String says, float left, float top, float right, float bottom) {}

    private WatchedGame() {}

    /** With no arguments, the campaign. With a level, a pack of that level alone; or else "edit" or "play", and a pack's folder. */
    public static void main(String[] arguments) throws IOException {
        Logs.silenceConsole();
        // Tests walk to fixed places, so they play the released campaign, unless they leave other assets here.
        Path copy = Path.of("assets").toAbsolutePath();
        if (!Files.exists(copy)) {
            Project.copyAssetsWithReleasedCampaign(copy);
        }
        Assets assets = new Assets(copy);
        GameLauncher game = new GameLauncher(assets, System.err::println, WatchedGame::watch);
        try {
            if (arguments.length == 2 && arguments[0].equals("edit")) {
                game.edit(Path.of(arguments[1]), Optional.empty());
            } else {
                Path pack = arguments.length == 0
                        ? assets.campaign()
                        : arguments.length == 1 ? packOf(arguments[0]) : Path.of(arguments[1]);
                game.play(
                        new LaunchRequest(pack, Pack.read(pack, assets, Features.ALL, new Findings()), Optional.empty())
                                .read());
            }
        } catch (MachineException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }

    private static Path packOf(String level) throws IOException {
        Path file = new PackCache(Project.ASSETS, Features.ALL, new Findings())
                .locate(level, Optional.of(Project.RELEASED.folder()))
                .file();
        Path pack = Files.exists(Path.of("pack")) ? Path.of("pack") : Project.copyOfReleased(Path.of(""));
        Files.copy(file, pack.resolve("levels").resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
        Files.writeString(
                pack.resolve("pack.yaml"),
                "format: 1\nname: One\nchapters: [{name: One, levels: [" + DataFiles.idOf(file) + "]}]\n");
        return pack;
    }

    private static void watch(GameApp game) {
        Gson gson = new Gson();
        game.usePads(WatchedGame::pads);
        game.getStateManager().attach(new AbstractAppState() {
            private int frame;
            private LevelState piloted;

            @Override
            public void postRender() {
                if (Files.exists(Path.of("crash-now"))) {
                    throw new IllegalStateException("asked to crash");
                }
                LevelState level = game.getStateManager().getState(LevelState.class);
                if (level != piloted && Files.exists(Path.of("play-solutions"))) {
                    piloted = level;
                    level.playSolutions(16);
                }
                game.sim().ifPresent(sim -> System.out.println(gson.toJson(sight(game, sim, frame++))));
            }
        });
    }

    /** Xvfb has no gamepads. While there is a file "pad" one is plugged in: its left stick, and then what is down, or "second-up" for the other stick. */
    private static List<GamepadState> pads() {
        try {
            List<String> words =
                    List.of(Files.readString(Path.of("pad")).strip().split(" "));
            return List.of(new GamepadState(
                    words.stream()
                            .skip(2)
                            .filter(word -> word.startsWith("pad-"))
                            .map(Input::new)
                            .collect(Collectors.toSet()),
                    Float.parseFloat(words.get(0)),
                    Float.parseFloat(words.get(1)),
                    0,
                    words.contains("second-up") ? -1 : 0));
        } catch (IOException none) {
            return List.of();
        }
    }

    private static Frame sight(GameApp game, SimView sim, int frame) {
        Camera camera = game.getCamera();
        Function<Vector3f, Vec3> fromTop = pixel -> new Vec3(pixel.x, camera.getHeight() - pixel.y, 0);
        Map<String, Vec3> buttons = new HashMap<>();
        for (Button button : game.getGuiNode().descendantMatches(Button.class)) {
            buttons.put(
                    button.getName(),
                    fromTop.apply(
                            button.getWorldTranslation().add(button.getSize().x / 2, -button.getSize().y / 2, 0)));
        }
        List<Text> texts = new ArrayList<>();
        for (Panel panel : game.getGuiNode().descendantMatches(Panel.class)) {
            Vec3 corner = fromTop.apply(panel.getWorldTranslation());
            String says = panel instanceof Label label
                    ? label.getText()
                    : panel instanceof TextField field ? field.getText() : "";
            if (!says.isEmpty()
                    && panel.getCullHint() != Spatial.CullHint.Always
                    && panel.getWorldTranslation().z < 19) {
                texts.add(new Text(
                        says, corner.x(), corner.y(), corner.x() + panel.getSize().x, corner.y() + panel.getSize().y));
            }
        }

        return new Frame(
                frame,
                game.session().map(Session::phase).orElse(null),
                sim.level().id(),
                sim.tick(),
                sim.hero().position(),
                sim.heroState().activity() != HeroActivity.NONE,
                sim.heroState().isCarrying(),
                sim.things().stream()
                        .map(thing -> thing.type().name())
                        .distinct()
                        .toList(),
                sim.things().stream()
                        .filter(thing -> sim.states(thing).stream()
                                .anyMatch(buff -> buff.name().equals("burning")))
                        .map(thing -> thing.type().name())
                        .distinct()
                        .toList(),
                buttons,
                texts,
                Stream.of(Vector3f.ZERO, Vector3f.UNIT_X, Vector3f.UNIT_Y, Vector3f.UNIT_Z)
                        .map(camera::getScreenCoordinates)
                        .map(fromTop)
                        .toList(),
                camera.getWidth(),
                camera.getHeight(),
                game.getGuiNode().getChild("badges") instanceof Node badges ? badges.getQuantity() : 0,
                Windows.isCurrentSystem() && hasInputMethod(game));
    }

    private static boolean hasInputMethod(GameApp game) {
        long window = GLFWNativeWin32.glfwGetWin32Window(((LwjglWindow) game.getContext()).getWindowHandle());
        return JNI.invokePP(window, APIUtil.apiCreateLibrary("imm32").getFunctionAddress("ImmGetContext")) != 0;
    }
}
