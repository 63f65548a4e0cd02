package dev.emberfen.game.app;

import dev.emberfen.game.client.audio.Audio;
import dev.emberfen.game.client.audio.AudioMode;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;

/** Updates the audio each frame from the session's phase and simulation. */
final class SoundState extends FrameState {
    private final Audio audio;
    private final Session session;

    private int lastCount;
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
        int count = session.isScoredRound() ? (int) Math.ceil(session.countdown()) : 0;
        if (phase == now && count > 0 && count != lastCount) {
            audio.play(UiSound.COUNT);
        }
        lastCount = count;
        phase = now;
        audio.update(
                seconds,
                session.sim(),
                session.campaign().themeOf(session.sim().level()).name(),
                audioMode());
    }

    private AudioMode audioMode() {
        if (session.isOnTitle()) {
            return AudioMode.MENU;
        }
        return session.rewindSpeed() > 0
                ? AudioMode.REWINDING
                : session.isStopped() && phase != Phase.READY ? AudioMode.PAUSED : AudioMode.PLAYING;
    }
}
