package dev.emberfen.product.monkey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.feature.hunter.HunterState;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.save.KeyframeCodec;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests that each check of {@link PlayMonkey} finds a fault planted for it, and passes the same world without the
 * fault.
 */
class InvariantChecksTest {
    private static final Pack PACK = Pack.read(Assets.find().campaign(), Assets.find(), Features.ALL, new Findings());
    private static final Level FIELD = level("format: 1\nground: ggggg\nthings: T.@.E\nlegend: {T: tree}\n");
    private static final Level CELL = level("format: 1\nground: \"#g###g\"\nthings: .@...E\n");

    private static Level level(String text) {
        return LevelReader.read(Path.of("planted.yaml"), text, PACK.rules());
    }

    /** The level's start, with one part of one thing replaced, by way of a save's JSON. */
    private static Simulation planted(Level level, String type, String part, String json) throws IOException {
        Simulation sim = new Simulation(level);
        JsonObject keyframe = new KeyframeCodec(level).write(sim.keyframe());
        keyframe.getAsJsonArray("things").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(thing -> thing.get("type").getAsString().equals(type))
                .forEach(thing -> thing.add(part, JsonParser.parseString(json)));
        sim.restore(
                new KeyframeCodec(level).readKeyframe(new JsonReader(new StringReader(keyframe.toString())), () -> {}));
        return sim;
    }

    private static void watch(Simulation sim) {
        InvariantChecker checker = new InvariantChecker(sim, new Counters());
        while (sim.tick() < Ticks.of(4)) {
            sim.step(Command.STAND);
            checker.afterTick(sim);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [0, 30, 0]  | outside the world
            [0, -9, 0]  | outside the world
            [-2, 1, 0]  | off the map
            [0, -3, 0]  | under the ground
            """)
    void aThingOutOfPlaceIsFound(String position, String finding) {
        watch(new Simulation(FIELD));
        assertThatThrownBy(() -> watch(planted(FIELD, "tree", "position", position)))
                .hasMessageStartingWith(finding);
    }

    @Test
    void aNanIsFoundHoweverDeepItLies() {
        Thing hero = new Simulation(FIELD).hero();
        BehaviourState state = new HunterState(
                HunterState.Stance.DAZED, 0, List.of(), 0, Vec3.ZERO, 0, new HunterState.Post(hero.tile(), Float.NaN));
        Thing spoilt = new Thing(
                hero.id(),
                hero.type(),
                hero.handle(),
                hero.position(),
                0,
                hero.motion(),
                List.of(state),
                hero.health(),
                "");
        NanFinder.check(List.of(hero));
        assertThatThrownBy(() -> NanFinder.check(List.of(hero, spoilt))).hasMessageStartingWith("not a number");
    }

    @Test
    void aHeroWhoseActionNeverEndsIsStuck() {
        String endless = "{hero: {carried: -1, activity: strike, ticks: -9999}}";
        assertThatThrownBy(() -> watch(planted(FIELD, "hero", "states", endless)))
                .hasMessageStartingWith("stuck beside free floor");
    }

    @Test
    void aHeroWhoIsWalledInIsStuckOnlyIfHeIsInsideSomething() {
        assertThat(StuckHeroCheck.check(new Simulation(FIELD))).isTrue();
        assertThat(StuckHeroCheck.check(new Simulation(CELL))).isFalse();
        Level shared = level("format: 1\nground: \"#g##gg\"\nthings: .@..TE\nlegend: {T: tree}\n");
        assertThatThrownBy(() -> watch(planted(shared, "tree", "position", "[1, 0.8, 0]")))
                .hasMessageStartingWith("stuck inside something");
    }

    @Test
    void aRewindToAStateThatNeverWasIsFound() {
        InvariantChecker checker = new InvariantChecker(new Simulation(FIELD), new Counters());
        checker.afterRewind(new Simulation(FIELD));
        assertThatThrownBy(() -> checker.afterRewind(planted(FIELD, "hero", "position", "[3, 0.8, 0]")))
                .hasMessageContaining("a state that there has been");
    }

    @Test
    void aLoadOfAnyStateButTheLastIsFound(@TempDir Path home) throws IOException {
        Random random = new Random(1);
        Path save = home.resolve("saves/a.save");
        try (SavedSession saved =
                new SavedSession(Campaign.of(PACK, List.of(CELL)), PACK.folder(), new UserHome(home), "a", random)) {
            LevelVisit visit = new LevelVisit(saved, CELL, random, new Counters());
            visit.play(200, 100, true);
            Session left = saved.session();
            // The visit may end in a restart, whose state is that of an empty save.
            while (left.sim().tick() < 30) {
                left.advance(Ticks.SECONDS, 1, visit);
            }
            saved.close();
            saved.open();
            saved.checkResumes(left, left.sim().hash());

            saved.close();
            // What the backup holds depends on how fast the disk was, so an older state is written on purpose.
            Files.delete(save);
            try (DiskSaveStore older = new DiskSaveStore(new UserHome(home), SaveSlot.named("a"), "", notice -> {})) {
                older.save(new Save(List.of(), left.progress().seen(), CELL, List.of()));
            }
            saved.open();
            assertThatThrownBy(() -> saved.checkResumes(left, left.sim().hash()))
                    .hasMessageContaining("after a load");
        }
    }

    @Test
    @Tag("slow")
    void aLeakIsFound() {
        List<byte[]> leak = new ArrayList<>();
        List<MemoryUse> samples = new ArrayList<>();
        while (samples.size() < 3) {
            leak.add(new byte[40_000_000]);
            samples.add(MemoryUse.now());
        }
        assertThatThrownBy(() -> MemoryUse.checkLevel(samples)).hasMessageContaining("growth of the heap");
        assertThat(leak).hasSize(3);
    }

    @Test
    void aResidentSizeThatClimbsIsFoundAndOneThatOnlySwingsIsNot() {
        assertThatThrownBy(() -> MemoryUse.checkResidentLevel(IntStream.range(0, 18)
                        .mapToObj(lap -> new MemoryUse(10, 500 + 8 * lap, 9))
                        .toList()))
                .hasMessageContaining("resident size");
        assertThatCode(() -> MemoryUse.checkResidentLevel(IntStream.range(0, 18)
                        .mapToObj(lap -> new MemoryUse(10, 500 + 90 * (lap % 2), 9))
                        .toList()))
                .doesNotThrowAnyException();
    }
}
