package dev.emberfen.game.content.sound;

import java.io.IOException;

/** Says what is wrong with a sound file, to a caller that knows which file it is. */
final class BadRecording extends IOException {
    private static final long serialVersionUID = 1;

    final String code;

    BadRecording(String message) {
        this("bad-file", message);
    }

    BadRecording(String code, String message) {
        super(message);
        this.code = code;
    }

    static BadRecording cutShort() {
        return new BadRecording("the file is cut short; copy or export it again");
    }

    static BadRecording damaged() {
        return new BadRecording("the file is damaged; copy or export it again");
    }
}
