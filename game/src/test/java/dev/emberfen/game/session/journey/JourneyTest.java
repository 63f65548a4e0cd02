package dev.emberfen.game.session.journey;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.session.flow.SmallAdventure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JourneyTest {
    @TempDir
    Path folder;

    @Test
    void theShortWalkLeavesOutWhatIsOptionalAndTheLongOneGoesBackForASecret() throws IOException {
        Journey journey = Journey.of(new SmallAdventure().read(folder));

        assertThat(journey.faults()).isEmpty();
        assertThat(journey.won()).isTrue();
        assertThat(List.of(journey.regions(), journey.levels(), journey.secrets()))
                .containsExactly(2, 2, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            levels/home.yaml ; "cast flame 8,2",  ;                          ; never gets to "acorn"
            levels/home.yaml ; opens: won.one     ; opens: won.two           ; nothing left to do
            levels/isle.yaml ; ...S..l            ; ......l                  ;
            levels/home.yaml ; - rush ram 6,1     ; - rush ram 8,4           ; ram gets no further
            levels/isle.yaml ; gives: flame}      ; gives: flame, when: won.two} ; nothing left to do
            levels/two.yaml  ; walk 2,0           ; walk 1,0                 ; gets no further than this
            """)
    void whatCannotBeDoneIsReported(String file, String old, String changed, String fault) throws IOException {
        Journey journey = Journey.of(new SmallAdventure()
                .with(file, old, changed == null ? "" : changed)
                .read(folder));

        if (fault == null) {
            // With no shrine the arch asks for no skill, but the secret still does.
            assertThat(journey.won()).isTrue();
            assertThat(journey.secrets()).isZero();
        } else {
            assertThat(journey.faults()).anyMatch(found -> found.message().contains(fault));
        }
    }

    @Test
    void aDropWithNoWayBackToTheDoorIsReported() throws IOException {
        Journey journey = Journey.of(new SmallAdventure()
                .with("levels/isle.yaml", "things: |", "heights: |\n  2211111\n  2211111\n  2211111\nthings: |")
                .read(folder));

        assertThat(journey.faults()).anyMatch(found -> found.message().contains("no way from 4,1 to \"home\""));
    }
}
