package dev.emberfen.game.client.ui.vignette;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.TestPacks;
import dev.emberfen.game.client.ui.widget.HeadlessUi;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.journal.Discovery;
import dev.emberfen.game.session.journal.Example;
import dev.emberfen.game.session.journal.Journal;
import dev.emberfen.game.session.journal.Lesson;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LessonSceneTest {
    /** Every type that has a lesson is tried with it, by itself and with each kind of agent. */
    @ParameterizedTest
    @ValueSource(strings = {"campaign", "examples/oil", "starter"})
    void eachEntryIsAPictureOfItsOwnThatChangesAndStaysInItsFrame(String folder) {
        Pack pack = TestPacks.read(Assets.find().folder().resolve(folder));
        Campaign campaign = Campaign.of(pack, new Findings());
        Rules rules = pack.rules();
        Journal journal = new Journal(campaign.all(), List.of());
        Vignettes vignettes = new Vignettes(new SpriteCache(
                HeadlessUi.start(), rules, campaign.chapters().get(0).theme(), 60));
        Map<List<String>, String> pictures = new HashMap<>();

        for (Discovery entry : journal.missing()) {
            Example plain = journal.examples(entry, Set.of()).get(0);
            String state =
                    plain.lesson().kind() == Lesson.Kind.GAUGES ? plain.lesson().detail() : "";
            for (String agent : List.of("", "hero", "crate", "water", "campfire")) {
                Example example = new Example(
                        plain.lesson(),
                        plain.thing(),
                        Optional.ofNullable(rules.things().get(agent)),
                        state);
                List<String> acts = Frames.beforeAndAfter(
                        vignettes, new LessonScene(rules, example, journal.things()), entry.topic() + " by " + agent);

                assertThat(acts).as(entry.topic()).hasSize(2).doesNotHaveDuplicates();
                if (agent.equals("water")) {
                    assertThat(pictures.put(acts, entry.topic()))
                            .as(entry.topic())
                            .isNull();
                }
            }
        }
        assertThat(pictures).hasSizeGreaterThan(3);
    }
}
