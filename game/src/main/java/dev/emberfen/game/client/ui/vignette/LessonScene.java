package dev.emberfen.game.client.ui.vignette;

import static java.util.Objects.requireNonNull;

import com.jme3.math.FastMath;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Look;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.session.journal.Example;
import dev.emberfen.game.session.journal.Lesson;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Acts out an example of a lesson. Whatever else a scene needs, such as a pool or a gate, is cast by what it does. */
public final class LessonScene implements Scene {
    /** Where the thing stands that something is done to. */
    private static final float SUBJECT = 0.6f;
    /** Where a thing starts that is then moved, and where it ends. */
    private static final float NEAR = -0.15f;

    private static final float FAR = 1.15f;

    private final Rules rules;
    private final Example example;
    private final Lesson lesson;
    private final ThingType thing;
    private final Cast cast;
    private final Force force;
    private final boolean shielded;

    /** The things are those that the pack's levels can hold. */
    public LessonScene(Rules rules, Example example, List<ThingType> things) {
        this.rules = rules;
        this.example = example;
        lesson = example.lesson();
        thing = example.thing();
        cast = new Cast(rules, things);
        force = lesson.trigger() == Trigger.FEELS
                ? Force.ofBand(rules, lesson.cause())
                : Force.ofBuff(rules, lesson.cause());
        shielded = isShielded();
    }

    @Override
    public void draw(Stage stage) {
        MachineScenes machines = new MachineScenes(stage, example, cast, force);
        CreatureScenes creatures = new CreatureScenes(stage, example, cast, force);
        Runnable scene = switch (lesson.kind()) {
            case RECIPE -> () -> recipe(stage, requireNonNull(lesson.recipe()));
            case CATCHES -> () -> catches(stage);
            case BREAKS, BURSTS, SPILLS -> () -> breaks(stage);
            case WASTES -> () -> wastes(stage);
            case BLOWN, DRIFTS, THROWN, ROLLS -> () -> moves(stage);
            case CARRIES -> () -> carries(stage);
            case FLOOR -> () -> floor(stage);
            case SLIDES -> () -> slides(stage);
            case FLOATS -> () -> floats(stage);
            case RELAYS -> () -> relays(stage);
            case PICKS_UP -> () -> picksUp(stage);
            case HURTS, HEALS -> creatures::hearts;
            case HASTENS, SLOWS, STOPS -> creatures::pace;
            case PANICS -> creatures::panics;
            case HUNTS -> creatures::hunts;
            case HIDES -> creatures::hides;
            case PRESSED, GAUGES, SENDS, SIGNALS -> machines::sends;
            case LIFTS -> machines::lifts;
            case SPOUTS -> machines::spouts;
            case MAKES -> machines::makes;
        };
        scene.run();
    }

    private void bring(Stage stage, Actor target) {
        cast.bring(stage, force, example, target);
    }

    private void recipe(Stage stage, Recipe recipe) {
        Actor actor = stage.actor(thing, SUBJECT).holding(recipe.requires());
        if (!stage.hasHappened()) {
            bring(stage, actor.draw());
        } else if (lesson.isRefusal()) {
            actor.holding(recipe.keeps()).unbadged().draw();
            if (force.isBlow()) {
                stage.actor(cast.hero(), SUBJECT - 1 - 0.55f * stage.result())
                        .tilted(0.4f * stage.result())
                        .draw();
                stage.track(SUBJECT - 0.6f, SUBJECT - 0.6f - stage.result());
            } else {
                bring(stage, actor);
            }
            // What guards it only for a while is shown running out.
            if (recipe.keeps().stream()
                    .anyMatch(buff ->
                            buff.type() == Buff.Type.STATE && !thing.states().contains(buff.name()))) {
                clock(stage, 0.6f * stage.slowResult());
            }
            float sign = 0.8f * stage.result();
            stage.plaque(SUBJECT + 0.55f, 1.12f, sign);
            force.draw(stage, SUBJECT + 0.55f, 1.12f, sign * 0.58f);
            stage.ban(SUBJECT + 0.55f, 1.12f, sign);
        } else {
            outcome(stage, recipe, actor);
        }
    }

    private void outcome(Stage stage, Recipe recipe, Actor actor) {
        boolean gone = recipe.produces().stream().anyMatch(buff -> removes(Trigger.GAINS, buff.name()));
        if (force.isWind()) {
            force.arrive(stage, actor, cast.hero());
        } else if (recipe.produces().stream().noneMatch(buff -> forceOf(buff).isBlast())) {
            bring(stage, actor);
        }
        if (!gone) {
            // What the wind takes off it needs room to go.
            Actor after = force.isWind() ? stage.actor(thing, SUBJECT - 0.7f * stage.result()) : actor;
            after.holding(Stream.concat(recipe.keeps().stream(), recipe.produces().stream())
                            .toList())
                    .draw();
            after.wash(0xffffff, Math.max(0, 0.7f - 2 * stage.result()));
        }
        recipe.requires().stream()
                .filter(buff -> force.isWind() && recipe.usesUp(buff))
                .flatMap(buff -> Stream.ofNullable(rules.looks().ofBuff(buff.name())))
                .flatMap(look -> Stream.ofNullable(look.cloak()))
                .forEach(cloak -> StateSprites.cloud(
                        stage, SUBJECT + 0.52f * stage.result(), 0.25f + 0.5f * stage.result(), cloak, 0.65f));
        for (Buff buff : recipe.produces()) {
            Force instant = forceOf(buff);
            if (buff.type() == Buff.Type.INSTANT && instant.isBlast()) {
                stage.blast(SUBJECT - 0.2f, 0.5f + 1.3f * stage.result(), instant.colour());
            } else if (buff.type() == Buff.Type.INSTANT) {
                instant.draw(stage, SUBJECT - (gone ? 0 : 0.8f), 0.75f, stage.result());
            }
        }
        if (gone) {
            actor.drawDebris(stage.result());
        }
    }

    private Force forceOf(Buff buff) {
        return Force.ofBuff(rules, buff.name());
    }

    /** Whether the states that it starts with would turn the cause away, so that it must be shown without them. */
    private boolean isShielded() {
        RuleTable table = rules.table();
        List<Buff> held = Stream.concat(thing.traits().stream(), thing.states().stream())
                .map(table::buff)
                .toList();
        return lesson.trigger() == Trigger.GAINS
                && force.buff()
                        .filter(buff ->
                                !Trial.of(table, held, List.of(buff)).outcome().contains(buff))
                        .isPresent();
    }

    private boolean removes(Trigger trigger, String cause) {
        return thing.effects(trigger, cause).stream()
                .anyMatch(effect -> effect instanceof Effect.Remove || effect instanceof Effect.Become);
    }

    private void catches(Stage stage) {
        Actor actor = stage.actor(thing, SUBJECT + 0.2f);
        (stage.hasHappened() ? actor.holding(lesson.cause()) : actor).draw();
        example.agent()
                .or(() -> cast.holderOf(lesson.detail()))
                .ifPresentOrElse(
                        agent -> force.arriveWith(stage, actor, agent, lesson.detail()), () -> bring(stage, actor));
    }

    private void breaks(Stage stage) {
        Actor actor = stage.actor(thing, SUBJECT);
        if (shielded) {
            actor.holding(List.of());
        }
        if (!stage.hasHappened()) {
            bring(stage, actor.draw());
            return;
        }
        bring(stage, actor);
        if (lesson.kind() != Lesson.Kind.BREAKS) {
            Force given = lesson.kind() == Lesson.Kind.BURSTS
                    ? Force.ofBand(rules, lesson.detail())
                    : Force.ofBuff(rules, lesson.detail());
            stage.shape(
                    Shape.DISC,
                    SUBJECT - 0.1f,
                    -0.03f,
                    1.9f * stage.result(),
                    0.65f * stage.result(),
                    given.colour(),
                    0.85f);
            for (int ray = 0; ray < 5; ray++) {
                float angle = FastMath.PI * (ray + 1) / 6;
                given.draw(
                        stage,
                        SUBJECT + 0.95f * stage.result() * FastMath.cos(angle),
                        0.2f + 1.08f * stage.result() * FastMath.sin(angle),
                        0.4f);
            }
        }
        if (removes(lesson.trigger(), lesson.cause())) {
            actor.drawGhost();
            remains(stage, SUBJECT);
            actor.drawDebris(stage.result() * (lesson.kind() == Lesson.Kind.BREAKS ? 1 : 0.4f));
        } else {
            actor.draw();
        }
    }

    /** What it leaves or turns into. */
    private void remains(Stage stage, float x) {
        for (Effect effect : thing.effects(lesson.trigger(), lesson.cause())) {
            String name = effect instanceof Effect.Spawn spawn
                    ? spawn.thing()
                    : effect instanceof Effect.Become become ? become.thing() : "";
            if (!name.isEmpty()) {
                stage.actor(rules.thing(name), x).scaled(stage.result()).draw();
            }
        }
    }

    private void wastes(Stage stage) {
        Actor actor = stage.actor(thing, 0).holding(lesson.cause());
        Look look = rules.looks().ofBuff(lesson.cause());
        if (stage.hasHappened()) {
            boolean burnt = look != null && look.flames() != null;
            stage.shape(
                    Shape.DISC,
                    0,
                    -0.03f,
                    1.3f * stage.result(),
                    0.5f * stage.result(),
                    burnt ? 0x3a2f36 : force.colour(),
                    0.9f);
            actor.drawGhost();
            remains(stage, 0);
            for (int wisp = 0; burnt && wisp < 4; wisp++) {
                float risen = stage.cycle(2, wisp, 4);
                stage.shape(
                        Shape.DISC,
                        0.1f * FastMath.sin(risen * 6),
                        0.1f + risen,
                        0.12f + risen * 0.2f,
                        0.12f + risen * 0.2f,
                        0xb8b0b8,
                        0.7f * Ease.hump(risen));
            }
        }
        if (stage.slowResult() < 1) {
            actor.scaled(1 - stage.slowResult()).draw();
        }
        clock(stage, 0.2f * stage.approach() + 0.8f * stage.slowResult());
    }

    /** A ring of dots that go out as time passes. */
    private static void clock(Stage stage, float spent) {
        stage.plaque(-1.25f, 1.05f, 0.72f);
        for (int dot = 0; dot < 8; dot++) {
            float angle = dot * FastMath.QUARTER_PI;
            stage.shape(
                    Shape.DISC,
                    -1.25f + 0.26f * FastMath.sin(angle),
                    1.05f + 0.26f * FastMath.cos(angle),
                    0.1f,
                    0.1f,
                    UiStyle.CREAM,
                    dot < spent * 8 ? 0.2f : 1);
        }
        float hand = spent * FastMath.TWO_PI;
        stage.line(
                -1.25f,
                1.05f,
                -1.25f + 0.2f * FastMath.sin(hand),
                1.05f + 0.2f * FastMath.cos(hand),
                0.06f,
                UiStyle.EMBER,
                1);
    }

    private void moves(Stage stage) {
        Actor start = stage.actor(thing, NEAR);
        float moved = stage.result();
        Actor actor = stage.actor(thing, Ease.mix(NEAR, FAR, moved));
        if (stage.hasHappened()) {
            start.drawGhost();
            stage.track(NEAR, actor.x);
        }
        force.arrive(stage, start, cast.hero());
        if (lesson.kind() == Lesson.Kind.THROWN) {
            actor.raised(0.6f * FastMath.sin(moved * 2.1f))
                    .tilted(-0.7f * moved)
                    .scaled(1 - 0.15f * moved);
        } else if (lesson.kind() == Lesson.Kind.ROLLS) {
            actor.tilted(-3 * moved);
        }
        stage.speedLines(actor.x - actor.width() * 0.45f, actor.middle(), 0.6f * moved);
        actor.unbadged().draw();
    }

    private void carries(Stage stage) {
        Actor source =
                stage.actor(thing, -0.35f).holding(lesson.detail()).scaled(0.9f).draw();
        Actor next = stage.actor(cast.catcherOf(lesson.detail()).orElse(thing), FAR + 0.05f)
                .scaled(0.8f);
        (stage.result() > 0.6f ? next.holding(lesson.detail()) : next.holding(List.of())).draw();
        force.arrive(stage, source, cast.hero());
        if (stage.hasHappened()) {
            Force carried = Force.ofBuff(rules, lesson.detail());
            stage.track(-0.2f, -0.2f + 1.1f * stage.result());
            for (int bit = 0; bit < 3; bit++) {
                carried.draw(stage, -0.1f + 1.1f * stage.cycle(1, bit, 3) * stage.result(), 0.6f, 0.34f);
            }
        }
    }

    private void floor(Stage stage) {
        Actor pool = stage.actor(thing, SUBJECT).scaled(1.2f).holding(lesson.cause());
        (stage.hasHappened() ? pool.unbadged() : pool).draw();
        float x = Ease.mix(-1.35f, -0.75f, stage.approach()) + (SUBJECT + 0.75f) * stage.slowResult();
        stage.actor(cast.hero(), x).raised(0.08f * stage.result()).stepping(3).draw();
        stage.track(-1.2f, -0.45f);
    }

    private void slides(Stage stage) {
        float start = -0.4f;
        Actor actor = stage.actor(thing, Ease.mix(start, FAR, stage.result()))
                .holding(lesson.cause())
                .scaled(0.85f);
        if (stage.hasHappened()) {
            stage.shape(Shape.BOX, (start + actor.x) / 2, -0.05f, actor.x - start, 0.22f, force.colour(), 0.6f);
            stage.speedLines(actor.x - actor.width() * 0.5f, 0.35f, 1.1f * stage.result());
        }
        stage.track(start, Math.max(start + 0.5f, actor.x));
        stage.actor(cast.hero(), -1.38f + 0.2f * stage.approach())
                .tilted(-0.3f * (stage.approach() - stage.result()))
                .draw();
        actor.draw();
    }

    private void floats(Stage stage) {
        float middle = 0.75f;
        Optional<Actor> pool = cast.sourceOf(Elements.WATER)
                .map(type -> stage.actor(type, middle).scaled(1.2f).draw());
        float sunk = stage.result();
        float x = Ease.mix(-0.65f + 0.25f * stage.approach(), middle, sunk);
        float bob = 0.025f * FastMath.sin(stage.clock() * 3) * sunk;
        Actor raft = stage.actor(thing, x)
                .scaled(0.85f)
                .raised(bob - 0.08f * sunk)
                .unbadged()
                .draw();
        pool.filter(water -> sunk > 0.7f).ifPresent(water -> cast.submerge(stage, raft, water.type));
        float boarded = Ease.clamp(stage.slowResult() * 2 - 1);
        stage.actor(cast.hero(), Ease.mix(-1.35f + 0.25f * stage.approach(), middle, boarded))
                .scaled(0.8f)
                .raised(boarded * (raft.y + raft.height() * 0.72f) + 0.25f * Ease.hump(boarded))
                .tilted(stage.hasHappened() ? 0 : -0.25f)
                .draw();
        if (!stage.hasHappened()) {
            stage.track(x - 0.3f, x + 0.7f);
        }
    }

    private void relays(Stage stage) {
        Force passed = Force.ofBand(rules, lesson.detail());
        for (int link = 0; link < 3; link++) {
            stage.actor(thing, -0.7f + link * 0.98f)
                    .holding(lesson.cause())
                    .scaled(0.6f)
                    .draw();
        }
        passed.draw(stage, -1.42f + 0.1f * stage.approach(), 0.5f, 0.6f);
        for (int link = 0; link < 3 * stage.slowResult(); link++) {
            StateSprites.arc(
                    stage, link == 0 ? -1.3f : link * 0.98f - 1.68f, link * 0.98f - 0.7f, 0.35f, passed.colour());
        }
    }

    private void picksUp(Stage stage) {
        Actor flier = stage.actor(thing, Ease.mix(-1.35f, -0.9f, stage.approach()) + (FAR + 0.9f) * stage.slowResult());
        example.agent()
                .filter(agent -> !example.state().isEmpty())
                .ifPresentOrElse(
                        agent -> stage.actor(agent, 0.1f)
                                .holding(example.state())
                                .scaled(0.8f)
                                .draw(),
                        () -> force.draw(stage, 0.1f, 0.35f, 0.7f));
        (flier.x > 0.1f ? flier.holding(lesson.cause()) : flier)
                .tilted(0.1f * FastMath.sin(stage.clock() * 8))
                .draw();
        stage.track(-1.1f, Math.max(-0.3f, flier.x));
    }
}
