package dev.emberfen.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.Mark;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import dev.emberfen.product.support.WindowDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the campaign's world in the real window: the whole journey, the map on each device, and the saves. */
@Tag("window")
class AdventureWindowTest {
    @TempDir
    Path scratch;

    @BeforeEach
    void useTheCampaignThatShips() throws IOException {
        Project.copy(Project.ASSETS.folder(), scratch.resolve("assets"));
    }

    /** The first chapter won and the second begun, with every scene seen, standing in the village. */
    private void saveAGame() {
        List<Level> regions =
                Project.CAMPAIGN.regions().stream().map(Project.CAMPAIGN::level).toList();
        List<Mark> marks = Stream.concat(
                        Stream.of(Mark.reached(regions.get(0))),
                        regions.stream()
                                .flatMap(region -> region.scenes().stream())
                                .map(Mark::scene))
                .toList();
        try (DiskSaveStore saves = new DiskSaveStore(
                new UserHome(scratch.resolve("home")), SaveSlot.named("campaign"), "", notice -> {})) {
            saves.save(new Save(
                    Project.CAMPAIGN.levelIds().subList(0, 10),
                    List.of(),
                    regions.get(0),
                    List.of(),
                    List.of(),
                    marks));
        }
    }

    private static void awaitPlay(WindowDriver player, String region) throws Exception {
        player.await("play in " + region, seen -> seen.level().equals(region) && seen.phase() == Phase.PLAYING);
    }

    @Test
    void theJourneyIsPlayedFromTheTitleScreenToTheCredits() throws Exception {
        Files.createFile(scratch.resolve("play-solutions"));
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch)) {
            player.resize(640, 360);
            player.click("play");
            for (String region : Project.CAMPAIGN.regions().subList(1, 7)) {
                player.await(region, seen -> seen.level().equals(region));
            }
            player.await(
                    "the end",
                    seen -> seen.phase() == Phase.ENDING && seen.buttons().containsKey("credits"));
            player.click("credits");
            player.on(Phase.CREDITS);

            assertThat(player.windowTitle()).startsWith("Credits");
            assertThat(scratch.resolve("home/logs/game-0.log")).content().doesNotContain("SEVERE");
        }
    }

    @Test
    void theMapTravelsByPointerKeysAndPad() throws Exception {
        saveAGame();
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch)) {
            player.click("map");
            assertThat(player.settled().buttons().keySet())
                    .filteredOn(id -> id.startsWith("island."))
                    .containsOnly("island.village", "island.meadow", "island.fen");
            player.click("island.meadow");
            player.reads("9 / 9");
            player.click("level.hot-wool");
            awaitPlay(player, "meadow");
            player.reads(Project.CAMPAIGN.level("hot-wool").name());

            player.keys("m", "Tab");
            assertThat(player.settled().buttons())
                    .containsKey("level.marsh-breath")
                    .doesNotContainKey("level.last-breath");
            player.keys("Return");
            awaitPlay(player, "fen");

            player.tap("start", "down", "down", "a");
            player.on(Phase.MAP);
            player.tap("lb", "lb", "a");
            awaitPlay(player, "village");
        }
    }

    @Test
    void aSecondSaveStartsWithTheOpeningWhichCanBeSkippedAndTheFirstIsKept() throws Exception {
        saveAGame();
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch)) {
            player.click("saves");
            player.reads("10 / 54");
            player.click("slot.2");
            player.click("play");
            player.on(Phase.SCENE);
            player.keys("Escape");
            awaitPlay(player, "village");

            player.keys("Escape");
            player.click("title");
            player.click("saves");
            player.reads("10 / 54");
            player.reads("0 / 54");
            player.click("slot.1");
            player.reads("Save 1");
            assertThat(player.settled().buttons()).containsKey("continue");
        }
    }
}
