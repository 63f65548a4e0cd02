package dev.emberfen.game.client.ui;

import com.jme3.texture.Texture2D;
import com.simsilica.lemur.Panel;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.client.ui.picture.BuffPictures;
import dev.emberfen.game.client.ui.picture.Emblems;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.picture.TexturePainter;
import dev.emberfen.game.client.ui.widget.Collage;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.session.timeline.DefeatCause;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.HeroActivity;
import java.awt.BasicStroke;
import java.awt.geom.Arc2D;
import java.util.Optional;

/** Makes the round pictures that stand for actions, refusals and states, over the world and on the screens. */
record Badges(UiStyle style, Rules rules) {
    static final float SIZE = 30;

    /** A state's ring drains in this many steps. */
    static final int RING_STEPS = 24;

    private static final float MIDDLE = SIZE / 2;
    private static final float PICTURE = SIZE * 0.62f;

    Panel symbol(Icon icon, int fill) {
        return disc(fill).icon(MIDDLE, MIDDLE, icon, PICTURE, UiStyle.CREAM).panel(SIZE, SIZE);
    }

    /** A small mark over where a thing will stop, which shows through whatever is there. */
    Panel pin() {
        return new Collage(style)
                .icon(9, 9, Icon.DIAMOND, 18, UiStyle.INK)
                .icon(9, 9, Icon.DIAMOND, 12, UiStyle.CREAM)
                .panel(18, 18);
    }

    private Collage disc(int fill) {
        return new Collage(style).card(MIDDLE, MIDDLE, SIZE, SIZE, MIDDLE, fill, 0.92f);
    }

    /** An action, which is struck through if it cannot be done. */
    Panel action(HeroActivity verb, String skillName, boolean possible) {
        Collage badge = disc(UiStyle.INK);
        Skill skill = rules.skills().get(skillName);
        if (skill == null) {
            badge.icon(MIDDLE, MIDDLE, iconOf(verb), PICTURE, UiStyle.CREAM);
        } else {
            Emblems.Emblem emblem = new Emblems(rules).of(skill);
            badge.picture(
                    MIDDLE,
                    MIDDLE,
                    emblem.key(),
                    PICTURE,
                    emblem.painter(),
                    BuffPictures.legible(rules.looks().of(skill).colour()));
        }
        return (possible ? badge : badge.icon(MIDDLE, MIDDLE, Icon.SLASH, SIZE * 0.86f, UiStyle.RED)).panel(SIZE, SIZE);
    }

    private static Icon iconOf(HeroActivity verb) {
        return switch (verb) {
            case NONE -> Icon.STEPS;
            case STRIKE, CAST -> Icon.KNOCK;
            case HOLD_OUT -> Icon.HOLD_OUT;
            case LIFT -> Icon.HAND;
            case DROP -> Icon.DROP_OFF;
            case THROW -> Icon.THROW;
            case PUSH -> Icon.PUSH;
        };
    }

    Panel refusal(Refusal.Reason reason) {
        Icon icon = switch (reason) {
            case TOO_FAR -> Icon.FAR;
            case TOO_HIGH -> Icon.HIGH;
            case BLOCKED, HELD_BACK -> Icon.CROSS;
            case GAP -> Icon.GAP;
            case SETS_OFF -> Icon.WARNING;
            case HARM -> Icon.EMPTY_HEART;
            case TOO_HEAVY -> Icon.WEIGHT;
            case NOTHING_THERE, NO_CASTS -> Icon.NOTHING;
            case SHUT -> Icon.LOCK;
        };
        return symbol(icon, UiStyle.RED);
    }

    /** A buff, in a ring of so many {@link #RING_STEPS}; with none, it has no ring. */
    Panel buff(Buff buff, int steps) {
        Collage badge = pictured(buff);
        if (steps > 0) {
            badge.picture(MIDDLE, MIDDLE, "ring " + steps, SIZE, side -> ring(side, steps), UiStyle.CREAM);
        }
        return badge.panel(SIZE, SIZE);
    }

    /** A state that is about to be lost. */
    Panel lost(Buff buff) {
        return pictured(buff)
                .icon(MIDDLE, MIDDLE, Icon.SLASH, SIZE * 0.86f, UiStyle.CREAM)
                .panel(SIZE, SIZE);
    }

    private Collage pictured(Buff buff) {
        Collage badge = disc(UiStyle.INK);
        for (BuffPictures.Picture picture : new BuffPictures(rules, UiStyle.CREAM).of(buff)) {
            badge.picture(
                    MIDDLE, MIDDLE, picture.key(), SIZE * 0.56f * picture.scale(), picture.painter(), picture.colour());
        }
        return badge;
    }

    private static Texture2D ring(int side, int steps) {
        float width = side * 0.11f;
        return TexturePainter.paint(side, side, graphics -> {
            graphics.setStroke(new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
            graphics.draw(new Arc2D.Float(
                    width / 2, width / 2, side - width, side - width, 90, 360f * steps / RING_STEPS, Arc2D.OPEN));
        });
    }

    /** What a thing did or suffered on the way to a defeat. */
    Optional<Panel> part(DefeatCause.Link link) {
        if (link.did() != HeroActivity.NONE) {
            return Optional.of(action(link.did(), link.skill(), true));
        }
        return link.buff().map(buff -> buff(rules.table().buff(buff), 0)).or(() -> fate(link.sign()));
    }

    Optional<Panel> fate(DefeatCause.Sign sign) {
        return switch (sign) {
            case NONE -> Optional.empty();
            case HURT -> Optional.of(symbol(Icon.EMPTY_HEART, UiStyle.RED));
            case BROKE -> Optional.of(symbol(Icon.BROKEN, UiStyle.RED));
            case FELL -> Optional.of(symbol(Icon.GAP, UiStyle.RED));
        };
    }
}
