package dev.emberfen.product.bench;

import dev.emberfen.game.platform.Logs;
import dev.emberfen.product.monkey.PlayMonkey;
import dev.emberfen.product.monkey.RegionMonkey;
import dev.emberfen.product.monkey.window.WindowMonkey;
import dev.emberfen.product.saves.KillTrial;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs a long trial of docs/trials.md: "play HOURS", "regions BOUTS", "kills COUNT" or "window MINUTES", and then perhaps a seed. */
public final class Trials {
    private Trials() {}

    public static void main(String[] arguments) throws Exception {
        Logs.silenceConsole();
        // A fault on the thread that writes saves must fail the trial too,
        // and no such thread may keep a failed one alive.
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> {
            fault.printStackTrace();
            System.exit(1);
        });
        double amount = Double.parseDouble(arguments[1]);
        long seed = arguments.length > 2 ? Long.parseLong(arguments[2]) : 1;
        Path scratch = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "trial-")
                .toAbsolutePath();
        System.out.println("seed " + seed + ", in " + scratch);
        switch (arguments[0]) {
            case "play" -> PlayMonkey.run(scratch, amount, seed, System.out);
            case "regions" -> RegionMonkey.run(scratch, (int) amount, seed, System.out);
            case "kills" -> KillTrial.run(scratch, (int) amount, seed, System.out);
            case "window" -> WindowMonkey.run(scratch, amount, seed, System.out);
            default -> throw new IllegalArgumentException("the trials are play, regions, kills and window");
        }
        System.out.println("passed");
    }
}
