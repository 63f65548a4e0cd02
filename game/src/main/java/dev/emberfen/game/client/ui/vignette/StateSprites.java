package dev.emberfen.game.client.ui.vignette;

import com.jme3.math.FastMath;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.HashNoise;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.look.Gradient;
import dev.emberfen.game.content.look.ParticleSpec;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Look;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws the states that an actor holds, each from its look.
 *
 * @param strength what flames and clouds are scaled by
 */
record StateSprites(Stage stage, Actor actor, float strength) {
    private static final int ICE = 0xc8eeff;
    private static final int SOOT = 0x241c20;
    private static final float BADGE = 0.5f;

    private @Nullable Look lookOf(Buff state) {
        return stage.rules().looks().ofBuff(state.name());
    }

    /** A thing with no model, in the colour of the state that it starts with. A floor is a slab on it. */
    void pool(List<Buff> states) {
        int colour = actor.type.states().stream()
                .flatMap(name -> Stream.ofNullable(stage.rules().looks().ofBuff(name)))
                .mapToInt(Look::colour)
                .findFirst()
                .orElse(UiStyle.FAINT);
        float width = actor.width();
        stage.shape(Shape.DISC, actor.x, 0.01f, width, width * 0.45f, Colours.shade(colour, 0.55f), 1);
        stage.shape(Shape.DISC, actor.x, -0.03f, width * 0.97f, width * 0.39f, colour, 1);
        if (states.stream().anyMatch(state -> actor.has(state, Effect.Floor.class))) {
            stage.shape(Shape.DISC, actor.x, -0.01f, width, width * 0.45f, 0x8fc8ee, 1);
            stage.shape(Shape.DISC, actor.x, 0.06f, width, width * 0.43f, 0xe9f8ff, 1);
            for (int glint = -1; glint <= 1; glint++) {
                float x = actor.x + glint * width * 0.24f;
                stage.line(x - 0.12f, -0.08f, x + 0.12f, 0.2f, 0.035f + 0.03f * (glint & 1), 0xaedcf7, 1);
            }
            return;
        }
        for (int ripple = 0; ripple < 2; ripple++) {
            float age = stage.cycle(2.4f, ripple, 2);
            stage.shape(
                    Shape.RING, actor.x, -0.03f, width * 0.85f * age, width * 0.33f * age, 0xffffff, 0.7f * (1 - age));
        }
    }

    void behind(Buff state) {
        Look look = lookOf(state);
        if (look != null && look.flames() != null) {
            flame(look.flames(), 0, actor.height() * 0.55f, 0.66f, 0);
        }
    }

    void over(Buff state) {
        Look look = lookOf(state);
        if (look == null
                || (actor.isPool()
                        && (look.coat() != Look.Coat.NONE || actor.type.states().contains(state.name())))) {
            return;
        }
        if (followsFire(state)) {
            actor.wash(SOOT, 0.6f * strength);
        }
        if (look.tint() != null && !actor.type.states().contains(state.name())) {
            actor.wash(look.tint().colour(), look.tint().strength() * strength);
        }
        if (look.flames() != null) {
            actor.wash(look.flames().glow(), 0.22f * strength);
            flame(look.flames(), -actor.width() * 0.22f, actor.height() * 0.4f, 0.42f, 1);
            flame(look.flames(), actor.width() * 0.16f, actor.height() * 0.6f, 0.36f, 2);
        }
        switch (look.coat()) {
            case ICE -> ice();
            case WET -> drips(look.colour());
            case NONE -> {}
        }
        if (look.cloak() != null
                && actor.type.body() != null
                && actor.type.states().contains(state.name())) {
            cloud(stage, actor.x, actor.y + 0.12f, look.cloak(), 0.65f * strength);
        }
        if (look.arcs() != null) {
            arc(stage, actor.x - actor.width() / 2, actor.x + actor.width() / 2, actor.middle(), look.colour());
        }
        look.particles().stream()
                .filter(spec -> spec.form() == ParticleSpec.Form.WISP || spec.form() == ParticleSpec.Form.PUFF)
                .findFirst()
                .ifPresent(spec -> plume(spec.colour(), actor.has(state, Effect.Hides.class) ? 1 : 0.5f));
    }

    private boolean followsFire(Buff state) {
        return stage.rules().shows().entrySet().stream()
                .anyMatch(shown -> shown.getValue().flames() != null
                        && state.name()
                                .equals(stage.rules()
                                        .table()
                                        .buff(shown.getKey())
                                        .then()));
    }

    /** Over its head, an emblem for each state but flames, which speak for themselves, and a pool's own. */
    void badges(List<Buff> states) {
        List<Buff> shown = states.stream()
                .filter(state ->
                        Optional.ofNullable(lookOf(state)).map(Look::flames).isEmpty())
                .filter(state -> !(actor.isPool() && actor.type.states().contains(state.name())))
                .limit(3)
                .toList();
        float y = Math.min(Stage.HEADROOM - BADGE * 0.62f, Math.max(0.85f, actor.y + actor.height() + BADGE * 0.65f));
        for (int index = 0; index < shown.size(); index++) {
            float x = actor.x + (index - (shown.size() - 1) / 2f) * BADGE;
            stage.plaque(x, y, BADGE);
            stage.emblem(stage.sprites().emblem(shown.get(index)), x, y, BADGE * 0.72f, 1);
        }
    }

    private void flame(Look.Flames colours, float across, float up, float size, int index) {
        flame(
                stage,
                colours,
                actor.x + across,
                actor.y + up,
                size * strength,
                0.1f * FastMath.sin(stage.clock() * 7 + index * 2));
    }

    /** A tongue of fire that stands on a point. */
    static void flame(Stage stage, Look.Flames colours, float x, float y, float width, float lean) {
        float tall = width * (1.3f + 0.1f * FastMath.sin(stage.clock() * 11 + x * 9));
        stage.turned(
                Shape.FLAME,
                x,
                y + tall * 0.4f,
                width,
                tall,
                lean,
                Colours.mix(colours.colour().from(), colours.colour().to(), 0.65f),
                1);
        stage.turned(
                Shape.FLAME,
                x,
                y + tall * 0.26f,
                width * 0.66f,
                tall * 0.66f,
                lean,
                colours.colour().from(),
                1);
        stage.turned(
                Shape.DROP,
                x,
                y + tall * 0.14f,
                width * 0.32f,
                tall * 0.36f,
                lean,
                colours.core().from(),
                1);
    }

    private void ice() {
        actor.wash(ICE, 0.45f * strength);
        if (actor.type.body() == null || !actor.type.states().isEmpty()) {
            return;
        }
        float width = actor.width() + 0.08f;
        float height = actor.height() + 0.3f;
        float middle = actor.y + height / 2 - 0.24f;
        stage.shape(Shape.BOX, actor.x, middle, width, height, ICE, 0.45f * strength);
        stage.line(
                actor.x - width * 0.36f,
                middle + height * 0.1f,
                actor.x - width * 0.1f,
                middle + height * 0.38f,
                0.06f,
                0xffffff,
                0.9f);
        stage.line(
                actor.x + width * 0.2f,
                middle - height * 0.38f,
                actor.x + width * 0.38f,
                middle - height * 0.2f,
                0.04f,
                0xffffff,
                0.8f);
    }

    private void drips(int colour) {
        actor.wash(Colours.shade(colour, 0.6f), 0.35f * strength);
        stage.shape(Shape.RING, actor.x, -0.08f, actor.width() * 1.25f, actor.width() * 0.45f, colour, 0.9f * strength);
        for (int drop = 0; drop < 4; drop++) {
            float fallen = stage.cycle(1.1f, drop * 3, 4);
            float x = actor.x + (drop - 1.5f) * actor.width() * 0.28f;
            float y = actor.y + actor.height() * 0.8f * (1 - fallen * fallen) - 0.05f;
            stage.shape(
                    Shape.DROP,
                    x,
                    y,
                    0.14f,
                    0.2f,
                    Colours.mix(colour, 0xffffff, 0.35f),
                    strength * 3 * Ease.hump(fallen));
        }
    }

    private void plume(Gradient colour, float thickness) {
        float foot = actor.y + Math.min(0.6f, actor.height() * 0.6f);
        for (int puff = 0; puff < 7; puff++) {
            float risen = stage.cycle(1.9f, puff, 7);
            float side = thickness * strength * (0.28f + 0.34f * risen);
            stage.shape(
                    Shape.DISC,
                    actor.x + FastMath.sin(puff * 2.4f) * thickness * (0.2f + 0.22f * risen),
                    Ease.mix(foot, 1.22f, risen),
                    side,
                    side * 0.9f,
                    Colours.mix(colour.from(), colour.to(), risen),
                    0.85f * Math.min(1, 2 * Ease.hump(risen)));
        }
    }

    /** A bank of puffs. */
    static void cloud(Stage stage, float x, float y, Gradient colour, float opacity) {
        for (int puff = 0; puff < 6; puff++) {
            float angle = puff * FastMath.TWO_PI / 6 + stage.clock() * 0.6f;
            float side = 0.44f + 0.08f * (puff % 2);
            stage.shape(
                    Shape.DISC,
                    x + 0.4f * FastMath.cos(angle),
                    y + 0.2f * FastMath.sin(angle),
                    side,
                    side * 0.9f,
                    Colours.mix(colour.from(), colour.to(), puff % 3 / 2f),
                    opacity);
        }
    }

    /** A jagged line that jumps about. */
    static void arc(Stage stage, float fromX, float toX, float y, int colour) {
        int jump = (int) (stage.clock() * 5);
        float last = y;
        for (int step = 1; step <= 5; step++) {
            float next = step == 5 ? y : y + (step % 2 - 0.5f) * (0.15f + 0.3f * HashNoise.at(jump, step, 0));
            stage.line(
                    Ease.mix(fromX, toX, (step - 1) / 5f),
                    last,
                    Ease.mix(fromX, toX, step / 5f),
                    next,
                    0.06f,
                    colour,
                    1);
            last = next;
        }
    }
}
