package dev.emberfen.product.monkey.window;

import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.WatchedGame.Frame;
import java.util.List;
import java.util.Optional;

/**
 * Lists the screens that {@link WindowMonkey} visits, each with the screen and the button that lead to it, if any do.
 */
enum Screen {
    TITLE,
    MAP(TITLE, "map"),
    PLAY(MAP, "level\\..*"),
    PAUSE(PLAY, "pause"),
    HINT(PLAY, "hint"),
    JOURNAL(TITLE, "journal"),
    OPTIONS(TITLE, "options"),
    KEYS(OPTIONS, "tab.keys"),
    CREDITS(TITLE, "credits"),
    PACKS(TITLE, "packs"),
    SAVES(TITLE, "saves"),
    WINDFALL_TITLE(TITLE, "windfall"),
    WINDFALL_ROUND(WINDFALL_TITLE, "level\\..*"),
    EDITOR(TITLE, "workshop"),
    PACK_DIALOG(EDITOR, "packs"),
    LEVEL_DIALOG(EDITOR, "levels"),
    HEIGHTMAP_DIALOG(EDITOR, "import"),
    BENCH(EDITOR, "tab.recipes"),
    TEST_PLAY(EDITOR, "tab.play"),
    /** No button leads here, but pointing at a thing. */
    INSPECTOR(TEST_PLAY, ""),
    DISPUTE_DIALOG,
    WON,
    DEFEATED,
    SCENE,
    ENDING,
    LOADING;

    private static final List<String> ARENAS =
            Project.pack(Project.ASSETS.windfall()).levelIds();

    private final Screen from;
    final String button;

    Screen() {
        this(null, "");
    }

    Screen(Screen from, String button) {
        this.from = from;
        this.button = button;
    }

    /** Whether the monkey can reach this screen on purpose, and not only by luck. */
    boolean hasRoute() {
        return from != null || this == TITLE;
    }

    /** The inspector keeps showing the last thing pointed at, so a test play may never again be without it. */
    boolean countsAs(Screen goal) {
        return this == goal || (this == INSPECTOR && goal == TEST_PLAY);
    }

    /** The next screen on the way to a goal, if that lies beyond this one. */
    Optional<Screen> toward(Screen goal) {
        return goal.from == null ? Optional.empty() : goal.from == this ? Optional.of(goal) : toward(goal.from);
    }

    static Screen of(Frame seen) {
        if (seen.phase() == null) {
            return inWorkshop(seen);
        }
        boolean arcade = ARENAS.contains(seen.level());
        return switch (seen.phase()) {
            case STARTING, LOADING -> LOADING;
            case TITLE -> arcade ? WINDFALL_TITLE : TITLE;
            case READY, PLAYING, WATCHED -> arcade ? WINDFALL_ROUND : PLAY;
            case OPTIONS -> has(seen, "bind\\..*") ? KEYS : OPTIONS;
            case PAUSED -> PAUSE;
            case PACKS, SAVES, SCENE, MAP, HINT, JOURNAL, CREDITS, WON, DEFEATED, ENDING ->
                valueOf(seen.phase().name());
        };
    }

    private static Screen inWorkshop(Frame seen) {
        if (has(seen, "keep-own")) {
            return DISPUTE_DIALOG;
        }
        if (has(seen, "close")) {
            return has(seen, "new-pack|share|pack\\..*")
                    ? PACK_DIALOG
                    : has(seen, "new-level|level\\..*") ? LEVEL_DIALOG : HEIGHTMAP_DIALOG;
        }
        if (has(seen, "scrub")) {
            return has(seen, "why-not\\..*|why\\..*|unpin") ? INSPECTOR : TEST_PLAY;
        }
        return has(seen, "offer\\..*|has\\..*") ? BENCH : EDITOR;
    }

    private static boolean has(Frame seen, String pattern) {
        return seen.buttons().keySet().stream().anyMatch(name -> name.matches(pattern));
    }
}
