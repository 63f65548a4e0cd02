package dev.emberfen.game.client.ui;

import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.picture.ModelThumbnails;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.level.Condition;
import dev.emberfen.game.content.level.Facts;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.content.thing.Picture;
import dev.emberfen.game.session.flow.Adventure;
import dev.emberfen.game.session.flow.Progress;
import dev.emberfen.game.sim.state.HeroActivity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes the cards that hang over things in a region: what is said, and what lies behind a door or an arch. */
record Bubbles(UiStyle style, ScreenContext context) {
    static final float HEIGHT = 72;
    private static final float PICTURE = 60;
    private static final float SIGN = 30;

    Panel speech(List<Picture> pictures, ModelLibrary models) {
        Panel row = style.layouts()
                .row(
                        2,
                        pictures.stream()
                                .map(picture -> picture(picture, models))
                                .toList());
        return style.card(style.widthOf(row) + 22, HEIGHT, 22, UiStyle.CREAM, 0.96f)
                .add(row, Align.CENTRE);
    }

    private Panel picture(Picture picture, ModelLibrary models) {
        return picture.sign()
                .map(sign -> (Panel) style.layouts()
                        .cell(
                                SIGN + 4,
                                PICTURE,
                                Align.CENTRE,
                                style.icon(
                                        iconOf(sign),
                                        SIGN,
                                        sign == Picture.Sign.HEART
                                                        || sign == Picture.Sign.ALARM
                                                        || sign == Picture.Sign.NO
                                                ? UiStyle.RED
                                                : UiStyle.INK,
                                        1)))
                .orElseGet(() -> style.picture(
                        "model " + picture.model(),
                        PICTURE,
                        side -> ModelThumbnails.of(models.get(picture.model()), side, false),
                        0xffffff,
                        1));
    }

    private static Icon iconOf(Picture.Sign sign) {
        return switch (sign) {
            case HEART -> Icon.HEART;
            case QUESTION -> Icon.UNKNOWN;
            case ALARM -> Icon.WARNING;
            case TO -> Icon.RIGHT;
            case SLEEP -> Icon.SLEEP;
            case BROKEN -> Icon.BROKEN;
            case NO -> Icon.CROSS;
        };
    }

    /** The name of what is behind it, with what has been found there; or if it is shut, what it waits for. */
    Panel passage(Level region, Placement passage, Level beyond, boolean open) {
        Progress progress = context.session().progress();
        List<Panel> parts = new ArrayList<>();
        if (open) {
            if (!beyond.isRegion()) {
                parts.add(style.icon(
                        Icon.FLAME,
                        24,
                        progress.hasWon(beyond) ? UiStyle.EMBER : UiStyle.FAINT,
                        progress.hasWon(beyond) ? 1 : 0.5f));
            }
            parts.add(style.label(context.texts().name(beyond.name()), 19, UiStyle.CREAM, 300));
            new PrizeMarks(style, progress).of(beyond, 22).ifPresent(parts::add);
        } else {
            parts.add(style.icon(Icon.LOCK, 24, UiStyle.MIST, 1));
            Badges badges = new Badges(style, region.rules());
            context.session()
                    .adventure()
                    .lackedFor(beyond)
                    .forEach(skill -> parts.add(badges.action(HeroActivity.CAST, skill.name(), true)));
            embersWanted(region, passage).ifPresent(parts::add);
            winWanted(region, passage).ifPresent(level -> {
                parts.add(style.icon(Icon.FLAME, 24, UiStyle.FAINT, 1));
                parts.add(style.label(context.texts().name(level.name()), 17, UiStyle.MIST, 300));
            });
        }
        Panel row = style.layouts()
                .row(
                        8,
                        parts.stream()
                                .map(part -> style.layouts().cell(style.widthOf(part), 32, Align.CENTRE, part))
                                .toList());
        return style.card(style.widthOf(row) + 28, 42, 16, UiStyle.INK, 0.85f).add(row, Align.CENTRE);
    }

    /** A level that it waits for; or that level's region, while the player has not yet seen the arch. */
    private Optional<Level> winWanted(Level region, Placement passage) {
        Adventure adventure = context.session().adventure();
        return passage.wiring().opens().stream()
                .flatMap(Condition::signals)
                .filter(signal -> signal.wanted()
                        && !region.visit().facts().contains(signal.name())
                        && Facts.kindOf(signal.name()).equals(Optional.of(Facts.Kind.WON)))
                .flatMap(signal -> adventure.campaign().find(Facts.subjectOf(signal.name())).stream())
                .findFirst()
                .flatMap(level -> adventure.hasSeenArch(level) ? Optional.of(level) : adventure.regionOf(level));
    }

    private Optional<Panel> embersWanted(Level region, Placement passage) {
        Set<String> facts = region.visit().facts();
        return passage.wiring().opens().stream()
                .flatMap(Condition::signals)
                .filter(signal -> signal.wanted() && !facts.contains(signal.name()))
                .flatMap(signal -> Facts.kindOf(signal.name())
                        .filter(kind -> kind == Facts.Kind.HERE || kind == Facts.Kind.EMBERS)
                        .map(kind -> facts.stream()
                                        .filter(fact -> Facts.kindOf(fact).equals(Optional.of(kind)))
                                        .count() + " / " + Facts.subjectOf(signal.name()))
                        .stream())
                .findFirst()
                .map(count -> new Tally(style).of(Icon.FLAME, UiStyle.EMBER, count, 24));
    }
}
