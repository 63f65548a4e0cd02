package dev.emberfen.product.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.elements.rules.io.TableReader;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.verify.Verdict;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests each level that the campaign's manifest lists, and each row of its reactions.csv. */
class CampaignTest {
    static Stream<Arguments> reactions() {
        return TableReader.readReactions(
                        Project.ASSETS.campaign(), Project.CAMPAIGN.rules().table(), new Findings())
                .stream()
                .map(reaction -> Arguments.argumentSet(reaction.name(), reaction));
    }

    static List<String> levels() {
        return Stream.concat(Project.CAMPAIGN.levelIds().stream(), Project.CAMPAIGN.extras().stream())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("reactions")
    void reaction(Reaction reaction) {
        assertThat(Trial.failureOf(Project.CAMPAIGN.rules().table(), reaction))
                .as("%s", reaction.place())
                .isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("levels")
    @Tag("slow")
    void level(String id) {
        Verdict verdict = Verdict.thorough(Project.CAMPAIGN.level(id));
        assertThat(verdict.faults()).isEmpty();
        assertThat(verdict.won()).isTrue();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("levels")
    void leftAloneNothingHappens(String id) {
        Simulation sim = new Simulation(Project.CAMPAIGN.level(id));
        int things = sim.things().size();
        IntStream.range(0, Ticks.of(60)).forEach(tick -> sim.step(Command.STAND));
        assertThat(IntStream.range(0, things)).allMatch(each -> sim.thing(each).isPresent());
        assertThat(sim.hero().health().hearts()).isEqualTo(3);
    }

    @Test
    void everyLevelFileIsInAChapterAndTheTablesHaveNoWarnings() throws IOException {
        try (Stream<Path> files = Files.list(Project.ASSETS.campaign().resolve("levels"))) {
            assertThat(files.map(DataFiles::idOf))
                    .containsExactlyInAnyOrderElementsOf(
                            Stream.concat(levels().stream(), Project.CAMPAIGN.regions().stream())
                                    .toList());
        }
        assertThat(CommandResult.of("test").err()).isEmpty();
    }

    @Test
    void theExtrasHaveEverySkillAndOneOfEverything() {
        List<Level> extras =
                Project.CAMPAIGN.extras().stream().map(Project.CAMPAIGN::level).toList();
        assertThat(extras)
                .anySatisfy(level -> assertThat(level.skills())
                        .hasSameSizeAs(level.rules().skills().values()));
        assertThat(Project.CAMPAIGN.rules().things().keySet())
                .filteredOn(name -> extras.stream()
                        .flatMap(level -> level.placements().stream())
                        .noneMatch(each -> each.type().name().equals(name)))
                .filteredOn(name -> !RegionsTest.THINGS.contains(name))
                .containsExactlyInAnyOrder("scorch", "rubble", "whirlwind", "firebolt");
    }
}
