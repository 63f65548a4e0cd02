package dev.emberfen.game.session.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.client.render.mesh.Blight;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.level.Target;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.content.sound.MusicScore;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.game.session.save.SaveStore;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A session in a pack that has regions. */
class AdventureTest {
    @TempDir
    Path folder;

    private Campaign campaign;
    private Session session;
    private DiskSaveStore store;

    @BeforeEach
    void start() throws IOException {
        campaign = new SmallAdventure().read(folder.resolve("pack"));
        open(1);
    }

    @AfterEach
    void close() {
        store.close();
    }

    private DiskSaveStore storeOf(int slot) {
        return new DiskSaveStore(
                new UserHome(folder.resolve("home")), SaveSlot.named("small").numbered(slot), "", notice -> {});
    }

    private void open(int slot) {
        store = storeOf(slot);
        session = new Session(campaign, Optional.empty(), store);
        run(0.5, () -> Command.STAND);
        session.navigator().play();
        settle();
    }

    private void reopen(int slot) {
        session.saveWithReplay();
        store.close();
        open(slot);
    }

    private void run(double seconds, Supplier<Command> commands) {
        for (int tick = 0; tick < Ticks.of(seconds); tick++) {
            session.advance(Ticks.SECONDS, 1, new Session.Driver() {
                @Override
                public Command command() {
                    return commands.get();
                }

                @Override
                public void onEvents(List<SimEvent> events) {}
            });
        }
    }

    private void settle() {
        while (session.phase() == Phase.LOADING) {
            run(Ticks.SECONDS, () -> Command.STAND);
        }
    }

    private void skipScene() {
        assertThat(session.phase()).isEqualTo(Phase.SCENE);
        session.back();
        settle();
    }

    private void walkTo(int x, int y) {
        SimView from = session.sim();
        Bot bot = Bot.of(from, List.of(new Step.Walk(new Target.At(new Tile(x, y)))));
        for (int tick = 0; tick < Ticks.of(6) && session.sim() == from; tick++) {
            run(
                    Ticks.SECONDS,
                    () -> session.phase().takesCommands() ? bot.next().orElse(Command.STAND) : Command.STAND);
        }
    }

    private String place() {
        return session.sim().level().id() + " " + session.sim().hero().tile();
    }

    private void goToTheIsle() {
        skipScene();
        walkTo(1, 0);
        walkTo(2, 0);
        walkTo(5, 0);
        assertThat(place()).isEqualTo("isle 0,1");
    }

    @Test
    void aSceneIsPlayedOnceAndLeavesNothingBehind() {
        assertThat(session.phase()).isEqualTo(Phase.SCENE);
        run(0.2, () -> Command.STAND);
        assertThat(TestLevels.all(session.sim(), "wild-ram")).hasSize(1);
        run(8, () -> Command.STAND);

        assertThat(session.phase()).isEqualTo(Phase.PLAYING);
        assertThat(TestLevels.all(session.sim(), "wild-ram")).isEmpty();
        reopen(1);
        assertThat(session.phase()).isEqualTo(Phase.READY);
    }

    @Test
    void aWinCarriesTheHeroBackOutToARegionThatHasChanged() {
        skipScene();
        float dim = session.sim().level().visit().restored();
        assertThat(TestLevels.all(session.sim(), "building")).isEmpty();
        walkTo(5, 0);
        assertThat(place()).as("the door is shut").isEqualTo("home 5,0");

        walkTo(1, 0);
        assertThat(place()).isEqualTo("one 0,0");
        walkTo(2, 0);

        assertThat(place()).isEqualTo("home 1,1");
        assertThat(TestLevels.one(session.sim(), "arch").model())
                .as("while the ember is on its way")
                .isEqualTo("arch");
        run(2, () -> Command.STAND);
        assertThat(TestLevels.one(session.sim(), "arch").model()).isEqualTo("won-arch");
        assertThat(TestLevels.all(session.sim(), "building")).hasSize(1);
        assertThat(session.sim().level().visit().restored()).isGreaterThan(dim);
    }

    @Test
    void musicAndColourComeBackWithTheEmbers() {
        MusicScore whole = Sounds.read(Assets.find().sounds(), Features.ALL)
                .theme("meadow")
                .music();
        Theme theme = campaign.regions().get(0).theme();

        assertThat(whole.restoredTo(0.01f).parts())
                .extracting(MusicScore.InstrumentPart::role)
                .containsExactly(MusicScore.Role.CHORDS);
        assertThat(whole.restoredTo(0.6f).parts().size())
                .isStrictlyBetween(1, whole.parts().size());
        assertThat(whole.restoredTo(1)).isEqualTo(whole);
        assertThat(Colours.green(Blight.on(theme, 0.2f).colour(Theme.Tint.GRASS_LIGHT)))
                .isLessThan(Colours.green(Blight.on(theme, 0.8f).colour(Theme.Tint.GRASS_LIGHT)));
        assertThat(Blight.on(theme, 1)).isEqualTo(theme);
    }

    @Test
    void theWayOnIsThePuzzleThatBarsItUntilThatIsSolved() throws IOException {
        Campaign barred = new SmallAdventure()
                .with("levels/home.yaml", ".1...D...\n  .........", "x1x..D...\n  .x.......")
                .with("levels/home.yaml", "paths:", "paths:\n  one: ['cast flame 1,1']")
                .read(folder.resolve("barred"));
        Adventure adventure =
                new Adventure(barred, new Progress(barred, new SaveStore.NoSaves().load(barred.places())));
        Simulation sim = new Simulation(adventure.arriving(barred.places().get(0), ""));
        Wayfinder ways = new Wayfinder(adventure, sim);
        int arch = ways.next().orElseThrow();

        assertThat(sim.level().placements().get(arch).leadsTo("one")).isTrue();
        assertThat(ways.puzzleBefore(arch).map(Tile::at)).contains(new Tile(1, 1));
        sim.offer(
                sim.thingsOn(new Tile(1, 1)).get(0), sim.level().rules().table().buff("burning"));
        TestLevels.run(sim, 12);
        assertThat(ways.puzzleBefore(arch)).isEmpty();
    }

    @Test
    void aWalkGoesRoundAnArch() {
        skipScene();
        walkTo(0, 0);
        walkTo(2, 0);

        assertThat(place()).isEqualTo("home 2,0");
    }

    @Test
    void anArchStaysShutUntilItsSkillIsFoundAndTheSkillThenWorksInEveryRegion() {
        goToTheIsle();
        assertThat(session.sim().isOpen(TestLevels.one(session.sim(), "great-arch")))
                .isFalse();

        walkTo(3, 2);
        skipScene();

        assertThat(place()).isEqualTo("isle 3,2");
        assertThat(session.sim().isOpen(TestLevels.one(session.sim(), "great-arch")))
                .isTrue();
        walkTo(0, 0);
        assertThat(place()).isEqualTo("home 5,1");
        assertThat(session.sim().level().grant("flame")).isPresent();
    }

    @Test
    void undoAndRestartNeverTakeBackWhatIsKept() {
        goToTheIsle();
        walkTo(6, 1);
        walkTo(6, 2);
        walkTo(5, 1);
        for (int time = 0; time < 5; time++) {
            session.undo();
        }

        assertThat(place()).isEqualTo("isle 6,2");
        assertThat(TestLevels.one(session.sim(), "lever").model()).isEqualTo("pulled-lever");
        session.restart();
        settle();
        assertThat(place()).isEqualTo("isle 0,1");
        assertThat(TestLevels.one(session.sim(), "gate").isOn()).isTrue();
    }

    @Test
    void aRegionResumesAtTheSameMomentAndEachSlotIsItsOwnGame() {
        goToTheIsle();
        walkTo(6, 2);
        walkTo(5, 1);
        long left = session.sim().hash();

        reopen(2);
        assertThat(session.adventure().embers()).isZero();
        assertThat(session.phase()).isEqualTo(Phase.SCENE);

        reopen(1);
        assertThat(place()).isEqualTo("isle 5,1");
        assertThat(session.sim().hash()).isEqualTo(left);
    }

    @Test
    void aLevelIsLeftToItsArchAndAnArchThatWasSeenIsTravelledTo() {
        goToTheIsle();
        Level extra = campaign.find("extra").orElseThrow();
        walkTo(4, 0);
        assertThat(session.adventure().hasSeenArch(extra)).isTrue();

        session.open(Phase.PAUSED);
        session.navigator().travelTo(extra);
        settle();
        assertThat(place()).isEqualTo("isle 4,1");
        assertThat(session.progress().hasWon(extra)).isFalse();
    }

    @Test
    void anOldSaveInWhichNothingWasDoneStartsWithTheStory() {
        try (DiskSaveStore old = storeOf(3)) {
            old.save(new Save(List.of(), List.of(), campaign.find("one").orElseThrow(), List.of()));
        }
        reopen(3);

        assertThat(session.phase()).isEqualTo(Phase.SCENE);
    }

    @Test
    void aSaveFromBeforeTheRegionsHasWhatItsWinsHadEarned() {
        Save old = new Save(List.of("two"), List.of(), campaign.find("one").orElseThrow(), List.of());
        Adventure adventure = new Adventure(campaign, new Progress(campaign, old));

        assertThat(adventure.regions()).allMatch(adventure::hasReached);
        Simulation home = new Simulation(adventure.arriving(adventure.regions().get(0), "one"));
        assertThat(home.isOpen(TestLevels.one(home, "door"))).isTrue();
        assertThat(home.level().grant("flame")).isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            home ; leads: one          ; leads: onee            ; 15 ; did you mean "one"
            home ; opens: won.one      ; opens: won.three       ; 16 ; fact
            home ; when: embers.1      ; when: embers.9         ; 17 ; fact
            home ; when: embers.1      ; when: lit              ; 17 ; goes by facts
            home ; ember question      ; embr question          ; 18 ; did you mean "ember"
            home ; , id: acorn         ;                        ; 13 ; needs an "id"
            home ; - look 4,2          ; - look 4,22            ; 24 ; off the map
            home ; - rush ram          ; - rush ewe             ; 26 ; "ewe"
            home ; - remove ram        ; - dress ram            ; 29 ; write "dress ID MODEL"
            isle ; gives: flame        ; gives: flam            ; 14 ; did you mean "flame"
            isle ; leads: extra        ; leads: one             ; 13 ; something else leads
            isle ; then: ending        ; then: hom              ; 19 ; did you mean "home"
            isle ; legend:             ; skills: [gust]\\nlegend: ; 10 ; this is a region
            """)
    void aMistakeIsReportedWithItsLine(String region, String old, String changed, int line, String message) {
        SmallAdventure pack = new SmallAdventure()
                .with("levels/" + region + ".yaml", old, changed == null ? "" : changed.replace("\\n", "\n"));

        assertThatThrownBy(() -> pack.read(folder.resolve("broken")))
                .hasMessageContaining(region + ".yaml:" + line + ":")
                .hasMessageContaining(message);
    }
}
