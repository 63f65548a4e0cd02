package dev.emberfen.game.client.render.effect;

import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.elements.field.Element;
import com.jme3.math.FastMath;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.figure.Figures;
import dev.emberfen.game.client.render.mesh.HashNoise;
import dev.emberfen.game.client.render.draw.IsoCamera;
import java.util.List;
import dev.emberfen.game.content.thing.Look;
import dev.emberfen.elements.Relaying;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.sim.SimView;
import java.util.stream.Stream;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.elements.core.Vec3;
import com.jme3.math.Vector3f;
import dev.emberfen.game.client.render.figure.WornLooks;


/** Draws an element as it flows along a chain of relays, from each neighbour to the next and on to what it reaches. */
final class RelayFlow {
    /** How many tiles around a thing are searched for the live relay that reaches it. */
    private static final int NEAR = 2;

    private static final int BEADS = 3;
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
                if (relaying.element().equals(element) && distance < nearest && distance <= relaying.reach()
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
            beads(figure, look, flat ? 0.05f : 0.2f);
        } else {
            int seed = figure.thing.id() * 977 + bolts.flicker(figure.age);
            bolts.draw(from, to, flat ? 0.04f : 0.14f + 0.14f * HashNoise.at(seed, 0, 9), seed, arcs.width() * (flat ? 0.9f : 1.35f), arcs.core(), arcs.edge());
        }
    }

    /** The top of a thing, or the face of the water, so that nothing hides the flow. */
    private static void contact(Figure figure, Vector3f into) {
        into.set(figure.at).addLocal(0, Math.min(1.1f, figure.height()), 0);
    }

    /** A thread, with beads that run along it the way that the element goes. */
    private void beads(Figure figure, Look look, float bow) {
        int pale = Colours.mix(look.colour(), 0xffffff, 0.6f);
        int pieces = 2 * BEADS;
        float rise = to.y - from.y;
        for (int piece = 0; piece < pieces; piece++) {
            float start = (float) piece / pieces;
            float x = (to.x - from.x) / pieces;
            float y = rise / pieces + bow * (Ease.hump(start + 1f / pieces) - Ease.hump(start));
            float z = (to.z - from.z) / pieces;
            shapes.bolt.add(along(start, bow).along(x, y, z).scale(0.045f, 0.045f, FastMath.sqrt(x * x + y * y + z * z) + 1e-3f), Colours.shade(look.colour(), 0.85f), 0.9f, 0);
        }
        float run = figure.age * 4 - (float) Math.floor(figure.age * 4);
        for (int bead = 0; bead < BEADS; bead++) {
            float share = (bead + run) / BEADS;
            shapes.star.add(IsoCamera.facingViewer(along(share, bow)).scale(0.07f + 0.07f * Ease.hump(share)), pale, 1, 0);
        }
    }

    private Affine along(float share, float bow) {
        return frame.at(Ease.mix(from.x, to.x, share), Ease.mix(from.y, to.y, share) + bow * Ease.hump(share), Ease.mix(from.z, to.z, share));
    }
}
