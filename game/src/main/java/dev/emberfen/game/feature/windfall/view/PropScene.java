package dev.emberfen.game.feature.windfall.view;

import com.jme3.math.FastMath;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.vignette.Actor;
import dev.emberfen.game.client.ui.vignette.Scene;
import dev.emberfen.game.client.ui.vignette.Shape;
import dev.emberfen.game.client.ui.vignette.Stage;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.feature.windfall.WindfallTables;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Acts out a row of {@code props.csv}: on the left what catching the prop does, and on the right what its landing does. */
record PropScene(WindfallTables tables, WindfallTables.PropRow prop, ThingType hero) implements Scene {
    private static final float LANDING = 1.05f;
    private static final int GOLD = 0xffd24f;
    private static final int PINK = 0xff8ab0;

    private Stream<WindfallTables.Term> terms(WindfallTables.Verb verb) {
        return prop.outcomes().stream().flatMap(List::stream).filter(term -> term.verb() == verb);
    }

    /** Whether all that it does is one change of score or health. */
    boolean isPlain() {
        return !isGamble()
                && prop.outcomes().get(0).size() == 1
                && (does(WindfallTables.Verb.SCORE) || does(WindfallTables.Verb.HEALTH));
    }

    private boolean isGamble() {
        return prop.outcomes().size() > 1;
    }

    private boolean does(WindfallTables.Verb verb) {
        return !isGamble() && terms(verb).findAny().isPresent();
    }

    @Override
    public void draw(Stage stage) {
        boolean lands = does(WindfallTables.Verb.LEAVE) || does(WindfallTables.Verb.SMASH);
        if (stage.hasHappened()) {
            float x = lands ? -1.05f : -0.75f;
            caught(stage, x, lands);
            landed(stage);
            return;
        }
        // The prop is what must be recognised, so it is drawn large.
        stage.actor(hero, -1.05f).scaled(0.9f).draw();
        float y = 0.95f - 0.35f * stage.approach();
        badge(stage, 0.45f, y);
        stage.actor(stage.rules().thing(prop.thing()), 0.45f)
                .raised(y - 0.42f)
                .holding(List.of())
                .draw();
        stage.arrow(-0.3f, y, -0.6f, y - 0.1f);
        if (lands) {
            stage.arrow(1.15f, y - 0.15f, 1.35f, 0.1f);
        }
    }

    private void badge(Stage stage, float x, float y) {
        int colour = PropBadges.colour(prop.category());
        switch (prop.category()) {
            case HELPFUL -> stage.shape(Shape.DISC, x, y, 1.25f, 1.25f, colour, 0.9f);
            case HARMFUL -> stage.turned(Shape.STAR, x, y, 1.35f, 1.35f, stage.clock(), colour, 1);
            case RANDOM -> stage.turned(Shape.BOX, x, y, 1, 1, FastMath.QUARTER_PI, colour, 1);
        }
    }

    private void caught(Stage stage, float x, boolean narrow) {
        float result = stage.result();
        if (does(WindfallTables.Verb.HASTE)) {
            float running = Ease.mix(-0.8f, 1, result);
            stage.speedLines(running - 0.3f, 0.5f, 1.9f * result);
            stage.actor(hero, running).stepping(9).tilted(-0.25f).draw();
            stage.track(-1, running);
        } else if (does(WindfallTables.Verb.PHASE)) {
            stage.shape(Shape.DISC, 0, 0.55f, 1.6f, 1.6f, 0x3fe06a, 0.35f);
            stage.shape(Shape.RING, 0, 0.55f, 1.6f, 1.6f, 0x3fe06a, 1);
            stage.actor(hero, 0).faded(0.55f).draw();
            stage.arrow(-1.5f, 0.5f, Ease.mix(-1.2f, 0.7f, result), 0.5f);
            threat(stage, Ease.mix(-1, 1.25f, result), 0.5f);
        } else {
            Actor actor = stage.actor(hero, x).scaled(0.9f);
            terms(WindfallTables.Verb.GIVE)
                    .filter(term -> !isGamble())
                    .findFirst()
                    .ifPresent(term -> actor.holding(term.name()).unbadged());
            boolean hurt = prop.category() == WindfallTables.Category.HARMFUL;
            actor.tilted(hurt ? 0.35f * result : 0)
                    .raised(hurt ? 0 : 0.15f * Ease.hump(result))
                    .draw();
            amounts(stage, narrow);
        }
    }

    /** A row of hearts and one of stars, longer for more; or for a gamble, a row for each way that it may go. */
    private void amounts(Stage stage, boolean narrow) {
        List<WindfallTables.Term> shown = Stream.concat(
                        terms(WindfallTables.Verb.HEALTH), terms(WindfallTables.Verb.SCORE))
                .limit(3)
                .toList();
        float left = narrow ? -0.45f : isGamble() ? 0.45f : 0.05f;
        float size = narrow || isGamble() || shown.size() > 2 ? 0.48f : 0.54f;
        for (int row = 0; row < shown.size(); row++) {
            WindfallTables.Term term = shown.get(row);
            float y = (narrow ? 1.25f : 0.6f + 0.3f * shown.size() - 0.2f) - 0.6f * row;
            int count = narrow ? 1 : Math.min(isGamble() ? 2 : 3, 1 + (int) Math.abs(term.amount()) / 14);
            amount(stage, term, left, y, size * Math.min(1, 0.4f + stage.result()), count);
        }
        if (isGamble()) {
            stage.icon(Icon.UNKNOWN, -0.1f, 0.65f, 0.85f, PropBadges.colour(WindfallTables.Category.RANDOM), 1);
        }
    }

    private static void amount(Stage stage, WindfallTables.Term term, float x, float y, float size, int count) {
        boolean gain = term.amount() > 0;
        float step = size * 0.8f;
        stage.shape(Shape.BOX, x + count * step / 2, y, (count + 1.15f) * step, size * 1.1f, UiStyle.INK, 0.85f);
        int sign = gain ? UiStyle.GOOD : UiStyle.BAD;
        stage.shape(Shape.BOX, x, y, size * 0.6f, size * 0.2f, sign, 1);
        stage.shape(Shape.BOX, x, y, size * 0.2f, size * 0.6f, sign, gain ? 1 : 0);
        for (int index = 1; index <= count; index++) {
            if (term.verb() == WindfallTables.Verb.HEALTH) {
                stage.icon(Icon.HEART, x + index * step, y, size * 0.9f, gain ? PINK : UiStyle.RED, 1);
            } else {
                stage.shape(Shape.DISC, x + index * step, y, size * 0.76f, size * 0.76f, GOLD, 1);
                stage.shape(Shape.STAR, x + index * step, y, size * 0.52f, size * 0.52f, 0xc98a1e, 1);
            }
        }
    }

    private void landed(Stage stage) {
        terms(WindfallTables.Verb.LEAVE).filter(term -> !isGamble()).findFirst().ifPresent(term -> {
            ThingType left = stage.rules().thing(term.name());
            Actor actor =
                    stage.actor(left, LANDING).scaled(0.9f * stage.result()).unbadged();
            if (left.hasShape(Body.BodyShape.DECK)) {
                // It is a roof, from which what is harmful bounces.
                actor.raised(0.85f).draw();
                stage.actor(hero, LANDING).scaled(0.55f).raised(-0.12f).draw();
                stage.impact(LANDING, 1.13f, 0.4f * stage.result());
                threat(stage, LANDING + 0.35f * stage.result(), 1.15f + 0.1f * stage.result());
            } else {
                actor.draw();
            }
        });
        if (does(WindfallTables.Verb.SMASH)) {
            other(stage, WindfallTables.Category.HELPFUL).ifPresent(type -> {
                Actor smashed = stage.actor(type, 0.8f).scaled(0.8f);
                smashed.drawGhost();
                smashed.drawDebris(0.5f * stage.result());
            });
        }
    }

    /** Any harmful prop, small. */
    private void threat(Stage stage, float x, float y) {
        stage.turned(
                Shape.STAR, x, y, 0.66f, 0.66f, stage.clock(), PropBadges.colour(WindfallTables.Category.HARMFUL), 1);
        other(stage, WindfallTables.Category.HARMFUL)
                .ifPresent(type -> stage.actor(type, x)
                        .scaled(0.42f)
                        .raised(y - 0.18f)
                        .holding(List.of())
                        .draw());
    }

    private Optional<ThingType> other(Stage stage, WindfallTables.Category category) {
        return tables.props().stream()
                .filter(row -> row.category() == category)
                .findFirst()
                .map(row -> stage.rules().thing(row.thing()));
    }
}
