package dev.emberfen.game.client.audio.director;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.SoundPack;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.client.audio.playback.SoundRequest;
import dev.emberfen.game.client.audio.synth.ShippedSounds;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.sound.BandSounds;
import dev.emberfen.game.content.sound.PackSounds;
import dev.emberfen.game.content.sound.SoundRef;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks what the elements, looks and effects of a pack sound like. */
class PackDirectorTest {
    @TempDir
    Path folder;

    private SoundPack pack;

    @BeforeEach
    void makePack() throws IOException {
        pack = SoundPack.in(folder);
    }

    private List<SoundRequest> loops(Simulation sim) {
        return new SoundDirector(pack.sounds(), sim, new SplittableRandom(1)).loops();
    }

    private static List<String> names(List<SoundRequest> requests) {
        return requests.stream().map(request -> request.patch().name()).toList();
    }

    private List<String> casts(Simulation sim, String... skills) {
        EventSounds events = new EventSounds(new SoundScene(pack.sounds(), sim));
        return names(Stream.of(skills)
                .map(skill -> new SimEvent.Cast(
                        sim.hero(), sim.level().rules().skills().get(skill), Vec3.ZERO))
                .flatMap(events::of)
                .toList());
    }

    @Test
    void anElementWithNoSoundsAndASkillWithNoElementSoundPlain() {
        Simulation sim = TestLevels.run(pack.play("@..LM"), 1);
        assertThat(casts(sim, "flash", "drench")).containsExactly("cast-plain", "cast-plain");
        assertThat(names(loops(sim))).containsExactly("humming", "humming");
    }

    @Test
    void aHundredLiveThingsAreOneLoopWhichIsLouderThanOneAndNeedsASource() throws IOException {
        pack.withRecording("fizz.ogg").withSounds("elements: {lit: {cast: fizz, live: fizz, spout: pouring}}");
        String mirrors = ("..." + "M".repeat(10) + "\n").repeat(9);
        Simulation many = TestLevels.run(pack.play("@.L" + "M".repeat(10) + "\n" + mirrors), 2);
        assertThat(many.things())
                .filteredOn(thing -> !many.relaying(thing).isEmpty())
                .hasSize(100);
        assertThat(casts(many, "flash")).containsExactly("fizz");
        List<SoundRequest> loops = loops(many);
        assertThat(names(loops)).containsExactly("fizz/loop", "pouring");
        assertThat(loops.get(0).gain())
                .isBetween(
                        2 * loops(TestLevels.run(pack.play("@.LM"), 1)).get(0).gain(), 1f);
        assertThat(loops(TestLevels.run(pack.play("@.MM"), 1))).isEmpty();
    }

    @Test
    void effectsPlayAndLoopWhereTheThingIsForAsLongAsItsBuffLasts() throws IOException {
        pack.withRecording("ping.wav")
                .withSounds("looks: {flames: {starts: null, held: null, ends: thaw}}")
                .withThing("own: {like: crate, holds: [burning], seconds: {burning: 1},"
                        + " while: {burning: [{sound: ping}]}, expires: {burning: [{sound: ping}]}}");
        Simulation sim = TestLevels.run(pack.play("@" + ".".repeat(10) + "X"), 0.3);
        assertThat(loops(sim)).singleElement().satisfies(loop -> {
            assertThat(loop.patch().name()).isEqualTo("ping/loop");
            assertThat(loop.pan()).isGreaterThan(0.5f);
            assertThat(loop.gain()).isBetween(0.6f, 0.9f);
        });
        SoundDirector director = new SoundDirector(pack.sounds(), sim, new SplittableRandom(1));
        List<SoundRequest> shots = new ArrayList<>();
        for (int tick = 0; tick < Ticks.of(1.5); tick++) {
            shots.addAll(director.soundsFor(sim.step(Command.STAND)));
        }
        assertThat(names(shots)).containsOnlyOnce("ping", "thaw");
        assertThat(director.loops()).isEmpty();
    }

    @Test
    void theCampaignsSolutionsPlayTheSoundsOfItsOwnElement() {
        Sounds sounds = PackSounds.read(Assets.find(), TestLevels.RULES);
        BandSounds own = sounds.band("charged");
        assertThat(heardInSolutions(TestLevels.PACK, sounds))
                .contains(own.cast().name(), own.spout().name(), own.live().name())
                .doesNotContain("cast-plain", "shoot-plain", "hit-plain", "humming");
    }

    private static Set<String> heardInSolutions(Pack played, Sounds sounds) {
        Set<String> heard = new HashSet<>();
        for (String id : played.levelIds()) {
            Simulation sim = new Simulation(played.level(id));
            Bot bot = new Bot(sim, sim.level().solution().orElseThrow());
            SoundDirector director = new SoundDirector(sounds, sim, new SplittableRandom(1));
            for (Optional<Command> next = bot.next(); next.isPresent(); next = bot.next()) {
                heard.addAll(names(director.soundsFor(sim.step(next.get()))));
                heard.addAll(names(director.loops()));
            }
        }
        return heard;
    }

    @ParameterizedTest
    @CsvSource({
        "temperature, 50, cast-heat shoot-heat flare roaring roaring",
        "temperature, -50, cast-cold cast-cold freeze blowing blowing",
        "poison, 50, cast-poison cast-poison poison bubbling bubbling",
        "water, 50, cast-water cast-water splash pouring pouring",
        "wind, 50, cast-wind shoot-wind cast-wind blowing whirling",
        "impact, 1, knock throw knock running running",
        "impact, 2, knock throw knock running running",
        "impact, 3, blast shoot-heat blast rolling rolling"
    })
    void theGamesElementsKeepTheirSounds(String name, int amount, String expected) {
        Element element = Elements.ALL.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        BandSounds sounds =
                new SoundScene(ShippedSounds.SOUNDS, TestLevels.play("@")).soundsOf(List.of(new Dose(element, amount)));
        assertThat(Stream.of(sounds.cast(), sounds.shot(), sounds.hit(), sounds.spout(), sounds.trail())
                        .map(SoundRef::name)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(expected);
    }
}
