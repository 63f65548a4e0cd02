package dev.emberfen.game.session.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.Mark;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.solver.bot.Bot;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Optional levels, levels that stay open, wisps and ways. */
class ProgressMarksTest {
    private static Campaign campaign(List<String> order, List<String> optional, List<String> earlier) {
        Pack pack = TestLevels.RELEASED;
        List<Campaign.ThemedLevel> levels = order.stream()
                .map(pack::level)
                .map(level -> new Campaign.ThemedLevel(level, pack.theme(level)))
                .toList();
        return new Campaign(
                "C",
                List.of(new Campaign.LoadedChapter("One", levels.get(0).theme(), levels, optional)),
                List.of(),
                Optional.empty(),
                earlier,
                List.of());
    }

    private static Progress progress(Campaign campaign, String... won) {
        return new Progress(
                campaign, new Save(List.of(won), List.of(), campaign.all().get(0), List.of()));
    }

    private static List<String> open(Campaign campaign, Progress progress) {
        return campaign.all().stream()
                .filter(level -> progress.isOpen(level) && !progress.hasWon(level))
                .map(Level::id)
                .toList();
    }

    @Test
    void anOptionalLevelOpensAfterTheOneBeforeAndIsNeitherNextNorNeeded() {
        Campaign campaign = campaign(
                List.of("kettle", "thin-ice", "crosswind", "going-up"), List.of("thin-ice", "crosswind"), List.of());
        Progress progress = progress(campaign);
        assertThat(open(campaign, progress)).containsExactly("kettle", "going-up");
        progress.win(campaign.all().get(0));
        assertThat(open(campaign, progress)).containsExactly("thin-ice", "crosswind", "going-up");
        assertThat(progress.after(campaign.all().get(0)))
                .contains(campaign.all().get(3));
        progress.win(campaign.all().get(3));
        assertThat(progress.isComplete()).isTrue();
    }

    @Test
    void whatWasOpenStaysOpenWhenLevelsArePutBeforeIt() {
        Campaign before = campaign(List.of("kettle", "thin-ice", "crosswind"), List.of(), List.of());
        Save saved = progress(before, "kettle").with(new Attempt(before.all().get(1)));
        List<String> order = List.of("kettle", "long-fuse", "hot-wool", "bath-time", "thin-ice", "crosswind");
        Campaign after = campaign(order, List.of(), List.of());
        assertThat(open(after, new Progress(after, saved)))
                .containsExactly("long-fuse", "hot-wool", "thin-ice", "crosswind");

        Campaign told = campaign(order, List.of(), List.of("kettle", "thin-ice", "crosswind"));
        assertThat(open(told, progress(told, "kettle")))
                .containsExactly("long-fuse", "hot-wool", "thin-ice", "crosswind");
    }

    @Test
    void theEarlierOrderMeansNothingToASaveThatSaysWhatIsOpen() {
        Campaign campaign = campaign(
                List.of("kettle", "long-fuse", "hot-wool", "bath-time", "thin-ice"),
                List.of(),
                List.of("kettle", "long-fuse", "thin-ice"));
        Progress progress = progress(campaign);
        progress.win(campaign.all().get(0));
        assertThat(open(
                        campaign,
                        new Progress(
                                campaign,
                                progress.with(new Attempt(campaign.all().get(1))))))
                .containsExactly("long-fuse", "hot-wool");
    }

    @Test
    void aWinKeepsItsWispAndTheWayThatItWasWonByOnDisk(@TempDir Path home) {
        Level yard = TestLevels.level("""
@x.E gggg
.... gwgg
Yk.. ggwg
Y: wisp
alternatives: {ice: ['cast frost 1,1', 'walk 3,0'], stone: ['walk 0,2', 'push east', 'walk 3,0']}
""", "cast flame 1,0", "wait 6", "walk 3,0");
        Campaign campaign = Campaign.of(TestLevels.PACK, List.of(yard));
        for (Script way : yard.wins()) {
            Attempt attempt = new Attempt(yard);
            Bot bot = new Bot(attempt.sim(), way);
            for (Optional<Command> command = bot.next(); command.isPresent(); command = bot.next()) {
                bot.observe(attempt.step(command.get()));
            }
            Progress progress = progress(campaign);
            progress.win(attempt);
            SaveSlot slot = SaveSlot.of(TestLevels.PACK, TestLevels.PACK.folder(), Assets.find());
            UserHome own = new UserHome(home.resolve(way.name()));
            try (DiskSaveStore store = new DiskSaveStore(own, slot, "", notice -> {})) {
                store.save(progress.with(attempt));
            }
            try (DiskSaveStore store = new DiskSaveStore(own, slot, "", notice -> {})) {
                Progress loaded = new Progress(campaign, store.read(campaign.all()));
                assertThat(yard.wins())
                        .filteredOn(each -> loaded.has(Mark.way(yard, each)))
                        .containsExactly(way);
                assertThat(loaded.has(Mark.wisp(yard))).isEqualTo(way.name().equals("stone"));
            }
        }
    }
}
