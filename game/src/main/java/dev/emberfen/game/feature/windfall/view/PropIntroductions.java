package dev.emberfen.game.feature.windfall.view;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.texture.Texture2D;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.ui.picture.TexturePainter;
import dev.emberfen.game.client.ui.vignette.SpriteCache;
import dev.emberfen.game.client.ui.vignette.Vignettes;
import dev.emberfen.game.client.ui.widget.SpritePanel;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.feature.windfall.Arena;
import dev.emberfen.game.feature.windfall.Prop;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.journal.Journal;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shows what a prop does, the first time that one falls: a card beside the arena, joined to the prop by a dotted line. */
final class PropIntroductions {
    private static final int SLOTS = 4;
    private static final float FRAME_WIDTH = 118;
    private static final float MARGIN = 16;
    /** The middle of the first card, which is clear of the pause button. */
    private static final float TOP = 126;

    private static final float SECONDS = 5.5f;
    private static final float SLIDING = 0.25f;
    /** How long a card takes to read, after which its prop counts as introduced. A plain one shows only an amount. */
    private static final float READING = 3.5f;

    private static final float PLAIN_READING = 1.5f;
    private static final int DOTS = 22;

    private static final class Card {
        final Node node = new Node();
        final Thing prop;
        final PropScene scene;
        final int slot;
        float age;
        /** The middle of its left edge, in pixels from the window's top left. */
        final Vector2f handle = new Vector2f();

        Card(Thing prop, PropScene scene, int slot) {
            this.prop = prop;
            this.scene = scene;
            node.setName("introduction of " + prop.type().name());
            this.slot = slot;
        }

        boolean isRead() {
            return age > (scene.isPlain() ? PLAIN_READING : READING);
        }
    }

    private final Node node = new Node("introductions");
    private final List<Card> cards = new ArrayList<>();
    private final Vector3f point = new Vector3f();
    private @Nullable SimView round;
    private Optional<Arena> arena = Optional.empty();
    private @Nullable UiStyle laidOut;
    private @Nullable Vignettes vignettes;

    PropIntroductions(Node parent) {
        parent.attachChild(node);
    }

    void update(float seconds, UiStyle style, Session session, Camera camera) {
        SimView sim = session.sim();
        if (round != sim) {
            round = sim;
            arena = Arena.of(sim.level());
            cards.clear();
            laidOut = null;
            node.detachAllChildren();
        }
        boolean on = arena.isPresent() && session.phase().takesCommands() && !session.isReplay();
        node.setCullHint(on ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
        if (!on) {
            return;
        }
        if (!style.equals(laidOut)) {
            layOut(style, session, camera);
        }
        Journal journal = session.progress().journal();
        for (Thing thing : sim.activeThings()) {
            if (thing.type().has(Prop.class) && !journal.isIntroduced(thing.type()) && !isShown(thing.type())) {
                arena.get()
                        .tables()
                        .propOf(thing.type())
                        .ifPresent(row -> add(
                                thing,
                                new PropScene(
                                        arena.get().tables(), row, sim.hero().type()),
                                style));
            }
        }
        for (Card card : cards) {
            boolean wasRead = card.isRead();
            card.age += seconds;
            if (card.isRead() && !wasRead) {
                journal.introduce(card.prop.type());
            }
            float in = Ease.out(Math.min(card.age, SECONDS - card.age) / SLIDING);
            card.node.setLocalTranslation((float) style.pixels(3 * FRAME_WIDTH * (1 - in)), 0, 1);
        }
        cards.removeIf(card -> card.age > SECONDS && card.node.removeFromParent());
    }

    private boolean isShown(ThingType type) {
        return cards.stream().anyMatch(card -> card.prop.type().name().equals(type.name()));
    }

    /** With no slot free it takes that of a card that has been read, or else waits. */
    private void add(Thing prop, PropScene scene, UiStyle style) {
        if (cards.size() == SLOTS) {
            cards.stream().filter(Card::isRead).findFirst().ifPresent(read -> {
                cards.remove(read);
                read.node.removeFromParent();
            });
        }
        IntStream.range(0, SLOTS)
                .filter(slot -> cards.stream().noneMatch(card -> card.slot == slot))
                .findFirst()
                .ifPresent(slot -> {
                    Card card = new Card(prop, scene, slot);
                    cards.add(card);
                    fill(card, style);
                });
    }

    private void fill(Card card, UiStyle style) {
        Vignettes pictures = requireNonNull(vignettes);
        Panel panel = pictures.card(List.of(card.scene));
        float x = style.width() - MARGIN - style.widthOf(panel);
        float y = TOP + card.slot * (pictures.frameHeight() + 18);
        card.node.detachAllChildren();
        style.putLeft(panel, x, y, card.node);
        card.handle.set((float) style.pixels(x), (float) -style.pixels(y));
        node.attachChild(card.node);
    }

    private void layOut(UiStyle style, Session session, Camera camera) {
        SimView sim = session.sim();
        laidOut = style;
        vignettes = new Vignettes(
                new SpriteCache(style, sim.level().rules(), session.campaign().themeOf(sim.level()), FRAME_WIDTH));
        node.detachAllChildren();
        Texture2D dot = style.pictures().get("dot", () -> TexturePainter.rounded(16, 16, 8));
        style.put(
                new SpritePanel(style, style.width(), style.height(), (panel, seconds) -> {
                    for (Card card : cards) {
                        sim.thing(card.prop.id()).ifPresent(prop -> lead(panel, dot, card, prop, style, camera));
                    }
                }),
                0,
                0,
                node);
        cards.forEach(card -> fill(card, style));
    }

    private void lead(SpritePanel panel, Texture2D dot, Card card, Thing prop, UiStyle style, Camera camera) {
        camera.getScreenCoordinates(
                point.set(
                        prop.position().x(),
                        prop.position().y() + prop.radius(),
                        prop.position().z()),
                point);
        float size = 6 * style.scale();
        for (int index = 0; index < DOTS - 1; index++) {
            float along = (float) index / DOTS;
            panel.draw(
                    dot,
                    Ease.mix(card.handle.x, point.x, along),
                    Ease.mix(card.handle.y, point.y - style.pixelsHigh(), along),
                    size,
                    size,
                    0,
                    UiStyle.EMBER,
                    0.9f * Ease.clamp(card.age / SLIDING));
        }
    }
}
