package dev.emberfen.game.client.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.scene.Spatial;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.widget.HeadlessUi;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.SpritePanel;
import dev.emberfen.game.client.ui.widget.UiInput;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveStore;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class JournalPageTest {
    private final Page page = new Page();
    private final UiInput input = new UiInput(sound -> {});

    private void open(String... seen) {
        SaveStore store = new SaveStore() {
            @Override
            public Save load(List<Level> levels) {
                return new Save(List.of(), List.of(seen), levels.get(0), List.of());
            }
        };
        Session session = new Session(Campaign.of(TestLevels.RELEASED, new Findings()), Optional.empty(), store);
        Translations texts = new Translations(Assets.find(), Translations.ENGLISH);
        ScreenContext context = new ScreenContext(session, null, null, null, texts, null, null, new ScreenPositions());
        new JournalPage(HeadlessUi.start(), context, page).build();
        input.show(page, UiInput.Mode.MENU, "");
    }

    /** The sizes of the sprites in the large picture's second frame, which starts on the result. */
    private List<String> largeResult() {
        page.node().updateLogicalState(0);
        return page.node().descendantMatches(SpritePanel.class).stream()
                .filter(frame -> frame.getPreferredSize().x > 300 && frame.getCullHint() != Spatial.CullHint.Always)
                .max(Comparator.comparing(frame -> frame.getWorldTranslation().x))
                .stream()
                .flatMap(frame -> frame.sprites().stream())
                .map(sprite -> sprite.width() + " by " + sprite.height())
                .toList();
    }

    @Test
    void theLargePictureFollowsTheFocusAndShowsNothingOfWhatIsUnknown() {
        open("boil", "douse", "detonate");
        assertThat(input.highlightedId()).as("the newest").isEqualTo("entry.1");
        List<String> explosion = largeResult();
        assertThat(explosion).isNotEmpty();

        input.move(-1, 0);
        assertThat(largeResult()).isNotEmpty().isNotEqualTo(explosion);

        input.move(0, 1);
        assertThat(input.highlightedId()).isEqualTo("entry.7");
        assertThat(largeResult()).isEmpty();
    }
}
