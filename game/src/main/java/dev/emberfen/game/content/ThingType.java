package dev.emberfen.game.content;

import dev.emberfen.elements.Kind;
import dev.emberfen.elements.Link;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.rules.Buff;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One entry of {@code things.yaml}, with the defaults folded in.
 *
 * @param models how it may look; a level that does not choose gets one by position
 * @param hearts 0 for a thing that cannot be hurt
 * @param kind the thing as the element library sees it
 */
public record ThingType(
        String name,
        List<String> models,
        Behaviour behaviour,
        @Nullable Body body,
        int hearts,
        List<String> traits,
        List<Sensor> sensors,
        List<Link> links,
        Map<Trigger, Map<String, List<Effect>>> effects,
        Kind kind) {

    /** What happens on a trigger, for a buff or a band. */
    public List<Effect> effects(Trigger trigger, String name) {
        return effects.getOrDefault(trigger, Map.of()).getOrDefault(name, List.of());
    }

    /** The same type with a level's changes to its buffs. */
    ThingType with(List<Buff> buffs, Map<String, Double> seconds) {
        Kind changed = kind;
        List<String> allTraits = new ArrayList<>(traits);
        for (Buff buff : buffs) {
            if (buff.type() == Buff.Type.TRAIT) {
                changed = changed.trait(buff.name());
                allTraits.add(buff.name());
            } else {
                changed = changed.holds(buff.name());
            }
        }
        for (Map.Entry<String, Double> each : seconds.entrySet()) {
            changed = changed.lasts(each.getKey(), each.getValue());
        }
        return new ThingType(
                name, models, behaviour, body, hearts, List.copyOf(allTraits), sensors, links, effects, changed);
    }

    public boolean hasForm(Body.Form form) {
        return body != null && body.form() == form;
    }

    @Override
    public String toString() {
        return name;
    }
}
