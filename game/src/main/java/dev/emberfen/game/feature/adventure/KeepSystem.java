package dev.emberfen.game.feature.adventure;

import dev.emberfen.game.content.level.Facts;
import dev.emberfen.game.content.level.Visit;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Sparkled;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;

/** Gives a thing that is kept to the hero who touches it. */
record KeepSystem(World world) implements BehaviourSystem<Keep> {
    @Override
    public void start(Thing thing, Keep keep) {
        String id = thing.id() < world.level.placements().size()
                ? world.level.placements().get(thing.id()).id()
                : null;
        Visit visit = world.level.visit();
        if ((id != null && visit.has(Facts.Kind.KEPT, id))
                || keep.gives()
                        .filter(skill -> visit.has(Facts.Kind.HAS, skill.name()))
                        .isPresent()) {
            take(thing, keep);
        }
    }

    @Override
    public void tick(Thing thing, Keep keep) {
        KeepState state = thing.state(KeepState.class);
        if (state.on() && !state.isTaken() && world.isTouchedByHero(thing)) {
            take(thing, keep);
            world.events.add(new Sparkled(thing));
        }
    }

    private void take(Thing thing, Keep keep) {
        world.put(thing.withState(new KeepState(thing.isOn(), true)).withModel(keep.keptModel()));
    }
}
