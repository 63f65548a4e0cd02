package dev.emberfen.game.client.audio.director;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.client.audio.playback.SoundRequest;
import dev.emberfen.game.client.audio.synth.ShippedSounds;
import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Look;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.feature.hunter.HunterEvent;
import dev.emberfen.game.feature.windfall.RoundEvent;
import dev.emberfen.game.feature.windfall.WindfallTables;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that everything which should make a sound does, and makes the right one. */
class SoundDirectorTest {
    private static final Simulation SIM = TestLevels.run(TestLevels.play("@.cpko\n._|vLm\nsw.R.l"), 0.2);

    private static List<SoundRequest> requests(SimEvent event) {
        return new EventSounds(new SoundScene(ShippedSounds.SOUNDS, SIM))
                .of(event)
                .toList();
    }

    private static String name(SimEvent event) {
        assertThat(requests(event)).as("%s", event).hasSize(1);
        return requests(event).get(0).patch().name();
    }

    private static Thing the(String name) {
        return TestLevels.one(SIM, name);
    }

    private static SimEvent caught(WindfallTables.Group group) {
        return new RoundEvent.Caught(the("pot"), new WindfallTables.PropRow("pot", group, List.of(), 1, 1, 1), 1, 1);
    }

    private static SoundDirector directorFor(Simulation sim) {
        return new SoundDirector(ShippedSounds.SOUNDS, sim, new SplittableRandom(1));
    }

    @Test
    void everyKindOfEventExceptASpawnHasASound() {
        Thing hero = SIM.hero();
        List<SimEvent> events = List.of(
                new SimEvent.Reacted(hero, new Event.BuffEnded(hero.handle(), "frozen", new Cause.Host())),
                new SimEvent.Removed(the("pot"), SimEvent.RemovalCause.BROKEN),
                new SimEvent.Removed(the("crate"), SimEvent.RemovalCause.SPENT),
                new SimEvent.Removed(the("crate"), SimEvent.RemovalCause.FALLEN),
                new SimEvent.Bumped(the("block"), 4),
                new SimEvent.Splashed(hero),
                new SimEvent.Acted(hero, HeroActivity.LIFT, Vec3.ZERO),
                new SimEvent.Cast(hero, TestLevels.RULES.skills().get("gust"), Vec3.ZERO),
                new SimEvent.Delivered(
                        hero,
                        hero.type().find(Behaviour.Hero.class).orElseThrow().strike()),
                new SimEvent.Switched(the("plate"), true),
                new SimEvent.Switched(the("gate"), false),
                new SimEvent.Switched(the("vane"), true),
                new SimEvent.Made(the("launcher")),
                new SimEvent.Made(the("spore-cap")),
                new HunterEvent.Noticed(the("watcher")),
                new HunterEvent.Noticed(the("bloater")),
                new HunterEvent.Charged(the("ram")),
                caught(WindfallTables.Group.SCORE),
                caught(WindfallTables.Group.HEALTH),
                caught(WindfallTables.Group.POWER),
                new RoundEvent.TierReached(hero),
                new RoundEvent.GustWarning(hero),
                new SimEvent.Sounded(the("pot"), new NameRef("Break", new Place("things.yaml", 1))),
                new SimEvent.Hurt(hero),
                new SimEvent.Ended(hero, Outcome.WON),
                new SimEvent.Ended(hero, Outcome.DEFEATED),
                new SimEvent.Ended(hero, Outcome.LOST));
        assertThat(String.join(" ", events.stream().map(SoundDirectorTest::name).toList()))
                .isEqualTo("thaw clay/break wood/spend fall stone/bump splash lift cast-wind knock plate/on gate/off"
                        + " vane/on launcher/make grower/make sentry/notice bloater/notice ram/charge catch heal"
                        + " power tier gust clay/break hero/hurt win defeat lost");
        assertThat(SimEvent.class.getPermittedSubclasses())
                .filteredOn(kind -> events.stream().noneMatch(kind::isInstance))
                .containsExactly(SimEvent.Spawned.class);
    }

    @Test
    void eachLookActivityAndSkillHasItsOwnSound() {
        Thing hero = SIM.hero();
        assertThat(TestLevels.RULES.shows().values().stream().map(Look::name))
                .containsExactlyInAnyOrderElementsOf(
                        ShippedSounds.SOUNDS.looks().keySet());
        Stream<SimEvent> shows = TestLevels.RULES.shows().keySet().stream()
                .map(buff -> new SimEvent.Reacted(hero, new Event.BuffAdded(hero.handle(), buff, new Cause.Host())));
        Stream<SimEvent> acts = Stream.of(HeroActivity.values())
                .filter(act -> act != HeroActivity.NONE)
                .map(act -> new SimEvent.Acted(hero, act, Vec3.ZERO));
        Stream<SimEvent> casts =
                TestLevels.RULES.skills().values().stream().map(skill -> new SimEvent.Cast(hero, skill, Vec3.ZERO));
        assertThat(Stream.of(shows, acts, casts).flatMap(each -> each).map(SoundDirectorTest::name))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyTriggerHasASound() {
        assertThat(SoundTrigger.values())
                .allMatch(trigger -> ShippedSounds.SOUNDS.of(trigger).isPresent()
                        || ShippedSounds.SOUNDS.families().stream()
                                .anyMatch(family -> family.sounds()
                                        .containsKey(trigger.sound().name())));
    }

    @Test
    void familiesListOnlyModelsThatExist() {
        assertThat(TestLevels.RULES.models().names())
                .containsAll(ShippedSounds.SOUNDS.families().stream()
                        .flatMap(family -> family.models().stream())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "crate, BUMP, wood/bump", "bridge, TREAD, wood/tread", "pot, BREAK, clay/break", "boulder, BUMP, stone/bump",
        "dry-grass, BREAK, leaf/break", "gas, BREAK, air/break", "sheep, CALL, sheep/call", "sheep, STEP, flesh/step",
        "bloater, NOTICE, sentry/notice", "ram, NOTICE, ram/notice", "lift, ON, lift/on", "fan, OFF, spout/off"
    })
    void aThingWithANewModelSoundsAsItsBehaviourAndBodySuggest(String thing, SoundTrigger trigger, String sound) {
        assertThat(ShippedSounds.SOUNDS
                        .of(trigger.sound(), "new", TestLevels.RULES.thing(thing))
                        .orElseThrow()
                        .name())
                .isEqualTo(sound);
    }

    @Test
    void anyThingCanBreakAndAnyBodyBump() {
        for (ThingType type : TestLevels.RULES.things().values()) {
            assertThat(ShippedSounds.SOUNDS.of(SoundTrigger.BREAK.sound(), "new", type))
                    .as(type.name())
                    .isPresent();
            assertThat(type.body() == null
                            || ShippedSounds.SOUNDS
                                    .of(SoundTrigger.BUMP.sound(), "new", type)
                                    .isPresent())
                    .as(type.name())
                    .isTrue();
        }
    }

    @Test
    void whatIsHeavierIsLowerAndWhatIsFasterLouder() {
        SoundRequest slow = requests(new SimEvent.Bumped(the("block"), 2)).get(0);
        assertThat(requests(new SimEvent.Bumped(the("block"), 6)).get(0).gain()).isGreaterThan(slow.gain());
        assertThat(requests(new SimEvent.Bumped(the("boulder"), 2)).get(0).pitch())
                .isLessThan(slow.pitch());
    }

    @Test
    void eastIsToTheRightAndSouthToTheLeft() {
        SoundScene scene = new SoundScene(ShippedSounds.SOUNDS, SIM);
        assertThat(scene.pan(new Vec3(5, 0, 0))).isPositive();
        assertThat(scene.pan(new Vec3(0, 0, 2))).isNegative();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "@.... ggggg; step-grass",
                "@.... ddddd; step-dirt",
                "@.... sssss; step-stone",
                "@.... iiiii; step-ice",
                "@.... gffff; wade",
                "@---- gwwww; wood/tread",
                "@c...; wood/sliding",
                "@k...; sliding",
                "@...f; burning",
                "@...G; bubbling",
                "@.... ggggw; lapping",
                "@...>; blowing",
                "@...*; pouring",
                "@.ffffff; roaring"
            })
    void walkingEastThroughAScene(String map, String sound) {
        Simulation sim = TestLevels.play(map);
        SoundDirector director = directorFor(sim);
        List<SoundRequest> heard = new ArrayList<>();
        for (int tick = 0; tick < Ticks.PER_SECOND; tick++) {
            heard.addAll(director.soundsFor(sim.step(Command.walk(new Vec3(1, 0, 0)))));
            heard.addAll(director.loops());
        }
        assertThat(heard).extracting(play -> play.patch().name()).contains(sound);
    }

    @Test
    void whatFliesOrRollsIsHeardAsItGoes() {
        Simulation sim = new Simulation(TestLevels.level(
                "@.........\n..........\n...Go.....", "cast whirlwind 8,0", "cast firebolt 3,2", "wait 1"));
        Bot bot = new Bot(sim, sim.level().solution().orElseThrow());
        SoundDirector director = directorFor(sim);
        List<SoundRequest> heard = new ArrayList<>();
        for (Optional<Command> next = bot.next(); next.isPresent(); next = bot.next()) {
            heard.addAll(director.soundsFor(sim.step(next.get())));
            heard.addAll(director.loops());
        }
        assertThat(heard).extracting(play -> play.patch().name()).contains("whirling", "flare", "blast", "rolling");
    }

    @Test
    void aLevelIsSilentWhileItSettles() {
        Simulation sim = TestLevels.play("@..f..G..i..> ggggggggggggg\n............. wwwgggggggggg");
        SoundDirector director = directorFor(sim);
        for (int tick = 0; tick < Ticks.PER_SECOND; tick++) {
            assertThat(director.soundsFor(sim.step(Command.STAND)))
                    .extracting(play -> play.patch().name())
                    .isEmpty();
        }
    }

    @Test
    void aLargerFireIsLouder() {
        SoundRequest small = directorFor(TestLevels.run(TestLevels.play("@..f"), 0.2))
                .loops()
                .get(0);
        SoundRequest large = directorFor(TestLevels.run(TestLevels.play("@..ffff\n...ffff"), 0.2))
                .loops()
                .get(0);
        assertThat(large.patch()).isEqualTo(small.patch());
        assertThat(large.gain()).isBetween(1.5f * small.gain(), 1f);
    }
}
