package dev.emberfen.game.sim;

import static dev.emberfen.game.TestLevels.buffs;
import static dev.emberfen.game.TestLevels.hearts;
import static dev.emberfen.game.TestLevels.hold;
import static dev.emberfen.game.TestLevels.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.TestPacks;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import dev.emberfen.game.solver.search.Move;
import dev.emberfen.game.solver.search.MoveGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays a pack that adds elements, a ground and the effects that the campaign does not use. */
class PackEffectsTest {
    private static Rules rules;

    @BeforeAll
    static void readPack(@TempDir Path folder) {
        rules = TestPacks.rules(
                folder.resolve("light"),
                "buffs.csv",
                """
                buff,kind,seconds,stacking
                glare,instant,,
                dazzled,state,2,
                gloomy,state,2,
                stuck,state,1.5,
                hasty,state,60,
                mended,instant,,
                soaped,state,1,extend
                sighted,trait,,
                aura,trait,,
                """,
                "recipes.csv",
                "name,incoming,priority,requires,produces\ndazzle,glare,1,sighted,dazzled\n",
                "things.yaml",
                """
                elements:
                  light: {kind: signed, bands: [dark, dim, bright], colour: ["223355", ffffcc]}
                links: {bright: glare, dark: gloomy}
                ground:
                  tar: {letter: t, like: dirt, colour: 2b2333, holds: slick}
                defaults:
                  while: {stuck: [{speed: 0.5}], hasty: [{speed: 3}]}
                skills:
                  soap: {reach: 4, offer: soaped}
                  foam: {cone: {water: 1, reach: 3, spread: 30}, offer: soaped}
                  lob: {reach: 6, fires: bubble, offer: soaped}
                things:
                  hero:
                    like: hero
                    traits: [inherited, sighted]
                    senses: [inherited, light]
                    while: {dazzled: [{damage: 1}], gloomy: [still]}
                    gains: {mended: [{heal: 1}, {sound: splash}]}
                  sheep: {like: sheep, senses: [inherited, light]}
                  lamp: {traits: [aura], while: {aura: [{emit: {light: 50, reach: 1.1}}]}}
                  shade: {like: lamp, while: {aura: [{emit: {light: -50, reach: 1.1}}]}}
                  slick: {traits: [aura], while: {aura: [{offer: {buff: stuck, reach: 0.7}}]}}
                  spring: {like: slick, while: {aura: [{offer: {buff: mended, reach: 0.7}}]}}
                  wing: {like: slick, while: {aura: [{offer: {buff: hasty, reach: 1.2}}]}}
                  soap: {like: block, traits: [aura], while: {aura: [{offer: soaped}]}}
                  eye: {like: vane, behaviour: {gauge: {band: bright}}, senses: [{element: light, link: false}]}
                  bubble: {behaviour: {fly: {speed: 12, burst: {water: 1, reach: 0.1}}}}
                """);
    }

    /** Rows are parted by a slash. The ground is grass unless it is given. */
    private static Simulation level(String things, String ground, String... steps) {
        String rows = ground.isEmpty() ? things.replaceAll("[^/]", "g") : ground;
        return new Simulation(TestLevels.read(
                """
                format: 1
                ground: ["%s"]
                things: ["%s"]
                legend: {L: lamp, S: shade, H: spring, W: wing, o: soap, k: block, s: sheep, e: {thing: eye, sends: a}}
                skills: [soap, foam, lob]
                solution: ["%s"]
                """.formatted(
                                rows.replace("/", "\", \""),
                                things.replace("/", "\", \""),
                                steps.length == 0 ? "wait 1" : String.join("\", \"", steps)),
                rules));
    }

    private static Simulation play(String things, String ground, String... steps) {
        Simulation sim = level(things, ground, steps);
        assertThat(Bot.play(sim, sim.level().solution().orElseThrow())).isEmpty();
        return sim;
    }

    @Test
    void aSignedElementHasALinkOnEachSideAndCanBeGauged() {
        assertThat(buffs(run(level("@L", ""), 0.5), "hero")).containsExactly("dazzled");
        assertThat(buffs(run(level("@S", ""), 0.5), "hero")).containsExactly("gloomy");
        assertThat(buffs(run(level("L@S", ""), 0.5), "hero")).isEmpty();
        assertThat(TestLevels.one(run(level("@..Le", ""), 0.5), "eye").isOn()).isTrue();
    }

    @Test
    void anOfferUnderWhileIsMadeAtOnceAndThenEachSecond() {
        Simulation sim = level("@.o", "");
        List<Integer> ticks = new ArrayList<>();
        for (float left = 0; sim.tick() < 200; ) {
            sim.step(Command.STAND);
            float now =
                    sim.secondsLeft(TestLevels.one(sim, "soap"), rules.table().buff("soaped"));
            if (now > left) {
                ticks.add(sim.tick());
            }
            left = now;
        }
        assertThat(ticks).containsExactly(6, 66, 126, 186);
    }

    @Test
    void aNewGroundHoldsItsThingAndSpeedSlowsAWalker() {
        float onGrass =
                hold(level("@........", "ggggggggg"), 1, 0, 2).hero().position().x();
        float onTar =
                hold(level("@........", "tTttttttt"), 1, 0, 2).hero().position().x();

        assertThat(onTar / onGrass).isCloseTo(0.5f, within(0.04f));
    }

    @Test
    void healingStopsAtTheHeartsThatItStartedWith() {
        Simulation sim = run(level("L@....H", ""), 0.5);
        hold(sim, 1, 0, 1.7);
        assertThat(hearts(sim)).isLessThan(3);

        List<SimEvent> events = new ArrayList<>();
        IntStream.range(0, 300).forEach(tick -> events.addAll(sim.step(Command.STAND)));

        assertThat(hearts(sim)).isEqualTo(3);
        assertThat(events).filteredOn(SimEvent.Sounded.class::isInstance).hasSize(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"soap", "foam", "lob"})
    void aSkillOffersItsBuffWhereItLandsAndNowhereElse(String skill) {
        Simulation sim = play("@..k/..../...s", "", "cast " + skill + " 3,0", "wait 0.3");

        assertThat(buffs(sim, "block")).containsExactly("soaped");
        assertThat(buffs(sim, "sheep")).isEmpty();
        assertThat(buffs(sim, "hero")).isEmpty();
    }

    @Test
    void theBotKeepsOutOfWhatARecipeMakesHarmful() {
        assertThat(hearts(play("@..L..E/......./.......", "", "walk 6,0"))).isEqualTo(3);

        Simulation barred = level("@..L..E", "", "walk 6,0");
        assertThat(Bot.play(barred, barred.level().solution().orElseThrow())).isPresent();
        assertThat(hearts(barred)).isEqualTo(3);
    }

    @Test
    void theBotGoesRoundWhatOnlyHindersItButThroughIfItMust() {
        int round = play("@......./......../........", "ggttttgg/gggggggg/gggggggg", "walk 7,0")
                .tick();
        int through = play("@.......", "ggttttgg", "walk 7,0").tick();

        assertThat(round).isLessThan(through - 20);
        assertThat(play("@..S..E/......./.......", "", "walk 6,0").tick()).isLessThan(Ticks.of(4));
    }

    @Test
    void aHastenedBotIsFasterAndStillTurnsCornersOnALedge() {
        String ground = "gggggggggggg/...........g/gggggggggggg/g...........";
        String things = "@?........../............/............/............";
        Simulation hasty = play(things.replace('?', 'W'), ground, "walk 0,3");

        assertThat(hasty.hero().tile()).isEqualTo(new Tile(0, 3));
        assertThat(hasty.tick())
                .isLessThan(play(things.replace('?', '.'), ground, "walk 0,3").tick() * 3 / 4);
    }

    @Test
    void aGrazerStaysOffAGroundThatWouldSlowIt() {
        Simulation sim = level("@...../...s../......", "ggtttg/ggtggg/ggtttg");
        for (int second = 0; second < 60; second++) {
            assertThat(sim.level()
                            .terrain()
                            .type(TestLevels.one(run(sim, 1), "sheep").tile())
                            .name())
                    .isEqualTo("grass");
        }
    }

    @Test
    void theSearchTriesASkillThatOnlyOffers() {
        assertThat(MoveGenerator.now(level("@..k", "")))
                .flatExtracting(Move::lines)
                .extracting(Script.ScriptLine::text)
                .contains("cast soap 3,0");
    }

    @Test
    void timersAndNewElementsSurviveSavingRewindingAndSlicing() throws IOException {
        DeterminismChecks.check(level("L@.o/..eH", "gtgg/gggg").level(), 4);
    }
}
