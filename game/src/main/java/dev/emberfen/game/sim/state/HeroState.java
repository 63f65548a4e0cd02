package dev.emberfen.game.sim.state;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Level;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the hero is carrying and doing.
 *
 * @param carried the id of what is carried, or {@link Thing#NONE}
 * @param ticks how long the activity has gone on
 * @param leanTicks for how many ticks the hero has been walking into something pushable
 * @param skill the last one cast
 * @param spentCasts the skill's name for each cast so far of a skill with limited casts
 */
public record HeroState(
        int carried, HeroActivity activity, int ticks, Vec3 aim, int leanTicks, String skill, List<String> spentCasts)
        implements BehaviourState {
    public static final HeroState INITIAL =
            new HeroState(Thing.NONE, HeroActivity.NONE, 0, Vec3.ZERO, 0, "", List.of());

    public HeroState doing(HeroActivity next, Vec3 at) {
        return new HeroState(carried, next, 0, at, 0, skill, spentCasts);
    }

    public HeroState oneTickLater() {
        return new HeroState(carried, activity, ticks + 1, aim, 0, skill, spentCasts);
    }

    public HeroState leaningFor(int leanTicks) {
        return leanTicks == this.leanTicks
                ? this
                : new HeroState(carried, activity, ticks, aim, leanTicks, skill, spentCasts);
    }

    public HeroState carrying(int thing) {
        return new HeroState(thing, activity, ticks, aim, leanTicks, skill, spentCasts);
    }

    public HeroState casting(Level.SkillGrant grant) {
        String name = grant.skill().name();
        List<String> used = grant.casts() == Level.SkillGrant.UNLIMITED
                ? spentCasts
                : Stream.concat(spentCasts.stream(), Stream.of(name)).toList();
        return new HeroState(carried, activity, ticks, aim, leanTicks, name, used);
    }

    public int castsLeft(Level.SkillGrant grant) {
        return grant.casts() - Collections.frequency(spentCasts, grant.skill().name());
    }

    public boolean isCarrying() {
        return carried != Thing.NONE;
    }
}
