package dev.emberfen.game.ui;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.content.Deed;
import dev.emberfen.game.content.Tile;
import dev.emberfen.game.input.Control;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.session.Settings;
import dev.emberfen.game.sim.Outcome;
import dev.emberfen.game.sim.Plane;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Ticks;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Shows a control from when it is first of use until the player has used it, once and for all levels. */
final class Prompts {
    private static final String SETTING = "learnt";
    private static final int MOST = 2;
    private static final int STUCK = Ticks.of(45);

    /** A key's name, and the text of what it does. */
    record Prompt(String key, String does) {}

    private final Settings settings;
    private final Set<String> learnt;

    Prompts(Settings settings) {
        this.settings = settings;
        learnt = settings.words(SETTING);
    }

    /** The four, in the order of W A S D; or the stick. */
    static Optional<String> moveKeys(Stagehands hands) {
        return hands.controls().isOnPad()
                ? Optional.of(hands.words().get("input.stick"))
                : Stream.of(Control.UP, Control.LEFT, Control.DOWN, Control.RIGHT)
                        .flatMap(control -> hands.nameOf(control).stream())
                        .reduce((one, other) -> one + " " + other);
    }

    /** Call each frame in play. */
    List<Prompt> now(Stagehands hands) {
        Session session = hands.session();
        if (session.isReplay()) {
            return hands.nameOf(Control.REWIND).map(key -> new Prompt(key, "rewind")).stream()
                    .toList();
        }
        if (session.isWaiting()) {
            return moveKeys(hands).map(key -> new Prompt(key, "go-on")).stream().toList();
        }
        Simulation sim = session.sim();
        done(session).filter(learnt::add).ifPresent(lesson -> settings.addWord(SETTING, lesson));
        return useful(sim)
                .filter(lesson -> !learnt.contains(lesson))
                .limit(MOST)
                .flatMap(lesson -> key(lesson, hands).map(key -> new Prompt(key, lesson)).stream())
                .toList();
    }

    private static Optional<String> done(Session session) {
        Simulation sim = session.sim();
        boolean away = Plane.distance(
                        sim.hero().position(),
                        sim.level().placements().get(sim.hero().id()).tile().centre(0))
                > 1.2f;
        return Optional.ofNullable(
                session.rewindSpeed() > 0
                        ? "rewind"
                        : switch (sim.heroMind().act()) {
                            case NONE, PUSH -> away ? "move" : null;
                            case STRIKE -> "strike";
                            case HOLD_OUT -> "hold-out";
                            case LIFT -> "lift";
                            case DROP -> "drop";
                            case THROW -> "throw";
                            case CAST -> "cast";
                        });
    }

    private Stream<String> useful(Simulation sim) {
        if (sim.arena().isPresent()) {
            return Stream.of("move");
        }
        boolean hurt = sim.hero().health().hearts() < sim.hero().type().hearts() || sim.outcome() == Outcome.LOST;
        if (sim.outcome() != Outcome.PLAYING) {
            return hurt ? Stream.of("rewind") : Stream.empty();
        }
        if (!learnt.contains("move") || sim.heroMind().isCarrying()) {
            return sim.heroMind().isCarrying() ? Stream.of("hold-out", "drop", "throw") : Stream.of("move");
        }
        Vec3 here = sim.hero().position();
        boolean liftable = !learnt.contains("lift")
                && sim.reach().lift(here, sim.reach().lockOn(Deed.LIFT)).isPresent();
        boolean strikable = !learnt.contains("strike")
                && !liftable
                && sim.thingsOn(Tile.at(sim.reach().lockOn(Deed.STRIKE))).stream()
                        .anyMatch(thing ->
                                thing.id() != sim.hero().id() && thing.type().senses(Elements.IMPACT));
        return Stream.of(
                        hurt || sim.tick() > STUCK ? "rewind" : "",
                        liftable ? "lift" : "",
                        sim.level().skills().isEmpty() ? "" : "cast",
                        strikable ? "strike" : "")
                .filter(lesson -> !lesson.isEmpty());
    }

    /** With click to walk a left click lifts and holds out too, but only the keys and buttons are sure to. */
    private static Optional<String> key(String lesson, Stagehands hands) {
        boolean mouse = hands.controls().isPointing() && !hands.controls().isOnPad();
        return switch (lesson) {
            case "move" -> moveKeys(hands);
            case "lift", "drop" -> hands.nameOf(mouse ? Control.POINTER_HANDS : Control.HANDS);
            case "strike", "hold-out" ->
                hands.nameOf(mouse && !hands.controls().isClickToWalk() ? Control.POINTER_STRIKE : Control.STRIKE);
            case "throw" -> hands.nameOf(mouse ? Control.POINTER_HANDS : Control.THROW);
            case "cast" -> hands.nameOf(Control.CAST);
            default -> hands.nameOf(Control.REWIND);
        };
    }
}
