package dev.emberfen.game.app;

import dev.emberfen.game.client.audio.Audio;
import dev.emberfen.game.client.audio.AudioMode;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;

/** Keeps the sound in step with the session. */
final class SoundState extends FrameState {
    private final Audio audio;
    private final Session session;

    private int counted;
    private Phase phase = Phase.STARTING;

    SoundState(Audio audio, Session session) {
        this.audio = audio;
        this.session = session;
    }

    @Override
    public void update(float seconds) {

        Phase now = session.phase();
        if (phase.takesCommands() && (now == Phase.PAUSED || now == Phase.JOURNAL)) {
            audio.play(UiSound.PAUSE);
        } else if (phase != now && (now == Phase.READY || phase == Phase.READY)) {
            audio.play(now == Phase.READY ? UiSound.COUNT : UiSound.GO);
        }
        int count = session.isArcade() ? (int) Math.ceil(session.countdown()) : 0;
        if (phase == now && count > 0 && count != counted) {
            audio.play(UiSound.COUNT);
        }
        counted = count;
        phase = now;
        audio.update(
                seconds,
                session.sim(),
                session.campaign().themeOf(session.sim().level()).name(),
                mood());
    }

    private AudioMode mood() {
        if (session.isOnTitle()) {
            return AudioMode.MENU;
        }
        return session.rewindSpeed() > 0
                ? AudioMode.REWINDING
                : session.isStopped() && phase != Phase.READY ? AudioMode.HUSHED : AudioMode.PLAYING;
    }
}
