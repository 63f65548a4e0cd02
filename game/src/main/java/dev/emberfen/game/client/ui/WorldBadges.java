package dev.emberfen.game.client.ui;

import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import com.simsilica.lemur.Panel;
import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.client.guide.Guidance;
import dev.emberfen.game.client.guide.MissedContacts;
import dev.emberfen.game.client.input.Intent;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.hint.Deed;
import dev.emberfen.game.session.hint.HintPlayer;
import dev.emberfen.game.session.timeline.DefeatCause;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.forecast.Forecast;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pins badges to things and to the pointer: what a click means, why not, states while looking, and a defeat's chain. */
final class WorldBadges {
    private static final int MAX_STATES = 150;
    private static final int MAX_WARNINGS = 6;
    private static final int LOOK_TILES = 20;
    private static final float PITCH = Badges.SIZE + 2;

    private final Node node = new Node("badges");
    private Map<Object, Deque<Panel>> spare = new HashMap<>();
    private Map<Object, Deque<Panel>> used = new HashMap<>();
    private @Nullable UiStyle lastStyle;

    WorldBadges(Node parent) {
        // Behind every screen.
        node.setLocalTranslation(0, 0, -500);
        parent.attachChild(node);
    }

    void update(Guidance guidance, UiStyle style, ScreenContext context, Camera camera, Vector2f pointer) {
        node.detachAllChildren();
        Map<Object, Deque<Panel>> emptied = spare;
        spare = used;
        used = emptied;
        used.clear();
        if (!style.equals(lastStyle)) {
            spare.clear();
            lastStyle = style;
        }
        SimView sim = context.session().sim();
        if (guidance.isBlank()
                && !sim.heroState().isCarrying()
                && context.session().phase() != Phase.HINT) {
            return;
        }
        Frame frame = new Frame(style, new Badges(style, sim.level().rules()), camera, sim);
        if (guidance.looking()) {
            frame.states();
        } else {
            Stream.concat(
                            guidance.blasts().stream()
                                    .flatMap(blast -> sim.thingsOn(Tile.at(blast.at())).stream()
                                            .filter(thing -> thing.position().equals(blast.at()))),
                            sim.thing(sim.heroState().carried()).stream()
                                    .filter(thing -> context.session().phase().takesCommands()))
                    .distinct()
                    .forEach(frame::timer);
        }
        frame.blasted(guidance);
        guidance.glowing().forEach(id -> sim.thing(id).ifPresent(thing -> frame.beacon(thing, guidance.clock())));
        guidance.cause().ifPresent(frame::chain);
        guidance.preview().ifPresent(preview -> frame.preview(preview, pointer));
        guidance.refusal().ifPresent(frame::refusal);
        context.session().hints().player().flatMap(HintPlayer::doing).ifPresent(deed -> frame.control(deed, context));
    }

    /** What one frame's badges are placed with. */
    private final class Frame {
        private final UiStyle style;
        private final Badges badges;
        private final Camera camera;
        private final SimView sim;

        Frame(UiStyle style, Badges badges, Camera camera, SimView sim) {
            this.style = style;
            this.badges = badges;
            this.camera = camera;
            this.sim = sim;
        }

        /** A panel is used again in the next frame if that asks for the same key. */
        private void put(Object key, Supplier<Panel> maker, float x, float y) {
            Deque<Panel> ready = spare.get(key);
            Panel panel = ready == null || ready.isEmpty() ? maker.get() : ready.pop();
            used.computeIfAbsent(key, same -> new ArrayDeque<>()).push(panel);
            style.putCentred(panel, x, y, node);
        }

        private void pin(Object key, Supplier<Panel> maker, Vec3 at, float right) {
            Vector3f pixel = camera.getScreenCoordinates(new Vector3f(at.x(), at.y(), at.z()));
            put(
                    key,
                    maker,
                    pixel.x / style.scale() + right,
                    style.height() - pixel.y / style.scale() - Badges.SIZE * 0.6f);
        }

        private static Vec3 above(Thing thing) {
            boolean wearsHearts = thing.type().hearts() > 1 && thing.type().isHostile();
            return thing.position().plus(0, Math.max(0.45f, thing.height()) + (wearsHearts ? 1 : 0), 0);
        }

        /** The ground's own lasting states, such as a pond's wetness, would only be clutter. */
        void states() {
            int shown = 0;
            for (Thing thing : sim.around(sim.hero().position(), LOOK_TILES)) {
                List<Buff> states = sim.states(thing).stream()
                        .filter(state -> !thing.model().isEmpty() || Float.isFinite(sim.secondsLeft(thing, state)))
                        .toList();
                missedContacts(thing, thing.position());
                for (int index = 0; index < states.size() && shown++ < MAX_STATES; index++) {
                    Buff state = states.get(index);
                    int steps = ringSteps(thing, state);
                    pin(
                            List.of(state, steps),
                            () -> badges.buff(state, steps),
                            above(thing),
                            PITCH * (index - (states.size() - 1) / 2f));
                }
            }
        }

        private void missedContacts(Thing thing, Vec3 at) {
            for (Vec3 between : new MissedContacts(sim).of(thing, at)) {
                pin(Icon.HIGH, () -> badges.symbol(Icon.HIGH, UiStyle.SLATE), between, 0);
            }
        }

        private int ringSteps(Thing thing, Buff state) {
            float left = sim.secondsLeft(thing, state);
            double whole = Math.max(
                    left, thing.type().seconds().getOrDefault(state.name(), (double) state.beats() / Beats.PER_SECOND));
            return Float.isInfinite(left) ? 0 : Math.max(1, (int) Math.ceil(Badges.RING_STEPS * left / whole));
        }

        /** How long a thing will stay as it is: one whose blast is shown, or one that the hero's body may hide. */
        void timer(Thing thing) {
            sim.states(thing).stream()
                    .filter(state -> Float.isFinite(sim.secondsLeft(thing, state)))
                    .min(Comparator.comparingDouble(state -> sim.secondsLeft(thing, state)))
                    .ifPresent(state -> {
                        int steps = ringSteps(thing, state);
                        pin(
                                List.of(state, steps),
                                () -> badges.buff(state, steps),
                                above(thing).plus(0, 0.3f, 0),
                                PITCH * 0.4f);
                    });
        }

        /** A ring on the ground is easily missed on a wall, or under the hero. */
        void blasted(Guidance guidance) {
            guidance.blasts().stream()
                    .filter(blast -> blast.hit().doses().stream()
                            .anyMatch(dose -> dose.element().equals(Elements.IMPACT)))
                    .flatMap(blast -> guidance.reachedBy(blast, sim)
                            .filter(thing -> thing.is(Body::opaque)
                                    || thing.type().precious()
                                    || thing.type().hearts() > 0)
                            .filter(thing -> !thing.position().equals(blast.at())))
                    .distinct()
                    .forEach(thing -> pin(
                            Icon.BLAST, () -> badges.symbol(Icon.BLAST, UiStyle.ORANGE), above(thing), -PITCH * 0.7f));
        }

        void beacon(Thing thing, float clock) {
            Vec3 at = above(thing).plus(0, 0.35f + 0.08f * FastMath.sin(clock * 4), 0);
            // To the left of any timer or state.
            float right = sim.states(thing).isEmpty()
                    ? 0
                    : -PITCH * (0.5f + sim.states(thing).size() / 2f);
            pin(Icon.UNKNOWN, () -> badges.symbol(Icon.UNKNOWN, HintBar.DREAM), at, right);
        }

        void refusal(Refusal refusal) {
            boolean onHero = refusal.cause().equals(refusal.from());
            Vec3 at = onHero ? above(sim.hero()) : refusal.cause().plus(0, 0.3f, 0);
            pin(refusal.reason(), () -> badges.refusal(refusal.reason()), at, 0);
            if (refusal.reason() == Refusal.Reason.SETS_OFF) {
                carriedState().ifPresent(state -> pin(List.of(state, 0), () -> badges.buff(state, 0), at, PITCH));
            } else if (refusal.reason() == Refusal.Reason.HELD_BACK) {
                sim.states(sim.hero()).stream()
                        .filter(state -> sim.hero().type().effects(Trigger.WHILE, state.name()).stream()
                                .anyMatch(effect -> effect instanceof Effect.Still || effect instanceof Effect.Detains))
                        .findFirst()
                        .ifPresent(state -> {
                            int steps = ringSteps(sim.hero(), state);
                            pin(List.of(state, steps), () -> badges.buff(state, steps), at, PITCH);
                        });
            }
        }

        private Optional<Buff> carriedState() {
            return sim.thing(sim.heroState().carried()).stream()
                    .flatMap(carried -> sim.states(carried).stream())
                    .findFirst();
        }

        void preview(Guidance.Preview preview, Vector2f pointer) {
            for (Forecast.Stop stop : preview.forecast().stops()) {
                if (!stop.lost()) {
                    missedContacts(stop.thing(), stop.at());
                }
                stop.rebound().ifPresent(at -> pin(Icon.KNOCK, () -> badges.symbol(Icon.KNOCK, UiStyle.ORANGE), at, 0));
                if (stop.lost()) {
                    Icon fate = sim.coverage().floor(Tile.at(stop.at())).isPresent() ? Icon.BROKEN : Icon.GAP;
                    pin(fate, () -> badges.symbol(fate, UiStyle.RED), stop.at(), 0);
                } else {
                    pin(
                            Icon.DIAMOND,
                            badges::pin,
                            stop.at().plus(0, stop.thing().height(), 0),
                            0);
                }
            }
            carriedState()
                    .ifPresent(state -> preview.setOff().stream()
                            .limit(MAX_WARNINGS)
                            .forEach(thing -> pin(List.of(state, 0), () -> badges.buff(state, 0), above(thing), 0)));
            Forecast forecast = preview.forecast();
            preview.stoppedByGroundAt(sim)
                    .ifPresent(at -> pin(Icon.HIGH, () -> badges.symbol(Icon.HIGH, UiStyle.SLATE), at, 0));
            for (Forecast.Load load : forecast.loads()) {
                pin(
                        List.of(load.state(), 0),
                        () -> badges.buff(load.state(), 0),
                        load.at().plus(0, 0.3f, 0),
                        0);
            }
            for (Forecast.Loss loss : forecast.losses()) {
                sim.thing(loss.thing())
                        .filter(thing -> !loss.fatal()
                                && !thing.model().isEmpty()
                                && sim.states(thing).contains(loss.state()))
                        .ifPresent(thing -> pin(loss, () -> badges.lost(loss.state()), above(thing), -PITCH * 0.7f));
            }
            preview.inVainAt(sim)
                    .ifPresent(at -> pin(Icon.NOTHING, () -> badges.symbol(Icon.NOTHING, UiStyle.SLATE), at, 0));
            if (preview.atPointer()) {
                float x = pointer.x / style.scale() + 28;
                float y = style.height() - pointer.y / style.scale() + 30;
                action(preview.intent(), x, y);
                preview.second().ifPresent(second -> {
                    put(Icon.MOUSE_RIGHT, () -> style.icon(Icon.MOUSE_RIGHT, 20, UiStyle.CREAM, 1), x + PITCH, y);
                    action(second, x + PITCH + 26, y);
                });
            }
        }

        private void action(Intent intent, float x, float y) {
            boolean possible = intent.refusal().isEmpty() || intent.command().isPresent();
            put(
                    List.of(intent.verb(), intent.skill(), possible),
                    () -> badges.action(intent.verb(), intent.skill(), possible),
                    x,
                    y);
        }

        void chain(DefeatCause cause) {
            for (DefeatCause.Link link : DefeatCard.folded(cause.chain())) {
                if (link.did() != HeroActivity.NONE
                        || link.buff().isPresent()
                        || link.sign() != DefeatCause.Sign.NONE) {
                    pin(link, () -> badges.part(link).orElseThrow(), above(link.thing()), 0);
                }
            }
        }

        /** In a hint: the control that does this deed, on the device in use. */
        void control(Deed deed, ScreenContext context) {
            String skill = deed.command().skill();
            Vec3 at = above(sim.hero()).plus(0, 0.5f, 0);
            Optional<String> key = ControlPrompts.keyFor(deed.activity(), skill, context);
            pin(
                    List.of(deed.activity(), skill, key),
                    () -> style.layouts()
                            .row(
                                    4,
                                    Stream.concat(
                                                    key
                                                            .map(name -> (Panel) style.layouts()
                                                                    .cell(
                                                                            style.widthOf(style.keycap(name)),
                                                                            Badges.SIZE,
                                                                            Align.CENTRE,
                                                                            style.keycap(name)))
                                                            .stream(),
                                                    Stream.of(badges.action(deed.activity(), skill, true)))
                                            .toList()),
                    at,
                    0);
        }
    }
}
