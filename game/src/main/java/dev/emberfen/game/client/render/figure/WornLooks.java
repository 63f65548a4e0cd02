package dev.emberfen.game.client.render.figure;

import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.look.Gradient;
import dev.emberfen.game.content.thing.Look;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The looks that a figure has at this moment, and what is left of those that are fading. */
public final class WornLooks {
    private static final float FAINTEST = 0.3f;

    /** Those of its states, and of what it relays. */
    public final List<Look> all = new ArrayList<>(0);

    /** For each of those, the share of its state's time that is left. */
    private float[] left = new float[0];
    /** The look of the element that it senses most, and how near that is to its band, from 0 to 1. */
    public @Nullable Look sensed;

    public float sensedShare;

    /** The last look that gave it flames, and the colours of its last cloak. */
    public @Nullable Look flaming;

    public @Nullable Gradient cloak;

    public boolean frozen;

    /** The look of what it relays. */
    public @Nullable Look relayed;

    /** The id of the neighbour from which an element flows to it, and how that looks; null if none does. */
    public int feeder;

    public @Nullable Look flow;

    /** The beat in which those were looked up. */
    public int flowBeat = -1;

    /** Adds a look. If two states share one, the one with more time left counts. */
    public void wear(Look look, float shareLeft) {
        for (int index = 0; index < all.size(); index++) {
            if (all.get(index).name().equals(look.name())) {
                left[index] = Math.max(left[index], shareLeft);
                return;
            }
        }
        if (left.length == all.size()) {
            left = Arrays.copyOf(left, left.length + 2);
        }
        left[all.size()] = shareLeft;
        all.add(look);
    }

    /** How strongly one of {@link #all} shows. It falls as the state runs down, but never so far that it seems over. */
    public float strength(int index) {
        return Ease.mix(FAINTEST, 1, left[index]);
    }

    /** The colour of the first look that gives its silhouette one. */
    int silhouette(int otherwise) {
        for (int index = 0; index < all.size(); index++) {
            if (all.get(index).silhouette().isPresent()) {
                return all.get(index).silhouette().getAsInt();
            }
        }
        return otherwise;
    }
}
