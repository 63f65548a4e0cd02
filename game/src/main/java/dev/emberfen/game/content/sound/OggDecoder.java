package dev.emberfen.game.content.sound;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;

/** Decodes an Ogg Vorbis file to one channel, with JOrbis. */
final class OggDecoder {
    private static final byte[] VORBIS = "\u0001vorbis".getBytes(StandardCharsets.ISO_8859_1);

    /** Far more than a minute of the shortest packets that an encoder writes. */
    private static final int MAX_PACKETS = 200_000;

    /** Room for some megabytes of cover art. JOrbis copies the whole packet anew for each of its pages. */
    private static final int MAX_PAGES_OF_PACKET = 2000;

    private final SyncState sync = new SyncState();
    private final StreamState stream = new StreamState();
    private final Page page = new Page();
    private final Packet packet = new Packet();
    private int serial;
    private long frames = -1;
    private int packets;

    private OggDecoder() {}

    static AudioInputStream decode(byte[] bytes) throws BadRecording {
        OggDecoder decoder = new OggDecoder();
        decoder.checkPages(bytes);
        decoder.start(bytes);
        return decoder.samples(decoder.headers());
    }

    private void start(byte[] bytes) {
        sync.reset();
        int at = sync.buffer(bytes.length);
        System.arraycopy(bytes, 0, sync.data, at, bytes.length);
        sync.wrote(bytes.length);
    }

    /** Finds the sound and its length, and tests each page's checksum. Tags may follow the last page. */
    private void checkPages(byte[] bytes) throws BadRecording {
        start(bytes);
        boolean found = false;
        int result;
        while ((result = sync.pageseek(page)) > 0) {
            if (page.bos() != 0
                    && page.body_len > VORBIS.length
                    && Arrays.equals(page.body_base, page.body, page.body + VORBIS.length, VORBIS, 0, VORBIS.length)) {
                if (found) {
                    throw new BadRecording("it is several sounds joined together; export it as one");
                }
                found = true;
                serial = page.serialno();
            }
            if (found && page.serialno() == serial && page.eos() != 0) {
                frames = Math.max(0, page.granulepos());
            }
        }
        if (!found && sync.getDataOffset() == bytes.length) {
            throw new BadRecording(
                    "this Ogg file holds no Vorbis sound, but perhaps Opus or FLAC; export it as Ogg Vorbis");
        }
        if (frames < 0) {
            throw result == 0 ? BadRecording.cutShort() : BadRecording.damaged();
        }
        stream.init(serial);
    }

    private Info headers() throws BadRecording {
        Info info = new Info();
        Comment comment = new Comment();
        info.init();
        comment.init();
        nextHeader();
        if (info.synthesis_headerin(comment, packet) < 0) {
            throw BadRecording.damaged();
        }
        RecordingLimits.check(info.rate, info.channels, frames);
        // The tags are passed over unread, as JOrbis would allocate whatever sizes they claim.
        comment.vendor = new byte[1];
        nextHeader();

        nextHeader();
        VorbisSetup.check(
                ByteBuffer.wrap(packet.packet_base, packet.packet, packet.bytes).slice());
        if (info.synthesis_headerin(comment, packet) < 0) {
            throw info.channels > 2
                    ? new BadRecording("this kind of surround sound cannot be decoded; export it as mono or stereo")
                    : BadRecording.damaged();
        }
        return info;
    }

    private AudioInputStream samples(Info info) throws BadRecording {
        DspState dsp = new DspState();
        dsp.synthesis_init(info);
        Block block = new Block(dsp);
        ByteBuffer mono = ByteBuffer.allocate((int) frames * Short.BYTES);
        float[][][] pcm = new float[1][][];
        int[] starts = new int[info.channels];
        while (mono.hasRemaining() && nextPacket()) {
            // JOrbis trims by these in a way that can lose its place; the buffer's size does it instead.
            packet.granulepos = -1;
            packet.e_o_s = 0;
            if (block.synthesis(packet) == 0) {
                dsp.synthesis_blockin(block);
            }
            int ready = dsp.synthesis_pcmout(pcm, starts);
            for (int i = 0; i < ready && mono.hasRemaining(); i++) {
                float sum = 0;
                for (int channel = 0; channel < info.channels; channel++) {
                    sum += pcm[0][channel][starts[channel] + i];
                }
                mono.putShort((short) Math.round(Math.max(-1, Math.min(1, sum / info.channels)) * Short.MAX_VALUE));
            }
            dsp.synthesis_read(ready);
        }
        return new AudioInputStream(
                new ByteArrayInputStream(mono.array(), 0, mono.position()),
                new AudioFormat(info.rate, Short.SIZE, 1, true, true),
                mono.position() / Short.BYTES);
    }

    private void nextHeader() throws BadRecording {
        if (!nextPacket()) {
            throw BadRecording.damaged();
        }
    }

    private boolean nextPacket() throws BadRecording {
        int result;
        for (int pages = 0; (result = stream.packetout(packet)) == 0; pages++) {
            if (pages > MAX_PAGES_OF_PACKET) {
                throw new BadRecording(
                        "too-large", "it holds too much besides sound; export it without pictures or video");
            }
            if (sync.pageseek(page) <= 0) {
                return false;
            }
            // It refuses the pages of other streams, such as a picture's.
            stream.pagein(page);
        }
        if (result < 0 || ++packets > MAX_PACKETS) {
            throw BadRecording.damaged();
        }
        return true;
    }
}
