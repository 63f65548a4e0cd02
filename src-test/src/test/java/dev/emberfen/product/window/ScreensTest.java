package dev.emberfen.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.client.input.Bindings;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.client.input.Input;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import dev.emberfen.product.support.WatchedGame.Frame;
import dev.emberfen.product.support.WatchedGame.Text;
import dev.emberfen.product.support.WindowDriver;
import java.awt.Font;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests every screen of the real window with the mouse alone, the keyboard alone and a gamepad alone. */
@Tag("window")
class ScreensTest {
    private static final List<String> TABS = List.of("display", "sound", "comfort", "controls", "keys");

    private static final List<Phase> DOWN_THE_TITLE = List.of(Phase.JOURNAL, Phase.PACKS, Phase.CREDITS);

    @TempDir
    Path scratch;

    private void settings(String text) throws IOException {
        Files.writeString(Files.createDirectories(scratch.resolve("home")).resolve("settings.txt"), text);
    }

    /** No words are outside the window, cut short, or over other words. */
    private static void look(WindowDriver player, Phase phase) throws Exception {
        player.on(phase);
        Frame seen = player.settled();
        assertThat(seen.texts()).isNotEmpty();
        for (Text text : seen.texts()) {
            assertThat(text.left() >= 0
                            && text.top() >= 0
                            && text.right() <= seen.width()
                            && text.bottom() <= seen.height())
                    .as("%s is in the window", text)
                    .isTrue();
            assertThat(text.says()).doesNotEndWith("\u2026");
            assertThat(seen.texts())
                    .as("what is over %s", text)
                    .filteredOn(other -> other.left() < text.right()
                            && text.left() < other.right()
                            && other.top() < text.bottom()
                            && text.top() < other.bottom())
                    .hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"en, 1280x720, 130", "zh, 1720x720, 100"})
    void byMouseAlone(String language, String size, int scale) throws Exception {
        VirtualDesktop.need(
                language.equals("en") || new Font("Noto Sans CJK SC", Font.PLAIN, 1).canDisplay('\u4e2d'),
                "no Chinese font is installed; .ci/run installs fonts-noto-cjk");
        settings("language = " + language + "\nsize = " + size + "\nui-scale = " + scale);
        try (VirtualDesktop desktop = new VirtualDesktop(scratch, size);
                WindowDriver player = new WindowDriver(desktop, scratch)) {
            look(player, Phase.TITLE);
            assertThat(player.sees().texts())
                    .extracting(Text::says)
                    .contains(language.equals("en") ? "Options" : "\u8bbe\u7f6e");
            for (Phase screen : List.of(Phase.JOURNAL, Phase.PACKS, Phase.CREDITS, Phase.OPTIONS)) {
                player.click(Names.key(screen.name()));
                look(player, screen);
                for (String tab : screen == Phase.OPTIONS ? TABS : List.<String>of()) {
                    player.click("tab." + tab);
                    look(player, screen);
                }
                player.click("back");
            }
            player.click("map");
            look(player, Phase.MAP);
            assertThat(player.sees().buttons()).containsOnlyKeys("back", "level.long-fuse", "level.hot-wool");
            player.click("level.long-fuse");
            player.await("play", seen -> seen.tick() > 50 && seen.phase() == Phase.PLAYING);
            player.click(new Vec3(7, 0.85f, 12.9f), 1);
            player.await("the hero on the way", seen -> seen.hero().x() > 5.5f);
            player.click("pause");
            look(player, Phase.PAUSED);
            player.resize(1000, 700);
            look(player, Phase.PAUSED);
            player.click("title");
            player.click("quit");
            assertThat(player.ending()).isEqualTo(new CommandResult(0, "", ""));
        }
    }

    @Test
    void byKeyboardAloneAKeyIsReboundShownUsedAndKept() throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(scratch)) {
            try (WindowDriver player = new WindowDriver(desktop, scratch, "marsh-breath")) {
                player.keys("Down", "Return");
                player.on(Phase.MAP);
                player.keys("Escape", "Down");
                for (Phase screen : DOWN_THE_TITLE) {
                    player.keys("Down", "Return");
                    player.on(screen);
                    player.keys("Escape");
                }
                player.keys(
                        "Up", "Up", "Right", "Return", "Down", "Down", "Down", "Right", "Prior", "Down", "Down", "Down",
                        "Return", "l", "Escape", "Up", "Up", "Up", "Return");
                Frame start = player.await(
                        "the prompt",
                        seen -> seen.texts().stream()
                                .anyMatch(text -> text.says().equals("W A S L")));
                player.hold(
                        "l",
                        "the hero go right",
                        seen -> seen.hero().x() > start.hero().x() + 0.3f);
                player.keys("j");
                player.on(Phase.JOURNAL);
                player.keys("j");
                player.on(Phase.PLAYING);
                desktop.xdotool("windowfocus " + desktop.xdotool("search --maxdepth 0 --name ^$"));
                player.on(Phase.PAUSED);
            }
            assertThat(scratch.resolve("home/settings.txt"))
                    .content()
                    .contains("bind.right = l, right, pad-right", "graphics = high");
            assertThat(scratch.resolve("home/logs/game-0.log")).content().doesNotContain("SEVERE");
        }
    }

    @Test
    void byGamepadAloneThroughADefeatAndAWinUntilItIsUnplugged() throws Exception {
        Path level = Files.writeString(
                scratch.resolve("short.yaml"), "format: 1\nground: gggggg\nthings: G.@..E\nlegend: {G: gas}\n");
        settings("movement = grid\nsize = 7680x4320\n");
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch, level.toString())) {
            assertThat(player.sees().width()).isEqualTo(1280);
            player.tap("down", "a");
            player.on(Phase.MAP);
            player.tap("b", "down");
            for (Phase screen : DOWN_THE_TITLE) {
                player.tap("down", "a");
                player.on(screen);
                player.tap("b");
            }
            player.tap("up", "up", "right", "a");
            player.on(Phase.OPTIONS);
            player.tap("b", "up", "up", "up", "a");
            player.await(
                    "the prompt",
                    seen -> seen.texts().stream().anyMatch(text -> text.says().equals("Left stick")));
            player.pad("-1 0");
            look(player, Phase.DEFEATED);
            player.pad("0 0");
            player.tap("a");
            player.await(
                    "the hero back on safe ground",
                    seen -> seen.phase() == Phase.PLAYING && seen.hero().x() > 0.7f);
            Files.delete(scratch.resolve("pad"));
            player.on(Phase.PAUSED);
            player.tap("start");
            player.pad("1 0");
            look(player, Phase.WON);
        }
    }

    @Test
    void settingsOfFormatOneStillApply() {
        List<Notice> notices = new ArrayList<>();
        Settings settings = new Settings(Project.FORMAT_1.resolve("settings.txt"), notices::add);
        assertThat(new Bindings(settings).at(Control.REWIND, 0)).contains(new Input("lshift"));
        assertThat(Option.values())
                .filteredOn(option -> !settings.isSet(option))
                .containsExactly(Option.SLOT);
        assertThat(notices).isEmpty();
    }
}
