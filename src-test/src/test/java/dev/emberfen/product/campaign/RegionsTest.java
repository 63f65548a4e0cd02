package dev.emberfen.product.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.level.Condition;
import dev.emberfen.game.content.level.Facts;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.level.SceneStep;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.session.flow.Adventure;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.flow.Progress;
import dev.emberfen.game.session.save.Achievements;
import dev.emberfen.game.session.save.Mark;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.scene.ScenePlayer;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests the campaign's world: the journey through it, and what each of its regions must have. */
class RegionsTest {
    private static final Campaign CAMPAIGN = Campaign.of(Project.CAMPAIGN, new Findings());
    private static final List<String> ALL = Project.CAMPAIGN.levelIds();

    /** The things that are for regions and not for puzzles. */
    static final List<String> THINGS = List.of(
            "arch",
            "side-arch",
            "great-arch",
            "door",
            "secret",
            "lever",
            "shrine",
            "fenfolk",
            "signpost",
            "wild-ram",
            "ember",
            "building",
            "furniture",
            "ornament",
            "footing",
            "dead-tree");

    static List<String> regions() {
        return Project.CAMPAIGN.regions();
    }

    private static Adventure after(List<String> wins) {
        return new Adventure(
                CAMPAIGN,
                new Progress(
                        CAMPAIGN, new Save(wins, List.of(), CAMPAIGN.places().get(0), List.of())));
    }

    private static Level visit(String region, List<String> wins) {
        Adventure adventure = after(wins);
        for (Level each : adventure.regions()) {
            each.scenes().stream()
                    .filter(scene -> scene.isDue(adventure.arriving(each, "").visit()))
                    .forEach(scene -> adventure.progress().add(Mark.scene(scene)));
        }
        return adventure.arriving(
                adventure.region(region).orElseThrow(), regions().get(0));
    }

    @Test
    @Tag("slow")
    void theBotWalksFromANewSaveToTheEndingAndFindsEverySecret() {
        CommandResult result = CommandResult.of("verify", "--journey", "--json");
        JsonObject journey = result.json().getAsJsonObject("journey");

        assertThat(result.json().getAsJsonArray("findings")).isEmpty();
        assertThat(journey.get("won").getAsBoolean()).isTrue();
        assertThat(journey.get("regions").getAsInt()).isEqualTo(7);
        assertThat(journey.get("secrets").getAsInt()).isEqualTo(18);
        assertThat(journey.get("leastLevels").getAsInt()).isEqualTo(ALL.size() * 2 / 3);
        assertThat(journey.get("longestWalk").getAsDouble()).isBetween(1.0, 16.0);
    }

    @Test
    void eachChapterHasARegionWithItsArchesThreeSecretsAShortcutAndTheRam() {
        Adventure adventure = after(List.of());
        for (int chapter = 0; chapter < Project.CAMPAIGN.chapters().size(); chapter++) {
            Level region = adventure.regions().get(chapter + 1);

            assertThat(adventure.levelsOf(region))
                    .extracting(Level::id)
                    .isEqualTo(Project.CAMPAIGN.chapters().get(chapter).levels());
            assertThat(adventure.secretsOf(region)).hasSize(3);
            assertThat(region.placements())
                    .anyMatch(thing -> thing.type().name().equals("lever"));
            assertThat(region.scenes().get(0).lines())
                    .anyMatch(line -> line.step() instanceof SceneStep.Add add
                            && add.type().name().equals("wild-ram"));
        }
    }

    @Test
    void everyThingThatIsForRegionsIsInOneOrInAScene() {
        Stream<ThingType> used = after(List.of()).regions().stream()
                .flatMap(region -> Stream.concat(
                        region.placements().stream().map(Placement::type),
                        region.scenes().stream()
                                .flatMap(scene -> scene.lines().stream())
                                .flatMap(line -> line.step() instanceof SceneStep.Add add
                                        ? Stream.of(add.type())
                                        : Stream.empty())));

        assertThat(used.map(ThingType::name)).containsAll(THINGS);
    }

    @Test
    void everySkillIsFoundWithASceneOfItsOwn() {
        List<Level> regions = after(List.of()).regions();
        Set<String> skills = Project.CAMPAIGN.rules().skills().keySet();

        assertThat(regions.stream()
                        .flatMap(region -> region.placements().stream())
                        .flatMap(thing -> thing.gives().stream()))
                .extracting(NameRef::name)
                .containsExactlyInAnyOrderElementsOf(skills);
        assertThat(regions.stream()
                        .flatMap(region -> region.scenes().stream())
                        .flatMap(scene -> scene.when().stream())
                        .flatMap(Condition::signals))
                .extracting(Condition.SignalIs::name)
                .containsAll(skills.stream().map(Facts.Kind.HAS::of).toList());
    }

    @Test
    void theVillageGrowsInAtLeastEightStepsOnTheShortestWayThrough() {
        Stream<List<Placement>> looks = IntStream.rangeClosed(0, ALL.size() * 2 / 3)
                .mapToObj(wins -> visit(regions().get(0), ALL.subList(0, wins)))
                .map(village ->
                        village.placements().stream().filter(village::isPresent).toList());

        assertThat(looks.distinct().count()).isGreaterThan(8);
    }

    @Test
    void theOpeningLeavesTimeToBeInControlWithinTwentySeconds() {
        Level village = after(List.of()).arriving(CAMPAIGN.places().get(0), "");
        ScenePlayer opening = new ScenePlayer(village, village.scenes().get(0));
        while (!opening.isOver()) {
            opening.sim().step(opening.nextTick());
        }

        assertThat(opening.faults()).isEmpty();
        assertThat(opening.sim().tick()).isBetween(Ticks.of(5), Ticks.of(18));
    }

    @ParameterizedTest
    @MethodSource("regions")
    void leftAloneDimOrRestoredNothingIsLostAndTheHeroIsUnhurt(String region) {
        for (List<String> wins : List.of(List.<String>of(), ALL)) {
            Simulation sim = new Simulation(visit(region, wins));
            List<Thing> things = sim.things();
            IntStream.range(0, Ticks.of(60)).forEach(tick -> sim.step(Command.STAND));

            assertThat(things).filteredOn(thing -> !sim.has(thing)).isEmpty();
            assertThat(sim.hero().health().hearts()).isEqualTo(3);
        }
    }

    @Test
    void aReleasedSaveThatHadReachedTheRuinsHasEveryRegionOpenAndMustStillFindTheSpark() {
        List<String> released = Project.RELEASED.levelIds();
        List<String> wins = new Achievements(
                        released.subList(0, released.indexOf("dust-devil")), List.of(), List.of(), List.of())
                .followRenames(CAMPAIGN.all())
                .won();
        Simulation village = new Simulation(visit(regions().get(0), wins));

        assertThat(after(wins).embers()).isEqualTo(released.indexOf("dust-devil"));
        assertThat(village.things())
                .filteredOn(thing -> thing.type().has(Behaviour.Passage.class))
                .hasSize(6)
                .allMatch(village::isOpen);
        assertThat(village.level().skills())
                .extracting(grant -> grant.skill().name())
                .contains("gust", "flame", "frost", "whirlwind")
                .doesNotContain("spark");
    }
}
