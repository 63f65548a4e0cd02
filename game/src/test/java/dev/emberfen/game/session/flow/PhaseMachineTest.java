package dev.emberfen.game.session.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.save.Save;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PhaseMachineTest {
    private static Set<Phase> reachedFrom(Phase start) {
        Set<Phase> reached = EnumSet.of(start);
        for (int round = 0; round < Phase.values().length; round++) {
            List.copyOf(reached).forEach(phase -> reached.addAll(PhaseMachine.from(phase)));
        }
        return reached;
    }

    @Test
    void everyPhaseCanBeReached() {
        assertThat(reachedFrom(Phase.STARTING)).containsExactly(Phase.values());
    }

    @ParameterizedTest
    @EnumSource(Phase.class)
    void noPhaseIsADeadEnd(Phase phase) {
        assertThat(phase.isOverlay() || reachedFrom(phase).containsAll(List.of(Phase.TITLE, Phase.PLAYING)))
                .isTrue();
    }

    @Test
    void anOverlayGoesBackToWhereItCameFromAndNoFurther() {
        PhaseMachine phases = new PhaseMachine();
        assertThat(Stream.of(Phase.READY, Phase.PLAYING, Phase.PAUSED, Phase.OPTIONS)
                        .allMatch(phases::go))
                .isTrue();
        List<Phase> passed = new ArrayList<>();
        while (phases.back()) {
            passed.add(phases.phase());
        }
        assertThat(passed).containsExactly(Phase.PAUSED, Phase.PLAYING);
    }

    @Test
    void aMoveThatIsNotInTheTableChangesNothing() {
        PhaseMachine phases = new PhaseMachine();
        phases.go(Phase.TITLE);
        assertThat(Stream.of(Phase.PLAYING, Phase.PAUSED, Phase.WON, Phase.STARTING)
                        .anyMatch(phases::go))
                .isFalse();
        assertThat(phases.phase()).isEqualTo(Phase.TITLE);
    }

    @Test
    void winningTheLastUnwonLevelLeadsToTheEnding() {
        Campaign campaign = Campaign.of(TestLevels.RELEASED, new Findings());
        Level skipped = campaign.chapterLevels().get(2);
        Progress progress = new Progress(
                campaign,
                new Save(
                        campaign.chapterLevels().stream()
                                .map(Level::id)
                                .filter(id -> !id.equals(skipped.id()))
                                .toList(),
                        List.of(),
                        skipped,
                        List.of()));
        assertThat(progress.after(
                        campaign.chapterLevels().get(campaign.chapterLevels().size() - 1)))
                .contains(skipped);
        progress.win(skipped);
        assertThat(progress.after(skipped)).isEmpty();
        progress.win(skipped);
        assertThat(progress.after(skipped)).contains(campaign.chapterLevels().get(3));
    }

    @ParameterizedTest
    @CsvSource({"'', 0 1", "0, 0 1 2", "1, 0 1 2", "1 2 3, 0 1 2 3 4"})
    void theNextTwoLevelsAreOpenSoThatOneHardPuzzleBlocksNobody(String won, String open) {
        Campaign campaign = Campaign.of(TestLevels.RELEASED, new Findings());
        Function<String, List<Level>> levels = numbers -> Stream.of(numbers.split(" "))
                .filter(each -> !each.isEmpty())
                .map(each -> campaign.chapterLevels().get(Integer.parseInt(each)))
                .toList();
        Progress progress = new Progress(
                campaign,
                new Save(
                        levels.apply(won).stream().map(Level::id).toList(),
                        List.of(),
                        campaign.all().get(0),
                        List.of()));
        assertThat(campaign.chapterLevels()).filteredOn(progress::isOpen).isEqualTo(levels.apply(open));
    }
}
