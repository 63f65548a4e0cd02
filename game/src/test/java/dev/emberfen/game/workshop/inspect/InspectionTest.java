package dev.emberfen.game.workshop.inspect;

import static dev.emberfen.game.TestLevels.buffs;
import static dev.emberfen.game.TestLevels.one;
import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.io.TrialActions;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelAblation;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.flow.Autopilot;
import dev.emberfen.game.session.timeline.CauseTracer;
import dev.emberfen.game.session.timeline.Playtest;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InspectionTest {
    private static Playtest played(Level level, double seconds) {
        Playtest play = new Playtest(level);
        Autopilot pilot = new Autopilot();
        IntStream.range(0, Ticks.of(seconds)).forEach(tick -> pilot.onEvents(play.play(pilot.command(play.sim()))));
        return play;
    }

    private static List<String> why(Playtest play, Thing thing) {
        CauseTracer why = new CauseTracer(play);
        return why.answer(why.questions(thing).get(0)).stream()
                .map(link -> link.thing().type() + " " + link.text())
                .toList();
    }

    private static String whyNot(String map, String thing, String question, String... steps) {
        Playtest play = played(TestLevels.level(map, steps), 2);
        return new BlockerFinder(play, one(play.sim(), thing))
                .answer(question).stream().map(BlockerFinder.Reason::text).collect(Collectors.joining("; "));
    }

    @Test
    void aFallenWallIsFollowedBackToTheCampfire() {
        Playtest play = played(TestLevels.level("fs..G..@ gggggfgg\n....W... ####g###"), 6);
        assertThat(why(play, play.goneFrom(new Tile(4, 1)).get(0)))
                .containsExactly(
                        "cracked-wall is gone",
                        "cracked-wall felt impact: blast",
                        "gas got explosion, by \"detonate\"",
                        "sheep became burning",
                        "campfire was burning from the start");
    }

    @Test
    void aGateIsFollowedThroughItsSignalToTheHerosCast() {
        Playtest play = played(TestLevels.level("@...,z.|", "cast firebolt 4,0"), 3);
        assertThat(why(play, one(play.sim(), "gate")))
                .containsExactly(
                        "gate came on", "brazier became burning", "dry-grass became burning", "hero cast firebolt");
    }

    @Test
    void whyNotNamesTheRecipeTheWallOrTheDistance() {
        assertThat(whyNot("fk..@", "block", "burning"))
                .contains("the recipe \"no-fuel\" (line 5) took the offer at", "as it lacked flammable");
        assertThat(whyNot("f.c.@", "crate", "burning"))
                .isEqualTo("the campfire at 0,0 is 2.0 tiles away, and reaches 1.2");
        assertThat(whyNot(">.v.@ g#ggg", "vane", "windy"))
                .isEqualTo("the fan at 0,0 is near enough, but the wall at 1,0 is in the way");
        assertThat(whyNot(">|c.@", "crate", "gusted")).contains("the gate at 1,0 is in the way");
        assertThat(whyNot("fG.W..@", "cracked-wall", "blast"))
                .contains("the gas at 1,0 is 2.0 tiles away, and reaches 1.5");
        assertThat(whyNot("fW..@", "cracked-wall", "burning")).contains("it has no sensor for temperature");
        assertThat(whyNot("f.G..@", "gas", "explosion"))
                .contains(
                        "\"detonate\" (line 4) would make it, if burning came; the campfire at 0,0 is 2.0 tiles away",
                        "\"flash\" (line 11) does not fire: it needs burning");
    }

    @Test
    void scrubbingGivesTheSameWorldsAndOnlyTheCausesUpToThen() {
        Level level = TestLevels.RELEASED.level("marsh-breath");
        Playtest play = played(level, 10);
        long end = play.sim().hash();
        play.seek(Ticks.of(3.3));
        assertThat(play.sim().hash()).isEqualTo(played(level, 3.3).sim().hash());
        assertThat(play.goneFrom(new Tile(7, 2))).isEmpty();
        play.seek(play.length());
        assertThat(play.sim().hash()).isEqualTo(end);
        assertThat(play.goneFrom(new Tile(7, 2))).hasSize(1);
        play.seek(100);
        IntStream.range(0, 600).forEach(tick -> play.play(Command.STAND));
        assertThat(List.of(play.length(), play.goneFrom(new Tile(7, 2)).size())).containsExactly(700, 0);
    }

    @Test
    void aPlayIsPlayedAgainUnderNewRules() {
        Level level = TestLevels.level("fk..@");
        Playtest again = played(level, 2).withRulesOf(new LevelAblation(level, "no-fuel").apply());
        assertThat(again.sim().tick()).isEqualTo(Ticks.of(2));
        assertThat(buffs(again.sim(), "block")).containsExactly("burning");
    }

    @Test
    void theThingsThatAreAwakeAreThoseThatAreCounted() {
        Simulation sim = played(TestLevels.level("f,,,..c..@"), 1).sim();
        assertThat(sim.things())
                .filteredOn(sim::isAwake)
                .hasSize(sim.awakeCount())
                .extracting(thing -> thing.type().name())
                .contains("dry-grass")
                .doesNotContain("crate");
    }

    @Test
    void theBenchTriesRecipesInOrderAndThenOffersForReal() {
        RecipeBench bench = new RecipeBench(TestLevels.RULES, "pot", List.of("poisoned"));
        bench.offer(TestLevels.RULES.table().buff("burning"));
        assertThat(bench.shownTries()).extracting(each -> each.recipe().name()).containsExactly("boil");
        assertThat(bench.asTest()).isEmpty();
        IntStream.range(0, Ticks.of(2)).forEach(tick -> bench.tick());
        assertThat(bench.shownTries())
                .extracting(each -> each.recipe() + " " + each.fires())
                .containsExactly("boil false", "thaw false", "detonate true");
        assertThat(bench.asTest().orElseThrow().expect()).extracting(Buff::name).containsExactly("explosion");
        assertThat(bench.isSpent()).isTrue();
    }

    @Test
    void aWaitOnTheBenchHurriesItsWorldAndIsKeptInTheTest() {
        RuleTable table = TestLevels.RULES.table();
        RecipeBench bench = new RecipeBench(TestLevels.RULES, "crate", List.of());
        bench.offer(table.buff("frozen"));
        IntStream.range(0, Ticks.of(2)).forEach(tick -> bench.tick());
        IntStream.range(0, 4).forEach(press -> bench.letPass(5));
        IntStream.range(0, Ticks.of(2)).forEach(tick -> bench.tick());
        Reaction test = bench.asTest().orElseThrow();
        assertThat(TrialActions.joined(test.actions())).isEqualTo("frozen+wait 20");
        assertThat(test.expect()).containsExactly(table.buff("wet"));
        assertThat(bench.held()).contains(table.buff("wet")).doesNotContain(table.buff("frozen"));
    }

    @Test
    void anyBuffCanBeOfferedToAnyThing() {
        for (String thing : TestLevels.RULES.things().keySet()) {
            RecipeBench bench = new RecipeBench(TestLevels.RULES, thing, List.of("wet", "flammable"));
            bench.offer(TestLevels.RULES.table().buff("burning"));
            IntStream.range(0, Ticks.of(1)).forEach(tick -> bench.tick());
            assertThat(bench.outcome().orElseThrow().fired())
                    .as(thing)
                    .extracting(Recipe::name)
                    .startsWith("boil");
        }
    }

    @Test
    void anAreaOfferExplainsBothWhyAndWhyNot() {
        Rules oil = Pack.read(Assets.find().examples().resolve("oil"), Assets.find(), Features.ALL, new Findings())
                .rules();
        Playtest play = played(
                LevelReader.read(
                        Path.of("splash"),
                        "format: 1\nground: gggggg\nthings: '@ac..k'\nlegend: {a: amphora, c: crate, k: block}\nsolution: ['strike 1,0']",
                        oil),
                2);
        assertThat(why(play, one(play.sim(), "crate")))
                .containsExactly("crate became oily", "amphora got struck", "hero struck");
        assertThat(new BlockerFinder(play, one(play.sim(), "block")).answer("oily"))
                .singleElement()
                .extracting(BlockerFinder.Reason::text)
                .asString()
                .contains("the amphora at 1,0 is 4.0 tiles away, and reaches 2.0");
        assertThat(whyNot("Bu..@", "branch", "burning", "strike 1,0"))
                .contains("when the recipe \"douse\" used that up");
    }
}
