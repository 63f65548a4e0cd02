package dev.emberfen.game.solver.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.solver.bot.Bot;
import dev.emberfen.game.solver.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Plants shortcuts in campaign levels and checks that the bypass search finds them, so that finding none means
 * something.
 */
@Tag("slow")
class PlantedShortcutsTest {
    /** About what a minute of `verify --deep` gets through. */
    private static final int STATES = 20_000;

    /** Each change is "GRID X,Y CHARACTER" or "skill NAME", with the four characters that are added to the legend. */
    private static Level planted(Level level, String changes) {
        List<String> lines = new ArrayList<>(level.source().text().lines().toList());
        lines.addAll(lines.indexOf("legend:") + 1, List.of("  K: block", "  Q: gas", "  Y: campfire", "  U: stairs"));
        for (String change : changes.split("; ", -1)) {
            String[] words = change.split("[ ,]", -1);
            if (words[0].equals("skill")) {
                lines.replaceAll(line -> line.replace("skills: [", "skills: [" + words[1] + ", "));
            } else {
                int row = lines.indexOf(words[0] + ": |") + 1 + Integer.parseInt(words[2]);
                StringBuilder line = new StringBuilder(lines.get(row));
                line.setCharAt(2 + Integer.parseInt(words[1]), words[3].charAt(0));
                lines.set(row, line.toString());
            }
        }
        return TestLevels.read(String.join("\n", lines), level.rules());
    }

    private static boolean wins(Level level, Script script) {
        Simulation sim = new Simulation(level);
        return Bot.play(sim, script).isEmpty() && sim.outcome() == Outcome.WON;
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
                    a hole in a wall             | between-gates     | ground 2,5 s               | burning
                    a fire within a carry        | cut-corners       | things 10,8 Y; things 13,6 . | dry-grass
                    a spare weight               | trial-by-fire     | things 12,8 K              | douse
                    a gap in a fence             | mind-the-gap      | things 9,7 .               | gas
                    a flame for the wind to take | knock-three-times | things 4,9 Y               |
                    a cloud left by the wall     | last-breath       | things 6,3 Q               | pot
                    a skill that reaches too far | kettle            | skill whirlwind            | boil
                    a bath before the blast      | slow-thaw         | ground 4,6 f               | brazier
                    a way up                     | stone-soup        | heights 3,7 2; things 4,7 U; things 3,7 U | lift
                    water that can be frozen     | door-knocker      | ground 5,6 w               | thaw
                    """)
    void aPlantedShortcutIsFound(String kind, String id, String changes, String need) {
        Level real = TestLevels.RELEASED.level(id);
        Function<Level, Search.Problem> quest =
                level -> need == null ? BypassSearch.muchShorter(level) : BypassSearch.without(level, need);
        Search.Result result = Search.run(quest.apply(planted(real, changes)), states -> states < STATES);
        assertThat(result.script()).as(kind).isPresent();
        assertThat(wins(quest.apply(real).level(), result.script().orElseThrow()))
                .as("the same win in the real level")
                .isFalse();
    }
}
