package dev.emberfen.game.feature.windfall.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.TestPacks;
import dev.emberfen.game.client.ui.vignette.Frames;
import dev.emberfen.game.client.ui.vignette.SpriteCache;
import dev.emberfen.game.client.ui.vignette.Vignettes;
import dev.emberfen.game.client.ui.widget.HeadlessUi;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.feature.windfall.WindfallTables;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.flow.Campaign;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PropSceneTest {
    @Test
    void propsThatDoDifferentThingsEndInDifferentPictures() {
        Pack pack = TestPacks.read(Assets.find().folder().resolve("windfall"));
        Campaign campaign = Campaign.of(pack, new Findings());
        WindfallTables tables = pack.rules().data(WindfallTables.class).orElseThrow();
        Vignettes vignettes = new Vignettes(new SpriteCache(
                HeadlessUi.start(), pack.rules(), campaign.chapters().get(0).theme(), 60));
        Set<String> befores = new HashSet<>();
        Map<String, List<String>> meanings = new HashMap<>();

        for (WindfallTables.PropRow prop : tables.props()) {
            List<String> acts = Frames.beforeAndAfter(
                    vignettes, new PropScene(tables, prop, pack.rules().thing("hero")), prop.thing());
            List<String> meaning = prop.outcomes().stream()
                    .flatMap(List::stream)
                    .map(term -> term.verb() + term.name() + Math.signum(term.amount()))
                    .toList();

            assertThat(befores.add(acts.get(0))).as(prop.thing()).isTrue();
            assertThat(meanings.computeIfAbsent(acts.get(1), after -> meaning))
                    .as(prop.thing())
                    .isEqualTo(meaning);
        }
        assertThat(befores).hasSameSizeAs(tables.props()).isNotEmpty();
    }
}
