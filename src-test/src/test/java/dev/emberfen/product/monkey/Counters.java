package dev.emberfen.product.monkey;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Counts what {@link PlayMonkey} did and met, such as rewinds and restarts. */
final class Counters {
    enum Of {
        TICKS,
        REWINDS,
        TICKS_REWOUND,
        RESTARTS,
        PAUSES,
        LOADS,
        KILLS,
        WINS,
        DEFEATS,
        STUCK_PROBES,
        HELD_OR_WALLED_IN
    }

    private final Map<Of, Long> counts = new EnumMap<>(Of.class);

    void add(Of what) {
        add(what, 1);
    }

    void add(Of what, long count) {
        counts.merge(what, count, Long::sum);
    }

    long get(Of what) {
        return counts.getOrDefault(what, 0L);
    }

    @Override
    public String toString() {
        return counts.entrySet().stream()
                .map(each -> each.getValue() + " "
                        + each.getKey().name().toLowerCase(Locale.ROOT).replace('_', ' '))
                .collect(Collectors.joining(", "));
    }
}
