package dev.emberfen.game.content.thing;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.content.look.IconFile;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A pack's looks, and what each is used for.
 *
 * @param named those of the game's {@code looks.yaml} and the pack's
 * @param byBuff those under {@code shows}, and plain ones for what a pack's element or a skill offers
 * @param byBand one for each band of an element, by the band's name
 */
public record Looks(
        Map<String, Look> named, Map<String, Look> byBuff, Map<String, Look> byBand, Map<String, SkillLook> bySkill) {
    /** How a skill is drawn: the look of its spray, the colour of its button and aim, and any icon of its own. */
    public record SkillLook(Look look, int colour, Optional<IconFile> icon) {}

    public @Nullable Look ofBuff(String buff) {
        return byBuff.get(buff);
    }

    public Look of(ElementStyle style) {
        return requireNonNull(byBand.get(style.band().band().name()));
    }

    public SkillLook of(Skill skill) {
        return requireNonNull(bySkill.get(skill.name()));
    }
}
