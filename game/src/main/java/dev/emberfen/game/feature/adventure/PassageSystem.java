package dev.emberfen.game.feature.adventure;

import dev.emberfen.game.content.level.Facts;
import dev.emberfen.game.content.level.Visit;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Sparkled;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;

/** Dresses an arch whose level is won: from the start, or once a new ember has landed on it. */
record PassageSystem(World world) implements BehaviourSystem<Passage> {
    @Override
    public void start(Thing thing, Passage passage) {
        Visit visit = world.level.visit();
        if (passage.is(Facts.Kind.WON, visit) && !passage.is(Facts.Kind.BROUGHT, visit)) {
            dress(thing, passage);
        }
    }

    @Override
    public void tick(Thing thing, Passage passage) {
        if (world.tick == Passage.EMBER_TICKS && passage.is(Facts.Kind.BROUGHT, world.level.visit())) {
            dress(thing, passage);
            world.events.add(new Sparkled(thing));
        }
    }

    private void dress(Thing thing, Passage passage) {
        passage.wonModel().ifPresent(model -> world.put(thing.withModel(model)));
    }
}
