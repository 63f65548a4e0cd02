package dev.emberfen.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.cli.Main;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@code emberfen progress}, and the warnings about the ids that saves depend on. */
class ProgressTest {
    @TempDir
    Path scratch;

    private CommandResult progress(String... pack) throws Exception {
        List<String> command = VirtualDesktop.java(Main.class, "progress", "--json");
        command.addAll(List.of(pack));
        return CommandResult.of(VirtualDesktop.headless(scratch, command), scratch);
    }

    @Test
    @Tag("slow")
    void itListsTheCampaignsWinsWhichACopyDoesNotShare() throws Exception {
        String id = Project.anyLevel();
        try (DiskSaveStore saves =
                new DiskSaveStore(new UserHome(scratch.resolve("home")), SaveSlot.named("campaign"), "", n -> {})) {
            saves.save(new Save(List.of(id), List.of(), Project.CAMPAIGN.level(id), List.of()));
        }
        assertThat(progress().json().getAsJsonArray("won").toString()).isEqualTo("[\"" + id + "\"]");
        Path copy = Project.copy(Project.ASSETS.campaign(), scratch.resolve("pack"));
        assertThat(progress(copy.toString()).json().getAsJsonArray("won")).isEmpty();
    }

    @Test
    @Tag("slow")
    void itListsTheWinsOfAFormatOneSaveThatAreStillLevelsAndLeavesTheFileAlone() throws Exception {
        Path save = Files.createDirectories(scratch.resolve("home/saves")).resolve("campaign.save");
        Files.copy(Project.FORMAT_1.resolve("campaign.save"), save);
        assertThat(progress().json().getAsJsonArray("won").toString())
                .isEqualTo(Project.CAMPAIGN.levelIds().contains("long-fuse") ? "[\"long-fuse\"]" : "[]");
        assertThat(save).hasSameBinaryContentAs(Project.FORMAT_1.resolve("campaign.save"));
    }

    @Test
    void checkWarnsOfAReservedIdAndOfAFormerIdThatIsInUse() throws IOException {
        Path pack = Project.copyOfReleased(scratch);
        Project.edit(pack.resolve("pack.yaml"), "name: Emberfen", "name: Mine\nid: emberfen");
        Project.edit(pack.resolve("levels/kettle.yaml"), "format: 1", "format: 1\nwas: [teapot, sandbox]");
        assertThat(CommandResult.of("check", pack, "--json").json().getAsJsonArray("findings"))
                .extracting(finding -> finding.getAsJsonObject().get("code").getAsString())
                .containsExactlyInAnyOrder("reserved-id", "id-in-use");
    }
}
