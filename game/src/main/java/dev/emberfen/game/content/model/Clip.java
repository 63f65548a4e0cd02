package dev.emberfen.game.content.model;

import java.util.Arrays;
import java.util.List;

/** An animation of an imported model: keyframes for some of its nodes. */
public final class Clip {
    /** What a track moves. */
    enum Channel {
        TRANSLATION(3),
        ROTATION(4),
        SCALE(3);

        /** Numbers to a key. */
        final int width;

        Channel(int width) {
            this.width = width;
        }
    }

    /** The keys of one channel of one node. */
    static final class Track {
        final int node;
        final Channel channel;
        private final float[] times;
        private final float[] values;
        private final boolean stepped;

        Track(int node, Channel channel, float[] times, float[] values, boolean stepped) {
            this.node = node;
            this.channel = channel;
            this.times = times;
            this.values = values;
            this.stepped = stepped;
        }

        /** A rotation comes out not quite of unit length. */
        void sample(float time, float[] into) {
            int found = Arrays.binarySearch(times, time);
            int from = found >= 0 ? found : Math.max(0, -found - 2);
            int to = Math.min(times.length - 1, from + 1);
            float span = times[to] - times[from];
            float share = stepped || span <= 0 ? 0 : Math.max(0, (time - times[from]) / span);
            float alike = 0;
            for (int part = 0; part < channel.width; part++) {
                alike += values[from * channel.width + part] * values[to * channel.width + part];
            }
            // A rotation and its negative are the same, and the nearer one is the short way round.
            float toShare = channel == Channel.ROTATION && alike < 0 ? -share : share;
            for (int part = 0; part < channel.width; part++) {
                into[part] =
                        values[from * channel.width + part] * (1 - share) + values[to * channel.width + part] * toShare;
            }
        }
    }

    final List<Track> tracks;
    private final float seconds;

    Clip(List<Track> tracks) {
        this.tracks = List.copyOf(tracks);
        seconds = tracks.stream()
                .map(track -> track.times[track.times.length - 1])
                .reduce(0.001f, Math::max);
    }

    public float seconds() {
        return seconds;
    }

    long bytes() {
        return tracks.stream()
                .mapToLong(track -> 64 + (long) Float.BYTES * (track.times.length + track.values.length))
                .sum();
    }
}
