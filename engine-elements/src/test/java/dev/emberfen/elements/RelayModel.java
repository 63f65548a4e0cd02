package dev.emberfen.elements;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.field.Sight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Conduction as the manual states it, done the slow and obvious way: every pair in every beat, and nothing forgotten. */
final class RelayModel {
    /** An amount on its way, and the beat in which it left its real source. */
    record Flow(int amount, boolean hit, int birth) {}

    /** One thing. {@code emits} is 0 for none, and a null sensor is none. */
    static final class Body {
        final @Nullable Sensor sensor;
        final int emits;
        final List<Flow> received = new ArrayList<>();
        Vec3 at;

        @Nullable
        Body ignored;

        @Nullable
        Flow passing;
        /** Below 0 while it holds no buff that relays. */
        float reach = -1;

        int fromProperties;
        int fromHits;

        Body(@Nullable Sensor sensor, int emits, Vec3 at) {
            this.sensor = sensor;
            this.emits = emits;
            this.at = at;
        }
    }

    record Blow(int amount, Vec3 at, @Nullable Body source) {}

    static final float SOURCE_REACH = 1.2f;

    private static final Comparator<Flow> STRENGTH = Comparator.comparingInt((Flow flow) -> Math.abs(flow.amount()))
            .thenComparingInt(Flow::amount)
            .thenComparing(Flow::hit);

    final List<Body> bodies = new ArrayList<>();
    private final Sight sight;
    private int beat;

    RelayModel(Sight sight) {
        this.sight = sight;
    }

    /** {@code reachAfter} is each body's reach by the buffs that it holds when the beat ends. */
    void beat(List<Blow> blows, Function<Body, Float> reachAfter) {
        Map<Body, Flow> strongest = new HashMap<>();
        for (Body body : bodies) {
            if (body.sensor != null) {
                receive(body, body.sensor, blows).ifPresent(flow -> strongest.put(body, flow));
            }
        }
        for (Body body : bodies) {
            body.reach = reachAfter.apply(body);
            body.passing = body.reach < 0 ? null : strongest.get(body);
        }
        beat++;
    }

    private Optional<Flow> receive(Body body, Sensor sensor, List<Blow> blows) {
        List<Flow> flows = new ArrayList<>();
        for (Blow blow : blows) {
            if (!body.equals(blow.source()) && reaches(blow.at(), body, SOURCE_REACH)) {
                flows.add(new Flow(blow.amount(), true, beat));
            }
        }
        List<Flow> relayed = new ArrayList<>();
        for (Body other : bodies) {
            if (other.equals(body) || other.equals(body.ignored)) {
                continue;
            }
            if (other.emits != 0 && reaches(other.at, body, Math.min(SOURCE_REACH, sensor.range()))) {
                flows.add(new Flow(other.emits, false, beat));
            }
            if (other.passing != null && reaches(other.at, body, Math.min(other.reach, sensor.range()))) {
                relayed.add(other.passing);
            }
        }
        flows.removeIf(flow -> !flow.hit() && sensor.gain() == 0);
        relayed.removeIf(flow -> !flow.hit() && sensor.gain() == 0);
        body.received.addAll(flows);
        relayed.stream()
                .filter(flow -> body.received.stream()
                        .noneMatch(had -> STRENGTH.compare(had, flow) >= 0 && had.birth() >= flow.birth()))
                .max(STRENGTH.thenComparingInt(Flow::birth))
                .ifPresent(flow -> {
                    flows.add(flow);
                    body.received.add(flow);
                });
        body.fromHits = flows.stream().filter(Flow::hit).mapToInt(Flow::amount).sum();
        body.fromProperties =
                sensor.gain() * (flows.stream().mapToInt(Flow::amount).sum() - body.fromHits);
        return flows.stream().max(STRENGTH);
    }

    private boolean reaches(Vec3 from, Body to, float reach) {
        return to.at.minus(from).length() <= reach
                && sight.clear(from.x(), from.y(), from.z(), to.at.x(), to.at.y(), to.at.z());
    }
}
