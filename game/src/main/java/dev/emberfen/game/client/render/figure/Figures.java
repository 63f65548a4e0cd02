package dev.emberfen.game.client.render.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A level's figures, by thing id and in the order in which they were added. */
public final class Figures {
    private final List<Figure> all = new ArrayList<>();
    private @Nullable Figure[] byId = new Figure[0];

    /** The live list, not a copy. */
    public List<Figure> all() {
        return all;
    }

    public @Nullable Figure find(int id) {
        return id >= 0 && id < byId.length ? byId[id] : null;
    }

    /** Replaces any figure that the same thing had. */
    public void add(Figure figure) {
        int id = figure.thing.id();
        if (id >= byId.length) {
            byId = Arrays.copyOf(byId, 2 * id + 1);
        } else if (byId[id] != null) {
            all.remove(byId[id]);
        }
        byId[id] = figure;
        all.add(figure);
    }

    public void removeIf(Predicate<Figure> leaves) {
        int kept = 0;
        for (int i = 0; i < all.size(); i++) {
            Figure figure = all.get(i);
            if (leaves.test(figure)) {
                byId[figure.thing.id()] = null;
            } else {
                all.set(kept++, figure);
            }
        }
        while (all.size() > kept) {
            all.remove(all.size() - 1);
        }
    }
}
