package dev.emberfen.game.content.model;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** An imported model's texture. */
public final class ModelTexture {
    /** A thing is never drawn larger than this, so a larger image is subsampled as it is read. */
    private static final int MAX_KEPT_SIDE = 1024;

    private static final int MAX_SIDE = 8192;

    private final int width;
    private final int height;
    private final int[] pixels;

    private ModelTexture(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** From a PNG or a JPEG. */
    static ModelTexture read(byte[] bytes, boolean opaque) throws IOException {
        BufferedImage image = decode(bytes, null);
        int[] pixels = pixelsOf(image);
        // A texture's greys are sRGB already, but getRGB takes them for linear and brightens them. Its alpha is right.
        if (new ImageTypeSpecifier(image).getNumComponents() < 3) {
            int[] reds = pixelsOf(decode(
                    bytes, new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_3BYTE_BGR)));
            Arrays.setAll(pixels, index -> (pixels[index] & 0xff000000) | (reds[index] >> 16 & 0xff) * 0x010101);
        }
        Arrays.setAll(pixels, index -> pixels[index] | (opaque ? 0xff000000 : 0));
        return new ModelTexture(image.getWidth(), image.getHeight(), pixels);
    }

    private static int[] pixelsOf(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    /** Given a colour image to fill, it copies a grey picture's samples into that image's red, scaled to 8 bits. */
    private static BufferedImage decode(byte[] bytes, @Nullable BufferedImage into) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            ImageReader reader = readers.hasNext() ? readers.next() : null;
            if (reader == null || !reader.getFormatName().matches("(?i)png|jpeg")) {
                throw new IOException(
                        "a texture is neither a PNG nor a JPEG; save it as one, and export the model again");
            }
            try {
                // Metadata is ignored: a PNG's text chunks are compressed, and could unpack to any size.
                reader.setInput(in, true, true);
                int side = Math.max(reader.getWidth(0), reader.getHeight(0));
                if (side > MAX_SIDE) {
                    throw new IOException("a texture is more than " + MAX_SIDE + " pixels across; scale it down");
                }
                ImageReadParam subsampling = reader.getDefaultReadParam();
                int every = (side + MAX_KEPT_SIDE - 1) / MAX_KEPT_SIDE;
                subsampling.setSourceSubsampling(every, every, 0, 0);
                subsampling.setDestination(into);
                if (into != null && reader.getFormatName().equalsIgnoreCase("png")) {
                    // The JPEG reader spreads grey over the colours itself.
                    subsampling.setDestinationBands(
                            IntStream.range(0, reader.getRawImageType(0).getNumBands())
                                    .toArray());
                }
                return reader.read(0, subsampling);
            } finally {
                reader.dispose();
            }
        }
    }

    /** Whether any of it is cut away. */
    public boolean hasHoles() {
        return IntStream.of(pixels).anyMatch(pixel -> pixel >>> 24 < 128);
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
