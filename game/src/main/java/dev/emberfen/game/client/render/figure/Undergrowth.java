package dev.emberfen.game.client.render.figure;

import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;

/** Presses down plants that would hide a small thing which lies in them or just behind them. */
final class Undergrowth {
    private static final int CHECK_TICKS = 10;
    /** How much of its height a flattened plant loses. */
    private static final float LOST = 0.78f;

    private final SimView sim;

    Undergrowth(SimView sim) {
        this.sim = sim;
    }

    /** The share of its height at which a figure is drawn. */
    float height(Figure figure, RenderModel renderModel, float seconds) {
        if (figure.thing.type().body() != null || renderModel.model.sway() == 0) {
            return 1;
        }
        int now = (sim.tick() + figure.thing.id()) / CHECK_TICKS;
        if (figure.flattenedAt != now) {
            Tile tile = figure.thing.tile();
            // The camera looks from the south-east.
            figure.flattenTo = hides(figure, tile)
                    ? 1
                    : hides(figure, tile.next(Direction.NORTH)) || hides(figure, tile.next(Direction.WEST)) ? 0.5f : 0;
            figure.flattened = figure.flattenedAt < 0 ? figure.flattenTo : figure.flattened;
            figure.flattenedAt = now;
        }
        figure.flattened = Ease.damp(figure.flattened, figure.flattenTo, 8, seconds);
        return 1 - LOST * figure.flattened;
    }

    private boolean hides(Figure plant, Tile tile) {
        List<Thing> things = sim.thingsOn(tile);
        for (int index = 0; index < things.size(); index++) {
            Thing thing = things.get(index);
            if ((thing.is(Body::isLoose) || thing.type().has(Behaviour.Underfoot.class))
                    && !(thing.motion() instanceof Motion.Carried)
                    && thing.position().y() > plant.at.y - 0.2f
                    && thing.top() < plant.at.y + plant.height()) {
                return true;
            }
        }
        return false;
    }
}
