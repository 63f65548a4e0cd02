package dev.emberfen.game.client.ui.widget;

import static java.util.Objects.requireNonNull;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import java.util.List;

/** Packs the pictures that a {@link SpritePanel} uses into one texture, row by row, as each is first wanted. */
final class SpriteAtlas {
    private static final int FIRST_SIDE = 128;

    /** From this size, pictures that are no longer used are dropped before it grows again. */
    private static final int ROOMY_SIDE = 1024;

    private static final int BYTES_PER_PIXEL = 4;

    private final IdentityHashMap<Texture2D, Rect> places = new IdentityHashMap<>();
    private Texture2D texture = blank(FIRST_SIDE);
    private int left;
    private int bottom;
    private int rowHeight;

    private static Texture2D blank(int side) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(side * side * BYTES_PER_PIXEL);
        Texture2D blank = new Texture2D(new Image(Image.Format.RGBA8, side, side, pixels, ColorSpace.Linear));
        blank.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        return blank;
    }

    Texture2D texture() {
        return texture;
    }

    /** Makes room for all of these, which may move those that were here. */
    void hold(List<SpritePanel.Sprite> sprites) {
        for (boolean isFresh = false; !sprites.stream().allMatch(sprite -> add(sprite.texture())); isFresh = true) {
            int side = texture.getImage().getWidth();
            if (isFresh || side < ROOMY_SIDE) {
                texture = blank(2 * side);
            }
            places.clear();
            left = 0;
            bottom = 0;
            rowHeight = 0;
        }
    }

    /** In texture coordinates, half a pixel in from its edges, so that its neighbours do not bleed in. */
    Rect placeOf(Texture2D picture) {
        return requireNonNull(places.get(picture));
    }

    private boolean add(Texture2D picture) {
        if (places.containsKey(picture)) {
            return true;
        }
        Image from = picture.getImage();
        Image to = texture.getImage();
        int side = to.getWidth();
        if (left + from.getWidth() > side) {
            left = 0;
            bottom += rowHeight;
            rowHeight = 0;
        }
        if (from.getWidth() > side || bottom + from.getHeight() > side) {
            return false;
        }
        int rowBytes = from.getWidth() * BYTES_PER_PIXEL;
        for (int row = 0; row < from.getHeight(); row++) {
            to.getData(0)
                    .clear()
                    .put(
                            ((bottom + row) * side + left) * BYTES_PER_PIXEL,
                            from.getData(0).duplicate().clear(),
                            row * rowBytes,
                            rowBytes);
        }
        to.setUpdateNeeded();
        places.put(
                picture,
                new Rect(
                        (left + 0.5f) / side,
                        (bottom + 0.5f) / side,
                        (from.getWidth() - 1f) / side,
                        (from.getHeight() - 1f) / side));
        left += from.getWidth();
        rowHeight = Math.max(rowHeight, from.getHeight());
        return true;
    }
}
