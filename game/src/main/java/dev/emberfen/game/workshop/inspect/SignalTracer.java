package dev.emberfen.game.workshop.inspect;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.level.Condition;
import dev.emberfen.game.content.level.Facts;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.session.timeline.Playtest;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.signal.SignalView;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Answers "why is this gate shut?": follows a machine's condition back to the switches that decide it. */
public record SignalTracer(Playtest play) {
    /** One line of the answer, so many steps from the machine, and the things that it is about. */
    public record Line(int depth, String text, List<Thing> about) {}

    /** Empty for a thing that no signal works. */
    public List<Line> answer(Thing thing) {
        Simulation sim = play.sim();
        Level level = sim.level();
        boolean isGoal = thing.type().has(Behaviour.Exit.class) && level.win().isPresent();
        if (!isGoal && !thing.type().has(Behaviour.Receiver.class)) {
            return List.of();
        }
        Optional<Condition> opens = isGoal
                ? level.win()
                : thing.id() < level.placements().size()
                        ? level.placements().get(thing.id()).wiring().opens()
                        : Optional.empty();
        boolean powered = opens.map(sim.signals()::isMet)
                .orElseGet(() -> thing.type()
                        .find(Behaviour.Receiver.class)
                        .orElseThrow()
                        .runsUnwired());
        List<Line> lines = new ArrayList<>(List.of(new Line(0, verdict(thing, opens.isPresent(), powered), List.of())));
        opens.stream()
                .flatMap(condition -> deciding(condition, powered))
                .distinct()
                .forEach(signal -> explain(signal, lines));
        return lines;
    }

    private String verdict(Thing thing, boolean wired, boolean powered) {
        if (powered && play.sim().has(thing, Effect.Still.class)) {
            return "it has power, but does not work while it is " + statesWith(thing, Effect.Still.class);
        } else if (!wired) {
            return powered ? "it is always on, as nothing is wired to it" : "it is never on, as nothing is wired to it";
        } else if (!powered && thing.type().has(Behaviour.Sinking.class) && thing.height() < 0.1f) {
            return "it has no power, but something in it holds it open";
        }
        return powered ? "it is on, because:" : "it is off, because:";
    }

    /** The parts of a condition that make it hold, or that keep it from holding. */
    private Stream<Condition.SignalIs> deciding(Condition condition, boolean holds) {
        if (play.sim().signals().isMet(condition) != holds) {
            return Stream.empty();
        } else if (condition instanceof Condition.SignalIs signal) {
            return Stream.of(signal);
        }
        return (condition instanceof Condition.Any any ? any.parts() : ((Condition.All) condition).parts())
                .stream().flatMap(part -> deciding(part, holds));
    }

    /** Senders of one kind that do the same for the same reason share a line. */
    private void explain(Condition.SignalIs signal, List<Line> lines) {
        SignalView signals = play.sim().signals();
        boolean on = signals.isOn(signal.name());
        lines.add(new Line(1, "the signal \"" + signal.name() + (on ? "\" is on" : "\" is off"), List.of()));
        if (signals.senders(signal.name()).isEmpty()) {
            lines.add(new Line(
                    2,
                    Facts.kindOf(signal.name()).isPresent()
                            ? "it is a fact about the player, and a test play starts with none"
                            : "nothing sends it",
                    List.of()));
        }
        SimView start = SimView.startOf(play.sim().level());
        Map<List<String>, List<Thing>> alike = new LinkedHashMap<>();
        signals.senders(signal.name()).stream()
                .filter(id -> signals.isSending(id) == on)
                .flatMap(id -> start.thing(id).flatMap(play::find).stream())
                .forEach(sender -> alike.computeIfAbsent(
                                List.of(sender.type().name(), doing(sender, on)), key -> new ArrayList<>())
                        .add(sender));
        alike.forEach((key, senders) -> {
            Thing first = senders.get(0);
            String one = BlockerFinder.describe(first) + ": " + key.get(1);
            lines.add(new Line(
                    2, senders.size() == 1 ? one : one + "; likewise " + (senders.size() - 1) + " more", senders));
            if (!on && play.sim().has(first)) {
                lacks(first)
                        .flatMap(lack -> new BlockerFinder(play, first).answer(lack).stream())
                        .forEach(reason -> lines.add(new Line(3, reason.text(), List.of())));
            }
        });
    }

    private String doing(Thing sender, boolean sending) {
        SimView sim = play.sim();
        if (!sim.has(sender)) {
            return "it is gone";
        } else if (!sender.type().canSendSignal()) {
            return "it sends only once it is gone";
        } else if (sending && !sender.isOn() && !sim.has(sender, Effect.Signal.class)) {
            return "it is off, but holds its signal for a time";
        } else if (sender.type().has(Behaviour.Underfoot.class)) {
            return load(sender, sending);
        }
        String wanted = lacks(sender).collect(Collectors.joining(" or "));
        return sender.type().has(Behaviour.Sender.class)
                ? sending ? "it feels " + wanted : "it does not feel " + wanted
                : sending ? "it is " + statesWith(sender, Effect.Signal.class) : "it is not " + wanted;
    }

    private String load(Thing plate, boolean pressed) {
        return play.sim().thingsOn(plate.tile()).stream()
                .filter(other -> other.type().walks() || other.is(Body::isLoose))
                .findFirst()
                .map(other -> pressed
                        ? "the " + other.type() + " is on it"
                        : "the " + other.type() + " is too light, or not resting on it")
                .orElse("nothing is on it");
    }

    /** The band or the states that would make it send. */
    private Stream<String> lacks(Thing sender) {
        return Stream.concat(
                sender
                        .type()
                        .find(Behaviour.Sender.class)
                        .flatMap(Behaviour.Sender::watches)
                        .map(watched -> watched.band().name())
                        .stream(),
                play.sim().level().rules().table().names().stream()
                        .filter(buff -> causes(sender, buff, Effect.Signal.class)));
    }

    private String statesWith(Thing thing, Class<? extends Effect> effect) {
        return play.sim().states(thing).stream()
                .map(Buff::name)
                .filter(buff -> causes(thing, buff, effect))
                .collect(Collectors.joining("+"));
    }

    private static boolean causes(Thing thing, String buff, Class<? extends Effect> effect) {
        return thing.type().effects(Trigger.WHILE, buff).stream().anyMatch(effect::isInstance);
    }
}
