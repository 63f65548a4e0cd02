package dev.emberfen.game.client.render.draw;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.emberfen.game.content.model.SkeletonPose;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The bones of each instance of a skinned batch, a row each, for the vertex shader to read. */
final class BoneTexture {
    /** The least height of texture that OpenGL 3.3 promises. Instances beyond it share the last row. */
    private static final int MAX_ROWS = 1024;

    private final float[] rest;
    private final Texture2D texture = new Texture2D();
    private ByteBuffer data;
    private int rows;

    BoneTexture(int bones) {
        rest = new float[bones * SkeletonPose.FLOATS_PER_BONE];
        for (int at = 0; at < rest.length; at++) {
            rest[at] = at % SkeletonPose.FLOATS_PER_BONE % 5 == 0 ? 1 : 0;
        }
        data = BufferUtils.createByteBuffer(rest.length * Float.BYTES);
        texture.setImage(image());
        texture.setMinFilter(Texture.MinFilter.NearestNoMipMaps);
        texture.setMagFilter(Texture.MagFilter.Nearest);
    }

    private Image image() {
        return new Image(Image.Format.RGBA32F, rest.length / 4, capacity(), data, ColorSpace.Linear);
    }

    private int capacity() {
        return data.capacity() / (rest.length * Float.BYTES);
    }

    Texture2D texture() {
        return texture;
    }

    void begin() {
        rows = 0;
    }

    /** With null, the instance is in its rest pose. */
    void add(float @Nullable [] bones) {
        if (rows == MAX_ROWS) {
            return;
        } else if (rows == capacity()) {
            data = BufferUtils.createByteBuffer(2 * data.capacity())
                    .put(data.clear())
                    .clear();
            texture.getImage().dispose();
            texture.setImage(image());
        }
        float[] row = bones == null ? rest : bones;
        for (int at = 0; at < row.length; at++) {
            data.putFloat((rows * row.length + at) * Float.BYTES, row[at]);
        }
        rows++;
        texture.getImage().setUpdateNeeded();
    }
}
