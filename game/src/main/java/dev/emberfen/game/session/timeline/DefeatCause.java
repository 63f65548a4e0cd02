package dev.emberfen.game.session.timeline;

import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import java.util.Optional;

/**
 * Why an attempt ended badly.
 *
 * @param chain from the first cause to the hero, or to the precious thing that was lost
 * @param undoTick just before the action that began it
 */
public record DefeatCause(List<Link> chain, int undoTick) {
    /** What a link shows beside its thing, where that is not a buff. */
    public enum Sign {
        NONE,
        HURT,
        BROKE,
        FELL
    }

    /**
     * One thing's part, with the thing as it then was.
     *
     * @param did what the hero did, if this is the hero's action
     * @param skill that of a cast
     */
    public record Link(Thing thing, int tick, Optional<String> buff, Sign sign, HeroActivity did, String skill) {
        static Link of(Thing thing, int tick, Sign sign) {
            return new Link(thing, tick, Optional.empty(), sign, HeroActivity.NONE, "");
        }
    }

    public Link victim() {
        return chain.get(chain.size() - 1);
    }
}
