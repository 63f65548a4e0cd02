package dev.emberfen.product.monkey.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import dev.emberfen.product.support.WatchedGame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * Keeps the game inside one scratch folder while {@link WindowMonkey} clicks at random. It has a copy of the assets, as
 * the workshop can edit the campaign, and every other place that the game could write to. The search path is empty, so
 * "Open" finds no program to start.
 */
final class MonkeySandbox {
    private final Path folder;
    private final Map<Path, FileTime> shipped;

    MonkeySandbox(Path folder) throws IOException {
        this.folder = folder;
        shipped = stamps();
        Path assets = Project.copy(Project.ASSETS.folder(), folder.resolve("assets"));
        for (String name : List.of("user", "temporary", "no-programs")) {
            Files.createDirectory(folder.resolve(name));
        }
        addHeightmaps(assets.resolve("campaign"));
        openEveryLevel();
    }

    /** A good one, and one of noise, about which the dialog has to ask. */
    private static void addHeightmaps(Path pack) throws IOException {
        BufferedImage slope = new BufferedImage(16, 16, BufferedImage.TYPE_BYTE_GRAY);
        for (int pixel = 0; pixel < 256; pixel++) {
            slope.getRaster().setSample(pixel % 16, pixel / 16, 0, pixel);
        }
        ImageIO.write(slope, "png", pack.resolve("slope.png").toFile());
        byte[] noise = new byte[512];
        new Random(1).nextBytes(noise);
        Files.write(pack.resolve("noise.raw"), noise);
    }

    private void openEveryLevel() {
        List<String> all = Project.CAMPAIGN.levelIds();
        Level first = Project.CAMPAIGN.level(all.get(0));
        try (DiskSaveStore saves =
                new DiskSaveStore(new UserHome(folder.resolve("home")), SaveSlot.named("campaign"), "", notice -> {})) {
            saves.save(new Save(all.subList(1, all.size()), List.of(), first, List.of()));
        }
    }

    ProcessBuilder game(VirtualDesktop desktop) {
        ProcessBuilder game = desktop.process(VirtualDesktop.java(WatchedGame.class));
        game.command()
                .addAll(
                        1,
                        List.of(
                                "-Duser.home=" + folder.resolve("user"),
                                "-Djava.io.tmpdir=" + folder.resolve("temporary"),
                                "-XX:-UsePerfData"));
        game.environment().keySet().removeIf(name -> name.startsWith("XDG_"));
        game.environment().put("HOME", folder.resolve("user").toString());
        game.environment().put("PATH", folder.resolve("no-programs").toString());
        return game;
    }

    /** As a text editor would, beside the game. */
    void touchLevel(String id) throws IOException {
        for (Path packs : List.of(folder.resolve("assets"), folder.resolve("home/packs"))) {
            if (Files.isDirectory(packs)) {
                try (Stream<Path> walked = Files.walk(packs)) {
                    for (Path file : walked.filter(each -> each.endsWith("levels/" + id + ".yaml"))
                            .toList()) {
                        Files.writeString(file, "# Changed outside.\n", StandardOpenOption.APPEND);
                    }
                }
            }
        }
    }

    /** What fails in the background is only logged, or printed. */
    void checkNothingFailed() throws IOException {
        assertThat(folder.resolve("home/logs/crash.log")).doesNotExist();
        assertThat(folder.resolve("home/logs/game-0.log")).content().doesNotContain("SEVERE", "\tat ");
        assertThat(folder.resolve("game.err")).content().doesNotContain("\tat ");
        assertThat(stamps()).as("the checkout's assets").isEqualTo(shipped);
    }

    private static Map<Path, FileTime> stamps() throws IOException {
        Map<Path, FileTime> stamps = new TreeMap<>();
        try (Stream<Path> files = Files.walk(Project.ASSETS.folder())) {
            for (Path file : files.toList()) {
                stamps.put(file, Files.getLastModifiedTime(file));
            }
        }
        return stamps;
    }
}
