package dev.emberfen.game.sim;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.lang.reflect.Method;
import java.util.List;

/** Hashes all state. It walks the records by reflection, so that a new component cannot be left out. */
final class StateHash {
    private static final int MAX_THINGS_FOR_ELEMENT_DIGEST = 5000;

    private long hash;

    private StateHash(CoreSystems core) {
        World world = core.world;
        add(List.of(world.tick, world.randomState, world.outcome, core.signals.state(), world.things.nextId()));
    }

    static long of(CoreSystems core) {
        World world = core.world;
        StateHash hasher = new StateHash(core);
        hasher.add(world.things.all());
        core.respreadLimit.counted().forEach(hasher::add);
        hasher.mix(world.elements.hash());
        return hasher.hash;
    }

    /**
     * Covers the active things in every tick, and the elements at the end of each beat unless the world is too large.
     */
    static int digest(CoreSystems core) {
        World world = core.world;
        StateHash hasher = new StateHash(core);
        hasher.mix(world.things.count());
        world.things.forEachActive(hasher::add);
        if (world.tick % Ticks.PER_BEAT == 0 && world.things.count() <= MAX_THINGS_FOR_ELEMENT_DIGEST) {
            hasher.mix(world.elements.hash());
        }
        return Long.hashCode(hasher.hash);
    }

    private void add(Object value) {
        if (value instanceof ThingType || value instanceof String || value instanceof Enum<?>) {
            value.toString().chars().forEach(this::mix);
            mix(-1);
        } else if (value instanceof Float number) {
            mix(Float.floatToIntBits(number));
        } else if (value instanceof Number number) {
            mix(number.longValue());
        } else if (value instanceof Boolean flag) {
            mix(flag ? 1 : 0);
        } else if (value instanceof List<?> list) {
            mix(list.size());
            list.forEach(this::add);
        } else {
            addRecord((Record) value);
        }
    }

    private void addRecord(Record record) {
        mix(record.getClass().getSimpleName().hashCode());
        for (Method component : RecordReflection.of(record.getClass())) {
            add(requireNonNull(RecordReflection.read(component, record)));
        }
    }

    private void mix(long value) {
        hash = Long.rotateLeft((hash ^ value) * 0xff51afd7ed558ccdL + 1, 31);
    }
}
