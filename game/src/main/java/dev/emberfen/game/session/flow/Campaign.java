package dev.emberfen.game.session.flow;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.check.RegionCheck;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The loaded levels that a session can play, by chapter.
 *
 * @param extras the levels that are in no chapter
 * @param earlierOrder as in {@link Pack}
 * @param regions empty for a pack that is played from its list
 */
public record Campaign(
        String name,
        List<LoadedChapter> chapters,
        List<ThemedLevel> extras,
        Optional<ThemedLevel> ending,
        List<String> earlierOrder,
        List<ThemedLevel> regions) {
    /** A level, and the theme that it is shown in. */
    public record ThemedLevel(Level level, Theme theme) {}

    /** A chapter that has at least one level. */
    public record LoadedChapter(String name, Theme theme, List<ThemedLevel> levels, List<String> optional) {}

    /** Loads a pack's levels. One that cannot be read is left out, and its errors go to {@code findings}. */
    public static Campaign of(Pack pack, Findings findings) {
        return of(pack, findings, pack::level);
    }

    static Campaign of(Pack pack, Findings findings, Function<String, Level> reader) {
        Function<List<String>, List<ThemedLevel>> read = ids -> {
            List<ThemedLevel> stages = new ArrayList<>();
            ids.forEach(id -> findings.attempt(() -> stages.add(themed(pack, reader.apply(id)))));
            return List.copyOf(stages);
        };
        List<ThemedLevel> regions = read.apply(pack.regions());
        new RegionCheck(
                        pack.regions(),
                        pack.puzzleIds(),
                        regions.stream().map(ThemedLevel::level).toList(),
                        findings)
                .run();
        return new Campaign(
                pack.name(),
                pack.chapters().stream()
                        .map(chapter -> new LoadedChapter(
                                chapter.name(),
                                pack.themes().of(chapter),
                                read.apply(chapter.levels()),
                                chapter.optional()))
                        .filter(chapter -> !chapter.levels().isEmpty())
                        .toList(),
                read.apply(pack.extras()),
                read.apply(pack.ending().stream().toList()).stream().findFirst(),
                pack.earlierOrder(),
                regions.stream().filter(region -> region.level().isRegion()).toList());
    }

    /** Some levels by themselves, as one chapter with the pack's name. */
    public static Campaign of(Pack pack, List<Level> levels) {
        List<ThemedLevel> stages =
                levels.stream().map(level -> themed(pack, level)).toList();
        return new Campaign(
                pack.name(),
                List.of(new LoadedChapter(pack.name(), stages.get(0).theme(), stages, List.of())),
                List.of(),
                Optional.empty(),
                List.of(),
                List.of());
    }

    private static ThemedLevel themed(Pack pack, Level level) {
        return new ThemedLevel(level, pack.theme(level));
    }

    /** The chapters' levels in order, without the extras. */
    public List<Level> chapterLevels() {
        return chapters.stream()
                .flatMap(chapter -> chapter.levels().stream())
                .map(ThemedLevel::level)
                .toList();
    }

    public boolean isOptional(Level level) {
        return chapters.stream().anyMatch(chapter -> chapter.optional().contains(level.id()));
    }

    public List<Level> all() {
        return stages().map(ThemedLevel::level).toList();
    }

    /** All that can be played. A new game starts in the first. */
    public List<Level> places() {
        return Stream.concat(regions.stream(), stages()).map(ThemedLevel::level).toList();
    }

    public Optional<Level> find(String id) {
        return Stream.of(stages(), regions.stream(), ending.stream())
                .flatMap(levels -> levels)
                .map(ThemedLevel::level)
                .filter(level -> level.id().equals(id))
                .findFirst();
    }

    public Theme themeOf(Level level) {
        // Asked in every frame.
        for (int chapter = 0; chapter < chapters.size(); chapter++) {
            List<ThemedLevel> levels = chapters.get(chapter).levels();
            for (int index = 0; index < levels.size(); index++) {
                if (levels.get(index).level().id().equals(level.id())) {
                    return levels.get(index).theme();
                }
            }
        }
        return Stream.of(regions.stream(), extras.stream(), ending.stream())
                .flatMap(levels -> levels)
                .filter(themedLevel -> themedLevel.level().id().equals(level.id()))
                .findFirst()
                .orElseThrow()
                .theme();
    }

    private Stream<ThemedLevel> stages() {
        return Stream.concat(chapters.stream().flatMap(chapter -> chapter.levels().stream()), extras.stream());
    }
}
