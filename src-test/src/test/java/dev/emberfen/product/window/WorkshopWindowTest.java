package dev.emberfen.product.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import dev.emberfen.product.support.WatchedGame;
import dev.emberfen.product.support.WindowDriver;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the level editor and the reloading of changed files, in the real window with real keys and clicks. */
@Tag("window")
class WorkshopWindowTest {
    @TempDir
    Path scratch;

    private static Vec3 tile(int x, int y) {
        return new Vec3(x, Terrain.STEP + 0.03f, y);
    }

    private Path newPack() {
        Path pack = scratch.resolve("mine");
        assertThat(CommandResult.of("new", pack).status()).isZero();
        return pack;
    }

    @Test
    void aLevelIsGradedAndTwistedAndTheTwistIsSavedWithItsSolution() throws Exception {
        Path pack = newPack();
        Path level = Files.writeString(pack.resolve("levels/first-spark.yaml"), """
format: 1
ground: ggggg
things: "@.x.E"
legend: {x: bramble}
skills: {flame: 2, frost: 1}
solution: ["cast flame 2,0", wait 6, "walk 4,0"]
""");
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch, "edit", pack.toString())) {
            player.click("design");
            player.click("grade");
            player.reads("Obvious");
            player.click("twist");
            player.click("make-twist.0");
            player.keys("ctrl+s");
            player.reads("Saved first-spark.yaml");
        }
        assertThat(CommandResult.of("verify", level, "--json").out()).contains("\"passed\":true", "\"deeds\":2");
    }

    @Test
    void aLevelIsBuiltInANewPackPlayedKeptAndSavedAndThenVerifies() throws Exception {
        Path pack = scratch.resolve("home/packs/wasd-works");
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch)) {
            player.click("workshop");
            player.type("new-pack", "Wasd Works");
            player.await("the new pack", seen -> seen.level().equals("first-spark"));
            player.click("levels");
            player.type("new-level", "Dead Weight");
            player.await("the new level", seen -> seen.level().equals("dead-weight"));
            player.steady();

            player.click("ground.deep-water");
            player.drag(tile(6, 7), tile(6, 0));
            player.click("ground.stone");
            player.click(tile(6, 1), 1);
            for (Map.Entry<String, Vec3> each : Map.of(
                            "gate", tile(6, 1), "plate", tile(4, 6), "block", tile(2, 6), "sheep", tile(1, 1))
                    .entrySet()) {
                player.type("find-thing", each.getKey());
                player.click("thing." + each.getKey());
                player.click(each.getValue(), 1);
                player.await("the " + each.getKey(), seen -> seen.things().contains(each.getKey()));
            }
            player.click(tile(1, 1).plus(0, 0.4f, 0), 3);
            player.await("the sheep gone", seen -> !seen.things().contains("sheep"));
            player.keys("ctrl+z");
            player.await("the sheep back", seen -> seen.things().contains("sheep"));
            player.keys("ctrl+y");
            player.click("tool.select");
            player.drag(tile(4, 6), tile(3, 6));
            player.click("tool.wire");
            player.drag(tile(3, 6), tile(6, 1).plus(0, 0.5f, 0));

            player.keys("F5");
            player.await("play", seen -> seen.tick() > 10);
            // Down and to the right on the screen is east.
            desktop.xdotool("keydown s keydown d");
            player.await("the push", WatchedGame.Frame::busy);
            desktop.xdotool("keyup s keyup d");
            player.await("its end", seen -> !seen.busy());
            player.walkTo(1.8f, 4);
            player.walkTo(4.8f, 1);
            player.walkTo(8, 1);
            player.click("keep-solution");
            player.reads("Proved");
            player.keys("ctrl+s");
            player.reads("Saved dead-weight.yaml");

            player.click("menu");
            player.on(Phase.TITLE);
            player.reads("Wasd Works");
            player.click("quit");
            assertThat(player.ending()).isEqualTo(new CommandResult(0, "", ""));
        }
        assertThat(pack.resolve("levels/dead-weight.yaml"))
                .content()
                .contains("{thing: gate, opens: plate}", "- push east")
                .doesNotContain("sheep");
        assertThat(CommandResult.of("verify", pack))
                .extracting(CommandResult::status, result -> result.out().contains("2 passed, 0 failed"))
                .containsExactly(0, true);
        assertThat(CommandResult.of("check", "--strict", pack).status()).isZero();
        assertThat(scratch.resolve("home/logs/game-0.log")).content().doesNotContain("SEVERE");
    }

    @Test
    void aRoomIsCopiedBetweenLevelsAndARecipeEditedInPlaceTakesEffectAndBothAreUndone() throws Exception {
        Path pack = newPack();
        Files.writeString(
                pack.resolve("levels/first-spark.yaml"),
                "format: 1\nground: |\n  ggggg\n  gssgg\n  ggggg\nthings: |\n  .....\n  .fk..\n  ...@E\nlegend: {f: campfire, k: block}\n");
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch, "edit", pack.toString())) {
            player.steady();
            player.drag(tile(0, 2), tile(3, 0));
            player.reads("Tiles: 12. Things: 3.");
            player.keys("ctrl+c");
            player.click("levels");
            player.type("new-level", "Second");
            player.await("the new level", seen -> seen.level().equals("second"));
            player.steady();
            player.keys("ctrl+v", "r");
            player.click(tile(4, 4), 1);
            player.await("the room", seen -> seen.things().containsAll(List.of("campfire", "block")));
            player.keys("Escape", "F5");
            assertThat(player.await("play", seen -> seen.tick() > 90).burning()).containsExactly("campfire");

            player.click("tab.recipes");
            player.type("filter", "fuel");
            player.click("recipe.no-fuel");
            player.click("cell.unless");
            player.keys("End", "shift+Home", "ctrl+c", "ctrl+v", "ctrl+v");
            player.reads("unknown buff \"flammableflammable\"");
            player.keys("Escape");
            player.type("cell.requires", "cloaked");
            player.reads("Saved \"no-fuel\"");
            player.click("tab.play");
            player.await("the stone alight", seen -> seen.burning().contains("block"));

            player.click("tab.recipes");
            player.keys("ctrl+z");
            player.click("tab.play");
            player.await("the stone out", seen -> seen.burning().equals(List.of("campfire")));
            player.keys("F5", "ctrl+z");
            player.await("the room gone", seen -> !seen.things().contains("campfire"));
        }
        assertThat(pack.resolve("recipes.csv"))
                .hasSameTextualContentAs(Project.ASSETS.starter().resolve("recipes.csv"));
    }

    @Test
    void aFieldTakesChineseAndAPickerAndTheBenchNeedNoTyping() throws Exception {
        Path pack = newPack();
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch, "edit", pack.toString())) {
            desktop.addKeys("U706B", "U82B1");
            player.click("key.name");
            player.keys("U706B", "U82B1", "Return");
            player.steady();
            player.click(tile(6, 2).plus(0, 0.6f, 0), 1);
            player.click("key.buffs");
            player.click("pick.wet");
            player.keys("Escape", "ctrl+s");
            player.reads("Saved first-spark.yaml");

            player.click("tab.recipes");
            player.click("add-neighbour");
            player.click("offer.burning");
            player.reads("crate: burning; crate: burning");
            player.click("keep-test");
            player.reads("is now a test");
        }
        assertThat(pack.resolve("levels/first-spark.yaml"))
                .content(StandardCharsets.UTF_8)
                .contains("name: 火花", "buffs: [wet]");
        assertThat(pack.resolve("bench.yaml")).content().contains("gets: [[burning], [burning]]");
    }

    @Test
    void theRunningGameTakesUpAChangedRecipeAndOutlivesABrokenOne() throws Exception {
        Path pack = newPack();
        Path recipes = pack.resolve("recipes.csv");
        Files.writeString(
                pack.resolve("levels/first-spark.yaml"),
                "format: 1\nground: gggggg\nthings: fk..@E\nlegend: {f: campfire, k: block}\n");
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch, "play", pack.toString())) {
            player.click("play");
            assertThat(player.await("stone beside a fire", seen -> seen.phase() == Phase.PLAYING && seen.tick() > 150)
                            .burning())
                    .containsExactly("campfire");
            Files.writeString(
                    recipes,
                    "no-fuel,burning,4,cloaked,,,,\nthaw,burning,2,frozen,,,wet,\n",
                    StandardOpenOption.APPEND);
            assertThat(player.await("the stone alight", seen -> seen.burning().contains("block"))
                            .tick())
                    .as("play has gone on")
                    .isGreaterThan(150);

            Project.edit(recipes, "thaw,burning,2,frozen", "thaw,burning,2,frozne");
            int tick = player.reads("recipes.csv:3: column \"requires\": unknown buff \"frozne\"")
                    .tick();
            player.await("play going on", seen -> seen.tick() > tick + 30 && seen.phase() == Phase.PLAYING);
            Project.edit(recipes, "frozne", "frozen");
            player.await("the finding gone", seen -> !seen.shows("recipes.csv"));
        }
    }

    @Test
    void theWorkshopShowsWhatAChangeDidAndBrokeAndTheBenchKeepsATest() throws Exception {
        Path pack = newPack();
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch, "edit", pack.toString())) {
            player.reads("All well");
            player.click("tab.recipes");
            player.click("has.wet");
            player.click("offer.frozen");
            player.reads("does not fire: it needs burning");
            player.click("keep-test");
            player.reads("is now a row");
            assertThat(pack.resolve("reactions.csv"))
                    .content()
                    .endsWith("wet crate is offered frozen,flammable+wet,frozen,frozen\n");

            Files.writeString(
                    pack.resolve("recipes.csv"), "no-fuel,burning,4,,cloaked,,,\n", StandardOpenOption.APPEND);
            player.reads("\"first-spark\" broke.");
            player.reads("\"wood burns\" broke.");
            player.reads("was burning (no recipe), now nothing (no-fuel)");
            Files.writeString(
                    pack.resolve("recipes.csv"), "name,incoming,priority,requires,produces\nboil,burning,\"1");
            player.reads("recipes.csv:2: a quoted cell is not closed");
            assertThat(player.sees().things()).contains("crate");
        }
    }

    @Test
    void theInspectorSaysWhyAndTypingMovesNothingAndWorkOutlivesAKill() throws Exception {
        Path pack = newPack();
        Path file = pack.resolve("levels/first-spark.yaml");
        try (VirtualDesktop desktop = new VirtualDesktop(scratch)) {
            try (WindowDriver player = new WindowDriver(desktop, scratch, "edit", pack.toString())) {
                player.keys("F5");
                player.click("levels");
                Vec3 hero = player.sees().hero();
                player.click("new-level");
                player.hold("d", "the letters", seen -> seen.shows("ddd"));
                player.keys("Escape", "Escape");
                player.waitFrames(10);
                assertThat(player.sees().hero()).isEqualTo(hero);

                player.click("watch.solution");
                player.await("the bramble alight", seen -> seen.burning().contains("bramble"));
                player.click("pause");
                player.steady();
                player.click(tile(6, 2).plus(0, 0.6f, 0), 1);
                player.reads("campfire 2,6 was burning from the start");
                int tick = player.sees().tick();
                player.keys("period");
                player.await("one beat on", seen -> seen.tick() == (tick / 3 + 1) * 3);
                player.click("scrub");
                assertThat(player.sees().tick()).isCloseTo(tick / 2, within(5));
                player.click("why-not.wet");
                player.reads("tiles away, and reaches 1.0");

                player.keys("F5");
                player.type("key.name", "Second Thoughts");
                player.reads("Save");
            }
            Project.edit(file, "First Spark", "Changed Outside");
            try (WindowDriver player = new WindowDriver(desktop, scratch, "edit", pack.toString())) {
                player.click("keep-own");
                player.click("save");
                player.reads("Saved first-spark.yaml");
            }
        }
        assertThat(file)
                .hasContent(Files.readString(Project.ASSETS.starter().resolve("levels/first-spark.yaml"))
                        .replace("First Spark", "Second Thoughts"));
    }
}
