package dev.emberfen.game.ui;

import com.jme3.scene.Node;
import com.simsilica.lemur.Label;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.Session;
import org.jspecify.annotations.Nullable;

/** Tells the player about their files, one notice at a time, over whatever screen is up. */
final class Toasts {
    private static final float SECONDS = 9;
    private static final int LONGEST_PATH = 96;

    private final Session session;
    private final Words words;
    private final Node node = new Node("toast");
    private @Nullable Notice notice;
    private float left;

    Toasts(Session session, Words words) {
        this.session = session;
        this.words = words;
    }

    /** Call after each new layout. */
    void layOut(Kit kit, Node parent) {
        node.detachAllChildren();
        node.setLocalTranslation(0, 0, 50);
        parent.attachChild(node);
        if (notice != null) {
            String path = notice.detail().place().file();
            Label message = kit.label(words.get("notice." + notice.detail().code()), 17, Kit.CREAM);
            Label where = kit.label(
                    path.length() > LONGEST_PATH ? "…" + path.substring(path.length() - LONGEST_PATH) : path,
                    13,
                    Kit.MIST);
            float width = Math.max(kit.widthOf(message), kit.widthOf(where)) + 44;
            kit.centre(kit.card(width, path.isEmpty() ? 46 : 66, 16, Kit.INK, 0.92f), kit.width() / 2, 76, node);
            kit.centre(message, kit.width() / 2, 88, node);
            kit.centre(where, kit.width() / 2, 114, node);
        }
    }

    void update(float seconds, Kit kit, Node parent) {
        left -= seconds;
        if (left <= 0) {
            Notice next = session.notice().orElse(null);
            if (next != null || notice != null) {
                notice = next;
                left = next == null ? 0 : SECONDS;
                layOut(kit, parent);
            }
        }
    }
}
