package dev.emberfen.game.ui;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Label;
import dev.emberfen.elements.core.Names;
import dev.emberfen.game.audio.Cue;
import dev.emberfen.game.content.Rules;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.view.mesh.Ease;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What comes and goes by itself, over any screen: a level's name, a new entry in the journal, a notice about files. */
final class Toasts {
    private static final float NOTICE_SECONDS = 9;
    private static final float SECONDS = 3.2f;
    private static final float SLIDING = 0.3f;
    private static final int LONGEST_PATH = 96;

    /** One place on the screen, which shows one thing at a time and slides it in from the top. */
    private static final class Spot {
        final Node node = new Node("toast");
        BiConsumer<Kit, Node> content = (kit, parent) -> {};
        float age = Float.POSITIVE_INFINITY;
        float life;

        void show(float seconds, Kit kit, BiConsumer<Kit, Node> next) {
            content = next;
            age = 0;
            life = seconds;
            layOut(kit);
        }

        void layOut(Kit kit) {
            node.detachAllChildren();
            content.accept(kit, node);
        }

        void update(float seconds, Kit kit) {
            age += seconds;
            float in = Ease.out(Math.min(age, life - age) / SLIDING);
            node.setLocalTranslation(0, (float) kit.pixels(190 * (1 - in)), 20);
            node.setCullHint(age < life ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
        }

        boolean isFree() {
            return age >= life;
        }
    }

    private final Spot middle = new Spot();
    private final Spot corner = new Spot();
    private @Nullable Simulation named;
    private int shownEntries;

    Toasts(Session session, Node parent) {
        shownEntries = session.progress().seen().size();
        parent.attachChild(middle.node);
        parent.attachChild(corner.node);
    }

    void layOut(Kit kit) {
        middle.layOut(kit);
        corner.layOut(kit);
    }

    void update(float seconds, Kit kit, Stagehands hands) {
        Session session = hands.session();
        if (middle.isFree()) {
            session.notice()
                    .ifPresent(notice ->
                            middle.show(NOTICE_SECONDS, kit, (now, node) -> notice(notice, now, hands.words(), node)));
        }
        List<String> seen = session.progress().seen();
        if (!session.phase().takesCommands()) {
            corner.age = Math.max(corner.age, corner.life - SLIDING);
        } else if (session.isArcade()) {
            shownEntries = seen.size();
        } else if (named != session.sim()) {
            named = session.sim();
            String name = hands.words().name(session.sim().level().name());
            corner.show(SECONDS, kit, (now, node) -> {
                Label label = now.label(name, 24, Kit.CREAM, 480);
                now.beside(now.card(now.widthOf(label) + 36, 48, 16, Kit.INK, 0.7f), 26, 98, node);
                now.beside(label, 44, 98, node);
            });
        } else if (corner.isFree() && shownEntries < seen.size()) {
            String key = seen.get(shownEntries++);
            Rules rules = session.sim().level().rules();
            rules.table().recipes().stream()
                    .filter(recipe -> Names.key(recipe.name()).equals(key))
                    .findFirst()
                    .ifPresent(recipe -> {
                        hands.desk().sound().accept(Cue.DISCOVERY);
                        corner.show(
                                SECONDS,
                                kit,
                                (now, node) ->
                                        JournalPage.entry(now.smaller(0.72f), rules, recipe, true, 36, 104, node));
                    });
        }
        middle.update(seconds, kit);
        corner.update(seconds, kit);
    }

    private static void notice(Notice notice, Kit kit, Words words, Node node) {
        String path = notice.detail().place().file();
        Label message = kit.label(words.get("notice." + notice.detail().code()), 17, Kit.CREAM, kit.width() - 80);
        Label where = kit.label(
                path.length() > LONGEST_PATH ? "…" + path.substring(path.length() - LONGEST_PATH) : path,
                13,
                Kit.MIST,
                kit.width() - 80);
        kit.put(
                kit.card(
                        Math.max(kit.widthOf(message), kit.widthOf(where)) + 44,
                        path.isEmpty() ? 44 : 62,
                        16,
                        Kit.SLATE,
                        1),
                (kit.width() - Math.max(kit.widthOf(message), kit.widthOf(where)) - 44) / 2,
                8,
                node);
        kit.centre(message, kit.width() / 2, 30, node);
        kit.centre(where, kit.width() / 2, 53, node);
    }
}
