package dev.emberfen.game.client.ui.vignette;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ElementStyle;
import dev.emberfen.game.content.thing.Look;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import java.util.Optional;

/**
 * What sets a scene off, and how it is seen to arrive from the left.
 *
 * @param band the element that carries it, unless it is a buff that is only ever offered
 * @param buff the buff that it is, unless it is felt directly
 */
record Force(Rules rules, Optional<ElementStyle> band, Optional<Buff> buff) {
    private static final float LEFT = -1.2f;

    static Force ofBand(Rules rules, String name) {
        return new Force(
                rules,
                rules.elements().styles().stream()
                        .filter(style -> style.band().band().name().equals(name))
                        .findFirst(),
                Optional.empty());
    }

    static Force ofBuff(Rules rules, String name) {
        return new Force(
                rules,
                rules.things().values().stream()
                        .flatMap(type -> type.links().stream())
                        .filter(link -> link.buff().equals(name))
                        .findFirst()
                        .map(link -> rules.elements()
                                .styleOf(new Dose(link.element(), link.band().from()))),
                rules.table().find(name));
    }

    private boolean is(Element element) {
        return band.filter(style -> style.band().element().equals(element)).isPresent();
    }

    boolean isWind() {
        return is(Elements.WIND);
    }

    boolean isBlast() {
        return look().filter(Look::burstsToReach).isPresent();
    }

    boolean isBlow() {
        return is(Elements.IMPACT) && !isBlast();
    }

    private Optional<Look> look() {
        return buff.map(each -> rules.looks().ofBuff(each.name())).or(() -> band.map(rules.looks()::of));
    }

    int colour() {
        return look().map(Look::colour).orElse(UiStyle.CREAM);
    }

    /** Its sign: the star of a blow, a real flame, or else its emblem. */
    void draw(Stage stage, float x, float y, float size) {
        Optional<Look.Flames> flames = look().map(Look::flames);
        if (isBlow()) {
            stage.impact(x, y, size * 1.2f);
        } else if (flames.isPresent()) {
            StateSprites.flame(stage, flames.get(), x, y - size * 0.45f, size * 0.85f, 0);
        } else {
            buff.map(stage.sprites()::emblem)
                    .or(() -> band.map(stage.sprites()::emblem))
                    .ifPresent(emblem -> stage.emblem(emblem, x, y, size, 1));
        }
    }

    /** Shows it coming to an actor by itself, or from the hero's own hand if it is a blow. */
    void arrive(Stage stage, Actor target, ThingType hero) {
        float edge = target.x - Math.min(0.55f, target.width() / 2);
        if (isBlast()) {
            stage.blast(
                    Math.max(-1.05f, edge - 0.8f),
                    stage.hasHappened() ? 1.25f - 0.35f * stage.result() : 0.4f + 0.85f * stage.approach(),
                    colour());
        } else if (isBlow()) {
            float swing = stage.hasHappened() ? 1 - stage.result() : stage.approach();
            stage.actor(hero, edge - 0.85f + 0.35f * swing)
                    .tilted(0.2f - 0.5f * swing)
                    .draw();
            if (swing > 0.8f) {
                stage.impact(edge, target.middle() + 0.1f, 0.6f);
            }
        } else if (isWind()) {
            stage.wind(
                    -1.1f,
                    stage.hasHappened() ? target.x + 0.5f : Ease.mix(-0.5f, edge + 0.6f, stage.approach()),
                    colour());
            draw(stage, -1.3f, 0.55f, 0.7f);
        } else {
            fly(stage, -1.4f, target);
        }
    }

    /** Shows an agent bringing it. One that cannot move sends it from where it stands. */
    void arriveWith(Stage stage, Actor target, ThingType agent, String state) {
        boolean hero = agent.has(Behaviour.Hero.class) && state.isEmpty();
        boolean moves = agent.is(Body::isLoose) || agent.has(Behaviour.Mover.class);
        if (hero && (isBlow() || isBlast())) {
            arrive(stage, target, agent);
        } else if (moves && !hero && !isWind()) {
            float reach = (target.width() + stage.actor(agent, 0).width()) / 2;
            float stop = Math.max(LEFT, target.x - reach - 0.05f);
            float x = Ease.mix(LEFT, Math.max(LEFT, stop - 0.15f), stage.approach()) + 0.15f * stage.result();
            Actor actor = stage.actor(agent, x).holding(state);
            if (!stage.hasHappened()) {
                stage.track(x - 0.3f, x + 0.7f);
            }
            if (is(Elements.IMPACT)) {
                stage.speedLines(x - actor.width() * 0.45f, 0.4f, 0.45f);
            }
            actor.tilted(agent.hasShape(Body.BodyShape.BALL) ? -3 * x : 0).draw();
            if (is(Elements.IMPACT) && stage.hasHappened()) {
                stage.impact(x + actor.width() / 2, 0.5f, 0.65f);
            }
        } else {
            Actor actor = stage.actor(agent, LEFT + 0.05f).holding(state).switched(1);
            actor.scaled(actor.isPool() ? 0.7f : 0.9f).draw();
            if (isWind() && !state.isEmpty()) {
                waft(stage, actor, target, ofBuff(rules, state).colour());
            } else if (isWind()) {
                stage.wind(LEFT + 0.2f, target.x + 0.2f, colour());
                draw(stage, (LEFT + target.x) / 2, 1.2f, 0.55f);
            } else {
                fly(stage, LEFT + 0.4f, target);
            }
        }
    }

    /** Puffs that rise from one actor to the top of another. */
    private static void waft(Stage stage, Actor from, Actor to, int colour) {
        for (int puff = 0; puff < 5; puff++) {
            float along = stage.cycle(1.3f, puff, 5);
            float share = along * (stage.hasHappened() ? 1 : 0.6f * stage.approach());
            stage.shape(
                    Shape.DISC,
                    Ease.mix(from.x + 0.2f, to.x, share),
                    Ease.mix(from.middle(), to.height() * 0.9f, Ease.out(share)),
                    0.3f,
                    0.27f,
                    colour,
                    1.6f * Ease.hump(along));
        }
    }

    private void fly(Stage stage, float from, Actor target) {
        float stop = Math.max(from, target.x - Math.min(0.5f, target.width() / 2) - 0.4f);
        float landed = Math.min(1, stage.result() * 3);
        float x = Ease.mix(Ease.mix(from, stop, stage.approach()), target.x, landed);
        float y = Ease.mix(0.6f, target.middle(), landed);
        if (landed < 1) {
            stage.shape(
                    Shape.STREAK,
                    (from + x) / 2 - 0.12f,
                    0.52f,
                    x - from + 0.15f,
                    0.2f,
                    colour(),
                    0.55f * (1 - landed));
            draw(stage, x, y, 0.7f * (1 - landed / 2));
        }
        if (!stage.hasHappened()) {
            stage.track(stop - 0.4f, stop + 0.4f);
        }
    }
}
