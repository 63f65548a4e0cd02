package dev.emberfen.game.app;

import com.jme3.app.Application;
import dev.emberfen.game.audio.Audio;
import dev.emberfen.game.audio.Cue;
import dev.emberfen.game.audio.Mood;
import dev.emberfen.game.session.Option;
import dev.emberfen.game.session.Phase;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.session.Settings;

/** Keeps the sound in step with the session and the settings. */
final class SoundState extends FrameState {
    private final Audio audio;
    private final Session session;
    private final Settings settings;
    private Phase phase = Phase.STARTING;
    private int revision = -1;

    SoundState(Audio audio, Session session, Settings settings) {
        this.audio = audio;
        this.session = session;
        this.settings = settings;
    }

    @Override
    public void update(float seconds) {
        if (revision != settings.revision()) {
            revision = settings.revision();
            audio.setVolumes(
                    settings.share(Option.VOLUME),
                    settings.share(Option.MUSIC),
                    settings.share(Option.EFFECTS),
                    settings.share(Option.AMBIENCE));
        }
        Phase now = session.phase();
        if (phase.takesCommands() && (now == Phase.PAUSED || now == Phase.JOURNAL)) {
            audio.play(Cue.PAUSE);
        } else if (phase != now && (now == Phase.READY || phase == Phase.READY)) {
            audio.play(now == Phase.READY ? Cue.COUNT : Cue.GO);
        }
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

    @Override
    protected void cleanup(Application app) {
        audio.close();
    }
}
