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
 * @param leaning for how many ticks the hero has been walking into something pushable
 * @param skill the last one cast
 * @param spent the skill's name for each cast so far of a skill with limited casts
 */
public record HeroState(
        int carried, HeroActivity act, int ticks, Vec3 aim, int leaning, String skill, List<String> spent)
        implements BehaviourState {
    public static final HeroState FRESH = new HeroState(Thing.NONE, HeroActivity.NONE, 0, Vec3.ZERO, 0, "", List.of());

    public HeroState doing(HeroActivity next, Vec3 at) {
        return new HeroState(carried, next, 0, at, 0, skill, spent);
    }

    public HeroState oneTickLater() {
        return new HeroState(carried, act, ticks + 1, aim, 0, skill, spent);
    }

    public HeroState leaningFor(int leanTicks) {
        return new HeroState(carried, act, ticks, aim, leanTicks, skill, spent);
    }

    public HeroState carrying(int thing) {
        return new HeroState(thing, act, ticks, aim, leaning, skill, spent);
    }

    public HeroState casting(Level.SkillGrant grant) {
        String name = grant.skill().name();
        List<String> used = grant.casts() == Level.SkillGrant.UNLIMITED
                ? spent
                : Stream.concat(spent.stream(), Stream.of(name)).toList();
        return new HeroState(carried, act, ticks, aim, leaning, name, used);
    }

    public int castsLeft(Level.SkillGrant grant) {
        return grant.casts() - Collections.frequency(spent, grant.skill().name());
    }

    public boolean isCarrying() {
        return carried != Thing.NONE;
    }
}
