package dev.emberfen.product.monkey.window;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.product.support.VirtualDesktop;
import dev.emberfen.product.support.WatchedGame.Frame;
import dev.emberfen.product.support.WindowDriver;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Sends random keys and clicks to the real window, to find crashes. Chance alone would stay on two or three screens, so
 * it goes to each in turn by a player's buttons, and acts at random from there. A screen that it cannot reach is a
 * failure.
 */
public final class WindowMonkey implements AutoCloseable {
    private static final int WIDTH = 1024;
    private static final int HEIGHT = 576;
    private static final int MOST_STEPS = 60;
    /** The buttons that lead toward the title screen, the innermost first. */
    private static final List<String> WAYS_OUT = List.of("keep-own|keep-file", "close", "back", "title", "skip");

    private final Path scratch;
    private final MonkeySandbox sandbox;
    private final VirtualDesktop desktop;
    private final Random random;
    private final Map<Screen, Integer> actions = new EnumMap<>(Screen.class);
    private WindowDriver player;
    private RandomInput hands;
    private int starts;

    WindowMonkey(Path scratch, long seed) throws Exception {
        this.scratch = scratch;
        random = new Random(seed);
        sandbox = new MonkeySandbox(scratch);
        desktop = new VirtualDesktop(scratch, WIDTH + "x" + HEIGHT);
    }

    public static void run(Path scratch, double minutes, long seed, PrintStream out) throws Exception {
        long start = System.nanoTime();
        try (WindowMonkey monkey = new WindowMonkey(scratch, seed)) {
            do {
                monkey.tour(12);
                out.println((System.nanoTime() - start) / 1_000_000_000 + " s, " + monkey.starts + " starts, "
                        + monkey.actions.values().stream()
                                .mapToInt(count -> count)
                                .sum() + " actions: " + monkey.actions);
            } while (System.nanoTime() - start < minutes * 60e9);
            monkey.quit();
        }
    }

    /** By the screen that each was done on, how many actions there have been. */
    Map<Screen, Integer> actions() {
        return actions;
    }

    /** Takes this many random actions on each screen, and more on those where most can happen. */
    void tour(int each) throws Exception {
        if (player == null) {
            start();
        }
        for (Screen goal :
                Arrays.stream(Screen.values()).filter(Screen::hasRoute).toList()) {
            Frame seen = travel(goal);
            boolean rich = List.of(Screen.PLAY, Screen.EDITOR, Screen.INSPECTOR).contains(goal);
            for (int left = rich ? 4 * each : each; left > 0; left--) {
                randomAction(seen);
                seen = player.sees();
            }
            sandbox.checkNothingFailed();
        }
    }

    /** By the title screen's button, so that closing is tested too. */
    void quit() throws Exception {
        travel(Screen.TITLE);
        player.click("quit");
        if (player.ending().status() != 0) {
            throw new AssertionError("the game did not end well: " + player.ending());
        }
        sandbox.checkNothingFailed();
    }

    private void start() throws Exception {
        starts++;
        player = new WindowDriver(desktop, scratch, sandbox.game(desktop));
        hands = new RandomInput(random, player.window());
    }

    private void randomAction(Frame seen) throws Exception {
        actions.merge(Screen.of(seen), 1, Integer::sum);
        int roll = random.nextInt(100);
        if (roll == 0) {
            act(hands.resize(random.nextInt(100, WIDTH), random.nextInt(100, HEIGHT)));
        } else if (roll == 1) {
            note("touch " + seen.level());
            sandbox.touchLevel(seen.level());
        } else {
            act(hands.next(seen));
        }
    }

    private Frame travel(Screen goal) throws Exception {
        for (int step = 0; step < MOST_STEPS; step++) {
            if (player.sees().width() != WIDTH || player.sees().height() != HEIGHT) {
                act(hands.resize(WIDTH, HEIGHT));
            }
            player.await("the end of loading", seen -> Screen.of(seen) != Screen.LOADING);
            Frame seen = player.settled();
            if (Screen.of(seen).countsAs(goal)) {
                return seen;
            }
            act(stepToward(goal, seen, step));
        }
        throw new AssertionError("cannot get to " + goal + " from " + Screen.of(player.sees()) + ": " + player.sees());
    }

    private String stepToward(Screen goal, Frame seen, int step) {
        Screen here = Screen.of(seen);
        Optional<Screen> next = here.toward(goal);
        if (next.equals(Optional.of(Screen.INSPECTOR))) {
            return hands.pointAt(seen.pixelOf(seen.hero().plus(0, 0.5f, 0))) + " click 1";
        }
        if (next.equals(Optional.of(Screen.HINT))) {
            // Its button is hidden once the keys have been used.
            return hands.click(seen, "hint").orElse("key h");
        }
        if (next.isPresent()) {
            // The button may be hidden by a selection, or scrolled out of the panel on the right.
            return hands.click(seen, next.get().button)
                    .or(() -> hands.click(seen, "deselect"))
                    .orElse(
                            here == Screen.EDITOR
                                    ? hands.pointAt(new Vec3(WIDTH - 16f, HEIGHT / 3f, 0))
                                            + " click --repeat 3 --delay 10 " + (step / 8 % 2 == 0 ? 5 : 4)
                                    : "key Escape");
        }
        return Stream.concat(WAYS_OUT.stream(), Stream.of(here == Screen.EDITOR ? "menu" : "tab.edit"))
                .flatMap(way -> hands.click(seen, way).stream())
                .findFirst()
                .orElse("key Escape");
    }

    /** A stray click or key may choose Quit, which is no fault if the game ends well. It is then started again. */
    private void act(String words) throws Exception {
        note(words);
        try {
            desktop.xdotool(words);
            player.waitFrames(2);
        } catch (AssertionError failure) {
            if (!player.hasQuit()) {
                throw failure;
            }
            sandbox.checkNothingFailed();
            desktop.xdotool("mouseup 1 mouseup 2 mouseup 3 keyup w a s d z q f h shift ctrl");
            start();
        }
    }

    /** The clock has a part in what happens, so after a failure this file tells more than the seed. */
    private void note(String action) throws Exception {
        Files.writeString(
                scratch.resolve("actions.txt"),
                Screen.of(player.sees()) + ": " + action + "\n",
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }

    @Override
    public void close() {
        Optional.ofNullable(player).ifPresent(WindowDriver::close);
        desktop.close();
    }
}
