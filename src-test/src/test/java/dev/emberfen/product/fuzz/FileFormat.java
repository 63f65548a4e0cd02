package dev.emberfen.product.fuzz;

import java.io.IOException;
import java.nio.file.Path;

/** Lists every kind of file that the game reads, each with its fuzz target. */
enum FileFormat {
    TABLES,
    WORKBOOKS,
    ARCADE,
    THINGS,
    BENCH,
    LEVELS,
    SCRIPTS,
    MODELS,
    GLB,
    THEMES,
    LOOKS,
    ICONS,
    TEXTS,
    SOUNDS,
    RECORDINGS,
    MANIFESTS,
    ZIPS,
    SAVES,
    REPLAYS,
    HEIGHTMAPS,
    SETTINGS,
    DRAFTS;

    /** Its target, which keeps its files in an empty folder. */
    FuzzTarget in(Path scratch) throws IOException {
        return switch (this) {
            case TABLES -> new RuleTargets.Tables(scratch);
            case WORKBOOKS -> new RuleTargets.TablesInWorkbook(scratch);
            case ARCADE -> new RuleTargets.ArcadeTables(Samples.copy(Samples.ASSETS.windfall(), scratch));
            case THINGS -> new RuleTargets.Things(Samples.copy(Samples.OIL, scratch));
            case BENCH -> new RuleTargets.BenchTests(scratch);
            case LEVELS -> new LevelTargets.Levels();
            case SCRIPTS -> new LevelTargets.Scripts();
            case DRAFTS -> new LevelTargets.UnsavedWork(scratch);
            case HEIGHTMAPS -> new LevelTargets.Heightmaps(scratch);
            case MODELS -> new ArtTargets.YamlModels(scratch);
            case GLB -> new ArtTargets.GlbModels(scratch);
            case THEMES -> new ArtTargets.ThemeFiles(Samples.copy(Samples.OIL, scratch));
            case LOOKS -> new LookTargets.LookFiles(Samples.copy(LookTargets.PACK, scratch));
            case ICONS -> new LookTargets.Icons(Samples.copy(LookTargets.PACK, scratch));
            case TEXTS -> new LookTargets.Texts(scratch);
            case SOUNDS -> new ArtTargets.SoundFiles(Samples.copy(Samples.OIL, scratch));
            case RECORDINGS -> new ArtTargets.Recordings(scratch);
            case MANIFESTS -> new PackTargets.Manifests(Samples.copy(Samples.OIL, scratch));
            case ZIPS -> new PackTargets.Zips(scratch);
            case SAVES -> new SessionTargets.Saves(scratch);
            case REPLAYS -> new SessionTargets.Replays(scratch);
            case SETTINGS -> new SessionTargets.SettingsFiles(scratch);
        };
    }
}
