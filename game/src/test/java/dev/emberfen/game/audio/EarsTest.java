package dev.emberfen.game.audio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.Scenes;
import dev.emberfen.game.content.Arcade;
import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Moment;
import dev.emberfen.game.content.Show;
import dev.emberfen.game.content.ThingType;
import dev.emberfen.game.proof.Bot;
import dev.emberfen.game.sim.Act;
import dev.emberfen.game.sim.Command;
import dev.emberfen.game.sim.Outcome;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Thing;
import dev.emberfen.game.sim.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** That all which should sound does, and with which sound. */
class EarsTest {
    private static final Simulation SIM = Scenes.run(Scenes.play("@.cpko\n._|vLm\nsw.R.l"), 0.2);

    private static List<Play> plays(SimEvent event) {
        return new Happenings(new Stage(Shipped.SOUNDS, SIM)).of(event).toList();
    }

    private static String name(SimEvent event) {
        assertThat(plays(event)).as("%s", event).hasSize(1);
        return plays(event).get(0).patch().name();
    }

    private static Thing the(String name) {
        return Scenes.one(SIM, name);
    }

    private static SimEvent caught(Arcade.Group group) {
        return new SimEvent.Caught(the("pot"), new Arcade.Prop("pot", group, List.of(), 1, 1, 1), 1, 1);
    }

    private static Ears ears(Simulation sim) {
        return new Ears(Shipped.SOUNDS, sim, new SplittableRandom(1));
    }

    @Test
    void everyKindOfEventButASpawningSounds() {
        Thing hero = SIM.hero();
        List<SimEvent> events = List.of(
                new SimEvent.Reacted(hero, new Event.BuffEnded(hero.handle(), "frozen", new Cause.Host())),
                new SimEvent.Removed(the("pot"), SimEvent.Fate.BROKEN),
                new SimEvent.Removed(the("crate"), SimEvent.Fate.SPENT),
                new SimEvent.Removed(the("crate"), SimEvent.Fate.FALLEN),
                new SimEvent.Bumped(the("block"), 4),
                new SimEvent.Splashed(hero),
                new SimEvent.Acted(hero, Act.LIFT, Vec3.ZERO),
                new SimEvent.Cast(hero, Scenes.RULES.skills().get("gust"), Vec3.ZERO),
                new SimEvent.Delivered(hero, ((Behaviour.Hero) hero.type().behaviour()).strike()),
                new SimEvent.Switched(the("plate"), true),
                new SimEvent.Switched(the("gate"), false),
                new SimEvent.Switched(the("vane"), true),
                new SimEvent.Made(the("launcher")),
                new SimEvent.Made(the("spore-cap")),
                new SimEvent.Noticed(the("watcher")),
                new SimEvent.Noticed(the("bloater")),
                new SimEvent.Charged(the("ram")),
                caught(Arcade.Group.SCORE),
                caught(Arcade.Group.HEALTH),
                caught(Arcade.Group.POWER),
                new SimEvent.Rose(hero),
                new SimEvent.Warned(hero),
                new SimEvent.Hurt(hero),
                new SimEvent.Ended(hero, Outcome.WON),
                new SimEvent.Ended(hero, Outcome.DEFEATED),
                new SimEvent.Ended(hero, Outcome.LOST));
        assertThat(String.join(" ", events.stream().map(EarsTest::name).toList()))
                .isEqualTo("thaw clay/break wood/spend fall stone/bump splash lift cast-wind knock plate/on gate/off"
                        + " vane/on launcher/make grower/make sentry/notice bloater/notice ram/charge catch heal"
                        + " power tier gust hero/hurt win defeat lost");
        assertThat(SimEvent.class.getPermittedSubclasses())
                .filteredOn(kind -> events.stream().noneMatch(kind::isInstance))
                .containsExactly(SimEvent.Spawned.class);
    }

    @Test
    void eachShowActAndSkillHasItsOwnSound() {
        Thing hero = SIM.hero();
        assertThat(Scenes.RULES.shows().values()).containsExactlyInAnyOrder(Show.values());
        Stream<SimEvent> shows = Scenes.RULES.shows().keySet().stream()
                .map(buff -> new SimEvent.Reacted(hero, new Event.BuffAdded(hero.handle(), buff, new Cause.Host())));
        Stream<SimEvent> acts = Stream.of(Act.values())
                .filter(act -> act != Act.NONE)
                .map(act -> new SimEvent.Acted(hero, act, Vec3.ZERO));
        Stream<SimEvent> casts =
                Scenes.RULES.skills().values().stream().map(skill -> new SimEvent.Cast(hero, skill, Vec3.ZERO));
        assertThat(Stream.of(shows, acts, casts).flatMap(each -> each).map(EarsTest::name))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyMomentHasASound() {
        assertThat(Moment.values())
                .allMatch(moment -> Shipped.SOUNDS.of(moment).isPresent()
                        || Shipped.SOUNDS.families().stream()
                                .anyMatch(family -> family.sounds().containsKey(moment)));
    }

    @Test
    void familiesListOnlyModelsThatExist() {
        assertThat(Scenes.RULES.models().names())
                .containsAll(Shipped.SOUNDS.families().stream()
                        .flatMap(family -> family.models().stream())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "crate, BUMP, wood/bump", "bridge, TREAD, wood/tread", "pot, BREAK, clay/break", "boulder, BUMP, stone/bump",
        "dry-grass, BREAK, leaf/break", "gas, BREAK, air/break", "sheep, CALL, sheep/call", "sheep, STEP, flesh/step",
        "bloater, NOTICE, sentry/notice", "ram, NOTICE, ram/notice", "lift, ON, lift/on", "fan, OFF, spout/off"
    })
    void aThingWithANewModelSoundsAsItsBehaviourAndBodySuggest(String thing, Moment moment, String sound) {
        assertThat(Shipped.SOUNDS
                        .of(moment, "new", Scenes.RULES.thing(thing))
                        .orElseThrow()
                        .name())
                .isEqualTo(sound);
    }

    @Test
    void anyThingCanBreakAndAnyBodyBump() {
        for (ThingType type : Scenes.RULES.things().values()) {
            assertThat(Shipped.SOUNDS.of(Moment.BREAK, "new", type))
                    .as(type.name())
                    .isPresent();
            assertThat(type.body() == null
                            || Shipped.SOUNDS.of(Moment.BUMP, "new", type).isPresent())
                    .as(type.name())
                    .isTrue();
        }
    }

    @Test
    void whatIsHeavierIsLowerAndWhatIsFasterLouder() {
        Play slow = plays(new SimEvent.Bumped(the("block"), 2)).get(0);
        assertThat(plays(new SimEvent.Bumped(the("block"), 6)).get(0).gain()).isGreaterThan(slow.gain());
        assertThat(plays(new SimEvent.Bumped(the("boulder"), 2)).get(0).pitch()).isLessThan(slow.pitch());
    }

    @Test
    void eastIsToTheRightAndSouthToTheLeft() {
        Stage stage = new Stage(Shipped.SOUNDS, SIM);
        assertThat(stage.pan(new Vec3(5, 0, 0))).isPositive();
        assertThat(stage.pan(new Vec3(0, 0, 2))).isNegative();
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
        Simulation sim = Scenes.play(map);
        Ears ears = ears(sim);
        List<Play> heard = new ArrayList<>();
        for (int tick = 0; tick < Ticks.PER_SECOND; tick++) {
            heard.addAll(ears.hear(sim.step(Command.walk(new Vec3(1, 0, 0)))));
            heard.addAll(ears.loops());
        }
        assertThat(heard).extracting(play -> play.patch().name()).contains(sound);
    }

    @Test
    void whatFliesOrRollsIsHeardAsItGoes() {
        Simulation sim = new Simulation(Scenes.level(
                "@.........\n..........\n...Go.....", "cast whirlwind 8,0", "cast firebolt 3,2", "wait 1"));
        Bot bot = new Bot(sim, sim.level().solution().orElseThrow());
        Ears ears = ears(sim);
        List<Play> heard = new ArrayList<>();
        for (Optional<Command> next = bot.next(); next.isPresent(); next = bot.next()) {
            heard.addAll(ears.hear(sim.step(next.get())));
            heard.addAll(ears.loops());
        }
        assertThat(heard).extracting(play -> play.patch().name()).contains("whirling", "flare", "blast", "rolling");
    }

    @Test
    void aLevelOpensWithNoSoundOfItsOwnSettingUp() {
        Simulation sim = Scenes.play("@..f..G..i..> ggggggggggggg\n............. wwwgggggggggg");
        Ears ears = ears(sim);
        for (int tick = 0; tick < Ticks.PER_SECOND; tick++) {
            assertThat(ears.hear(sim.step(Command.STAND)))
                    .extracting(play -> play.patch().name())
                    .isEmpty();
        }
    }

    @Test
    void aLargerFireIsLouder() {
        Play small = ears(Scenes.run(Scenes.play("@..f"), 0.2)).loops().get(0);
        Play large =
                ears(Scenes.run(Scenes.play("@..ffff\n...ffff"), 0.2)).loops().get(0);
        assertThat(large.patch()).isEqualTo(small.patch());
        assertThat(large.gain()).isBetween(1.5f * small.gain(), 1f);
    }
}
