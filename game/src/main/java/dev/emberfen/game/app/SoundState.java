package dev.emberfen.game.app;

import dev.emberfen.game.audio.Audio;
import dev.emberfen.game.audio.Cue;
import dev.emberfen.game.audio.Mood;
import dev.emberfen.game.session.Phase;
import dev.emberfen.game.session.Session;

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
            audio.play(Cue.PAUSE);
        } else if (phase != now && (now == Phase.READY || phase == Phase.READY)) {
            audio.play(now == Phase.READY ? Cue.COUNT : Cue.GO);
        }
        int count = session.isArcade() ? (int) Math.ceil(session.countdown()) : 0;
        if (phase == now && count > 0 && count != counted) {
            audio.play(Cue.COUNT);
        }
        counted = count;
        phase = now;
        audio.update(
                seconds,
                session.sim(),
                session.campaign().themeOf(session.sim().level()).name(),
                mood());
    }

    private Mood mood() {
        if (session.isOnTitle()) {
            return Mood.MENU;
        }
        return session.rewindSpeed() > 0
                ? Mood.REWINDING
                : session.isStopped() && phase != Phase.READY ? Mood.HUSHED : Mood.PLAYING;
    }
}
