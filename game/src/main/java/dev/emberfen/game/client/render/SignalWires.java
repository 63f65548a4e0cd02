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
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Draws a line of light from each signal's sender to its receivers. An inverted connection is dashed. */
final class SignalWires {
    private static final List<Integer> COLOURS = List.of(0x7af0d9, 0xff8ad0, 0xfff27a, 0x9fc0ff, 0xc8f57a);
    private static final int MAX_WIRES = 200;
    private static final float MAX_RISE = 2.6f;
    private static final int PIECES_PER_TILE = 5;

    private record Wire(int sender, int receiver, boolean inverted, int colour) {}

    private final SimView sim;
    private final EffectShapes shapes;

    private final List<Wire> wires = new ArrayList<>();
    private final Set<Integer> ends = new TreeSet<>();

    private final Affine frame = new Affine();

    SignalWires(SimView sim, EffectShapes shapes) {
        this.sim = sim;
        this.shapes = shapes;

        List<Placement> placements = sim.level().placements();
        List<String> names = new ArrayList<>();
        for (int id = 0; id < placements.size() && wires.size() < MAX_WIRES; id++) {
            Placement placement = placements.get(id);
            Optional<Condition> listens = placement.type().has(Behaviour.Exit.class)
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
        int pieces = Math.max(4, Math.min(120, (int) (length * PIECES_PER_TILE)));
        float rise = rise(from, to);
        float width = on ? 0.06f : 0.046f;
        for (int piece = 0; piece < pieces; piece += wire.inverted() ? 2 : 1) {
            Vec3 start = point(from, to, rise, (float) piece / pieces);
            Vec3 step = point(from, to, rise, (piece + 1f) / pieces).minus(start);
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
            Vec3 pulse = point(from, to, rise, along / length);
            shapes.spark.add(frame.at(pulse.x(), pulse.y(), pulse.z()).scale(0.06f), 0xffffff, 1, 0);
        }
    }

    /** High enough to clear the land on the way, within reason. */
    private float rise(Vec3 from, Vec3 to) {
        float rise = Math.min(1.1f, 0.25f + 0.13f * to.minus(from).length());
        for (float share = 0.1f; share < 0.85f; share += 0.05f) {
            Vec3 at = GroundMath.lerp(from, to, share);
            float land = sim.level().terrain().top(Math.round(at.x()), Math.round(at.z()));
            rise = Math.max(rise, (land + 0.1f - at.y()) / (4 * share * (1 - share)));
        }
        return Math.min(MAX_RISE, rise);
    }

    private static Vec3 point(Vec3 from, Vec3 to, float rise, float share) {
        return GroundMath.lerp(from, to, share).plus(0, 4 * rise * share * (1 - share), 0);
    }
}
