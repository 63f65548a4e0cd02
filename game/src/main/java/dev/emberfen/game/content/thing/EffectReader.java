package dev.emberfen.game.content.thing;

import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Property;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads lists of effects, such as {@code [{spawn: scorch}, remove]}. */
public record EffectReader(NameResolver names) {
    private static final List<String> CONTINUOUS_EFFECTS = List.of(
            "emit",
            "friction",
            "still",
            "detains",
            "panic",
            "hides",
            "floor",
            "signal",
            "damage",
            "heal",
            "relay",
            "offer",
            "speed",
            "sound",
            "default");
    private static final List<String> ONE_SHOT_EFFECTS = List.of(
            "hit", "offer", "remove", "become", "spawn", "shove", "blown", "carry", "model", "signal", "damage", "heal",
            "sound", "default");
    private static final int MAX_EFFECTS = 32;

    /** Reads the triggers among {@code fields}. What they do not mention comes from {@code defaults}. */
    Map<Trigger, Map<String, List<Effect>>> triggers(
            YamlFields fields, Map<Trigger, Map<String, List<Effect>>> defaults) {
        Map<Trigger, Map<String, List<Effect>>> all = new EnumMap<>(Trigger.class);
        for (Trigger trigger : Trigger.values()) {
            Map<String, List<Effect>> byName = new LinkedHashMap<>(defaults.getOrDefault(trigger, Map.of()));
            for (YamlValue.Entry entry : fields.entries(trigger.key())) {
                String name = subject(trigger, entry.key());
                byName.put(name, effects(trigger, entry.value(), byName.getOrDefault(name, List.of())));
            }
            all.put(trigger, Collections.unmodifiableMap(byName));
        }
        return Collections.unmodifiableMap(all);
    }

    private String subject(Trigger trigger, YamlValue name) {
        return switch (trigger) {
            case WHILE -> names.buff(name, Buff.Type.STATE, Buff.Type.TRAIT).name();
            case GAINS -> names.buff(name, Buff.Type.STATE, Buff.Type.INSTANT).name();
            case EXPIRES, LOSES -> names.buff(name, Buff.Type.STATE).name();
            case FEELS -> names.sensorBand(name).band().name();
        };
    }

    private List<Effect> effects(Trigger trigger, YamlValue list, List<Effect> defaults) {
        List<Effect> effects = new ArrayList<>();
        for (YamlValue item : list.list()) {
            if (item.isMap() && item.entries().size() != 1) {
                throw item.error("write each effect by itself, as in [{spawn: scorch}, remove]");
            }
            YamlValue word = item.isMap() ? item.entries().get(0).key() : item;
            checkAllowed(trigger, word);
            if (word.name().equals("default")) {
                effects.addAll(defaults);
            } else {
                effects.addAll(
                        item.isMap() ? withValue(word, item.entries().get(0).value()) : List.of(withoutValue(word)));
            }
            if (effects.size() > MAX_EFFECTS) {
                throw list.error("a list may have at most " + MAX_EFFECTS + " effects");
            }
        }
        return List.copyOf(effects);
    }

    private static void checkAllowed(Trigger trigger, YamlValue word) {
        List<String> allowed = trigger == Trigger.WHILE ? CONTINUOUS_EFFECTS : ONE_SHOT_EFFECTS;
        if (allowed.contains(word.name())) {
            return;
        }
        if (CONTINUOUS_EFFECTS.contains(word.name())) {
            throw word.error("\"" + word.name() + "\" lasts, so it belongs under \"while\"");
        }
        if (ONE_SHOT_EFFECTS.contains(word.name())) {
            throw word.error(
                    "\"" + word.name() + "\" happens once, so it belongs under gains, expires, loses or feels");
        }
        throw word.unknown("effect", allowed);
    }

    private static Effect withoutValue(YamlValue word) {
        return switch (word.name()) {
            case "still" -> new Effect.Still();
            case "hides" -> new Effect.Hides();
            case "floor" -> new Effect.Floor();
            case "signal" -> new Effect.Signal();
            case "detains" -> new Effect.Detains();
            case "remove" -> new Effect.Remove(List.of(), false);
            default -> throw word.error("\"" + word.name() + "\" needs a value: write {" + word.name() + ": ...}");
        };
    }

    private List<Effect> withValue(YamlValue word, YamlValue detail) {
        if (word.name().equals("emit")) {
            Hit mix = new HitReader(names).fixed(detail);
            return mix.doses().stream()
                    .<Effect>map(dose -> new Effect.Emit(new Property(dose, mix.shape())))
                    .toList();
        }
        return List.of(
                switch (word.name()) {
                    case "friction" -> new Effect.Friction(detail.number(0, 10));
                    case "panic" -> panic(detail.fields("speed", "seeks"));
                    case "damage" -> new Effect.Damage(detail.integer(1, 100));
                    case "hit" -> new Effect.Deliver(new HitReader(names).fixed(detail));
                    case "offer" -> offer(detail);
                    case "relay" -> relay(detail.fields("element", "reach"));
                    case "speed" -> new Effect.Speed(detail.number(Effect.Speed.SLOWEST, Effect.Speed.FASTEST));
                    case "heal" -> new Effect.Heal(detail.integer(1, 100));
                    case "sound" -> new Effect.Sound(NameRef.of(detail));
                    case "remove" -> remove(detail.fields("unless", "fade"));
                    case "become" -> new Effect.Become(names.thing(detail));
                    case "spawn" -> new Effect.Spawn(names.thing(detail));
                    case "shove" -> new Effect.Shove(detail.number(0, 100_000));
                    case "blown" -> blown(detail.fields("tiles", "mass"));
                    case "carry" -> new Effect.Carry(new HitReader(names).aimed(detail));
                    case "model" -> new Effect.Wear(names.model(detail));
                    default -> throw word.error("\"" + word.name() + "\" takes no value: write it alone");
                });
    }

    private Effect remove(YamlFields fields) {
        return new Effect.Remove(
                fields.list("unless").stream()
                        .map(name -> names.buff(name, Buff.Type.STATE, Buff.Type.TRAIT)
                                .name())
                        .toList(),
                fields.flag("fade"));
    }

    private Effect relay(YamlFields fields) {
        return new Effect.Relay(names.element(fields.get("element")), fields.number("reach", 1.2f, 0.1f, 8));
    }

    Effect.Offer offer(YamlValue detail) {
        YamlFields fields =
                detail.isMap() ? detail.fields("buff", "in", "reach") : new YamlFields(detail, Map.of("buff", detail));
        return new Effect.Offer(
                names.buff(fields.get("buff"), Buff.Type.STATE, Buff.Type.INSTANT)
                        .name(),
                fields.find("in").map(names::element).orElse(null),
                fields.number("reach", 0, 0, 8));
    }

    private static Effect blown(YamlFields fields) {
        return new Effect.Blown(fields.integer("tiles", 3, 1, 32), fields.number("mass", 5, 0, 10_000));
    }

    private Effect panic(YamlFields fields) {
        return new Effect.Panic(fields.get("speed").number(0.1f, 8), names.element(fields.get("seeks")));
    }
}
