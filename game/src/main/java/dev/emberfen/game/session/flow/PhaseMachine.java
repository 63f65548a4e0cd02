package dev.emberfen.game.session.flow;

import static dev.emberfen.game.session.flow.Phase.CREDITS;
import static dev.emberfen.game.session.flow.Phase.DEFEATED;
import static dev.emberfen.game.session.flow.Phase.ENDING;
import static dev.emberfen.game.session.flow.Phase.HINT;
import static dev.emberfen.game.session.flow.Phase.JOURNAL;
import static dev.emberfen.game.session.flow.Phase.LOADING;
import static dev.emberfen.game.session.flow.Phase.MAP;
import static dev.emberfen.game.session.flow.Phase.OPTIONS;
import static dev.emberfen.game.session.flow.Phase.PACKS;
import static dev.emberfen.game.session.flow.Phase.PAUSED;
import static dev.emberfen.game.session.flow.Phase.PLAYING;
import static dev.emberfen.game.session.flow.Phase.READY;
import static dev.emberfen.game.session.flow.Phase.SAVES;
import static dev.emberfen.game.session.flow.Phase.SCENE;
import static dev.emberfen.game.session.flow.Phase.TITLE;
import static dev.emberfen.game.session.flow.Phase.WATCHED;
import static dev.emberfen.game.session.flow.Phase.WON;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The game's state machine. It refuses a transition that is not in its table, so a stray key or click does nothing. */
final class PhaseMachine {
    private final Deque<Phase> underOverlays = new ArrayDeque<>();
    private Phase phase = Phase.STARTING;

    static List<Phase> from(Phase phase) {
        return switch (phase) {
            case STARTING -> List.of(TITLE, READY, SCENE);
            case LOADING -> List.of(TITLE, READY, SCENE, ENDING);
            case SCENE -> List.of(LOADING, ENDING);
            case ENDING -> List.of(LOADING, CREDITS);
            case TITLE -> List.of(LOADING, PACKS, SAVES, MAP, JOURNAL, OPTIONS, CREDITS);
            case MAP -> List.of(LOADING);
            case PACKS, SAVES, JOURNAL, OPTIONS, CREDITS, HINT -> List.of();
            case READY -> List.of(PLAYING, LOADING, PAUSED, MAP, JOURNAL, HINT);
            case PLAYING -> List.of(PLAYING, LOADING, PAUSED, MAP, JOURNAL, HINT, WON, DEFEATED, WATCHED);
            case PAUSED -> List.of(PLAYING, LOADING, MAP, JOURNAL, OPTIONS);
            case WON -> List.of(PLAYING, LOADING, MAP, CREDITS);
            case DEFEATED -> List.of(PLAYING, LOADING, MAP);
            case WATCHED -> List.of(PLAYING);
        };
    }

    Phase phase() {
        return phase;
    }

    /** Returns whether the transition was allowed. */
    boolean go(Phase next) {
        if (!from(phase).contains(next)) {
            return false;
        }
        if (next.isOverlay()) {
            underOverlays.push(phase);
        } else {
            underOverlays.clear();
        }
        phase = next;
        return true;
    }

    /** Leaves an overlay. Returns whether there was one. */
    boolean back() {
        boolean inOverlay = !underOverlays.isEmpty();
        phase = inOverlay ? underOverlays.pop() : phase;
        return inOverlay;
    }
}
