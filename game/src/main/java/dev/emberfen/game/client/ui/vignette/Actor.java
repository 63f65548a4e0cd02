package dev.emberfen.game.client.ui.vignette;

import com.jme3.math.FastMath;
import com.jme3.texture.Texture2D;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.ui.picture.ModelSprite;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import java.util.List;

/** A thing as it stands in one frame of a vignette. Describe it, and then draw it. */
public final class Actor {
    private static final float FACING_RIGHT = 1.85f;
    private static final float FACING_LEFT = -0.3f;
    /** A machine is painted at this many angles of its spin, and steps of its shift. */
    private static final int SPIN_FRAMES = 12;

    private static final int SHIFT_FRAMES = 4;
    private static final float POOL_WIDTH = 1.5f;

    private final Stage stage;
    final ThingType type;
    final float x;
    float y;
    private String model;
    private List<Buff> states;
    private boolean badged = true;
    private float yaw;
    private float size = 1;
    private float tilt;
    private float opacity = 1;
    private float on;

    Actor(Stage stage, ThingType type, float x) {
        this.stage = stage;
        this.type = type;
        this.x = x;
        model = type.models().isEmpty() ? "" : type.models().get(0);
        states = type.states().stream().map(stage.rules().table()::buff).toList();
        yaw = type.walks() ? FACING_RIGHT : type.has(Behaviour.Receiver.class) ? FastMath.HALF_PI : 0;
    }

    public Actor raised(float height) {
        y += height;
        return this;
    }

    public Actor facingLeft() {
        yaw = FACING_LEFT;
        return this;
    }

    public Actor scaled(float factor) {
        size *= factor;
        return this;
    }

    /** Anticlockwise, about its middle. */
    public Actor tilted(float angle) {
        tilt += angle;
        return this;
    }

    public Actor faded(float share) {
        opacity = share;
        return this;
    }

    /** Bobs and rocks it, at so many steps a second. */
    public Actor stepping(float rate) {
        float step = FastMath.sin(stage.clock() * rate * FastMath.PI);
        return raised(0.07f * Math.abs(step)).tilted(0.07f * step);
    }

    /** How far it has switched on, if it is a machine. */
    public Actor switched(float share) {
        on = share;
        return this;
    }

    /** In place of the states that it starts with. */
    public Actor holding(List<Buff> held) {
        states = held.stream().filter(buff -> buff.type() == Buff.Type.STATE).toList();
        return this;
    }

    /** Holds this buff alone; an empty or unknown name changes nothing. */
    public Actor holding(String buff) {
        return stage.rules()
                .table()
                .find(buff)
                .map(found -> holding(List.of(found)))
                .orElse(this);
    }

    /** With no emblem over it. */
    public Actor unbadged() {
        badged = false;
        return this;
    }

    Actor wearing(String other) {
        model = other;
        return this;
    }

    /** Whether it is drawn as part of the ground, as water is. */
    boolean isPool() {
        return model.isEmpty();
    }

    private ModelSprite sprite() {
        boolean spins = on > 0
                && stage.rules().models().get(model).parts().stream()
                        .anyMatch(part -> part.animation().spin().length() > 0);
        int frame = spins ? (int) (stage.cycle(0.8f, 0, 1) * SPIN_FRAMES) : 0;
        float spin = frame * FastMath.TWO_PI / SPIN_FRAMES;
        float shift = (float) Math.ceil(on * SHIFT_FRAMES) / SHIFT_FRAMES;
        return stage.sprites().model(model, new ModelSprite.Pose(yaw, shift, spin));
    }

    private float scale() {
        return size * stage.sprites().sizeOf(model);
    }

    public float height() {
        return isPool() ? 0.15f : sprite().top() * scale();
    }

    public float width() {
        return isPool() ? POOL_WIDTH * size : sprite().width() * scale();
    }

    /** The height to aim at. */
    float middle() {
        return y + Math.max(0.2f, height() * 0.45f);
    }

    public Actor draw() {
        StateSprites looks = new StateSprites(stage, this, size * opacity);
        if (isPool()) {
            looks.pool(states);
        } else {
            Model shown = stage.rules().models().get(model);
            stage.shape(
                    Shape.DISC,
                    x,
                    -0.03f,
                    width() * 0.9f,
                    width() * 0.36f,
                    UiStyle.INK,
                    shown.shadow() ? 0.25f * opacity : 0);
            states.forEach(looks::behind);
            paint(sprite().picture(), 0xffffff, opacity * Ease.mix(0.6f, 1, shown.opacity()));
        }
        states.forEach(looks::over);
        if (badged) {
            looks.badges(states);
        }
        return this;
    }

    /** Covers its outline with one colour. */
    public void wash(int colour, float strength) {
        if (isPool()) {
            stage.shape(Shape.DISC, x, y, width(), width() * 0.45f, colour, strength);
        } else {
            paint(sprite().mask(), colour, strength);
        }
    }

    /** Shows where it was. */
    public void drawGhost() {
        wash(0xffffff, 0.22f);
    }

    /** Its pieces, once they have flown this share of their way. */
    public void drawDebris(float share) {
        List<Integer> colours = isPool() ? List.of() : sprite().colours();
        for (int chip = 0; chip < 9 && !colours.isEmpty(); chip++) {
            float angle = FastMath.PI * (chip / 7f - 0.07f);
            float flown = (0.2f + (0.42f + chip % 3 * 0.14f) * share) + 0.015f * FastMath.sin(stage.clock() * 3 + chip);
            float side = 0.2f + chip % 2 * 0.09f;
            stage.turned(
                    Shape.CHIP,
                    x + flown * FastMath.cos(angle),
                    0.15f + flown * 1.1f * FastMath.sin(angle),
                    side,
                    side,
                    chip + share * 3,
                    colours.get(chip % colours.size()),
                    1);
        }
    }

    private void paint(Texture2D texture, int colour, float strength) {
        ModelSprite sprite = sprite();
        float scale = scale();
        stage.sprite(
                texture,
                x + sprite.x() * scale,
                y + sprite.y() * scale,
                sprite.width() * scale,
                sprite.height() * scale,
                tilt,
                colour,
                strength);
    }

    /** Whether a state gives it an effect of this class. */
    boolean has(Buff state, Class<? extends Effect> effect) {
        return type.effects(Trigger.WHILE, state.name()).stream().anyMatch(effect::isInstance);
    }
}
