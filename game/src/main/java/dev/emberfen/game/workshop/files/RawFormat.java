package dev.emberfen.game.workshop.files;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.map.Tile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a RAW heightmap's bytes are laid out. */
public record RawFormat(int width, int depth, int bits, ByteOrder order, Channel channel) {
    /**
     * The parts of the format that the user has specified.
     *
     * @param likely a size to try if the file is not square, as x and y
     */
    public record FormatHints(Optional<Tile> size, Optional<Integer> bits, Optional<ByteOrder> order, Tile likely) {}

    /**
     * Which of the file's grids has the heights. A paint program writes a grid for each colour, and for alpha.
     *
     * @param interleaved whether they take turns sample by sample; if not, each is a whole plane
     */
    public record Channel(int index, int count, boolean interleaved) {
        static final Channel ONLY = new Channel(0, 1, false);
    }

    /** From {@code WxH}, with each side at least 2. */
    public static Optional<Tile> size(String typed) {
        Matcher sides = Pattern.compile("(\\d{1,5}) ?[x×*] ?(\\d{1,5})").matcher(Names.key(typed));
        return Optional.of(sides)
                .filter(Matcher::matches)
                .map(found -> new Tile(Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2))))
                .filter(size -> Math.min(size.x(), size.y()) >= 2);
    }

    /** The hints that select exactly this format. */
    public FormatHints asHints() {
        Tile size = new Tile(width, depth);
        return new FormatHints(Optional.of(size), Optional.of(bits), Optional.of(order), size);
    }

    /** The {@code terrain} command's options that select this format. */
    String asOptions() {
        return "--raw-size " + width + "x" + depth + " --bits " + bits + (bits == 8 ? "" : " --order " + orderName());
    }

    boolean is(Tile size) {
        return width == size.x() && depth == size.y();
    }

    int bytesPerRow() {
        return width * (bits / 8) * (channel.interleaved() ? channel.count() : 1);
    }

    RawFormat withChannel(int index) {
        return new RawFormat(width, depth, bits, order, new Channel(index, channel.count(), channel.interleaved()));
    }

    Heightmap open(byte[] bytes) {
        ByteBuffer samples = ByteBuffer.wrap(bytes).order(order);
        int first = channel.index() * (channel.interleaved() ? 1 : width * depth);
        int step = channel.interleaved() ? channel.count() : 1;
        return new Heightmap(
                width,
                depth,
                (x, y) -> {
                    int at = first + (y * width + x) * step;
                    return bits == 8 ? samples.get(at) & 0xff : samples.getChar(2 * at);
                },
                toString());
    }

    private String orderName() {
        return order.equals(ByteOrder.LITTLE_ENDIAN) ? "little" : "big";
    }

    @Override
    public String toString() {
        String which = channel.interleaved() ? ", channel " : ", plane ";
        return width + "x" + depth + " at " + bits + " bits" + (bits == 8 ? "" : ", " + orderName() + "-endian")
                + (channel.count() == 1 ? "" : which + (channel.index() + 1) + " of " + channel.count());
    }
}
