package dev.emberfen.product.windfall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.HighScore;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.workshop.files.NewFiles;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import dev.emberfen.product.support.WindowDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests Windfall, the arcade mode, as a whole: its pack, its balance and its screens. */
class WindfallTest {
    @TempDir
    Path scratch;

    @Test
    void itsPackHasNoFindings() {
        assertThat(List.of(
                        CommandResult.of("check", "--strict", Project.ASSETS.windfall()),
                        CommandResult.of("test", Project.ASSETS.windfall())))
                .allMatch(result -> result.status() == 0);
    }

    @Test
    @Tag("slow")
    void itIsBalancedAsDesigned() {
        JsonObject report = CommandResult.of("balance", "--games", 7, "--seconds", 360, "--json")
                .json();
        Function<Integer, JsonObject> bot =
                place -> report.getAsJsonArray("bots").get(place).getAsJsonObject();
        assertThat(bot.apply(0).get("longest").getAsDouble())
                .as("standing still")
                .isLessThan(60);
        assertThat(bot.apply(2).get("seconds").getAsDouble()).as("the fair bot").isBetween(120.0, 300.0);
        assertThat(bot.apply(3).get("lastTier").getAsDouble())
                .as("the good bot")
                .isGreaterThan(0.5);
        assertThat(report.getAsJsonArray("tiers")).hasSize(10).allSatisfy(each -> {
            JsonObject tier = each.getAsJsonObject();
            assertThat(tier.get("speed").getAsDouble())
                    .isCloseTo(0.9 + tier.get("tier").getAsInt() / 10.0, within(1e-6));
            assertThat(Stream.of("helpful", "harmful", "random")
                            .mapToDouble(sort -> tier.get(sort).getAsDouble())
                            .sum())
                    .isCloseTo(1, within(0.001));
        });
    }

    @Test
    @Tag("slow")
    void balanceIsRepeatableAndItsPageKeepsADesignersWordsText() throws IOException {
        Path pack = scratch.resolve("pack");
        NewFiles.copy(Project.ASSETS.windfall(), pack);
        Project.edit(pack.resolve("pack.yaml"), "name: Windfall", "name: <script>&");
        CommandResult first =
                CommandResult.of("balance", pack, "--games", 2, "--seconds", 20, "--out", scratch.resolve("page.html"));
        assertThat(CommandResult.of(
                        "balance", pack, "--games", 2, "--seconds", 20, "--out", scratch.resolve("page.html")))
                .isEqualTo(first);
        assertThat(scratch.resolve("page.html"))
                .content()
                .contains("&lt;script&gt;&amp;", "<svg")
                .doesNotContain("<script", "NaN", "http");
        assertThat(List.of(
                        CommandResult.of("balance", Project.ASSETS.campaign()),
                        CommandResult.of("balance", "--games", 0)))
                .extracting(CommandResult::status)
                .containsExactly(1, 2);
    }

    @Test
    void highScoresOfFormatOneAreStillThere() throws IOException {
        Files.copy(
                Project.FORMAT_1.resolve("windfall.save"),
                Files.createDirectories(scratch.resolve("saves")).resolve("windfall.save"));
        List<Notice> notices = new ArrayList<>();
        try (DiskSaveStore saves =
                new DiskSaveStore(new UserHome(scratch), SaveSlot.named("windfall"), "", notices::add)) {
            Save save = saves.load(Campaign.of(Project.pack(Project.ASSETS.windfall()), new Findings())
                    .all());
            assertThat(save.scores()).extracting(HighScore::level).containsExactly("endless");
            Simulation resumed = new Attempt(save.level(), save.history()).sim();
            assertThat(resumed.tick()).isPositive();
            assertThat(resumed.things()).anyMatch(thing -> thing.type().has(Behaviour.Pickup.class));
        }
        assertThat(notices).isEmpty();
    }

    @Test
    @Tag("window")
    void aRoundIsPlayedFromTheMainMenuLeftResumedAndLost() throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch)) {
            player.click("windfall");
            player.click("props");
            player.reads("leaves bamboo");
            player.keys("Escape");
            player.click("level.endless");
            player.await("the countdown", seen -> seen.phase() == Phase.READY && seen.shows("2"));
            player.hold(
                    "d",
                    "the hero move",
                    seen -> seen.phase() == Phase.PLAYING && seen.hero().x() > 6.5f);
            player.keys("Escape");
            int tick = player.on(Phase.PAUSED).tick();
            player.click("title");
            player.click("back");
            player.click("windfall");
            player.click("continue");
            assertThat(player.on(Phase.READY).tick()).isEqualTo(tick);
            player.resize(640, 360);
            player.click("one-more");
            assertThat(player.on(Phase.READY).tick()).isZero();
            assertThat(scratch.resolve("home/logs/game-0.log")).content().doesNotContain("SEVERE");
        }
    }
}
