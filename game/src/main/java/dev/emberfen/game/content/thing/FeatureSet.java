package dev.emberfen.game.content.thing;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The registry of features that a pack is read and played with. The core reaches features only through it, in its
 * order.
 */
public final class FeatureSet {
    /** No features: a thing can only be the hero, an exit, or inert. */
    public static final FeatureSet CORE = new FeatureSet(List.of(new HeroType(), new ExitType()));

    private final List<FeaturePart> parts;
    private final Map<Class<?>, List<FeaturePart>> partsByKind = new ConcurrentHashMap<>();
    private final Map<Class<?>, BehaviourType<?>> typesByClass = new HashMap<>();

    private FeatureSet(List<FeaturePart> parts) {
        this.parts = parts;
        Set<String> names = new HashSet<>();
        for (BehaviourType<?> type : behaviourTypes()) {
            if (!names.add(type.name()) || typesByClass.put(type.behaviourClass(), type) != null) {
                throw new IllegalArgumentException("two features define the behaviour \"" + type.name() + "\"");
            }
        }
    }

    /** With the parts of one more feature. */
    public FeatureSet with(FeaturePart... feature) {
        return new FeatureSet(Stream.concat(parts.stream(), Stream.of(feature)).toList());
    }

    @SuppressWarnings("unchecked") // A list is filed under the class of its parts.
    public <T extends FeaturePart> List<T> all(Class<T> kind) {
        return (List<T>) partsByKind.computeIfAbsent(
                kind, key -> parts.stream().filter(key::isInstance).toList());
    }

    public List<BehaviourType<?>> behaviourTypes() {
        return all(BehaviourType.class).stream()
                .<BehaviourType<?>>map(type -> type)
                .toList();
    }

    @SuppressWarnings("unchecked") // A type is filed under the class of its behaviour.
    public BehaviourType<Behaviour> typeOf(Behaviour behaviour) {
        return (BehaviourType<Behaviour>) requireNonNull(typesByClass.get(behaviour.getClass()));
    }

    /** The keys of a level's legend that some behaviour reads. */
    public List<String> legendKeys() {
        return behaviourTypes().stream()
                .flatMap(type -> type.legendKeys().stream())
                .distinct()
                .toList();
    }
}
