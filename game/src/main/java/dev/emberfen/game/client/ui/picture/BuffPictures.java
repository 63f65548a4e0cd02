package dev.emberfen.game.client.ui.picture;

import com.jme3.scene.Node;
import com.simsilica.lemur.Panel;
import dev.emberfen.elements.Link;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.BuffLook;
import dev.emberfen.game.content.thing.DominantElement;
import dev.emberfen.game.content.thing.Rules;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A picture for any buff, found from what the rules already say about it, so that a designer's new one has one too. */
public record BuffPictures(UiStyle style, Rules rules) {
    public static final int SHADOW = 0x1d182e;

    private static final List<Integer> RUNE_COLOURS =
            List.of(0x9fd168, 0xff9ec4, 0x7af0d9, 0xffd66e, 0x9fc0ff, 0xe3a06a);

    /** By its middle. What is {@code lacking} is crossed out. */
    public void draw(Buff buff, boolean seen, boolean lacking, float x, float y, float size, Node parent) {
        // A state with no look of its own is the lack of what comes back after it.
        Optional<Buff> after = Optional.ofNullable(buff.then())
                .filter(name -> !rules.shows().containsKey(buff.name()))
                .map(rules.table()::buff);
        style.centre(picture(after.orElse(buff), seen, size), x, y, parent);
        if (lacking != after.isPresent()) {
            style.centre(style.icon(Icon.SLASH, size * 1.12f, seen ? UiStyle.CREAM : SHADOW, 1), x, y, parent);
        }
    }

    private Panel picture(Buff buff, boolean seen, float size) {
        BuffLook show = rules.shows().get(buff.name());
        if (show != null) {
            return style.icon(Icon.of(show), size, seen ? colour(show) : SHADOW, 1);
        }
        Integer tint = rules.tints().get(buff.name());
        if (tint != null) {
            return style.icon(Icon.DROP, size, seen ? tint : SHADOW, 1);
        }
        Optional<Link> link = rules.things().values().stream()
                .flatMap(type -> type.links().stream())
                .filter(each -> each.buff().equals(buff.name()))
                .findFirst();
        if (link.isPresent()) {
            DominantElement dominant = DominantElement.of(
                    List.of(new Dose(link.get().element(), link.get().band().from())));
            return style.icon(Icon.of(dominant), size, seen ? dominant.colour() : SHADOW, 1);
        }
        Optional<String> bearer = rules.things().values().stream()
                .filter(type ->
                        (type.traits().contains(buff.name()) || type.states().contains(buff.name()))
                                && !type.models().isEmpty()
                                && !type.has(Behaviour.Hero.class))
                .max(Comparator.comparing(
                        type -> type.body() != null && type.body().pushable()))
                .map(type -> type.models().get(0));
        if (bearer.isPresent()) {
            return style.picture(
                    "model " + bearer.get() + seen,
                    size * 1.1f,
                    side -> ModelThumbnails.of(rules.models().get(bearer.get()), side, !seen),
                    seen ? 0xffffff : SHADOW,
                    1);
        }
        int seed = buff.name().hashCode();
        return style.picture(
                "rune " + buff.name(),
                size,
                side -> Icon.rune(seed, side),
                seen ? RUNE_COLOURS.get(Math.floorMod(seed, RUNE_COLOURS.size())) : SHADOW,
                1);
    }

    private static int colour(BuffLook show) {
        return switch (show) {
            case FLAMES -> 0xff9a38;
            case ICE -> 0xbfeaff;
            case DRIPS -> 0x4fb6ee;
            case BUBBLES -> 0xc27cf2;
            case PLUME -> 0xffffff;
            case SMOKE -> 0xa79aa0;
            case BLAST -> 0xffd24f;
            case KNOCK -> 0xe3b47c;
        };
    }
}
