package dev.emberfen.game.content.level;

import java.util.List;

/**
 * What a level has if it is a region: one with doors or arches, which is walked through and never won.
 *
 * @param paths scripts that get the bot past the region's own puzzles
 */
public record Region(List<Cutscene> scenes, List<Script> paths, Visit visit) {}
