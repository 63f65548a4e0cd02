package dev.emberfen.product.fuzz;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the fuzzer's bytes as edits to the words and lines of a seed. Changing bytes alone mostly breaks the syntax, and
 * so seldom reaches what lies behind the parser.
 */
final class SeedEdits {
    /** An input that starts with this is a seed's number and some edits. Any other is the file itself. */
    private static final byte MARK = 1;

    private static final int BYTES_PER_EDIT = 5;
    private static final int MOST_EDITS = 12;
    private static final Pattern WORD = Pattern.compile("-?\\d+(?:\\.\\d+)?(?!\\w)|[\\w-]{1,24}");
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w+/])-?\\d+(?:\\.\\d+)?(?!\\w)");
    private static final Pattern GROUP = Pattern.compile("\\{[^{}\n]*+}|\\[[^\\[\\]\n]*+]");
    private static final Pattern ITEM = Pattern.compile(", ?[^,{}\\[\\]\n]++");
    private static final Pattern LINE = Pattern.compile("[^\n]++\n");
    private static final List<String> NUMBERS = List.of(
            ("0 0 1 1 -1 -2 2 3 4 7 8 16 30 32 33 64 99 100 255 256 600 1000 10000 65536 1000000 16777215 2147483640 "
                            + "2147483647 -2147483648 99999999999 0.001 0.01 0.05 0.5 -0.5 -0 1e-30 1e9 1e19 -1e30 3e38 1e99 NaN")
                    .split(" ", -1));
    private static final List<String> ODDITIES = List.of(
            "",
            "null",
            "[]",
            "{}",
            "[[]]",
            "\"\"",
            "true",
            "forever",
            "~",
            "&a x",
            "*a",
            "!!x y",
            "? x",
            "../x",
            "#",
            "sep=#",
            "\"\\0\"",
            "\"\\ud800\"",
            "\"\\U99999999\"",
            "\"a\\nb\"",
            "\0",
            "\u00c2\u0085",
            "\u00e2\u0080\u00a8",
            "\u00f0\u009f\u0094\u00a5",
            "\u00d9\u00a3",
            "x".repeat(300));

    private final List<String> seeds;

    SeedEdits(List<byte[]> seeds) {
        this.seeds = seeds.stream().map(Samples::text).toList();
    }

    /** Inputs that make a few edits to each seed. */
    Stream<byte[]> starts() {
        Random random = new Random();
        return IntStream.range(0, Math.max(100, seeds.size())).mapToObj(count -> {
            byte[] input = new byte[2 + BYTES_PER_EDIT * random.nextInt(1, 4)];
            random.nextBytes(input);
            input[0] = MARK;
            input[1] = (byte) count;
            return input;
        });
    }

    byte[] apply(byte[] input) {
        if (input.length < 2 || input[0] != MARK) {
            return input;
        }
        ByteBuffer edits = ByteBuffer.wrap(input, 1, input.length - 1);
        String text = pick(seeds, edits.get());
        for (int count = 0; count < MOST_EDITS && edits.remaining() >= BYTES_PER_EDIT; count++) {
            text = edit(text, edits.get(), edits.getChar(), edits.getChar());
        }
        return Samples.bytes(text);
    }

    private String edit(String text, int sort, int where, int with) {
        String donor = with % 2 == 0 ? text : pick(seeds, with / 2);
        return switch (Math.floorMod(sort, 12)) {
            case 0, 1, 2 -> replace(text, NUMBER, where, old -> pick(NUMBERS, with));
            case 3, 4 -> replace(text, WORD, where, old -> some(donor, WORD, with / 2));
            case 5 -> replace(text, WORD, where, old -> pick(ODDITIES, with));
            case 6 -> replace(text, GROUP, where, old -> some(donor, GROUP, with / 2));
            case 7 -> replace(text, ITEM, where, old -> with % 3 == 0 ? "" : old + some(donor, ITEM, with / 2));
            case 8 -> replace(text, LINE, where, old -> with % 3 == 0 ? "" : old + some(donor, LINE, with / 2));
            case 9 -> replace(text, GROUP, where, old -> pick(ODDITIES, with));
            default -> text.isEmpty() ? text : withCharacter(text, where, donor, with);
        };
    }

    private static String withCharacter(String text, int where, String donor, int with) {
        StringBuilder changed = new StringBuilder(text);
        changed.setCharAt(where % text.length(), donor.charAt(with % donor.length()));
        return changed.toString();
    }

    private static String replace(String text, Pattern pattern, int which, UnaryOperator<String> change) {
        return find(text, pattern, which)
                .map(old -> text.substring(0, old.start()) + change.apply(old.group()) + text.substring(old.end()))
                .orElse(text);
    }

    private static String some(String text, Pattern pattern, int which) {
        return find(text, pattern, which).map(MatchResult::group).orElse("");
    }

    private static Optional<MatchResult> find(String text, Pattern pattern, int which) {
        List<MatchResult> all = pattern.matcher(text).results().toList();
        return all.isEmpty() ? Optional.empty() : Optional.of(pick(all, which));
    }

    private static <T> T pick(List<T> choices, int which) {
        return choices.get(Math.floorMod(which, choices.size()));
    }
}
