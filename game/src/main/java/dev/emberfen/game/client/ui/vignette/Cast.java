package dev.emberfen.game.client.ui.vignette;

import dev.emberfen.elements.field.Element;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.session.journal.Example;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Chooses the things that play a scene's other parts, by what they do. */
record Cast(Rules rules, List<ThingType> things) {
    private Optional<ThingType> first(Predicate<ThingType> suits) {
        for (ThingType type : things) {
            if (suits.test(type)) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }

    /** Every level has one. */
    ThingType hero() {
        return first(type -> type.has(Behaviour.Hero.class)).orElseThrow();
    }

    Optional<ThingType> with(Class<? extends Behaviour> role) {
        return first(type -> type.has(role));
    }

    Optional<ThingType> enemy() {
        return first(ThingType::isHostile);
    }

    Optional<ThingType> holderOf(String state) {
        return first(type -> type.states().contains(state));
    }

    /** A plain thing that takes this state from outside, and keeps it. */
    Optional<ThingType> catcherOf(String state) {
        return first(type -> type.isInert()
                && type.states().isEmpty()
                && type.body() != null
                && type.links().stream().anyMatch(link -> link.buff().equals(state))
                && !type.effects(Trigger.EXPIRES, state).isEmpty()
                && type.is(Body::pushable));
    }

    /** A thing that gives off an element from the start. */
    Optional<ThingType> sourceOf(Element element) {
        return first(type -> type.states().stream()
                .flatMap(state -> type.effects(Trigger.WHILE, state).stream())
                .anyMatch(effect -> effect instanceof Effect.Emit emit
                        && emit.property().dose().element().equals(element)));
    }

    /** Shows the force reaching an actor, with the agent that was seen to bring it. */
    void bring(Stage stage, Force force, Example example, Actor target) {
        example.agent()
                .filter(agent -> !agent.models().isEmpty() || !agent.has(Behaviour.Flier.class))
                .ifPresentOrElse(
                        agent -> force.arriveWith(stage, target, agent, example.state()),
                        () -> force.arrive(stage, target, hero()));
    }

    /** Hides an actor's feet in the pool that it stands in. */
    void submerge(Stage stage, Actor actor, ThingType pool) {
        int colour = pool.states().stream()
                .map(state -> Force.ofBuff(rules, state).colour())
                .findFirst()
                .orElse(UiStyle.FAINT);
        stage.shape(Shape.DISC, actor.x, -0.13f, actor.width() * 1.2f, 0.42f, 0xffffff, 0.85f);
        stage.shape(Shape.DISC, actor.x, -0.16f, actor.width() * 1.25f, 0.4f, colour, 1);
    }
}
