package dev.emberfen.game.client.ui.vignette;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.look.Gradient;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.session.journal.Example;
import dev.emberfen.game.session.journal.Lesson;
import dev.emberfen.game.sim.state.Posture;
import java.util.List;
import java.util.Optional;

/** One frame of a lesson about what creatures do and suffer. */
record CreatureScenes(Stage stage, Example example, Cast cast, Force force) {
    private static final int SIGHT = 0xffe28a;

    private Actor subject(float x) {
        Actor actor = stage.actor(example.thing(), x);
        return stage.hasHappened() && example.lesson().trigger() != Trigger.FEELS
                ? actor.holding(example.lesson().cause())
                : actor;
    }

    private int heartsTaken() {
        Lesson lesson = example.lesson();
        int taken = example.thing().effects(lesson.trigger(), lesson.cause()).stream()
                .mapToInt(effect -> effect instanceof Effect.Damage damage ? damage.hearts() : 0)
                .sum();
        return Math.max(1, Math.min(3, taken));
    }

    void hearts() {
        boolean hurts = example.lesson().kind() == Lesson.Kind.HURTS;
        Actor actor = subject(0.45f)
                .facingLeft()
                .unbadged()
                .scaled(0.85f)
                .tilted(hurts ? -0.3f * stage.result() : 0)
                .draw();
        cast.bring(stage, force, example, actor);
        stage.hearts(0.9f, 1.32f, hurts ? heartsTaken() : 1, hurts == stage.hasHappened() ? 0 : 1);
        if (hurts && stage.hasHappened()) {
            float apart = 0.11f * stage.result();
            float y = 1.32f - 0.8f * stage.slowResult();
            stage.icon(Icon.HEART, 1.3f, y, 0.46f, 0xff6a58, 1);
            stage.line(1.34f, y + 0.17f, 1.25f, y + 0.02f, apart / 2, UiStyle.INK, 1);
            stage.line(1.25f, y + 0.04f, 1.35f, y - 0.05f, apart / 2, UiStyle.INK, 1);
            stage.line(1.35f, y - 0.03f, 1.3f, y - 0.2f, apart / 2, UiStyle.INK, 1);
        }
    }

    void pace() {
        Lesson.Kind kind = example.lesson().kind();
        if (!stage.hasHappened()) {
            Actor actor = subject(0.2f + 0.3f * stage.approach()).stepping(4);
            stage.speedLines(actor.x - 0.3f, 0.2f, 0.3f);
            stage.track(actor.x + 0.2f, actor.x + 0.9f);
            actor.draw();
            force.draw(stage, -1.3f + 0.6f * stage.approach(), 0.7f, 0.7f);
        } else if (kind == Lesson.Kind.STOPS) {
            subject(0.2f).draw();
            stage.track(0.6f, 1.4f);
            stage.cross(1.05f, -0.28f, 0.55f * stage.result());
        } else {
            boolean fast = kind == Lesson.Kind.HASTENS;
            Actor actor = subject(Ease.mix(-0.6f, fast ? 1.1f : -0.3f, stage.slowResult()))
                    .stepping(fast ? 8 : 1)
                    .draw();
            stage.track(-0.6f, actor.x + 0.1f);
            stage.speedLines(actor.x - 0.3f, 0.5f, fast ? 1.2f * stage.result() : 0);
        }
    }

    void panics() {
        Rules rules = stage.rules();
        Lesson lesson = example.lesson();
        ThingType type = example.thing();
        Optional<ThingType> refuge = rules.elements().all().stream()
                .filter(element -> element.name().equals(lesson.detail()))
                .findFirst()
                .flatMap(cast::sourceOf);
        Optional<Actor> goal = refuge.map(each -> stage.actor(each, 0.9f).draw());
        float x = Ease.mix(-1.05f, -0.5f, stage.approach()) + 1.4f * stage.result();
        Actor actor = stage.actor(type, x).holding(lesson.cause());
        stage.track(-1.15f, Math.max(0.2f, x - 0.7f));
        if (stage.result() < 0.9f || goal.isEmpty()) {
            stage.speedLines(x - 0.4f, 0.35f, 0.35f);
            actor.stepping(9).draw();
            return;
        }
        // What the refuge does to it is what the recipes say.
        List<Buff> offers = type.links().stream()
                .filter(link -> link.element().name().equals(lesson.detail()))
                .map(link -> rules.table().buff(link.buff()))
                .toList();
        actor.holding(Trial.of(rules.table(), List.of(rules.table().buff(lesson.cause())), offers)
                .holds());
        actor.raised(-0.08f).unbadged().draw();
        if (goal.get().isPool()) {
            cast.submerge(stage, actor, goal.get().type);
        }
    }

    void hunts() {
        boolean charges = example.state().equals(Posture.CHARGING.name());
        float run = charges ? stage.result() : stage.slowResult();
        Actor hunter = stage.actor(example.thing(), 1.15f - (charges ? 1.15f : 0.85f) * run)
                .facingLeft();
        Actor hero = stage.actor(cast.hero(), Ease.mix(-1.35f, -0.8f, stage.approach()) - 0.35f * run)
                .scaled(0.9f);
        if (!stage.hasHappened()) {
            sight(hunter.x, 2.2f);
            hero.stepping(3).draw();
            hunter.draw();
            if (stage.approach() > 0.7f) {
                stage.alarm(hunter.x - 0.5f, 1.28f);
            }
            return;
        }
        stage.track(1.2f, hunter.x - 0.5f);
        stage.speedLines(hunter.x + 0.4f, 0.5f, (charges ? -1.1f : -0.5f) * run);
        hunter.stepping(charges ? 9 : 5).tilted(0.12f).draw();
        if (charges) {
            hero.raised(0.4f * run).tilted(0.6f * run).draw();
            stage.impact(-0.62f, 0.5f, 0.7f * run);
        } else {
            hero.facingLeft().stepping(6).tilted(0.2f).draw();
            stage.alarm(hunter.x - 0.5f, 1.28f);
        }
    }

    private void sight(float from, float length) {
        stage.shape(Shape.WEDGE, from - length / 2, 0, length, 0.33f * length, SIGHT, 0.6f);
    }

    void hides() {
        sight(1.25f, 2.7f - 1.75f * stage.result());
        stage.actor(cast.hero(), -1.25f).scaled(0.9f).draw();
        cast.enemy()
                .ifPresent(enemy ->
                        stage.actor(enemy, 1.25f).facingLeft().scaled(0.85f).draw());
        if (stage.hasHappened()) {
            Actor screen = subject(0).scaled(0.75f).unbadged().draw();
            Gradient colour = new Gradient(force.colour(), Colours.shade(force.colour(), 0.88f));
            StateSprites.cloud(stage, screen.x, 0.45f, colour, 0.7f * stage.result());
            StateSprites.cloud(stage, screen.x, 0.9f, colour, 0.8f * stage.result());
            stage.plaque(1.25f, 1.28f, 0.48f);
            stage.icon(Icon.UNKNOWN, 1.25f, 1.28f, 0.4f, UiStyle.CREAM, 1);
        } else {
            stage.alarm(1.25f, 1.28f);
        }
    }
}
