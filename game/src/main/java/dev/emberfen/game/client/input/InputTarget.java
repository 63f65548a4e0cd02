package dev.emberfen.game.client.input;

import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.sim.SimView;

/** The game in progress, as the input router needs it. */
public interface InputTarget {
    /** Whether the hero is being played, and not a menu. */
    boolean takesCommands();

    SimView sim();

    void pause();

    void restart();

    /** Opens or closes the journal or the map, if there is one. */
    default void toggle(Phase screen) {}

    default void askForHint() {}

    /** Whether the level is being played or watched, with no menu over it. */
    default boolean showsWorld() {
        return takesCommands();
    }

    /** The target for a {@link Session}. */
    record SessionTarget(Session session) implements InputTarget {
        @Override
        public boolean takesCommands() {
            return session.phase().takesCommands();
        }

        @Override
        public SimView sim() {
            return session.sim();
        }

        @Override
        public void pause() {
            session.open(Phase.PAUSED);
        }

        @Override
        public void restart() {
            session.restart();
        }

        @Override
        public void askForHint() {
            session.askForHint();
        }

        @Override
        public boolean showsWorld() {
            return takesCommands() || session.phase() == Phase.HINT || session.phase() == Phase.DEFEATED;
        }

        @Override
        public void toggle(Phase screen) {
            boolean exists = screen != Phase.MAP || !(session.isReplay() || session.isScoredRound());
            if (exists && !session.open(screen) && session.phase() == screen) {
                session.back();
            }
        }
    }
}
