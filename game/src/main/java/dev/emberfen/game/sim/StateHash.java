package dev.emberfen.game.sim;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.lang.reflect.Field;
import java.util.List;

/** Hashes all state. It walks the records by reflection, so that a new component cannot be left out. */
final class StateHash {
    private static final int MAX_THINGS_FOR_ELEMENT_DIGEST = 5000;

    /** A record's name and components. They are read as fields, which boxes nothing. */
    private record Layout(int name, List<Field> fields) {}

    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            return new Layout(type.getSimpleName().hashCode(), RecordReflection.of(type));
        }
    };

    private long hash;

    private StateHash(CoreSystems core) {
        World world = core.world;
        // These five are hashed as a list of them would be.
        mix(5);
        mix(world.tick);
        mix(world.randomState);
        add(world.outcome);
        add(core.signals.state());
        mix(world.things.nextId());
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
            String text = value.toString();
            for (int index = 0; index < text.length(); index++) {
                mix(text.charAt(index));
            }
            mix(-1);
        } else if (value instanceof Float number) {
            mix(Float.floatToIntBits(number));
        } else if (value instanceof Number number) {
            mix(number.longValue());
        } else if (value instanceof Boolean flag) {
            mix(flag ? 1 : 0);
        } else if (value instanceof List<?> list) {
            mix(list.size());
            for (int index = 0; index < list.size(); index++) {
                add(list.get(index));
            }
        } else {
            addRecord((Record) value);
        }
    }

    private void addRecord(Record record) {
        Layout layout = LAYOUTS.get(record.getClass());
        mix(layout.name());
        try {
            for (int index = 0; index < layout.fields().size(); index++) {
                Field field = layout.fields().get(index);
                if (field.getType() == float.class) {
                    mix(Float.floatToIntBits(field.getFloat(record)));
                } else if (field.getType() == int.class) {
                    mix(field.getInt(record));
                } else {
                    add(requireNonNull(field.get(record)));
                }
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot read " + record, e);
        }
    }

    private void mix(long value) {
        hash = Long.rotateLeft((hash ^ value) * 0xff51afd7ed558ccdL + 1, 31);
    }
}
