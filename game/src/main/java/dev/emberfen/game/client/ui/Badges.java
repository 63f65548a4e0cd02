package dev.emberfen.game.client.ui;

import com.jme3.texture.Texture2D;
import com.simsilica.lemur.Panel;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.client.ui.picture.BuffPictures;
import dev.emberfen.game.client.ui.picture.Emblems;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.picture.TexturePainter;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.StackPanel;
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

    Panel symbol(Icon icon, int fill) {
        return disc(fill).add(style.icon(icon, SIZE * 0.62f, UiStyle.CREAM, 1), Align.CENTRE);
    }

    /** A small mark over where a thing will stop, which shows through whatever is there. */
    Panel pin() {
        return style.layouts()
                .stack(18, 18)
                .add(style.icon(Icon.DIAMOND, 18, UiStyle.INK, 0.9f), Align.CENTRE)
                .add(style.icon(Icon.DIAMOND, 12, UiStyle.CREAM, 1), Align.CENTRE);
    }

    private StackPanel disc(int fill) {
        return style.card(SIZE, SIZE, SIZE / 2, fill, 0.92f);
    }

    /** An action, which is struck through if it cannot be done. */
    Panel action(HeroActivity verb, String skill, boolean possible) {
        StackPanel badge = disc(UiStyle.INK).add(actionPicture(verb, skill, SIZE * 0.62f), Align.CENTRE);
        return possible ? badge : badge.add(style.icon(Icon.SLASH, SIZE * 0.86f, UiStyle.RED, 1), Align.CENTRE);
    }

    Panel actionPicture(HeroActivity verb, String skillName, float size) {
        Skill skill = rules.skills().get(skillName);
        if (skill != null) {
            Emblems.Emblem emblem = new Emblems(rules).of(skill);
            return style.picture(
                    emblem.key(),
                    size,
                    emblem.painter(),
                    BuffPictures.legible(rules.looks().of(skill).colour()),
                    1);
        }
        Icon icon = switch (verb) {
            case NONE -> Icon.STEPS;
            case STRIKE, CAST -> Icon.KNOCK;
            case HOLD_OUT -> Icon.HOLD_OUT;
            case LIFT -> Icon.HAND;
            case DROP -> Icon.DROP_OFF;
            case THROW -> Icon.THROW;
            case PUSH -> Icon.PUSH;
        };
        return style.icon(icon, size, UiStyle.CREAM, 1);
    }

    Panel refusal(Refusal.Reason reason) {
        Icon icon = switch (reason) {
            case TOO_FAR -> Icon.FAR;
            case TOO_HIGH -> Icon.HIGH;
            case BLOCKED, HELD_BACK -> Icon.CROSS;
            case GAP -> Icon.GAP;
            case HARM -> Icon.EMPTY_HEART;
            case TOO_HEAVY -> Icon.WEIGHT;
            case NOTHING_THERE, NO_CASTS -> Icon.NOTHING;
            case SHUT -> Icon.LOCK;
        };
        return symbol(icon, UiStyle.RED);
    }

    /** A buff, in a ring of so many {@link #RING_STEPS}; with none, it has no ring. */
    Panel buff(Buff buff, int steps) {
        StackPanel badge = disc(UiStyle.INK);
        for (BuffPictures.Picture picture : new BuffPictures(rules, UiStyle.CREAM).of(buff)) {
            badge.add(
                    style.picture(
                            picture.key(), SIZE * 0.56f * picture.scale(), picture.painter(), picture.colour(), 1),
                    Align.CENTRE);
        }
        return steps == 0
                ? badge
                : badge.add(
                        style.picture("ring " + steps, SIZE, side -> ring(side, steps), UiStyle.CREAM, 1),
                        Align.CENTRE);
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
