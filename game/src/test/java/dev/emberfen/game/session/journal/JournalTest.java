package dev.emberfen.game.session.journal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.TestPacks;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.session.flow.Autopilot;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class JournalTest {
    @TempDir
    Path folder;

    /** Plays a level's solution, if it has one, and then stands for some seconds. */
    public static Journal play(Journal journal, Level level, int seconds) {
        Simulation sim = new Simulation(level);
        Autopilot bot = new Autopilot();
        for (int tick = 0; tick < Ticks.of(seconds) && sim.outcome() == Outcome.PLAYING; tick++) {
            List<SimEvent> events = sim.step(bot.command(sim));
            bot.onEvents(events);
            journal.watch(sim, events);
        }
        return journal;
    }

    private static Journal play(Level level) {
        return play(new Journal(List.of(level), List.of()), level, 10);
    }

    private static List<Level> released() {
        return Campaign.of(TestLevels.RELEASED, new Findings()).all();
    }

    private static List<String> topics(List<Discovery> entries) {
        return entries.stream().map(Discovery::topic).toList();
    }

    /** Each example of each entry that has been found, as "topic: thing<agent". */
    private static List<String> examples(Journal journal) {
        return journal.found().stream()
                .flatMap(entry -> journal.examples(entry, Set.of()).stream()
                        .map(example -> entry.topic() + ": " + example.thing()
                                + example.agent().map(agent -> "<" + agent).orElse("")))
                .toList();
    }

    private static Level level(Rules rules, String row, String legend) {
        return TestLevels.read(
                "format: 1\nname: Test\nground: |\n  " + "g".repeat(row.length()) + "\nthings: |\n  " + row
                        + "\nlegend: {" + legend + "}",
                rules);
    }

    @Test
    void rowsThatSayTheSameAreOneEntry() {
        Journal journal = new Journal(released(), List.of("boil", "douse", "freeze", "glaze", "flash"));

        assertThat(topics(journal.found()))
                .containsExactly("burning+wet > steam", "frozen+wet > frozen", "burning+poisoned > explosion");
        assertThat(journal.missing())
                .filteredOn(entry -> entry.things().isEmpty())
                .hasSize(5);
    }

    @Test
    void aReleasedSaveOpensItsEntriesAndKeepsEveryLine() {
        List<String> lines = List.of("boil", "douse", "no-fuel", "a recipe that has gone", "detonate", "strip");
        Journal journal = new Journal(released(), lines);

        assertThat(journal.lines()).isEqualTo(lines).allMatch(Journal::isRecipe);
        assertThat(examples(journal))
                .containsExactly(
                        "burning+wet > steam: water",
                        "burning - flammable > : block",
                        "burning+poisoned > explosion: gas",
                        "cloaked+gusted+poisoned > bare: bloater");
        assertThat(journal.examples(journal.found().get(1), Set.of("boulder"))
                        .get(0)
                        .thing()
                        .name())
                .as("a thing that was met")
                .isEqualTo("boulder");
    }

    @ParameterizedTest
    @CsvSource({
        "hot-wool, PANICS burning water: sheep<branch",
        "long-fuse, CATCHES burning burning: branch<campfire",
        "long-fuse, WASTES burning: dry-grass",
        "rolling-stones, BREAKS blast: cracked-wall<boulder",
        "marsh-breath, BREAKS blast: cracked-wall",
        "marsh-breath, DRIFTS windy: gas",
        "first-steam, GAUGES windy steam: vane<water",
        "first-frost, FLOOR frozen: water",
        "three-hearts, HUNTS  charger: ram",
        "dust-devil, PICKS_UP : whirlwind<campfire"
    })
    void aSolutionEarnsWhatItShowsWithTheThingsThatShowedIt(String id, String example) {
        List<Level> levels = released();

        Journal journal =
                play(new Journal(levels, List.of()), Level.find(id, levels).orElseThrow(), 90);

        assertThat(examples(journal)).contains(example);
    }

    @ParameterizedTest
    @CsvSource({
        "@.>p....., SPOUTS  windy",
        "@.>p....., BLOWN gusted",
        "@.....fGo...., ROLLS blast",
        "@.........fGV, BREAKS blast creature",
        "Q, HURTS poisoned"
    })
    void whatNoSolutionShowsCanBeFoundToo(String map, String topic) {
        Level level = TestLevels.level(map + "\nV: watcher\nQ: [hero, gas]");

        assertThat(topics(play(level).found())).contains(topic);
    }

    @Test
    void whatHasNotHappenedIsNotFoundAndWhatCannotHasNoEntry() {
        Journal journal = play(TestLevels.level("@..k.._.W"));

        assertThat(journal.found()).isEmpty();
        assertThat(topics(journal.missing()))
                .contains("PRESSED", "BREAKS blast")
                .doesNotContain("WASTES burning", "PANICS burning water", "BLOWN gusted");
    }

    @Test
    void aPlateIsShownWithWhatPressedIt() {
        Simulation sim = new Simulation(TestLevels.level("@c_..."));
        Journal journal = new Journal(List.of(sim.level()), List.of());

        for (int tick = 0; tick < Ticks.of(4); tick++) {
            journal.watch(sim, sim.step(Command.walk(Direction.EAST.vector())));
        }

        assertThat(examples(journal)).startsWith("PRESSED: plate<crate");
    }

    @Test
    void aPacksOwnThingsAndRecipesGetEntries() {
        Rules rules = TestPacks.rules(
                folder,
                "buffs.csv",
                "buff,kind,seconds\nwaxy,trait,\nsoft,state,1\n",
                "recipes.csv",
                "name,incoming,priority,requires,produces\nsoften,burning,0,waxy,soft\n",
                "things.yaml",
                "things:\n  candle: {like: block, traits: [waxy], while: {soft: [signal]}}\n"
                        + "  wisp: {model: gas, senses: [temperature], feels: {hot: [remove]}}");

        Journal journal = play(level(rules, "@...cfw", "c: {thing: candle, sends: a}, f: campfire, w: wisp"));

        assertThat(examples(journal))
                .contains("burning+waxy > soft: candle<campfire", "SIGNALS soft: candle", "BREAKS hot: wisp<campfire");
    }

    @Test
    void twoCopiesMergeAndASaveGivesBackTheSameJournal() {
        List<Level> levels = released();
        Journal one = play(
                new Journal(levels, List.of()), Level.find("hot-wool", levels).orElseThrow(), 90);
        Journal other = play(
                new Journal(levels, List.of()),
                Level.find("marsh-breath", levels).orElseThrow(),
                90);
        List<String> both = Stream.concat(topics(one.found()).stream(), topics(other.found()).stream())
                .distinct()
                .toList();

        one.merge(other.lines());

        assertThat(topics(one.found())).isEqualTo(both);
        assertThat(examples(new Journal(levels, one.lines()))).isEqualTo(examples(one));
    }

    @Test
    void linesAboutWhatHasLeftThePackAreKeptAndDoNoHarm() {
        List<String> lines = List.of("PRESSED\tgone\tgone\t", "UNHEARD OF\tplate\t\t", "\t\t\t", "");
        Journal journal = new Journal(released(), lines);

        assertThat(examples(journal)).containsExactly("PRESSED: plate");
        assertThat(journal.lines()).isEqualTo(lines);
    }

    @Test
    @Timeout(30)
    void aFullTableIsGroupedInGoodTime() {
        StringBuilder buffs = new StringBuilder("buff,kind,seconds\n");
        StringBuilder recipes = new StringBuilder("name,incoming,priority,requires,produces\n");
        List<String> seen = new ArrayList<>();
        for (int a = 0; a < 64; a++) {
            buffs.append("b" + a + ",state,1\n");
            for (int b = 0; b < 64; b++) {
                if (a != b) {
                    seen.add("r" + a + "-" + b);
                    recipes.append("r" + a + "-" + b + ",b" + a + "," + (b + 1) + ",b" + b + ",wet\n");
                }
            }
        }
        Rules rules = TestPacks.rules(folder, "buffs.csv", buffs.toString(), "recipes.csv", recipes.toString());
        Level level = level(rules, "@c", "c: crate");

        long began = System.nanoTime();
        Journal journal = new Journal(List.of(level), seen);
        assertThat(examples(journal)).hasSize(64 * 63 / 2);
        assertThat(Duration.ofNanos(System.nanoTime() - began)).isLessThan(Duration.ofSeconds(3));
    }
}
