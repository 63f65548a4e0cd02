package dev.emberfen.game.client.render.figure;

import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Look;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.Collection;

/** The reactions of figures and the camera to events: flashes, wobbles and screen shake. */
public final class HitFeedback {
    /** A flash takes over a third of a second to fade this far, so a buff that comes again and again cannot strobe. */
    private static final float FADED_FLASH = 0.005f;

    private final SimView sim;
    private final Collection<Figure> figures;
    private float shake;

    public HitFeedback(SimView sim, Collection<Figure> figures) {
        this.sim = sim;
        this.figures = figures;
    }

    /** How far the camera should be shaking now, in tiles. */
    public float shake(float seconds) {
        shake = Ease.damp(shake, 0, 7, seconds);
        return shake;
    }

    public void show(SimEvent event, Figure figure) {
        switch (event.kind()) {
            case REACTED -> reacted(figure, (SimEvent.Reacted) event);
            case REMOVED -> {
                figure.thing = event.thing();
                figure.sinceEnd =
                        ((SimEvent.Removed) event).cause() == SimEvent.RemovalCause.BROKEN ? FigureRenderer.FADE : 0;
                shake = Math.max(shake, event.thing().is(Body::opaque) ? 0.1f : 0);
            }
            case BUMPED -> {
                figure.sinceJolt = 0;
                boolean heavy = event.thing().is(body -> body.hits() > 0)
                        || event.thing().type().isHostile();
                shake = Math.max(shake, heavy ? 0.012f * ((SimEvent.Bumped) event).speed() : 0);
            }
            case HURT -> {
                figure.look.flash = 0.7f;
                figure.sinceHurt = 0;
                figure.sinceJolt = 0;
                shake = Math.max(shake, 0.08f);
            }
            case MADE -> figure.sinceJolt = 0;
            case SOUNDED -> {}
            case CUSTOM -> figure.sinceJolt = ((SimEvent.Custom) event).jolts() ? 0 : figure.sinceJolt;
            case ENDED -> figure.sinceEnd = 0;
            case SPAWNED, SPLASHED, ACTED, CAST, DELIVERED, SWITCHED -> {}
        }
    }

    private void reacted(Figure figure, SimEvent.Reacted reacted) {
        if (reacted.event() instanceof Event.BandChanged change
                && change.element().equals(Elements.WIND.name())) {
            sim.thing(figure.thing.id()).ifPresent(thing -> figure.blow(sim.wind(thing)));
        }
        Look look = reacted.event() instanceof Event.BuffAdded added
                ? sim.level().rules().looks().ofBuff(added.buff())
                : null;
        if (look == null) {
            return;
        }
        if (look.shake() > 0) {
            ripple(figure.at, look.shake());
        }
        if (look.flash() > 0 && figure.look.flash < FADED_FLASH) {
            figure.look.flash = look.flash();
        }
        figure.sinceJolt = look.jolt() ? 0 : figure.sinceJolt;
    }

    private void ripple(Vector3f at, float strength) {
        shake = Math.min(0.2f, shake + strength);
        for (Figure other : figures) {
            if (other.at.distance(at) < 3.6f
                    && other.sinceJolt > 0.3f
                    && (other.look.sway > 0 || other.look.opacity < 1)) {
                other.sinceJolt = 0;
            }
        }
    }
}
