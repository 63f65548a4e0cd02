package dev.emberfen.game.client.ui;

import com.jme3.scene.Node;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.vignette.Scene;
import dev.emberfen.game.client.ui.vignette.Vignettes;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.journal.Discovery;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.sim.SimView;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Messages that slide in and out over any screen: a level's name, a new journal entry, or a notice about files. */
final class Toasts {
    private static final float NOTICE_SECONDS = 9;
    private static final float SECONDS = 3.2f;
    private static final float SLIDING = 0.3f;
    private static final int LONGEST_PATH = 96;
    private static final int LONGEST_QUEUE = 2;

    /** A card gives way to a newer one after this long, so that each is seen near to its cause. */
    private static final float LEAST_SECONDS = 2.4f;

    private static final float FRAME_WIDTH = 140;

    /** One place on the screen, which shows one thing at a time and slides it in from the top. */
    private static final class Slot {
        final Node node = new Node("toast");
        BiConsumer<UiStyle, Node> content = (style, parent) -> {};
        float age = Float.POSITIVE_INFINITY;
        float life;
        boolean fromBelow;

        void show(float seconds, UiStyle style, BiConsumer<UiStyle, Node> next) {
            content = next;
            age = 0;
            life = seconds;
            layOut(style);
        }

        void layOut(UiStyle style) {
            node.detachAllChildren();
            if (!isFree()) {
                content.accept(style, node);
            }
        }

        void update(float seconds, UiStyle style) {
            age += seconds;
            float in = Ease.out(Math.min(age, life - age) / SLIDING);
            node.setLocalTranslation(0, (float) style.pixels((fromBelow ? -190 : 190) * (1 - in)), 20);
            if (isFree()) {
                // A picture that is only hidden would go on being animated.
                node.detachAllChildren();
            }
        }

        boolean isFree() {
            return age >= life;
        }
    }

    private final Slot middle = new Slot();
    private final Slot corner = new Slot();
    private @Nullable SimView announced;
    private String lastRegion = "";
    private int shownEntries;

    Toasts(Session session, Node parent) {
        shownEntries = session.progress().journal().found().size();
        parent.attachChild(middle.node);
        parent.attachChild(corner.node);
    }

    void layOut(UiStyle style) {
        middle.layOut(style);
        corner.layOut(style);
    }

    void update(float seconds, UiStyle style, ScreenContext context) {
        Session session = context.session();
        if (middle.isFree()) {
            session.pollNotice()
                    .ifPresent(notice -> middle.show(
                            NOTICE_SECONDS, style, (now, node) -> notice(notice, now, context.texts(), node)));
        }
        List<Discovery> found = session.progress().journal().found();
        // An edit to the pack may have taken entries away.
        shownEntries = Math.min(shownEntries, found.size());
        if (!session.phase().takesCommands()) {
            corner.age = Math.max(corner.age, corner.life - SLIDING);
        } else if (session.isScoredRound()) {
            shownEntries = found.size();
        } else if (announced != session.sim()) {
            announced = session.sim();
            // Coming out of an arch is no arrival.
            if (announced.level().id().equals(lastRegion)) {
                return;
            }
            lastRegion = announced.level().isRegion() ? announced.level().id() : lastRegion;
            corner.fromBelow = false;
            String name = context.texts().name(session.sim().level().name());
            corner.show(SECONDS, style, (now, node) -> {
                Label label = now.label(name, 24, UiStyle.CREAM, 480);
                now.putLeft(now.card(now.widthOf(label) + 36, 48, 16, UiStyle.INK, 0.7f), 26, 98, node);
                now.putLeft(label, 44, 98, node);
            });
        } else if (!corner.isFree() && shownEntries < found.size() && corner.age > LEAST_SECONDS) {
            corner.age = Math.max(corner.age, corner.life - SLIDING);
        } else if (corner.isFree() && shownEntries < found.size()) {
            // A chain reaction must not queue toasts for a minute. The journal has the rest.
            shownEntries = Math.max(shownEntries, found.size() - LONGEST_QUEUE);
            DiscoveryPictures pictures = new DiscoveryPictures(session);
            List<Scene> scenes = pictures.scenes(found.get(shownEntries++)).subList(0, 1);
            context.platform().sound().accept(UiSound.DISCOVERY);
            context.positions().forgetPage(Phase.JOURNAL);
            // Below a level there is only cliff and sky, unless the stick for touch is there.
            corner.fromBelow = !context.settings().is(Option.TOUCH, "on");
            corner.show(Vignettes.LOOP_SECONDS, style, (now, node) -> {
                Panel card = pictures.vignettes(now, FRAME_WIDTH).card(scenes);
                now.put(
                        card,
                        20,
                        corner.fromBelow ? now.height() - 20 - card.getPreferredSize().y / now.scale() : 74,
                        node);
            });
        }
        middle.update(seconds, style);
        corner.update(seconds, style);
    }

    /** Says at once why a file that was dropped on the window is of no use. */
    void showRefusal(Diagnostic fault, UiStyle style, ScreenContext context) {
        Translations texts = context.texts();
        middle.show(
                NOTICE_SECONDS,
                style,
                (now, node) -> card(texts.get("packs.not-installed"), FindingLines.brief(fault, texts), now, node));
    }

    private static void notice(Notice notice, UiStyle style, Translations texts, Node node) {
        String path = notice.detail().place().file();
        card(
                texts.get("notice." + notice.detail().code()),
                path.length() > LONGEST_PATH ? "…" + path.substring(path.length() - LONGEST_PATH) : path,
                style,
                node);
    }

    private static void card(String heading, String detail, UiStyle style, Node node) {
        Label message = style.label(heading, 17, UiStyle.CREAM, style.width() - 80);
        Label where = style.label(detail, 13, UiStyle.MIST, style.width() - 80);
        style.put(
                style.card(
                        Math.max(style.widthOf(message), style.widthOf(where)) + 44,
                        detail.isEmpty() ? 44 : 62,
                        16,
                        UiStyle.SLATE,
                        1),
                (style.width() - Math.max(style.widthOf(message), style.widthOf(where)) - 44) / 2,
                8,
                node);
        style.putCentred(message, style.width() / 2, 30, node);
        style.putCentred(where, style.width() / 2, 53, node);
    }
}
