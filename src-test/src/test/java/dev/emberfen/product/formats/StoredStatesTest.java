package dev.emberfen.product.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.Fingerprints;
import dev.emberfen.game.session.flow.ReplayPlayer;
import dev.emberfen.game.session.replay.Replay;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Posture;
import dev.emberfen.game.sim.state.SlideCause;
import dev.emberfen.game.sim.state.Thing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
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
        assertThat(things).extracting(Thing::posture).contains(Posture.values());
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
