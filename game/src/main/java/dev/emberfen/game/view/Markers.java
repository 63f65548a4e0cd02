package dev.emberfen.game.view;

import com.jme3.math.FastMath;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Deed;
import dev.emberfen.game.content.Tile;
import dev.emberfen.game.input.Intent;
import dev.emberfen.game.sim.Act;
import dev.emberfen.game.sim.Arc;
import dev.emberfen.game.sim.Outcome;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.view.mesh.Affine;

/** Shows what the hands would do: a ring at what would be lifted or where it would go, and the arc of a throw. */
final class Markers {
    private static final int CREAM = 0xfff8e0;
    private static final int DOTS = 12;

    private final Simulation sim;
    private final Brushes brushes;
    private final Affine frame = new Affine();

    Markers(Simulation sim, Brushes brushes) {
        this.sim = sim;
        this.brushes = brushes;
    }

    void draw(Intent intent, float clock) {
        if (sim.heroMind().act() != Act.NONE || sim.outcome() != Outcome.PLAYING) {
            return;
        }
        Vec3 from = sim.hero().position();
        float pulse = 1 + 0.06f * FastMath.sin(clock * 6);
        if (intent.deed() == Deed.LIFT) {
            sim.reach().lift(from, intent.aim()).ifPresent(thing -> ring(thing.position(), 0.48f * pulse, 0.9f));
        } else if (intent.deed() == Deed.DROP) {
            sim.reach().drop(from, intent.aim()).ifPresent(spot -> ring(spot, 0.3f, 0.55f));
        } else if (intent.deed() == Deed.THROW) {
            Arc arc = sim.reach().toss(from, intent.aim());
            ring(arc.to(), 0.4f * pulse, 0.95f);
            for (int dot = 0; dot < DOTS; dot++) {
                Vec3 at = arc.at((dot + clock * 2 % 1) / DOTS);
                brushes.spark.add(frame.at(at.x(), at.y(), at.z()).scale(0.05f), CREAM, 0.95f, 0);
            }
        }
    }

    private void ring(Vec3 at, float radius, float opacity) {
        Tile tile = Tile.at(at);
        float height = Math.max(at.y(), sim.level().terrain().waterSurface(tile.x(), tile.y())) + 0.06f;
        brushes.ring.add(frame.at(at.x(), height, at.z()).scale(radius), CREAM, opacity, 0);
    }
}
