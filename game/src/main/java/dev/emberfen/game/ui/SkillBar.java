package dev.emberfen.game.ui;

import com.jme3.scene.Node;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.view.Essence;
import java.util.List;
import java.util.stream.Stream;

/** The skills that the hero has, each with its key and what is left of it. The chosen one stands out. */
final class SkillBar {
    private static final float SIZE = 54;
    private static final float PITCH = 64;

    private final Kit kit;
    private final Node node = new Node("skills");
    private List<Integer> shown = List.of();

    SkillBar(Kit kit, Node parent) {
        this.kit = kit;
        parent.attachChild(node);
    }

    void update(Simulation sim, int chosen) {
        List<Level.Grant> grants = sim.level().skills();
        List<Integer> state = Stream.concat(grants.stream().map(sim.heroMind()::castsLeft), Stream.of(chosen))
                .toList();
        if (state.equals(shown)) {
            return;
        }
        shown = state;
        node.detachAllChildren();
        for (int i = 0; i < grants.size(); i++) {
            Level.Grant grant = grants.get(i);
            int left = state.get(i);
            float x = kit.width() - 30 - (grants.size() - i) * PITCH + PITCH - SIZE;
            float y = kit.height() - 38 - SIZE;
            if (i == chosen && grants.size() > 1) {
                kit.put(kit.card(SIZE + 6, SIZE + 6, 19, Kit.CREAM, 0.9f), x - 3, y - 3, node);
            }
            kit.put(kit.card(SIZE, SIZE, 16, Kit.INK, i == chosen ? 1 : 0.7f), x, y, node);
            kit.put(
                    kit.picture(
                            Icons.of(grant.skill(), kit.pixels(34)),
                            Essence.of(grant.skill().doses()).colour(),
                            left > 0 ? 1 : 0.25f),
                    x + 10,
                    y + 7,
                    node);
            kit.centre(kit.keycap(Integer.toString(i + 1)), x + SIZE / 2, y + SIZE - 9, node);
            if (grant.casts() != Level.Grant.UNLIMITED) {
                kit.centre(kit.card(24, 24, 12, left > 0 ? Kit.EMBER : Kit.MIST, 1), x + SIZE - 4, y - 9, node);
                kit.centre(kit.label(Integer.toString(left), 15, Kit.INK), x + SIZE - 4, y - 7, node);
            }
        }
    }
}
