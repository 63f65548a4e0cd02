package dev.emberfen.game.content.sound;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Decodes an {@code .ogg} or {@code .wav} file to one channel at the game's rate. It needs no sound device. */
public final class RecordingReader {
    /** Samples a second. The game's soft sounds need no more, and it saves a third of the time and the memory. */
    public static final int SAMPLE_RATE = 32_000;

    /** Just above the dither in a silent 16-bit file. */
    private static final float SILENCE = 2e-4f;

    /** A program that writes to a pipe cannot go back to give the size, and leaves one above this. */
    private static final long UNKNOWN_SIZE = 0x7fff_0000L;

    private RecordingReader() {}

    /** The samples, of which the highest is 1. The file's contents decide its format, and not its name. */
    public static float[] read(Path file) {
        return read(file, "sinc");
    }

    /** How long it lasts. This finds the same faults as {@link #read}, but resamples more cheaply. */
    public static double seconds(Path file) {
        return (double) read(file, "linear").length / SAMPLE_RATE;
    }

    private static float[] read(Path file, String interpolation) {
        Place place = new Place(file.toString(), 0);
        try {
            if (Files.size(file) > RecordingLimits.MAX_BYTES) {
                throw new BadRecording("too-large", "the file is larger than the limit of 32 MB");
            }
            return normalized(decode(Files.readAllBytes(file), interpolation));
        } catch (BadRecording e) {
            throw new InvalidInputException(e.code, place, String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw new InvalidInputException("bad-file", place, "cannot read the file");
        }
    }

    private static float[] decode(byte[] bytes, String interpolation) throws BadRecording {
        String start = new String(bytes, 0, Math.min(12, bytes.length), StandardCharsets.ISO_8859_1);
        try {
            if (start.startsWith("OggS")) {
                return resampled(OggDecoder.decode(bytes), interpolation);
            }
            if (start.startsWith("RIFF") && start.endsWith("WAVE")) {
                return resampled(wav(bytes), interpolation);
            }
        } catch (BadRecording e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // Both decoders trust their input, and fail on a damaged file in many ways.
            throw BadRecording.damaged();
        }
        throw new BadRecording(
                bytes.length == 0
                        ? "the file is empty"
                        : "this is no Ogg Vorbis or WAV file, whatever its name; export it as one");
    }

    private static AudioInputStream wav(byte[] bytes) throws IOException {
        long size = Integer.toUnsignedLong(
                ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(4));
        // Some programs count the first eight bytes too, or a last byte of padding that they do not write.
        if (size > bytes.length && size < UNKNOWN_SIZE) {
            throw BadRecording.cutShort();
        }
        try {
            ByteArrayInputStream rest = new ByteArrayInputStream(bytes);
            AudioInputStream in = AudioSystem.getAudioInputStream(rest);
            AudioFormat format = in.getFormat();
            long frames = Math.min(in.getFrameLength(), rest.available() / Math.max(1, format.getFrameSize()));
            if (frames < in.getFrameLength() && size < UNKNOWN_SIZE) {
                throw BadRecording.cutShort();
            }
            RecordingLimits.check(format.getSampleRate(), format.getChannels(), frames);
            if (format.getSampleSizeInBits() < 8 || format.getSampleSizeInBits() > 64) {
                throw new UnsupportedAudioFileException();
            }
            AudioInputStream whole = new AudioInputStream(in, format, frames);
            return List.of(AudioFormat.Encoding.ULAW, AudioFormat.Encoding.ALAW).contains(format.getEncoding())
                    ? AudioSystem.getAudioInputStream(AudioFormat.Encoding.PCM_SIGNED, whole)
                    : whole;
        } catch (UnsupportedAudioFileException e) {
            throw new BadRecording("this WAV file is compressed or damaged; export it as 16-bit PCM");
        }
    }

    private static float[] resampled(AudioInputStream in, String interpolation) throws IOException {
        AudioFormat wanted = new AudioFormat(
                AudioFormat.Encoding.PCM_FLOAT,
                SAMPLE_RATE,
                Float.SIZE,
                1,
                Float.BYTES,
                SAMPLE_RATE,
                false,
                Map.of("interpolation", interpolation));
        int length = (int) Math.ceil(
                (double) in.getFrameLength() * SAMPLE_RATE / in.getFormat().getSampleRate());
        FloatBuffer floats = ByteBuffer.wrap(
                        AudioSystem.getAudioInputStream(wanted, in).readNBytes(length * Float.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer();
        float[] samples = new float[floats.remaining()];
        floats.get(samples);
        return samples;
    }

    private static float[] normalized(float[] samples) throws BadRecording {
        float peak = 0;
        for (float sample : samples) {
            peak = Math.max(peak, Math.abs(sample));
        }
        if (!Float.isFinite(peak)) {
            throw BadRecording.damaged();
        }
        if (peak < SILENCE) {
            throw new BadRecording("there is only silence in it, or its channels cancel out");
        }
        for (int i = 0; i < samples.length; i++) {
            samples[i] /= peak;
        }
        return samples;
    }
}
