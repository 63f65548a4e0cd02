package dev.emberfen.game.client.ui.vignette;

import com.jme3.math.FastMath;
import com.jme3.texture.Texture2D;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.ui.picture.BuffPictures;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.picture.ModelSprite;
import dev.emberfen.game.client.ui.widget.SpritePanel;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import java.util.List;

/**
 * One frame of a vignette, and the marks that can be made on it. Lengths are in tiles: x runs right from the middle, and
 * y up from where things stand. A scene has two acts, the approach and the result.
 */
public final class Stage {
    public static final float WIDTH = 3.6f;
    public static final float HEIGHT = 2.3f;
    /** How much of the height is above where things stand. */
    static final float HEADROOM = 1.58f;

    private final SpriteCache sprites;
    private final SpritePanel panel;
    private final float progress;
    private final float clock;

    /** {@code progress} runs from 0 to 1 in the approach, and on to 2 in the result. */
    Stage(SpriteCache sprites, SpritePanel panel, float progress, float clock) {
        this.sprites = sprites;
        this.panel = panel;
        this.progress = progress;
        this.clock = clock;
    }

    public Rules rules() {
        return sprites.rules();
    }

    SpriteCache sprites() {
        return sprites;
    }

    /** From 0 to 1 in the first act, eased. */
    public float approach() {
        return Ease.smooth(progress);
    }

    public boolean hasHappened() {
        return progress > 1;
    }

    /** From 0 to 1 in the second act, fast at first. */
    public float result() {
        return Ease.out(progress - 1);
    }

    /** From 0 to 1 in the second act, eased at both ends. */
    public float slowResult() {
        return Ease.smooth(progress - 1);
    }

    /** Seconds, for what flickers or drips all the time. */
    public float clock() {
        return clock;
    }

    /** Goes from 0 to 1 again and again, with each of {@code count} out of step with the rest. */
    public float cycle(float seconds, int index, int count) {
        return (clock / seconds + (float) index / count) % 1;
    }

    public Actor actor(ThingType type, float x) {
        return new Actor(this, type, x);
    }

    void sprite(
            Texture2D texture, float x, float y, float width, float height, float angle, int colour, float opacity) {
        float scale = sprites.pixelsPerTile();
        panel.draw(
                texture,
                (x + WIDTH / 2) * scale,
                (y - HEADROOM) * scale,
                width * scale,
                height * scale,
                angle,
                colour,
                opacity);
    }

    void ground() {
        ModelSprite ground = sprites.ground();
        sprite(ground.picture(), ground.x(), ground.y(), ground.width(), ground.height(), 0, 0xffffff, 1);
    }

    public void shape(Shape shape, float x, float y, float width, float height, int colour, float opacity) {
        turned(shape, x, y, width, height, 0, colour, opacity);
    }

    public void turned(
            Shape shape, float x, float y, float width, float height, float angle, int colour, float opacity) {
        Texture2D texture = sprites.flat(shape.name(), shape::paint, (width + height) / 2);
        sprite(texture, x, y, width, height, angle, colour, opacity);
    }

    public void icon(Icon icon, float x, float y, float size, int colour, float opacity) {
        sprite(sprites.flat(icon.name(), icon::paint, size), x, y, size, size, 0, colour, opacity);
    }

    void emblem(List<BuffPictures.Picture> layers, float x, float y, float size, float opacity) {
        for (BuffPictures.Picture layer : layers) {
            float side = size * layer.scale();
            sprite(sprites.flat(layer.key(), layer.painter(), side), x, y, side, side, 0, layer.colour(), opacity);
        }
    }

    /** A dark disc, on which any emblem can be read. */
    public void plaque(float x, float y, float size) {
        shape(Shape.DISC, x, y, size, size, UiStyle.INK, 0.85f);
    }

    public void line(float fromX, float fromY, float toX, float toY, float width, int colour, float opacity) {
        float length = (float) Math.hypot(toX - fromX, toY - fromY);
        turned(
                Shape.BOX,
                (fromX + toX) / 2,
                (fromY + toY) / 2,
                length,
                width,
                FastMath.atan2(toY - fromY, toX - fromX),
                colour,
                opacity);
    }

    /** Shows which way something goes. */
    public void arrow(float fromX, float fromY, float toX, float toY) {
        float angle = FastMath.atan2(toY - fromY, toX - fromX);
        if (Math.abs(toX - fromX) + Math.abs(toY - fromY) > 0.15f) {
            line(fromX, fromY, toX, toY, 0.07f, UiStyle.CREAM, 1);
            turned(Shape.HEAD, toX, toY, 0.24f, 0.24f, angle, UiStyle.CREAM, 1);
        }
    }

    /** An arrow along the ground, in front of those who stand there. */
    public void track(float fromX, float toX) {
        arrow(fromX, -0.3f, toX, -0.3f);
    }

    /** Lines that trail from x, to the left if the length is positive. */
    public void speedLines(float x, float y, float length) {
        for (int line = 0; line < 3; line++) {
            float own = Math.max(x - WIDTH / 2, Math.min(x + WIDTH / 2, length))
                    * (0.75f + 0.25f * FastMath.sin(clock * 9 + line * 2));
            turned(
                    Shape.STREAK,
                    x - own / 2,
                    y + (line - 1) * 0.19f,
                    Math.abs(own),
                    0.06f,
                    length < 0 ? FastMath.PI : 0,
                    0xffffff,
                    0.85f);
        }
    }

    /** Streaks that blow from left to right. */
    public void wind(float fromX, float toX, int colour) {
        for (int streak = 0; streak < 5; streak++) {
            float along = cycle(0.8f, streak * 2, 5);
            shape(
                    Shape.STREAK,
                    Ease.mix(fromX + 0.3f, toX - 0.3f, along),
                    0.1f + streak * 0.19f,
                    0.6f,
                    0.06f,
                    colour,
                    1.5f * Ease.hump(along));
        }
    }

    /** The star of a blow. */
    public void impact(float x, float y, float size) {
        shape(Shape.STAR, x, y, size, size, 0xffffff, 1);
        shape(Shape.STAR, x, y, size * 0.6f, size * 0.6f, 0xffd66e, 1);
    }

    /** A fireball with its ring. */
    public void blast(float x, float size, int colour) {
        float throb = size * (1 + 0.04f * FastMath.sin(clock * 11));
        shape(Shape.RING, x, 0, throb * 1.15f, throb * 0.5f, 0xfff0c0, 0.8f);
        turned(Shape.STAR, x, size * 0.33f, throb, throb, 0.15f, Colours.mix(colour, UiStyle.RED, 0.85f), 1);
        turned(Shape.STAR, x, size * 0.33f, throb * 0.76f, throb * 0.76f, -0.1f, colour, 1);
        shape(Shape.STAR, x, size * 0.33f, throb * 0.42f, throb * 0.42f, 0xfffbe8, 1);
    }

    /** Says that what is under it does not work. */
    public void cross(float x, float y, float size) {
        for (int way = -1; way <= 1; way += 2) {
            turned(Shape.BOX, x, y, size * 1.1f, size * 0.26f, way * FastMath.QUARTER_PI, UiStyle.INK, 1);
        }
        for (int way = -1; way <= 1; way += 2) {
            turned(Shape.BOX, x, y, size, size * 0.15f, way * FastMath.QUARTER_PI, 0xff6a58, 1);
        }
    }

    /** A ring and a bar, which forbid what is under them and leave it to be seen. */
    public void ban(float x, float y, float size) {
        shape(Shape.RING, x, y, size, size, 0xff6a58, 1);
        shape(Shape.RING, x, y, size * 0.92f, size * 0.92f, 0xff6a58, 1);
        turned(Shape.BOX, x, y, size * 0.92f, size * 0.17f, -FastMath.QUARTER_PI, UiStyle.INK, 1);
        turned(Shape.BOX, x, y, size * 0.96f, size * 0.1f, -FastMath.QUARTER_PI, 0xff6a58, 1);
    }

    /** A row of three hearts, of which the last {@code changing} are this full. */
    public void hearts(float x, float y, int changing, float last) {
        for (int heart = 0; heart < 3; heart++) {
            icon(
                    Icon.EMPTY_HEART,
                    x + (heart - 1) * 0.4f,
                    y,
                    0.38f,
                    UiStyle.CREAM,
                    heart < 3 - changing ? 0 : 1 - last);
            icon(Icon.HEART, x + (heart - 1) * 0.4f, y, 0.38f * (heart < 3 - changing ? 1 : last), 0xff6a58, 1);
        }
    }

    /** The mark over a creature that has seen the hero. */
    public void alarm(float x, float y) {
        plaque(x, y, 0.48f);
        shape(Shape.BOX, x, y + 0.05f, 0.08f, 0.22f, UiStyle.EMBER, 1);
        shape(Shape.DISC, x, y - 0.13f, 0.09f, 0.09f, UiStyle.EMBER, 1);
    }
}
