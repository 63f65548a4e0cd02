package dev.emberfen.game.content.sound;

/** The limits on one recording, which are checked before it is decoded. */
final class RecordingLimits {
    static final int MAX_BYTES = 32 << 20;
    static final int MAX_SECONDS = 60;

    /** As many as the largest 16-bit {@code .wav} has, so that a small {@code .ogg} is no more work. */
    private static final int MAX_SAMPLES = MAX_BYTES / Short.BYTES;

    private RecordingLimits() {}

    static void check(float rate, int channels, long frames) throws BadRecording {
        if (!(rate >= 4000 && rate <= 192_000)) {
            throw new BadRecording("it has " + (long) rate + " samples a second; export it with from 4,000 to 192,000");
        }
        if (channels < 1 || channels > 8) {
            throw new BadRecording("it has " + channels + " channels; export it with from 1 to 8");
        }
        if (frames <= 0) {
            throw new BadRecording("there is no sound in it");
        }
        if (frames > MAX_SECONDS * (long) rate) {
            throw new BadRecording(
                    "too-large",
                    "it lasts for " + (long) Math.ceil(frames / (double) rate) + " seconds, and the limit is "
                            + MAX_SECONDS);
        }
        if (frames * channels > MAX_SAMPLES) {
            throw new BadRecording(
                    "too-large",
                    "it has more than 16 million samples; export it with fewer channels or at a lower rate");
        }
    }
}
