package dev.emberfen.game.client.audio.synth;

/** A two-pole state-variable filter, which stays stable however fast it is swept. */
public final class Filter {
    public static final float FLAT = 0.707f;

    private float damping;
    private float tangent;
    private float scale;
    private float bandState;
    private float lowState;
    private float band;
    private float low;

    public Filter tune(float hertz, float resonance) {
        tangent = (float) Math.tan(Math.PI * Math.min(0.45f, hertz / AudioUnits.SAMPLE_RATE));
        damping = 1 / resonance;
        scale = 1 / (1 + tangent * (tangent + damping));
        return this;
    }

    float low(float sample) {
        step(sample);
        return low;
    }

    /** With a gain of 1 at its centre. */
    float band(float sample) {
        step(sample);
        return band * damping;
    }

    public float high(float sample) {
        step(sample);
        return sample - damping * band - low;
    }

    private void step(float sample) {
        // The offset keeps a fading state out of the subnormal numbers, which are a hundred times as slow.
        band = scale * (bandState + tangent * (sample + 1e-15f - lowState)) + 1e-20f;
        low = lowState + tangent * band;
        bandState = 2 * band - bandState;
        lowState = 2 * low - lowState;
    }
}
