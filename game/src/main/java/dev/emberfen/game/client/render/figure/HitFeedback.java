package dev.emberfen.game.client.render.figure;

import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.BuffLook;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.Collection;

/** What an event does to the figures and the camera: flashes, wobbles and shakes. */
public final class HitFeedback {
    private final Simulation sim;
    private final Collection<Figure> figures;
    private float shake;

    public HitFeedback(Simulation sim, Collection<Figure> figures) {
        this.sim = sim;
        this.figures = figures;
    }

    /** How far the camera should be shaking now, in tiles. */
    public float shake(float seconds) {
        shake = Ease.follow(shake, 0, 7, seconds);
        return shake;
    }

    public void show(SimEvent event, Figure figure) {
        if (event instanceof SimEvent.Reacted reacted) {
            reacted(figure, reacted);
        } else if (event instanceof SimEvent.Removed removed) {
            figure.thing = removed.thing();
            figure.sinceEnd = removed.fate() == SimEvent.RemovalCause.BROKEN ? FigureRenderer.FADE : 0;
            shake = Math.max(shake, removed.thing().is(Body::opaque) ? 0.1f : 0);
        } else if (event instanceof SimEvent.Bumped bumped) {
            figure.sinceJolt = 0;
            boolean heavy = bumped.thing().is(body -> body.hits() > 0)
                    || bumped.thing().state() instanceof BehaviourState.Hunter;
            shake = Math.max(shake, heavy ? 0.012f * bumped.speed() : 0);
        } else if (event instanceof SimEvent.Hurt) {
            figure.look.flash = 0.7f;
            figure.sinceHurt = 0;
            figure.sinceJolt = 0;
            shake = Math.max(shake, 0.08f);
        } else if (event instanceof SimEvent.Made
                || event instanceof SimEvent.Noticed
                || event instanceof SimEvent.Charged) {
            figure.sinceJolt = 0;
        } else if (event instanceof SimEvent.Ended) {
            figure.sinceEnd = 0;
        }
    }

    private void reacted(Figure figure, SimEvent.Reacted reacted) {
        if (reacted.event() instanceof Event.BandChanged change
                && change.element().equals(Elements.WIND.name())) {
            sim.thing(figure.thing.id()).ifPresent(thing -> figure.blow(sim.wind(thing)));
        }
        BuffLook show = reacted.event() instanceof Event.BuffAdded added
                ? sim.level().rules().shows().get(added.buff())
                : null;
        if (show == BuffLook.BLAST) {
            ripple(figure.at);
        } else if (show == BuffLook.KNOCK || show == BuffLook.FLAMES || show == BuffLook.ICE) {
            figure.sinceJolt = 0;
            figure.look.flash = show == BuffLook.FLAMES ? figure.look.flash : 0.18f;
        }
    }

    private void ripple(Vector3f at) {
        shake = Math.min(0.2f, shake + 0.11f);
        for (Figure other : figures) {
            if (other.at.distance(at) < 3.6f
                    && other.sinceJolt > 0.3f
                    && (other.look.sway > 0 || other.look.opacity < 1)) {
                other.sinceJolt = 0;
            }
        }
    }
}
