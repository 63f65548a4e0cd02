package dev.emberfen.game.client.render.figure;

import java.util.List;

/** A state of a creature's animation. Each layer plays one at a time, and covers those beneath as far as it says. */
public enum Pose {
    IDLE(Tier.REST, 6, 0),
    GRAZE(Tier.REST, 6, 0),
    SULK(Tier.REST, 8, 0),
    SEARCH(Tier.REST, 6, 0),
    WALK(Tier.GAIT, 14, 1),
    RUN(Tier.GAIT, 12, 1),
    /** Arms out in front: carrying, pushing or chasing. */
    REACH(Tier.BEARING, 16, 0),
    WIND_UP(Tier.BEARING, 8, 0),
    CHARGE(Tier.BEARING, 14, 0),
    /** One of the hero's acts, which has its own course. */
    ACT(Tier.ACTION, 30, 0.6f),
    FLINCH(Tier.REACTION, 24, 0.7f),
    DAZED(Tier.REACTION, 8, 1);

    /** The layers, lowest first. */
    enum Tier {
        REST,
        GAIT,
        BEARING,
        ACTION,
        REACTION
    }

    static final List<Pose> ALL = List.of(values());

    final Tier tier;
    /** How fast it blends in and out, each second. */
    final float rate;
    /** How much of the layers beneath it hides. */
    final float cover;

    Pose(Tier tier, float rate, float cover) {
        this.tier = tier;
        this.rate = rate;
        this.cover = cover;
    }
}
