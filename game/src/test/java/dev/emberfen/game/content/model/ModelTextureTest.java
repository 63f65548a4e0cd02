package dev.emberfen.game.content.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelTextureTest {
    private static int pixel(BufferedImage image, int[] samples, String format, boolean opaque) throws IOException {
        for (int at = 0; at < 64; at++) {
            image.getRaster().setPixel(at % 8, at / 8, samples);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, file)).isTrue();
        return ModelTexture.read(file.toByteArray(), opaque).pixel(5, 3);
    }

    @ParameterizedTest
    @CsvSource({
        "png, 8, 64, ff404040",
        "png, 16, 16448, ff404040",
        "png, 16, 65535, ffffffff",
        "png, 4, 4, ff444444",
        "png, 2, 1, ff555555",
        "png, 1, 1, ffffffff",
        "jpeg, 8, 64, ff404040"
    })
    void aGreyKeepsItsValue(String format, int bits, int grey, String expected) throws IOException {
        BufferedImage image = ImageTypeSpecifier.createGrayscale(
                        bits, bits == 16 ? DataBuffer.TYPE_USHORT : DataBuffer.TYPE_BYTE, false)
                .createBufferedImage(8, 8);
        assertThat(Integer.toHexString(pixel(image, new int[] {grey}, format, false)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg"})
    void aLargeTextureKeepsEveryGreyWhenSubsampled(String format) throws IOException {
        BufferedImage image = new BufferedImage(2048, 8, BufferedImage.TYPE_BYTE_GRAY);
        IntStream.range(0, 2048 * 8).forEach(at -> image.getRaster().setSample(at % 2048, at / 2048, 0, at % 2048 / 8));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, format, file);
        ModelTexture picture = ModelTexture.read(file.toByteArray(), true);
        assertThat(picture.width()).isEqualTo(1024);
        for (int grey = 0; grey < 256; grey++) {
            assertThat(picture.pixel(4 * grey, 3)).isEqualTo(0xff000000 | grey * 0x010101);
        }
    }

    @ParameterizedTest
    @CsvSource({"8, 1, false, 80404040", "16, 257, false, 80404040", "8, 1, true, ff404040"})
    void aGreyWithAlphaKeepsItsValue(int bits, int unit, boolean opaque, String expected) throws IOException {
        BufferedImage image = ImageTypeSpecifier.createGrayscale(
                        bits, bits == 16 ? DataBuffer.TYPE_USHORT : DataBuffer.TYPE_BYTE, false, false)
                .createBufferedImage(8, 8);
        assertThat(Integer.toHexString(pixel(image, new int[] {64 * unit, 128 * unit}, "png", opaque)))
                .isEqualTo(expected);
    }
}
