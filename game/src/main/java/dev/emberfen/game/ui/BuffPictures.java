package dev.emberfen.game.ui;

import com.jme3.scene.Node;
import com.simsilica.lemur.Panel;
import dev.emberfen.elements.Link;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Essence;
import dev.emberfen.game.content.Rules;
import dev.emberfen.game.content.Show;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A picture for any buff, found from what the rules already say about it, so that a designer's new one has one too. */
record BuffPictures(Kit kit, Rules rules) {
    static final int SHADOW = 0x1d182e;

    private static final List<Integer> RUNE_COLOURS =
            List.of(0x9fd168, 0xff9ec4, 0x7af0d9, 0xffd66e, 0x9fc0ff, 0xe3a06a);

    /** By its middle. What is {@code lacking} is crossed out. */
    void draw(Buff buff, boolean seen, boolean lacking, float x, float y, float size, Node parent) {
        // A state with no look of its own is the lack of what comes back after it.
        Optional<Buff> after = Optional.ofNullable(buff.then())
                .filter(name -> !rules.shows().containsKey(buff.name()))
                .map(rules.table()::buff);
        kit.centre(picture(after.orElse(buff), seen, size), x, y, parent);
        if (lacking != after.isPresent()) {
            kit.centre(kit.icon(Icon.SLASH, size * 1.12f, seen ? Kit.CREAM : SHADOW, 1), x, y, parent);
        }
    }

    private Panel picture(Buff buff, boolean seen, float size) {
        Show show = rules.shows().get(buff.name());
        if (show != null) {
            return kit.icon(Icon.of(show), size, seen ? colour(show) : SHADOW, 1);
        }
        Integer tint = rules.tints().get(buff.name());
        if (tint != null) {
            return kit.icon(Icon.DROP, size, seen ? tint : SHADOW, 1);
        }
        Optional<Link> link = rules.things().values().stream()
                .flatMap(type -> type.links().stream())
                .filter(each -> each.buff().equals(buff.name()))
                .findFirst();
        if (link.isPresent()) {
            Essence essence = Essence.of(
                    List.of(new Dose(link.get().element(), link.get().band().from())));
            return kit.icon(Icon.of(essence), size, seen ? essence.colour() : SHADOW, 1);
        }
        Optional<String> bearer = rules.things().values().stream()
                .filter(type ->
                        (type.traits().contains(buff.name()) || type.states().contains(buff.name()))
                                && !type.models().isEmpty()
                                && !(type.behaviour() instanceof Behaviour.Hero))
                .max(Comparator.comparing(
                        type -> type.body() != null && type.body().pushable()))
                .map(type -> type.models().get(0));
        if (bearer.isPresent()) {
            return kit.picture(
                    "model " + bearer.get() + seen,
                    size * 1.1f,
                    side -> Portraits.of(rules.models().get(bearer.get()), side, !seen),
                    seen ? 0xffffff : SHADOW,
                    1);
        }
        int seed = buff.name().hashCode();
        return kit.picture(
                "rune " + buff.name(),
                size,
                side -> Icon.rune(seed, side),
                seen ? RUNE_COLOURS.get(Math.floorMod(seed, RUNE_COLOURS.size())) : SHADOW,
                1);
    }

    private static int colour(Show show) {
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
