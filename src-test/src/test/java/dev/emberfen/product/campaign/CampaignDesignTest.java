package dev.emberfen.product.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.game.client.render.mesh.ModelMesher;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelAblation;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.solver.bot.Bot;
import dev.emberfen.game.solver.bot.Goal;
import dev.emberfen.product.support.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests the design rules of the campaign as a whole, such as the order in which it teaches. {@link CampaignTest} proves
 * each level.
 */
class CampaignDesignTest {
    private static final Pack PACK = Project.CAMPAIGN;
    private static final List<Level> COURSE =
            PACK.levelIds().stream().map(PACK::level).toList();
    private static final List<String> SCENERY = List.of("hero", "exit", "hearth", "wisp", "tree", "scorch", "rubble");

    static List<Level> course() {
        return COURSE;
    }

    /** Counted from 0. */
    private static int chapterOf(Level level) {
        return IntStream.range(0, PACK.chapters().size())
                .filter(chapter -> PACK.chapters().get(chapter).levels().contains(level.id()))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isIntroduction(Level level) {
        return PACK.chapters().get(chapterOf(level)).levels().get(0).equals(level.id());
    }

    private static boolean isOptional(Level level) {
        return PACK.chapters().get(chapterOf(level)).optional().contains(level.id());
    }

    /** Its second line is a comment that lists them. */
    private static List<String> devices(Level level) {
        return List.of(level.source()
                .text()
                .lines()
                .skip(1)
                .findFirst()
                .orElseThrow()
                .replaceAll("^# Devices: |\\.$", "")
                .split(", ", -1));
    }

    private static List<String> needs(Level level) {
        return level.needs().stream().map(NameRef::name).toList();
    }

    /** A level's first line is a comment that states its catch: the idea that solves it. */
    private static String catchOf(Level level) {
        return level.source().text().lines().findFirst().orElseThrow();
    }

    private static boolean has(Level level, String thing) {
        return level.placements().stream().anyMatch(each -> each.type().name().equals(thing));
    }

    private static List<SimEvent> eventsOfSolution(Level level) {
        Simulation sim = new Simulation(level);
        Bot bot = new Bot(sim, level.solution().orElseThrow());
        List<SimEvent> all = new ArrayList<>();
        for (Optional<Command> command = bot.next(); command.isPresent(); command = bot.next()) {
            List<SimEvent> events = sim.step(command.get());
            bot.observe(events);
            all.addAll(events);
        }
        return all;
    }

    private static List<String> recipes(List<SimEvent> events) {
        return events.stream()
                .flatMap(event ->
                        event instanceof SimEvent.Reacted reacted && reacted.event() instanceof Event.RecipeFired fired
                                ? Stream.of(fired.recipe())
                                : Stream.empty())
                .distinct()
                .toList();
    }

    /** An obstacle is never listed under needs. It counts if some trap script stops failing once it is removed. */
    private static boolean isInTheWay(Level level, String thing) {
        return has(level, thing)
                && level.traps().stream()
                        .anyMatch(trap -> Bot.play(new Simulation(new LevelAblation(level, thing).apply()), trap)
                                .isPresent());
    }

    @Test
    void noTwoLevelsShareACatchOrAName() {
        assertThat(COURSE.stream().map(CampaignDesignTest::catchOf))
                .doesNotHaveDuplicates()
                .allMatch(line -> line.matches("# \\p{Lu}.{20,}\\."));
        assertThat(COURSE.stream().map(Level::name)).doesNotHaveDuplicates();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("course")
    void aLevelSaysWhatItNeedsAndAfterTheIntroductionHasATrap(Level level) {
        assertThat(needs(level))
                .doesNotHaveDuplicates()
                .hasSizeGreaterThanOrEqualTo(level.isYard() ? 0 : chapterOf(level) < 2 ? 1 : 3);
        assertThat(level.traps()).hasSizeGreaterThanOrEqualTo(isIntroduction(level) ? 0 : 1);
    }

    @Test
    void eachOfSixChaptersHasAYardAndTwoOptionalSequelsAndEndsOnARequiredLevel() {
        assertThat(PACK.chapters()).hasSize(6).allSatisfy(chapter -> {
            List<Level> levels = chapter.levels().stream().map(PACK::level).toList();
            assertThat(levels).hasSizeBetween(8, 9).anyMatch(Level::isYard);
            assertThat(levels)
                    .filteredOn(CampaignDesignTest::isOptional)
                    .hasSize(2)
                    .allMatch(level -> devices(level).contains("sequel"));
            assertThat(chapter.optional())
                    .doesNotContain(chapter.levels().get(0), chapter.levels().get(levels.size() - 1));
        });
    }

    @Test
    void afterAnIntroductionEachLevelNamesTwoDevices() {
        assertThat(COURSE)
                .filteredOn(level -> !isIntroduction(level))
                .allSatisfy(level -> assertThat(devices(level))
                        .as(level.id())
                        .hasSizeGreaterThanOrEqualTo(2)
                        .isSubsetOf(
                                "two jobs",
                                "order",
                                "undoing",
                                "missing part",
                                "decoy",
                                "sequel",
                                "yard",
                                "second prize"));
    }

    @Test
    void thereAreWispsAndOtherGoalsAndTheMedianWinIsAboutSevenDeeds() {
        assertThat(COURSE).filteredOn(Level::hasWisp).hasSizeGreaterThanOrEqualTo(18);
        assertThat(COURSE)
                .filteredOn(level -> level.win().isPresent()
                        || level.placements().stream()
                                .anyMatch(each -> each.type().precious()))
                .hasSizeGreaterThanOrEqualTo(8);
        assertThat(COURSE.stream().map(Level::fewestDeeds).sorted().toList().get(COURSE.size() / 2))
                .isBetween(6, 8);
    }

    @Test
    void whatIsNeededInOneChapterIsNeededAgainInALaterOne() {
        Map<String, Integer> firstChapters = new HashMap<>();
        COURSE.forEach(level -> namedBy(level).forEach(name -> firstChapters.putIfAbsent(name, chapterOf(level))));
        firstChapters.values().removeIf(chapter -> chapter == PACK.chapters().size() - 1);
        assertThat(firstChapters.keySet())
                .filteredOn(name -> COURSE.stream()
                        .filter(level -> chapterOf(level) > firstChapters.get(name))
                        .noneMatch(level ->
                                namedBy(level).contains(name) || (has(level, name) && solutionNeeds(level, name))))
                .isEmpty();
    }

    /** The things and skills under its needs, what must be brought to its arch, and the verbs of its solution. */
    private static List<String> namedBy(Level level) {
        return Stream.of(
                        needs(level).stream()
                                .filter(name -> PACK.rules().things().containsKey(name)
                                        || PACK.rules().skills().containsKey(name)),
                        level.placements().stream()
                                .map(Placement::type)
                                .filter(ThingType::precious)
                                .map(ThingType::name),
                        level.solution().orElseThrow().texts().stream().map(step -> step.split(" ", -1)[0]))
                .flatMap(names -> names)
                .toList();
    }

    @Test
    void everyReleasedIdLivesOnAndTheReleasedOrderIsOnRecord() {
        assertThat(Project.RELEASED.levelIds())
                .allMatch(id -> Level.find(id, COURSE).isPresent())
                .isEqualTo(PACK.earlierOrder());
    }

    @Test
    void everySkillAndEveryRecipeWithAProductIsNeededByASolution() {
        List<String> listed =
                COURSE.stream().flatMap(level -> needs(level).stream()).toList();
        assertThat(listed).containsAll(PACK.rules().skills().keySet());
        // One that a patient player can always do without, as a frozen fire goes out when it thaws, is under no needs.
        assertThat(PACK.rules().table().recipes())
                .filteredOn(recipe -> !recipe.produces().isEmpty() && !listed.contains(recipe.name()))
                .allMatch(recipe -> COURSE.stream().anyMatch(level -> solutionNeeds(level, recipe.name())));
    }

    private static boolean solutionNeeds(Level level, String name) {
        return !Goal.WIN.isMetBy(
                new LevelAblation(level, name).apply(), level.solution().orElseThrow());
    }

    @Test
    void everyThingButSceneryIsNeededOrInTheWay() {
        assertThat(PACK.rules().things().keySet())
                .filteredOn(thing -> !SCENERY.contains(thing)
                        && !RegionsTest.THINGS.contains(thing)
                        && COURSE.stream().noneMatch(level -> needs(level).contains(thing)))
                .filteredOn(thing -> COURSE.stream().noneMatch(level -> isInTheWay(level, thing)))
                .isEmpty();
    }

    @Test
    void noRecipeIsNeededBeforeItHasBeenShownExceptByAnIntroduction() {
        Set<String> unseen = new HashSet<>(
                PACK.rules().table().recipes().stream().map(Recipe::name).toList());
        for (Level level : COURSE) {
            assertThat(needs(level)).as(level.id()).noneMatch(need -> unseen.contains(need) && !isIntroduction(level));
            if (!isOptional(level)) {
                recipes(eventsOfSolution(level)).forEach(unseen::remove);
            }
        }
    }

    /** An unseen body would stop a firebolt in empty air. */
    @Test
    void noThingWearsAModelMuchLowerThanItsBody() {
        assertThat(COURSE)
                .allSatisfy(level -> assertThat(level.placements())
                        .as(level.id())
                        .filteredOn(thing -> thing.model() != null
                                && thing.type().is(body -> body.height() > heightOf(thing.model()) + 0.8f))
                        .extracting(Placement::model)
                        .isEmpty());
    }

    private static float heightOf(String name) {
        Model model = PACK.rules().models().get(name);
        return model.size()
                * model.parts().stream()
                        .flatMap(part -> ModelMesher.of(part).corners().stream())
                        .map(corner -> corner.at().y)
                        .reduce(0f, Math::max);
    }

    @Test
    void skillsComeInTheirOrder() {
        assertThat(COURSE.stream()
                        .flatMap(level -> level.skills().stream())
                        .map(grant -> grant.skill().name())
                        .distinct())
                .containsExactlyElementsOf(PACK.rules().skills().keySet());
    }

    @Test
    void atLeastOneLevelInSixHasAnotherWay() {
        assertThat(COURSE)
                .filteredOn(level -> !level.alternatives().isEmpty())
                .hasSizeGreaterThanOrEqualTo(COURSE.size() / 6);
    }

    @Test
    void noTwoChaptersBeatTheBloaterInTheSameWay() {
        Map<Integer, List<String>> ways = new HashMap<>();
        for (Level level : COURSE.stream().filter(each -> has(each, "bloater")).toList()) {
            List<SimEvent> its = eventsOfSolution(level).stream()
                    .filter(event -> event.thing().type().name().equals("bloater"))
                    .toList();
            if (its.stream().anyMatch(SimEvent.Removed.class::isInstance)) {
                ways.put(chapterOf(level), recipes(its));
            }
        }
        assertThat(ways.values()).isNotEmpty().doesNotHaveDuplicates();
    }
}
