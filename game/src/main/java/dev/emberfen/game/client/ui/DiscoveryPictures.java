package dev.emberfen.game.client.ui;

import dev.emberfen.game.client.ui.vignette.LessonScene;
import dev.emberfen.game.client.ui.vignette.Scene;
import dev.emberfen.game.client.ui.vignette.SpriteCache;
import dev.emberfen.game.client.ui.vignette.Vignettes;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.journal.Discovery;
import dev.emberfen.game.session.journal.Journal;
import java.util.List;
import java.util.Set;

/** The pictures of a session's discoveries, alike for the journal and the toast. */
final class DiscoveryPictures {
    private final Session session;
    private final Journal journal;
    private final Rules rules;
    private final Set<String> met;

    DiscoveryPictures(Session session) {
        this.session = session;
        journal = session.progress().journal();
        rules = session.sim().level().rules();
        met = journal.thingsMetIn(session.campaign().all().stream()
                .filter(session.progress()::hasWon)
                .toList());
    }

    Vignettes vignettes(UiStyle style, float frameWidth) {
        return new Vignettes(new SpriteCache(
                style, rules, session.campaign().chapters().get(0).theme(), frameWidth));
    }

    List<Scene> scenes(Discovery entry) {
        return journal.examples(entry, met).stream()
                .<Scene>map(example -> new LessonScene(rules, example, journal.things()))
                .toList();
    }

    /** A thing to try it on, which gives away neither the cause nor the result. */
    ThingType subject(Discovery entry) {
        return journal.examples(entry, met).get(0).thing();
    }
}
