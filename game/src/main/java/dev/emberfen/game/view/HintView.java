package dev.emberfen.game.view;

import com.jme3.math.FastMath;
import dev.emberfen.game.content.Body;
import dev.emberfen.game.content.Model;
import dev.emberfen.game.session.Hints;
import dev.emberfen.game.sim.Outcome;
import dev.emberfen.game.sim.Plane;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Thing;
import dev.emberfen.game.view.Motes.Sort;
import dev.emberfen.game.view.mesh.Affine;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Draws the hints: a beacon on each thing that matters, and the ghost with whatever it carries. */
final class HintView {
    private static final int GOLD = 0xffe89a;

    private final Puppets puppets;
    private final Brushes brushes;
    private final Motes motes;
    private final BipedRig rig = new BipedRig();
    private final Affine frame = new Affine();
    private final Map<Integer, Figure> ghosts = new HashMap<>();

    HintView(Puppets puppets, Brushes brushes, Motes motes) {
        this.puppets = puppets;
        this.brushes = brushes;
        this.motes = motes;
    }

    void draw(Hints hints, Collection<Figure> figures, float seconds) {
        for (Figure figure : figures) {
            if (hints.glows(figure.thing.id())) {
                beacon(figure, seconds);
            }
        }
        hints.ghost()
                .ifPresentOrElse(
                        world -> {
                            haunt(world, world.hero(), seconds);
                            world.thing(world.heroMind().carried())
                                    .ifPresent(carried -> haunt(world, carried, seconds));
                            world.moving().stream()
                                    .filter(thing -> thing.is(Body::isLoose))
                                    .forEach(thing -> haunt(world, thing, seconds));
                        },
                        ghosts::clear);
    }

    private void beacon(Figure figure, float seconds) {
        float pulse = 0.5f + 0.5f * FastMath.sin(figure.age * 4);
        figure.finish.flash = Math.max(figure.finish.flash, 0.12f + 0.25f * pulse);
        brushes.ring.add(
                frame.at(figure.at.x, figure.at.y + 0.08f, figure.at.z).scale(0.58f + 0.1f * pulse), GOLD, 0.95f, 0);
        if (motes.happens(9, seconds)) {
            motes.add(Sort.STREAK, figure.at, 0.2f, 0.45f, 0.22f, 1)
                    .moving(0, 1.4f, 0)
                    .coloured(0xffffff, GOLD, 0.9f);
        }
    }

    private void haunt(Simulation world, Thing thing, float seconds) {
        Figure figure = ghosts.computeIfAbsent(thing.id(), id -> new Figure(thing, 0));
        Puppet puppet = puppets.ghostOf(thing);
        if (puppet == null) {
            return;
        }
        float moved = Plane.distance(figure.thing.position(), thing.position());
        figure.thing = thing;
        figure.puppet = puppet;
        figure.follow(0, 1, seconds);
        figure.finish.ice = 0.8f;
        figure.finish.flash = 0.35f;
        figure.finish.opacity = 0.75f * figure.grown;
        figure.frame
                .at(figure.at.x, figure.at.y, figure.at.z)
                .yaw(figure.facing)
                .scale(puppet.model.size());
        if (thing.id() == world.hero().id() && puppet.model.rig() == Model.Rig.BIPED) {
            figure.pace = seconds > 0 ? Math.min(3, moved / seconds) : 0;
            figure.animator.update(thing.mind(), figure.pace, Float.POSITIVE_INFINITY, false, seconds);
            rig.draw(figure, Outcome.PLAYING, 1);
        } else {
            puppet.limbs().keySet().forEach(part -> figure.draw(part, figure.frame));
        }
    }
}
