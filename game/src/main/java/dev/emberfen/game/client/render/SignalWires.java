package dev.emberfen.game.client.render;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.figure.Figures;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.content.level.Condition;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Draws a line of light from each signal's sender to its receivers. An inverted connection is dashed. */
final class SignalWires {
    private static final List<Integer> COLOURS = List.of(0x7af0d9, 0xff8ad0, 0xfff27a, 0x9fc0ff, 0xc8f57a);
    private static final int MAX_WIRES = 200;

    private record Wire(int sender, int receiver, boolean inverted, int colour) {}

    private final SimView sim;
    private final EffectShapes shapes;

    private final List<Wire> wires = new ArrayList<>();
    private final Set<Integer> ends = new TreeSet<>();

    private final Affine frame = new Affine();
    /** Each wire's path, which is kept until one of its ends moves. */
    private final Map<Wire, Route> routes = new HashMap<>();

    private record Route(Vec3 from, Vec3 to, List<Vec3> points) {}

    SignalWires(SimView sim, EffectShapes shapes) {
        this.sim = sim;
        this.shapes = shapes;

        List<Placement> placements = sim.level().placements();
        List<String> names = new ArrayList<>();
        for (int id = 0; id < placements.size() && wires.size() < MAX_WIRES; id++) {
            Placement placement = placements.get(id);
            Optional<Condition> listens = placement.type().has(Behaviour.Exit.class)
                            && placement.leads().isEmpty()
                    ? sim.level().win()
                    : placement.wiring().opens();
            for (Condition.SignalIs signal :
                    listens.stream().flatMap(Condition::signals).toList()) {
                if (!names.contains(signal.name())) {
                    names.add(signal.name());
                }
                for (int sender : sim.signals().senders(signal.name())) {
                    Collections.addAll(ends, sender, id);

                    wires.add(new Wire(
                            sender, id, !signal.wanted(), COLOURS.get(names.indexOf(signal.name()) % COLOURS.size())));
                }
            }
        }
    }

    /** The ids of the things that are wired. */
    Set<Integer> ends() {
        return ends;
    }

    void draw(Figures figures, float clock) {
        for (Wire wire : wires) {
            Figure from = figures.find(wire.sender());
            Figure to = figures.find(wire.receiver());
            if (from != null && to != null) {
                draw(wire, end(from), end(to), clock);
            }
        }
    }

    private static Vec3 end(Figure figure) {
        return new Vec3(
                figure.at.x,
                figure.at.y + 0.12f + figure.height() * (figure.thing.type().walks() ? 0.3f : 0.95f),
                figure.at.z);
    }

    private void draw(Wire wire, Vec3 from, Vec3 to, float clock) {
        boolean on = sim.signals().isSending(wire.sender());
        float length = to.minus(from).length();
        Route route = routes.get(wire);
        if (route == null || !route.from().equals(from) || !route.to().equals(to)) {
            route = new Route(from, to, WirePath.between(from, to, sim.level().terrain()));
            routes.put(wire, route);
        }
        List<Vec3> points = route.points();
        int pieces = points.size() - 1;
        float width = on ? 0.06f : 0.046f;
        for (int piece = 0; piece < pieces; piece += wire.inverted() ? 2 : 1) {
            Vec3 start = points.get(piece);
            Vec3 step = points.get(piece + 1).minus(start);
            frame.at(start.x(), start.y(), start.z()).along(step.x(), step.y(), step.z());
            shapes.rod.add(
                    frame.scale(width, width, step.length()),
                    on ? Colours.mix(wire.colour(), 0xffffff, 0.35f) : wire.colour(),
                    on ? 0.95f : 0.85f,
                    0);
        }
        for (Vec3 end : List.of(from, to)) {
            shapes.spark.add(frame.at(end.x(), end.y(), end.z()).scale(0.085f), wire.colour(), 1, 0);
        }
        for (float along = clock * 2.2f - (float) Math.floor(clock * 2.2f); on && along < length; along += 1) {
            float place = along / length * pieces;
            int piece = Math.min(pieces - 1, (int) place);
            Vec3 pulse = GroundMath.lerp(points.get(piece), points.get(piece + 1), place - piece);
            shapes.spark.add(frame.at(pulse.x(), pulse.y(), pulse.z()).scale(0.06f), 0xffffff, 1, 0);
        }
    }
}
