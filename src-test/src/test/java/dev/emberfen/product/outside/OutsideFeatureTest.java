package dev.emberfen.product.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import dev.emberfen.game.solver.search.Search;
import dev.emberfen.game.workshop.files.NewFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A new machine is one class, and needs no change to the game. */
class OutsideFeatureTest {
    private static final String LEVEL = """
            format: 1
            ground: |
              #g#######
              ggggggggg
            things: |
              .b.......
              @......|E
            legend:
              b: {thing: bell, sends: rung}
              "|": {thing: gate, opens: rung}
            solution: ["walk 1,0", wait 1, "walk 8,1"]
            """;

    @TempDir
    Path scratch;

    @BeforeEach
    void makePack() throws IOException {
        new NewFiles(Assets.find()).pack(scratch, "Bells");
        Path things = scratch.resolve("things.yaml");
        Files.writeString(
                things,
                Files.readString(things)
                        .replace("\nthings:\n", "\nthings:\n  bell: {model: plate, behaviour: {bell: {beats: 8}}}\n"));
    }

    private Level level(FeatureSet features) {
        return LevelReader.read(
                Path.of("bell.yaml"),
                LEVEL,
                Pack.read(scratch, Assets.find(), features, new Findings()).rules());
    }

    private Level level() {
        return level(Features.ALL.with(new BellFeature(true)));
    }

    private static int stood(SimView sim) {
        return sim.thingsOn(new Tile(1, 0))
                .get(0)
                .state(BellFeature.BellState.class)
                .stood();
    }

    @Test
    void itIsReadFromThingsYamlAndPlays() {
        Simulation sim = new Simulation(level());
        assertThat(Bot.play(sim, sim.level().solution().orElseThrow())).isEmpty();
        assertThat(sim.outcome()).isEqualTo(Outcome.WON);
        assertThatThrownBy(() -> level(Features.ALL)).hasMessageContaining("unknown behaviour \"bell\"");
    }

    @Test
    void itIsSavedAndRewound() {
        Level level = level();
        Attempt attempt = new Attempt(level);
        Bot bot = new Bot(attempt.sim(), level.solution().orElseThrow());
        while (attempt.sim().tick() < Ticks.of(2.5)) {
            bot.observe(attempt.step(bot.next().orElseThrow()));
        }
        UserHome home = new UserHome(scratch.resolve("home"));
        try (DiskSaveStore saves = new DiskSaveStore(home, SaveSlot.named("bells"), "", notice -> {})) {
            saves.save(
                    new Save(List.of(), List.of(), level, attempt.sinceRestart().subList(1, 2)));
        }
        try (DiskSaveStore saves = new DiskSaveStore(home, SaveSlot.named("bells"), "", notice -> {})) {
            Simulation resumed = new Attempt(level, saves.load(List.of(level)).history()).sim();
            assertThat(resumed.hash()).isEqualTo(attempt.sim().hash());
            assertThat(stood(resumed)).isGreaterThan(8);
            assertThat(resumed.signals().isOn("rung")).isTrue();
        }
        attempt.rewind(Ticks.of(2.4));
        assertThat(stood(attempt.sim())).isZero();
        assertThat(attempt.sim().signals().isOn("rung")).isFalse();
    }

    @Test
    void theSearchTriesWhatItOffers() {
        Search.Result helped = Search.run(new Search.Problem(level()), states -> states < 2000);
        assertThat(helped.script().orElseThrow().lines())
                .extracting(Script.ScriptLine::text)
                .contains("walk 1,0");
        assertThat(Search.run(
                                new Search.Problem(level(Features.ALL.with(new BellFeature(false)))),
                                states -> states < 2000)
                        .script())
                .isEmpty();
    }
}
