package dev.emberfen.game.client.ui.vignette;

import com.jme3.math.FastMath;
import dev.emberfen.elements.field.Shape.Cone;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.session.journal.Example;
import dev.emberfen.game.session.journal.Lesson;
import java.util.List;

/** One frame of a lesson about a machine. */
record MachineScenes(Stage stage, Example example, Cast cast, Force force) {
    private static final int SIGNAL = 0x7af0d9;

    /** A sender, and a gate to show what its signal is for. */
    void sends() {
        Lesson lesson = example.lesson();
        float x = lesson.kind() == Lesson.Kind.PRESSED ? -0.2f : 0.05f;
        boolean on = stage.hasHappened();
        for (int dash = 0; dash < 4; dash++) {
            float along = on ? stage.cycle(0.9f, dash, 4) : dash / 4f;
            stage.shape(
                    Shape.BOX,
                    Ease.mix(x + 0.1f, 1.2f, along),
                    -0.33f,
                    0.18f,
                    0.07f,
                    on ? SIGNAL : UiStyle.INK,
                    on ? 1 : 0.5f);
        }
        cast.with(Behaviour.Sinking.class).ifPresent(type -> {
            Actor gate = stage.actor(type, 1.15f).scaled(0.85f);
            if (on) {
                gate.drawGhost();
            }
            gate.switched(stage.slowResult()).draw();
            stage.arrow(1.15f, 1.1f, 1.15f, 1.1f - 0.65f * stage.slowResult());
        });
        Actor sender = stage.actor(example.thing(), x).scaled(0.9f).switched(on ? 1 : 0);
        if (on) {
            stage.shape(Shape.DISC, x, -0.03f, 1.4f, 0.62f, SIGNAL, 0.55f);
        }
        if (lesson.kind() == Lesson.Kind.SIGNALS) {
            sender.holding(on ? force.buff().stream().toList() : List.of());
        }
        sender.draw();
        if (lesson.kind() == Lesson.Kind.PRESSED) {
            press(x);
        } else if (lesson.kind() == Lesson.Kind.SENDS) {
            stage.actor(cast.hero(), -1.35f + 0.45f * stage.approach()).draw();
        } else {
            cast.bring(stage, force, example, sender);
        }
    }

    private void press(float plate) {
        float stepped = Math.min(1, stage.result() * 1.5f);
        float x = Ease.mix(-1.35f + 0.2f * stage.approach(), plate, stepped);
        stage.actor(example.agent().orElse(cast.hero()), x)
                .scaled(0.75f)
                .raised(0.04f * stepped + 0.15f * Ease.hump(stepped))
                .unbadged()
                .draw();
        if (!stage.hasHappened()) {
            stage.arrow(x + 0.35f, 0.75f, plate - 0.1f, 0.4f);
        }
    }

    void lifts() {
        float height = 0.6f * stage.slowResult();
        stage.shape(Shape.DISC, 0.3f, -0.12f, 1.2f, 0.5f, UiStyle.INK, 0.5f);
        stage.shape(Shape.BOX, 0.3f, height / 2 - 0.15f, 0.45f, height + 0.1f, 0xb3a698, 1);
        stage.actor(example.thing(), 0.3f)
                .raised(height)
                .switched(stage.hasHappened() ? 1 : 0)
                .draw();
        stage.actor(cast.hero(), Ease.mix(-1.1f, 0.3f, stage.approach()))
                .scaled(0.75f)
                .raised(height)
                .draw();
        stage.arrow(1.25f, 0.2f, 1.25f, 0.2f + 1.4f * height);
    }

    void spouts() {
        Force given = Force.ofBand(stage.rules(), example.lesson().detail());
        boolean aimed = example.thing()
                        .find(Behaviour.Emitter.class)
                        .orElseThrow()
                        .hit()
                        .shape()
                instanceof Cone;
        float x = aimed ? -1.05f : 0;
        if (!aimed) {
            stage.shape(Shape.DISC, x, -0.03f, 2.8f * stage.result(), 0.75f * stage.result(), given.colour(), 0.6f);
        }
        stage.actor(example.thing(), x).switched(stage.hasHappened() ? 1 : 0).draw();
        if (stage.hasHappened() && given.isWind()) {
            stage.wind(x + 0.3f, x + 1 + 1.8f * stage.result(), given.colour());
            given.draw(stage, 1.2f, 0.55f, 0.7f * stage.result());
        } else if (stage.hasHappened()) {
            for (int bit = 0; bit < 6; bit++) {
                float flown = stage.cycle(1.3f, bit, 6) * stage.result();
                float way = aimed ? 2.4f : bit % 2 * 2.4f - 1.2f;
                given.draw(
                        stage, x + way * flown, aimed ? 0.5f : 0.7f - 0.55f * flown + 0.65f * Ease.hump(flown), 0.34f);
            }
        }
    }

    void makes() {
        ThingType made = stage.rules().thing(example.lesson().detail());
        if (example.thing().behaviours().stream().anyMatch(Behaviour::isPlant)) {
            for (int side = -1; side <= 1 && stage.hasHappened(); side += 2) {
                stage.actor(made, side * (0.3f + 0.8f * stage.result()))
                        .scaled(0.9f * stage.result())
                        .unbadged()
                        .draw();
                stage.track(side * 0.25f, side * (0.25f + 0.7f * stage.result()));
            }
            stage.actor(example.thing(), 0)
                    .tilted(0.06f * FastMath.sin(stage.clock() * 5))
                    .draw();
            return;
        }
        stage.actor(example.thing(), -1.05f)
                .switched(1)
                .tilted(0.15f * Ease.hump(stage.result()))
                .draw();
        for (int dot = 1; dot < 8 * stage.slowResult(); dot++) {
            stage.shape(
                    Shape.DISC,
                    -0.75f + 1.9f * dot / 8,
                    flightHeight(dot / 8f) + 0.25f,
                    0.09f,
                    0.09f,
                    UiStyle.CREAM,
                    0.9f);
        }
        if (stage.hasHappened()) {
            stage.actor(made, -0.75f + 1.9f * stage.slowResult())
                    .scaled(0.7f)
                    .raised(flightHeight(stage.slowResult()))
                    .tilted(-0.6f * stage.slowResult())
                    .unbadged()
                    .draw();
        }
    }

    private static float flightHeight(float share) {
        return 0.4f + 0.5f * FastMath.sin(share * 3.3f);
    }
}
