package dev.emberfen.elements;

import dev.emberfen.elements.buff.BuffManager;
import dev.emberfen.elements.buff.BuffProfile;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.field.manager.RelayManager;
import dev.emberfen.elements.field.manager.SensorLayout;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Kind} prepared for one world: its buff and element names are looked up once and kept as indices. */
final class ResolvedKind {
    record BoundLink(int element, int from, int to, Buff buff) {
        boolean contains(int value) {
            return from <= value && value <= to;
        }
    }

    record BoundHit(Buff buff, Hit hit) {}

    record BoundRelay(Buff buff, int element, float reach) {}

    final Kind kind;
    final SensorLayout layout;
    final BuffProfile profile;
    final List<Buff> initialStates;
    final BoundLink[] links;
    final List<BoundHit> hits;
    /** Only those for whose element it has a sensor. */
    final BoundRelay[] relays;

    private final @Nullable Buff[] enablingBuffs;

    ResolvedKind(Kind kind, RuleTable table, List<Element> elements) {
        this.kind = kind;
        List<Sensor> sensors = Stream.concat(
                        kind.parts(Kind.Linked.class)
                                .map(part -> new Sensor(part.link().element())),
                        kind.parts(Kind.Senses.class).map(Kind.Senses::sensor))
                .toList();
        layout = new SensorLayout(
                elements,
                sensors,
                kind.parts(Kind.Emits.class).map(Kind.Emits::property).toList());
        enablingBuffs = kind.parts(Kind.Emits.class)
                .map(part -> part.buff() == null ? null : buff(table, part.buff(), Buff.Type.STATE, Buff.Type.TRAIT))
                .toArray(Buff[]::new);
        Map<Buff, Integer> durations = new HashMap<>();
        kind.parts(Kind.Lasts.class)
                .forEach(part -> durations.put(buff(table, part.buff(), Buff.Type.STATE), part.beats()));
        List<Buff> traits = kind.parts(Kind.Trait.class)
                .map(part -> buff(table, part.buff(), Buff.Type.TRAIT))
                .toList();
        profile = new BuffProfile(table, traits, durations);
        initialStates = kind.parts(Kind.Holds.class)
                .map(part -> buff(table, part.buff(), Buff.Type.STATE))
                .toList();
        links = kind.parts(Kind.Linked.class)
                .map(Kind.Linked::link)
                .map(link -> new BoundLink(
                        SensorLayout.elementIndex(link.element(), elements),
                        link.band().from(),
                        link.band().to(),
                        buff(table, link.buff(), Buff.Type.STATE, Buff.Type.INSTANT)))
                .toArray(BoundLink[]::new);
        hits = kind.parts(Kind.Delivers.class)
                .map(part -> new BoundHit(buff(table, part.buff(), Buff.Type.STATE, Buff.Type.INSTANT), part.hit()))
                .toList();
        hits.forEach(bound -> bound.hit().doses().forEach(dose -> SensorLayout.elementIndex(dose.element(), elements)));
        relays = kind.parts(Kind.Relays.class)
                .map(part -> new BoundRelay(
                        buff(table, part.buff(), Buff.Type.STATE, Buff.Type.TRAIT),
                        SensorLayout.elementIndex(part.element(), elements),
                        part.area().reach()))
                .filter(relay -> layout.sensor(relay.element()) != null)
                .toArray(BoundRelay[]::new);
    }

    /** The longest reach with which the buffs that a slot holds relay an element, or {@link RelayManager#NO_REACH}. */
    float relayReach(int slot, int element, BuffManager buffs) {
        float reach = RelayManager.NO_REACH;
        for (BoundRelay relay : relays) {
            if (relay.element() == element && isHeld(relay.buff(), slot, buffs)) {
                reach = Math.max(reach, relay.reach());
            }
        }
        return reach;
    }

    private boolean isHeld(Buff buff, int slot, BuffManager buffs) {
        return profile.hasTrait(buff) || buffs.endsAt(slot, buff.index()) != BuffManager.NOT_HELD;
    }

    /** Which properties are on for the buffs that a slot holds, a bit for each. */
    int propertiesOn(int slot, BuffManager buffs) {
        int on = 0;
        for (int property = 0; property < enablingBuffs.length; property++) {
            Buff buff = enablingBuffs[property];
            if (buff == null || isHeld(buff, slot, buffs)) {
                on |= 1 << property;
            }
        }
        return on;
    }

    @Nullable
    String enablingBuffOf(int property) {
        Buff buff = enablingBuffs[property];
        return buff == null ? null : buff.name();
    }

    static Buff buff(RuleTable table, String name, Buff.Type... allowed) {
        Buff buff = table.buff(name);
        if (!List.of(allowed).contains(buff.type())) {
            throw new IllegalArgumentException(
                    "\"" + name + "\" is of the kind " + buff.type() + ", but must be one of " + List.of(allowed));
        }
        return buff;
    }
}
