package dev.emberfen.game.client.render.figure;

import com.jme3.math.FastMath;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;

/** Animates a machine's parts as its model says: they spin, shift and light up while it is on. */
final class MachineRig {
    private final SimView sim;
    private final Affine limb = new Affine();

    MachineRig(SimView sim) {
        this.sim = sim;
    }

    void draw(Figure figure, RenderModel renderModel, float seconds) {
        Thing thing = figure.thing;
        boolean on = sim.signals().isSending(thing.id())
                // Nothing can switch a mill's sails, so they always turn.
                || (thing.type().isInert() && !thing.type().canSendSignal())
                || (sim.outcome() == Outcome.WON && thing.type().has(Behaviour.Exit.class))
                || (thing.type().has(Behaviour.Machine.class) ? thing.isOn() : sim.has(thing, Effect.Signal.class));
        boolean sinks = thing.type().has(Behaviour.Sinking.class);
        figure.shifted = Ease.damp(figure.shifted, sinks ? thing.sunkFraction() : on ? 1 : 0, sinks ? 40 : 18, seconds);
        figure.walkSpeed = Ease.damp(figure.walkSpeed, on ? 1 : 0, on ? 9 : 2.5f, seconds);
        figure.stride += figure.walkSpeed * seconds * FastMath.TWO_PI;
        float kick = Ease.hump(Ease.out(figure.sinceJolt / 0.6f));
        for (Model.ModelPart part : renderModel.model.parts()) {
            Model.MachineAnimation works = part.animation();
            if (on || !works.lamp()) {
                Vec3 moved =
                        works.shift().times(figure.shifted).plus(works.kick().times(kick));
                Vec3 spun = works.spin().times(figure.stride);
                limb.set(figure.frame)
                        .move(moved.x(), moved.y(), moved.z())
                        .bend(part.pivot(), spun.x(), spun.y(), spun.z());
                figure.draw(part.name(), limb);
                repeat(figure, part);
            }
        }
    }

    private void repeat(Figure figure, Model.ModelPart part) {
        float spacing = part.animation().repeat();
        Tile tile = figure.thing.tile();
        float ground = Math.max(-2, sim.level().terrain().top(tile.x(), tile.y()));
        for (int copy = 1; spacing > 0 && figure.at.y - copy * spacing > ground; copy++) {
            figure.draw(part.name(), limb.move(0, -spacing, 0));
        }
    }
}
