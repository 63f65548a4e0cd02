package dev.emberfen.game.client.ui.picture;

import com.jme3.texture.Texture2D;
import dev.emberfen.elements.Link;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.ElementStyle;
import dev.emberfen.game.content.thing.Look;
import dev.emberfen.game.content.thing.Rules;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** Chooses a picture for any buff from what the rules say about it, so that a designer's new buff has one too. */
public record BuffPictures(Rules rules, int slashColour) {

    private static final List<Integer> RUNE_COLOURS =
            List.of(0x9fd168, 0xff9ec4, 0x7af0d9, 0xffd66e, 0x9fc0ff, 0xe3a06a);

    /** What to draw: a painter for any side in pixels, a key to cache its work by, a tint, and a share of the usual size. */
    public record Picture(String key, IntFunction<Texture2D> painter, int colour, float scale) {}

    /** The pictures to draw one over another. */
    public List<Picture> of(Buff buff) {
        // A state with no look of its own is drawn as the lack of the state that follows it.
        Optional<Buff> after = Optional.ofNullable(buff.then())
                .filter(name -> !rules.shows().containsKey(buff.name()))
                .map(rules.table()::buff);
        Picture picture = picture(after.orElse(buff));
        return after.isEmpty()
                ? List.of(picture)
                : List.of(picture, new Picture(Icon.SLASH.name(), Icon.SLASH::paint, slashColour, 1.12f));
    }

    public Picture of(ElementStyle band) {
        return emblem(new Emblems(rules).of(rules.looks().of(band)), band.colour());
    }

    private Picture picture(Buff buff) {
        Look look = rules.looks().ofBuff(buff.name());
        if (look != null) {
            return emblem(new Emblems(rules).of(look), look.colour());
        }
        Optional<Link> link = rules.things().values().stream()
                .flatMap(type -> type.links().stream())
                .filter(each -> each.buff().equals(buff.name()))
                .findFirst();
        if (link.isPresent()) {
            return of(rules.elements()
                    .styleOf(new Dose(link.get().element(), link.get().band().from())));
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
            return new Picture(
                    "model " + bearer.get(),
                    side -> ModelThumbnails.of(rules.models().get(bearer.get()), side, false),
                    0xffffff,
                    1.1f);
        }
        int seed = buff.name().hashCode();
        return emblem(Emblems.of(Rune.of(seed)), RUNE_COLOURS.get(Math.floorMod(seed, RUNE_COLOURS.size())));
    }

    private static Picture emblem(Emblems.Emblem emblem, int colour) {
        return new Picture(emblem.key(), emblem.painter(), legible(colour), 1);
    }

    /** Icons are shown on dark cards, so a dark colour is made paler. */
    public static int legible(int colour) {
        float brightest = Math.max(Colours.red(colour), Math.max(Colours.green(colour), Colours.blue(colour)));
        return brightest < 0.6f ? Colours.mix(colour, 0xffffff, 0.65f - brightest * 0.6f) : colour;
    }
}
