package dev.emberfen.game.sim;

import dev.emberfen.game.content.ThingType;
import java.lang.reflect.RecordComponent;
import java.util.List;

/** Hashes all state. It walks the records' components by reflection, so that a new field cannot be left out. */
final class StateHash {
    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    private long hash;

    static long of(World world) {
        StateHash sum = new StateHash();
        sum.add(List.of(
                world.tick,
                world.random,
                world.outcome,
                world.things.nextId(),
                world.things.all(),
                world.elements.hash()));
        return sum.hash;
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
        for (RecordComponent component : COMPONENTS.get(record.getClass())) {
            try {
                add(component.getAccessor().invoke(record));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("cannot read " + component, e);
            }
        }
    }

    private void mix(long value) {
        hash = Long.rotateLeft((hash ^ value) * 0xff51afd7ed558ccdL + 1, 31);
    }
}
