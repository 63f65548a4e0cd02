package dev.emberfen.product.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.product.support.WatchedGame.Frame;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Plays a {@link WatchedGame} on a {@link VirtualDesktop} with real keys and clicks, and waits for what it shows. */
public final class WindowDriver implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final VirtualDesktop desktop;
    private final Process game;
    private final Path scratch;
    private final Path errors;
    private final AtomicReference<Frame> latest = new AtomicReference<>();
    private final String window;

    public WindowDriver(VirtualDesktop desktop, Path scratch, String... level) throws Exception {
        this(desktop, scratch, desktop.process(VirtualDesktop.java(WatchedGame.class, level)));
    }

    public WindowDriver(VirtualDesktop desktop, Path scratch, ProcessBuilder watchedGame) throws Exception {
        this.desktop = desktop;
        this.scratch = scratch;
        errors = scratch.resolve("game.err");
        game = watchedGame.redirectError(errors.toFile()).start();
        Gson gson = new Gson();
        Thread watcher = new Thread(() -> game.inputReader(StandardCharsets.UTF_8)
                .lines()
                .forEach(line -> latest.set(gson.fromJson(line, Frame.class))));
        watcher.setDaemon(true);
        watcher.start();
        await("the title screen", seen -> !seen.buttons().isEmpty());
        window = desktop.xdotool("search --onlyvisible --name Emberfen");
        desktop.xdotool("windowfocus " + window);
    }

    public Frame sees() {
        return latest.get();
    }

    public Frame await(String what, Predicate<Frame> condition) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (Frame seen = sees(); ; seen = sees()) {
            if (seen != null && condition.test(seen)) {
                return seen;
            }
            if (!game.isAlive() || System.nanoTime() - deadline > 0) {
                throw new AssertionError("never saw " + what + "; last saw " + seen + "\n" + Files.readString(errors));
            }
            Thread.sleep(5);
        }
    }

    public void waitFrames(int frames) throws Exception {
        int from = sees().frame();
        await("more frames", seen -> seen.frame() >= from + frames);
    }

    public String windowTitle() throws Exception {
        waitFrames(2);
        return desktop.xdotool("getwindowname " + window);
    }

    public void resize(int width, int height) throws Exception {
        desktop.xdotool("windowsize " + window + " " + width + " " + height);
        await("the new size", seen -> seen.width() == width);
        waitFrames(3);
    }

    public void press(String key) throws Exception {
        desktop.xdotool("key " + key);
    }

    /** Holds a key until something is seen. */
    public Frame hold(String key, String until, Predicate<Frame> condition) throws Exception {
        desktop.xdotool("keydown " + key);
        try {
            return await(until, condition);
        } finally {
            desktop.xdotool("keyup " + key);
        }
    }

    /** Sets the gamepad's left stick and the buttons that are down, plugging it in if need be. */
    public void pad(String state) throws Exception {
        AtomicFiles.write(scratch.resolve("pad"), state.getBytes(StandardCharsets.UTF_8));
        waitFrames(3);
    }

    /** As {@link #pad}, but it waits only until the game has surely read it, so that a tap stays a tap. */
    public void padForAFrame(String state) throws Exception {
        AtomicFiles.write(scratch.resolve("pad"), state.getBytes(StandardCharsets.UTF_8));
        waitFrames(2);
    }

    public void pointAtButton(String button) throws Exception {
        await("the button " + button, seen -> seen.buttons().containsKey(button));
        pointAt(settled().buttons().get(button));
    }

    public void tap(String... buttons) throws Exception {
        for (String button : buttons) {
            pad("0 0 pad-" + button);
            pad("0 0");
        }
    }

    public void keys(String... keys) throws Exception {
        for (String key : keys) {
            press(key);
            waitFrames(2);
        }
    }

    public Frame on(Phase phase) throws Exception {
        return await(phase.toString(), seen -> seen.phase() == phase);
    }

    public void point(Vec3 point) throws Exception {
        pointAt(sees().pixelOf(point));
    }

    /** Asks the process to end, as a system that is shutting down does. */
    public void terminate() {
        game.toHandle().destroy();
    }

    public void click(String button) throws Exception {
        await("the button " + button, seen -> seen.buttons().containsKey(button));
        clickPixel(settled().buttons().get(button), 1);
        if (!button.equals("quit")) {
            waitFrames(2);
        }
    }

    /** Waits until the screen has slid into place. */
    public Frame settled() throws Exception {
        Frame before;
        do {
            before = sees();
            waitFrames(2);
        } while (!before.buttons().equals(sees().buttons()));
        return sees();
    }

    /** Mouse button 1 is the left and 3 the right. */
    public void click(Vec3 point, int button) throws Exception {
        await("the hero at rest", seen -> !seen.busy());
        clickPixel(sees().pixelOf(point), button);
    }

    public void drag(Vec3 from, Vec3 to) throws Exception {
        point(from);
        desktop.xdotool("mousedown 1");
        waitFrames(2);
        point(to);
        desktop.xdotool("mouseup 1");
        waitFrames(3);
    }

    /** Clicks a field, and types over what is in it. */
    public void type(String field, String text) throws Exception {
        click(field);
        desktop.xdotool(text.chars()
                .mapToObj(each -> each == ' ' ? "space" : Character.toString(each))
                .collect(Collectors.joining(" ", "key ", "")));
        keys("Return");
    }

    public Frame reads(String words) throws Exception {
        return await(words, seen -> seen.shows(words));
    }

    /** Waits until the camera has come to rest. */
    public void steady() throws Exception {
        Vec3 before;
        do {
            before = sees().axes().get(0);
            waitFrames(4);
        } while (before.minus(sees().axes().get(0)).length() > 0.5f);
    }

    private void clickPixel(Vec3 pixel, int button) throws Exception {
        pointAt(pixel);
        desktop.xdotool("click " + button);
    }

    private void pointAt(Vec3 pixel) throws Exception {
        desktop.xdotool("mousemove --window " + window + " " + Math.round(pixel.x()) + " " + Math.round(pixel.y()));
        waitFrames(3);
    }

    /** Walks in short presses, looking after each, so that the machine's speed does not matter. */
    public void walkTo(float x, float z) throws Exception {
        for (int press = 0; press < 200; press++) {
            Vec3 way = GroundMath.between(sees().hero(), new Vec3(x, 0, z));
            if (way.length() < 0.3f
                    || (sees().phase() == null ? sees().shows("Won") : sees().phase() != Phase.PLAYING)) {
                return;
            }
            float right = way.unit().x() - way.unit().z();
            float down = way.unit().x() + way.unit().z();
            String keys = ((right > 0.54f ? "d" : right < -0.54f ? "a" : "") + " "
                            + (down > 0.54f ? "s" : down < -0.54f ? "w" : ""))
                    .strip();
            desktop.xdotool("keydown " + keys + " sleep " + Math.min(0.4f, way.length() * 0.22f) + " keyup " + keys);
            int from = sees().tick();
            await("the hero stop", seen -> seen.tick() > from + 8 || seen.shows("Won"));
        }
        throw new AssertionError("could not walk to " + x + "," + z + "; last saw " + sees());
    }

    public String window() {
        return window;
    }

    /** Whether the game has ended well, or does so soon. */
    public boolean hasQuit() throws InterruptedException {
        return game.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS) && game.exitValue() == 0;
    }

    /** Waits for the game to end by itself, and returns what it printed as errors. */
    public CommandResult ending() throws Exception {
        assertThat(game.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("the game ends")
                .isTrue();
        return new CommandResult(game.exitValue(), "", Files.readString(errors));
    }

    @Override
    public void close() {
        game.destroyForcibly().onExit().join();
    }
}
