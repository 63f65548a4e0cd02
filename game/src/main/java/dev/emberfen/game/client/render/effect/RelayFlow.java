package dev.emberfen.game.client.render.effect;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.Relaying;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.figure.Figures;
import dev.emberfen.game.client.render.figure.WornLooks;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.HashNoise;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Look;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import java.util.stream.Stream;

/** Draws an element as it flows along a chain of relays, from each neighbour to the next and on to what it reaches. */
final class RelayFlow {
    /** How many tiles around a thing are searched for the live relay that reaches it. */
    private static final int NEAR = 2;

    private static final int PIECES = 6;

    /** Every tile of a pond is a relay, and with an arc to each at once the water could not be seen. */
    private static final float SHARE_OVER_GROUND = 0.5f;

    private static final int TICKS_PER_BEAT = 3;

    private final SimView sim;
    private final Rules rules;
    private final EffectShapes shapes;
    private final Bolts bolts;
    private final Element[] relayed;
    private final Affine frame = new Affine();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    RelayFlow(SimView sim, EffectShapes shapes, Bolts bolts) {
        this.sim = sim;
        this.shapes = shapes;
        this.bolts = bolts;
        rules = sim.level().rules();
        relayed = rules.things().values().stream()
                .flatMap(ThingType::everyEffect)
                .flatMap(effect -> effect instanceof Effect.Relay relay ? Stream.of(relay.element()) : Stream.empty())
                .distinct()
                .toArray(Element[]::new);
    }

    /** Notes what the figure relays and what feeds it, which change only from beat to beat. */
    void update(Figure figure) {
        WornLooks worn = figure.worn;
        int beat = sim.tick() / TICKS_PER_BEAT;
        if (relayed.length == 0 || worn.flowBeat == beat) {
            return;
        }
        worn.flowBeat = beat;
        worn.relayed = null;
        worn.flow = null;
        if (!sim.has(figure.thing)) {
            return;
        }
        List<Relaying> live = sim.relaying(figure.thing);
        if (!live.isEmpty()) {
            Relaying first = live.get(0);
            worn.relayed = lookOf(first.element(), first.amount());
            sim.sourceOf(first).ifPresent(source -> feed(worn, source, first));
            return;
        }
        for (Element element : relayed) {
            if (!element.bandOf(sim.sensed(figure.thing, element)).contains(0)) {
                findFeeder(figure, element);
            }
        }
    }

    private void findFeeder(Figure figure, Element element) {
        Vec3 at = figure.thing.position();
        float nearest = Float.POSITIVE_INFINITY;
        for (Thing other : sim.around(at, NEAR)) {
            for (Relaying relaying : sim.relaying(other)) {
                float distance = other.position().minus(at).length();
                if (relaying.element().equals(element)
                        && distance < nearest
                        && distance <= relaying.reach()
                        && sim.obstacle(other.position(), at).isEmpty()) {
                    nearest = distance;
                    feed(figure.worn, other, relaying);
                }
            }
        }
    }

    private void feed(WornLooks worn, Thing feeder, Relaying relaying) {
        worn.feeder = feeder.id();
        worn.flow = lookOf(relaying.element(), relaying.amount());
    }

    private Look lookOf(Element element, int amount) {
        return rules.looks().of(rules.elements().styleOf(new Dose(element, amount)));
    }

    void draw(Figure figure, Figures figures) {
        Look look = figure.worn.flow;
        Figure feeder = look == null ? null : figures.find(figure.worn.feeder);
        if (look == null || feeder == null) {
            return;
        }
        contact(feeder, from);
        contact(figure, to);
        boolean flat = figure.renderModel == null && feeder.renderModel == null;
        Look.Arcs arcs = look.arcs();
        if (arcs == null) {
            beads(figure, look, flat ? 0.08f : 0.28f);
        } else if (!flat
                || HashNoise.at(figure.thing.id(), bolts.flicker(figure.age + figure.seed) >> 1, 5)
                        < SHARE_OVER_GROUND) {
            int seed = figure.thing.id() * 977 + bolts.flicker(figure.age);
            bolts.draw(
                    from,
                    to,
                    flat ? 0.04f : 0.14f + 0.14f * HashNoise.at(seed, 0, 9),
                    seed,
                    arcs.width() * (flat ? 0.9f : 1.35f),
                    arcs.core(),
                    arcs.edge());
        }
    }

    /** The top of a thing, or the face of the water, so that nothing hides the flow. */
    private static void contact(Figure figure, Vector3f into) {
        into.set(figure.at).addLocal(0, Math.min(1.1f, figure.height()), 0);
    }

    /** A thread, with a bead that runs along it the way that the element goes. */
    private void beads(Figure figure, Look look, float bow) {
        int pale = Colours.mix(look.colour(), 0xffffff, 0.6f);
        thread(bow, 0.075f, Colours.shade(look.colour(), 0.8f), 0.7f);
        thread(bow, 0.03f, pale, 1);
        float run = figure.age * 2 - (float) Math.floor(figure.age * 2);
        shapes.star.add(IsoCamera.facingViewer(along(run, bow)).scale(0.1f + 0.06f * Ease.hump(run)), 0xffffff, 1, 0);
    }

    private void thread(float bow, float width, int colour, float opacity) {
        float x = (to.x - from.x) / PIECES;
        float z = (to.z - from.z) / PIECES;
        for (int piece = 0; piece < PIECES; piece++) {
            float start = (float) piece / PIECES;
            float y = (to.y - from.y) / PIECES + bow * (Ease.hump(start + 1f / PIECES) - Ease.hump(start));
            shapes.bolt.add(
                    along(start, bow).along(x, y, z).scale(width, width, FastMath.sqrt(x * x + y * y + z * z) + 1e-3f),
                    colour,
                    opacity,
                    0);
        }
    }

    private Affine along(float share, float bow) {
        return frame.at(
                Ease.mix(from.x, to.x, share),
                Ease.mix(from.y, to.y, share) + bow * Ease.hump(share),
                Ease.mix(from.z, to.z, share));
    }
}
