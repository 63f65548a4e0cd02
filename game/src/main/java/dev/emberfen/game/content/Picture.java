package dev.emberfen.game.content;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** An imported model's texture. */
public final class Picture {
    /** A thing is never drawn larger than this, so a larger picture is thinned as it is read. */
    private static final int KEPT_SIDE = 1024;

    private static final int LONGEST_SIDE = 8192;

    private final int width;
    private final int height;
    private final int[] pixels;

    private Picture(BufferedImage image, boolean opaque) {
        width = image.getWidth();
        height = image.getHeight();
        pixels = image.getRGB(0, 0, width, height, null, 0, width);
        Arrays.setAll(pixels, index -> pixels[index] | (opaque ? 0xff000000 : 0));
    }

    /** From a PNG or a JPEG. */
    static Picture read(byte[] bytes, boolean opaque) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            ImageReader reader = readers.hasNext() ? readers.next() : null;
            if (reader == null || !reader.getFormatName().matches("(?i)png|jpeg")) {
                throw new IOException("a texture is neither a PNG nor a JPEG");
            }
            try {
                // A PNG's notes are compressed, and could unpack to any size.
                reader.setInput(in, true, true);
                int side = Math.max(reader.getWidth(0), reader.getHeight(0));
                if (side > LONGEST_SIDE) {
                    throw new IOException("a texture is more than " + LONGEST_SIDE + " pixels across");
                }
                ImageReadParam thinned = reader.getDefaultReadParam();
                int every = (side + KEPT_SIDE - 1) / KEPT_SIDE;
                thinned.setSourceSubsampling(every, every, 0, 0);
                return new Picture(reader.read(0, thinned), opaque);
            } finally {
                reader.dispose();
            }
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** As {@code 0xAARRGGBB}, counted from the top left. The picture repeats. */
    public int pixel(int x, int y) {
        return pixels[Math.floorMod(y, height) * width + Math.floorMod(x, width)];
    }
}
