package dev.emberfen.game.client.ui.picture;

import static java.util.Objects.requireNonNull;

import com.jme3.texture.Texture2D;
import dev.emberfen.game.content.look.IconFile;
import dev.emberfen.game.content.thing.Look;
import dev.emberfen.game.content.thing.Looks;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.Skill;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The icon of each of a pack's looks and skills. One that names none gets a rune of its own, and no skill borrows another's. */
public final class Emblems {
    /** A white picture: a painter for any side in pixels, and a key to cache its work by. */
    public record Emblem(String key, IntFunction<Texture2D> painter) {}

    private final Map<String, Rune> runeByLook = new HashMap<>();
    private final Set<Rune> runes = new HashSet<>();
    private final Map<String, Emblem> bySkill = new HashMap<>();

    public Emblems(Rules rules) {
        Looks looks = rules.looks();
        Stream.concat(looks.byBand().values().stream(), looks.byBuff().values().stream())
                .forEach(this::of);
        Set<String> taken = new HashSet<>();
        looks.bySkill().values().forEach(skill -> skill.icon().ifPresent(icon -> taken.add(of(icon).key())));
        for (Skill skill : rules.skills().values()) {
            Looks.SkillLook drawn = looks.of(skill);
            IconFile missile =
                    skill.delivery() instanceof Skill.Missile ? drawn.look().missileIcon() : null;
            Emblem usual = missile != null && !taken.contains(of(missile).key()) ? of(missile) : of(drawn.look());
            bySkill.put(
                    skill.name(),
                    drawn.icon()
                            .map(Emblems::of)
                            .orElseGet(() -> taken.add(usual.key()) ? usual : of(freeRune(skill.name()))));
        }
    }

    public Emblem of(Skill skill) {
        return requireNonNull(bySkill.get(skill.name()));
    }

    Emblem of(Look look) {
        return look.icon() != null ? of(look.icon()) : of(runeByLook.computeIfAbsent(look.name(), this::freeRune));
    }

    /** The key follows the drawing, so that an icon that is edited is painted again. */
    private static Emblem of(IconFile icon) {
        return new Emblem("icon " + icon.name() + " " + icon.svg().hashCode(), side -> paint(icon, side));
    }

    /** A drawing that the SVG library cannot follow must not end the game. */
    private static Texture2D paint(IconFile icon, int side) {
        try {
            return Icon.paint(Icon.load(icon.file(), icon.svg()), side);
        } catch (RuntimeException e) {
            return Rune.of(icon.name().hashCode()).paint(side);
        }
    }

    static Emblem of(Rune rune) {
        return new Emblem("rune " + rune.code(), rune::paint);
    }

    private Rune freeRune(String name) {
        Rune rune = Rune.of(name.hashCode());
        while (runes.size() < Rune.COUNT && !runes.add(rune)) {
            rune = rune.next();
        }
        return rune;
    }
}
