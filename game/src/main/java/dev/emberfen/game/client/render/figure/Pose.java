package dev.emberfen.game.client.render.figure;

import java.util.List;

/** A state of a creature's animation. Each layer plays one at a time, and covers those beneath as far as it says. */
public enum Pose {
    IDLE(BlendLayer.REST, 6, 0),
    GRAZE(BlendLayer.REST, 6, 0),
    SULK(BlendLayer.REST, 8, 0),
    SEARCH(BlendLayer.REST, 6, 0),
    WAVE(BlendLayer.REST, 7, 0),
    SLEEP(BlendLayer.REST, 4, 0),
    WALK(BlendLayer.GAIT, 14, 1),
    RUN(BlendLayer.GAIT, 12, 1),
    /** Arms out in front: carrying, pushing or chasing. */
    REACH(BlendLayer.BEARING, 16, 0),
    WIND_UP(BlendLayer.BEARING, 8, 0),
    CHARGE(BlendLayer.BEARING, 14, 0),
    /** One of the hero's acts, which has its own timeline. */
    ACT(BlendLayer.ACTION, 30, 0.6f),
    FLINCH(BlendLayer.REACTION, 24, 0.7f),
    DAZED(BlendLayer.REACTION, 8, 1);

    /** The layers, lowest first. */
    enum BlendLayer {
        REST,
        GAIT,
        BEARING,
        ACTION,
        REACTION
    }

    static final List<Pose> ALL = List.of(values());

    final BlendLayer layer;
    /** How fast it blends in and out, each second. */
    final float rate;
    /** How much of the layers beneath it hides. */
    final float cover;

    Pose(BlendLayer layer, float rate, float cover) {
        this.layer = layer;
        this.rate = rate;
        this.cover = cover;
    }
}
