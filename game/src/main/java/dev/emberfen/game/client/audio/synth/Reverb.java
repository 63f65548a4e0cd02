package dev.emberfen.game.client.audio.synth;

/** A soft room reverb: three diffusers, then a feedback network of eight delays that lose their treble first. */
public final class Reverb {
    private static final int[] DIFFUSERS = {113, 241, 379};
    private static final int[] DELAYS = {809, 1009, 1187, 1399, 1613, 1867, 2111, 2393};
    private static final float DIFFUSION = 0.62f;
    private static final float BRIGHTNESS = 0.6f;

    private final DelayLine[] diffusers = new DelayLine[DIFFUSERS.length];
    private final DelayLine[] delays = new DelayLine[DELAYS.length];
    private final float[] feedback = new float[DELAYS.length];
    private final float[] echoes = new float[DELAYS.length];
    private final float send;
    private float left;
    private float right;

    /** It takes {@code tail} seconds to fall by 60 decibels. */
    public Reverb(float amount, float tail) {
        // A long tail piles up, and would otherwise be louder as well.
        send = amount * 0.4f / (float) Math.sqrt(tail);
        for (int i = 0; i < diffusers.length; i++) {
            diffusers[i] = new DelayLine(DIFFUSERS[i]);
        }
        for (int i = 0; i < delays.length; i++) {
            delays[i] = new DelayLine(DELAYS[i]);
            feedback[i] = AudioUnits.gain(-60f * DELAYS[i] / (tail * AudioUnits.SAMPLE_RATE));
        }
    }

    public void feed(float sample) {
        // The offset is there for the same reason as the filter's.
        float input = sample * send + 1e-15f;
        for (DelayLine diffuser : diffusers) {
            float delayed = diffuser.oldest();
            float stored = input + DIFFUSION * delayed;
            diffuser.push(stored);
            input = delayed - DIFFUSION * stored;
        }
        float sum = 0;
        for (int i = 0; i < delays.length; i++) {
            echoes[i] += BRIGHTNESS * (delays[i].oldest() * feedback[i] - echoes[i]);
            sum += echoes[i];
        }
        float shared = 2 * sum / delays.length;
        for (int i = 0; i < delays.length; i++) {
            delays[i].push(echoes[(i + 3) % echoes.length] - shared + (i % 3 == 0 ? -input : input));
        }
        left = echoes[0] - echoes[2] + echoes[5] - echoes[7];
        right = echoes[1] - echoes[3] + echoes[4] - echoes[6];
    }

    public float left() {
        return left;
    }

    public float right() {
        return right;
    }

    private static final class DelayLine {
        private final float[] samples;
        private int at;

        DelayLine(int length) {
            samples = new float[length];
        }

        float oldest() {
            return samples[at];
        }

        void push(float sample) {
            samples[at] = sample;
            at = at + 1 == samples.length ? 0 : at + 1;
        }
    }
}
