package dev.emberfen.product.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.Fingerprints;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.flow.ReplayPlayer;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.replay.Replay;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.Mark;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Posture;
import dev.emberfen.game.sim.state.SlideCause;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Replays that earlier builds wrote, which between them hold every kind of state. Each has two keyframes, half a second apart. */
class StoredStatesTest {
    private static final Path FIXTURES = Assets.find().folder().resolveSibling("src-test/fixtures");

    static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.walk(FIXTURES)) {
            return files.filter(file -> file.toString().matches(".*states.\\w+.[\\w-]+\\.replay"))
                    .sorted()
                    .toList();
        }
    }

    private static Replay read(Path file) {
        Path pack =
                FIXTURES.resolve("format-1/released").resolve(file.getParent().getFileName());
        return Replay.read(
                file,
                recorded -> Pack.read(pack, Assets.find(), Features.ALL, new Findings())
                        .rules());
    }

    private static Simulation atStart(Replay replay) {
        Simulation sim = new Simulation(replay.level());
        sim.restore(replay.segments().get(0).start());
        return sim;
    }

    /** Any part of the first keyframe that was misread would lead somewhere else. Bullet agrees only on one platform. */
    @ParameterizedTest
    @MethodSource("files")
    void itsFirstKeyframePlaysOnIntoItsSecond(Path file) {
        Replay replay = read(file);
        boolean usesBullet =
                atStart(replay).things().stream().anyMatch(thing -> thing.motion() instanceof Motion.Loose);
        Assumptions.assumeTrue(!usesBullet || replay.origin().platform().equals(Fingerprints.platform()));
        assertThat(ReplayPlayer.check(replay).firstDifference()).isEmpty();
    }

    @Test
    void aSaveInARegionOpensWhereItWasLeftWithAllThatWasKept(@TempDir Path home) throws IOException {
        Path pack = FIXTURES.resolve("format-2/adventure");
        Files.copy(
                pack.resolveSibling("adventure.save"),
                Files.createDirectories(home.resolve("saves")).resolve("small.save"));
        List<Notice> notices = new ArrayList<>();
        try (DiskSaveStore store = new DiskSaveStore(new UserHome(home), SaveSlot.named("small"), "", notices::add)) {
            Session session = new Session(Campaign.of(Project.pack(pack), new Findings()), Optional.empty(), store);
            SimView region = session.underWay();

            assertThat(notices).isEmpty();
            assertThat(region.level().id() + " " + region.hero().tile()).isEqualTo("home 5,2");
            assertThat(region.things()).extracting(Thing::posture).contains(Posture.GREETING, Posture.SLEEPING);
            assertThat(region.level().visit().facts())
                    .contains("won.one", "has.flame", "kept.latch", "seen.opening", "open.isle");
            assertThat(region.things())
                    .anyMatch(thing -> thing.type().has(Behaviour.Kept.class)
                            && thing.stateOf(Behaviour.Kept.class).isTaken());
            assertThat(session.progress().has(Mark.kept("acorn"))).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1", "format-2"})
    void theyHoldEveryKindOfState(String format) throws IOException {
        List<Simulation> worlds = files().stream()
                .filter(file -> file.startsWith(FIXTURES.resolve(format)))
                .map(file -> atStart(read(file)))
                .toList();
        List<Thing> things =
                worlds.stream().flatMap(sim -> sim.things().stream()).toList();
        assertThat(things)
                .extracting(thing -> thing.motion().kind())
                .containsAll(EnumSet.complementOf(EnumSet.of(Motion.Kind.FALLING)));
        assertThat(things)
                .map(Thing::motion)
                .filteredOn(Motion.Sliding.class::isInstance)
                .extracting(slide -> ((Motion.Sliding) slide).cause().kind())
                .contains(SlideCause.Kind.values());
        // The two that only fenfolk have are in the save of a region, below.
        assertThat(things)
                .extracting(Thing::posture)
                .containsAll(EnumSet.complementOf(EnumSet.of(Posture.GREETING, Posture.SLEEPING)));
        assertThat(worlds).extracting(sim -> sim.heroState().activity()).contains(HeroActivity.values());
        assertThat(worlds).extracting(Simulation::outcome).contains(Outcome.values());
        assertThat(things.stream()
                        .filter(Thing::isOn)
                        .map(thing -> Features.ALL
                                .typeOf(thing.type().behaviours().get(0))
                                .name()))
                .contains("plate", "gauge", "gate", "lift", "spout", "launch", "grow");
    }
}
