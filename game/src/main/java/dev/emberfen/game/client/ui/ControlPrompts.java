package dev.emberfen.game.client.ui;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.input.ClickIntents;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.client.input.ViewControls;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the tutorial prompts in play. A control is prompted when it becomes useful, until the player has used it once. */
final class ControlPrompts {
    private static final String SETTING = "learnt";
    private static final int MOST = 2;
    /** The aids are offered one after another, each for this long, when nothing else is. */
    private static final int OFFER_TICKS = Ticks.of(8);

    /** A key's name or a button on the screen, and the text of what it does. */
    record Prompt(String key, Optional<Icon> button, String does) {
        Prompt(String key, String does) {
            this(key, Optional.empty(), does);
        }
    }

    /** What is within reach is looked at this often. */
    private static final int REFRESH_TICKS = 10;

    /** What the prompts are chosen again for. */
    private record Inputs(
            SimView sim,
            int period,
            Outcome outcome,
            int carried,
            int revision,
            boolean onPad,
            boolean mouseOnly,
            Translations texts) {}

    private final Settings settings;
    private final Set<String> learnt;
    private @Nullable Inputs inputs;
    private List<Prompt> latest = List.of();

    ControlPrompts(Settings settings) {
        this.settings = settings;
        learnt = settings.words(SETTING);
    }

    /** The names of the four movement keys, in the order of W A S D, or of the stick. */
    static Optional<String> moveKeys(ScreenContext context) {
        return context.controls().device().isOnPad()
                ? Optional.of(context.texts().get("input.stick"))
                : Stream.of(Control.UP, Control.LEFT, Control.DOWN, Control.RIGHT)
                        .flatMap(control -> context.nameOf(control).stream())
                        .reduce((one, other) -> one + " " + other);
    }

    /** Call each frame in play. */
    List<Prompt> now(ScreenContext context) {
        Session session = context.session();
        if (session.isReplay()) {
            return context.nameOf(Control.REWIND).map(key -> new Prompt(key, "rewind")).stream()
                    .toList();
        }
        if (session.isWaiting()) {
            return key("move", context).map(key -> new Prompt(key, "go-on")).stream()
                    .toList();
        }
        SimView sim = session.sim();
        Optional<String> done = done(context);
        if (done.isPresent() && learnt.add(done.get())) {
            settings.addWord(SETTING, done.get());
        }
        if (context.controls().isAiming() && !context.controls().isArmed()) {
            // No other control is of use until this one is let go.
            return List.of();
        }
        Inputs now = new Inputs(
                sim,
                sim.tick() / REFRESH_TICKS,
                sim.outcome(),
                sim.heroState().carried(),
                settings.revision(),
                context.controls().device().isOnPad(),
                context.controls().device().isMouseOnly(),
                context.texts());
        if (!now.equals(inputs)) {
            inputs = now;
            latest = useful(sim)
                    .filter(lesson -> !learnt.contains(lesson))
                    .limit(MOST)
                    .flatMap(lesson -> prompt(lesson, context).stream())
                    .toList();
        }
        return latest;
    }

    private static Optional<Prompt> prompt(String lesson, ScreenContext context) {
        boolean mouse = context.controls().device().isMouseOnly();
        Icon button = !mouse
                ? null
                : switch (lesson) {
                    case "look" -> Icon.EYE;
                    case "fast" -> Icon.FAST;
                    case "undo" -> Icon.UNDO;
                    default -> null;
                };
        return button != null
                ? Optional.of(new Prompt("", Optional.of(button), lesson))
                : key(lesson, context)
                        .map(key -> new Prompt(key, mouse && lesson.equals("cast") ? "cast-by-icon" : lesson));
    }

    private static Optional<String> done(ScreenContext context) {
        Session session = context.session();
        ViewControls view = context.controls().view();
        if (view.isLooking() || view.isFast()) {
            return Optional.of(view.isLooking() ? "look" : "fast");
        }
        SimView sim = session.sim();
        boolean away = GroundMath.distance(
                        sim.hero().position(),
                        sim.level().placements().get(sim.hero().id()).tile().centre(0))
                > 1.2f;
        return Optional.ofNullable(
                session.rewindSpeed() > 0 || session.isJustUndone()
                        ? "undo"
                        : switch (sim.heroState().activity()) {
                            case NONE, PUSH -> away ? "move" : null;
                            case STRIKE -> "strike";
                            case HOLD_OUT -> "hold-out";
                            case LIFT -> "lift";
                            case DROP -> "drop";
                            case THROW -> "throw";
                            case CAST -> "cast";
                        });
    }

    private Stream<String> useful(SimView sim) {
        if (sim.isScored()) {
            return Stream.of("move");
        }
        boolean hurt = sim.hero().health().hearts() < sim.hero().type().hearts() || sim.outcome() == Outcome.LOST;
        if (sim.outcome() != Outcome.PLAYING) {
            return hurt ? Stream.of("undo") : Stream.empty();
        }
        if (!learnt.contains("move") || sim.heroState().isCarrying()) {
            return sim.heroState().isCarrying() ? Stream.of("hold-out", "drop", "throw") : Stream.of("move");
        }
        Vec3 here = sim.hero().position();
        boolean liftable = !learnt.contains("lift")
                && sim.reach().lift(here, sim.reach().lockOn(Action.LIFT)).isPresent();
        boolean strikable = !learnt.contains("strike")
                && !liftable
                && sim.thingsOn(Tile.at(sim.reach().lockOn(Action.STRIKE))).stream()
                        .anyMatch(thing -> thing.id() != sim.hero().id() && ClickIntents.yieldsToStrike(sim, thing));
        boolean castable = !learnt.contains("cast") && !sim.level().skills().isEmpty();
        int offer = hurt || liftable || strikable || castable ? 0 : sim.tick() / OFFER_TICKS;
        return Stream.of(
                        hurt ? "undo" : "",
                        liftable ? "lift" : "",
                        castable ? "cast" : "",
                        strikable ? "strike" : "",
                        offer == 1 || offer == 5 ? "look" : "",
                        (offer == 3 || offer == 7) && sim.awakeCount() > 0 ? "fast" : "")
                .filter(lesson -> !lesson.isEmpty());
    }

    private static Optional<String> key(String lesson, ScreenContext context) {
        boolean mouse = context.controls().device().isMouseOnly();
        return switch (lesson) {
            case "move" -> mouse ? context.nameOf(Control.POINTER_STRIKE) : moveKeys(context);
            case "lift" -> context.nameOf(mouse ? Control.POINTER_STRIKE : Control.HANDS);
            case "drop" -> context.nameOf(mouse ? Control.POINTER_HANDS : Control.HANDS);
            case "strike", "hold-out" -> context.nameOf(mouse ? Control.POINTER_STRIKE : Control.STRIKE);
            case "throw" ->
                mouse
                        ? context.nameOf(Control.POINTER_HANDS)
                                .map(name -> name + " " + context.texts().get("input.held"))
                        : context.nameOf(Control.THROW);
            case "cast" -> context.nameOf(mouse ? Control.POINTER_STRIKE : Control.CAST);
            case "look" -> context.nameOf(Control.LOOK);
            case "fast" -> context.nameOf(Control.FAST);
            default -> context.nameOf(context.settings().is(Option.HOLDING, "toggle") ? Control.UNDO : Control.REWIND);
        };
    }

    /** The key or button that does a deed. */
    static Optional<String> keyFor(HeroActivity deed, String skill, ScreenContext context) {
        if (context.controls().device().isMouseOnly()) {
            return key(deed == HeroActivity.DROP ? "drop" : deed == HeroActivity.THROW ? "throw" : "move", context);
        }
        int place = context.session().sim().level().skills().stream()
                .map(grant -> grant.skill().name())
                .toList()
                .indexOf(skill);
        return switch (deed) {
            case NONE, PUSH -> moveKeys(context);
            case LIFT, DROP -> context.nameOf(Control.HANDS);
            case STRIKE, HOLD_OUT -> context.nameOf(Control.STRIKE);
            case THROW -> context.nameOf(Control.THROW);
            case CAST ->
                Control.SKILLS.stream()
                        .skip(Math.max(0, place))
                        .findFirst()
                        .flatMap(context::nameOf)
                        .or(() -> context.nameOf(Control.CAST));
        };
    }
}
