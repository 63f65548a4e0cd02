package dev.emberfen.game.client.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    @TempDir
    Path folder;

    private final List<Notice> notices = new ArrayList<>();

    private Settings open() {
        return new Settings(folder.resolve("settings.txt"), notices::add);
    }

    private Settings open(byte[] bytes) throws IOException {
        Files.write(folder.resolve("settings.txt"), bytes);
        return open();
    }

    private static Optional<Input> input(String name) {
        return Optional.of(new Input(name));
    }

    @Test
    void twoCopiesOfTheGameAndATextEditorKeepEachOthersChanges() throws IOException {
        Settings one = open();
        Settings other = open();
        one.set(Option.MUSIC, "35");
        one.addWord("learnt", "lift");
        Files.writeString(folder.resolve("settings.txt"), "# mine\n", StandardOpenOption.APPEND);
        other.set(Option.VSYNC, "off");
        other.addWord("learnt", "move");
        one.set(Option.SHAKE, "off");

        Settings next = open();
        assertThat(Stream.of(Option.MUSIC, Option.VSYNC, Option.SHAKE).map(next::get))
                .containsExactly("35", "off", "off");
        assertThat(next.words("learnt")).containsExactly("lift", "move");
        assertThat(folder.resolve("settings.txt")).content().contains("# mine");
    }

    @Test
    void everyChoiceOfEveryOptionIsKept() {
        for (Option option : Option.values()) {
            for (String choice : option.choices()) {
                open().set(option, choice);
                assertThat(open().get(option)).isEqualTo(choice);
            }
        }
        assertThat(notices).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
    void aHandEditedFileKeepsWhatIsValidAndLosesNothing(String encoding) throws IOException {
        String text =
                "# mine\r\nMusic: 35 %\r\nspeed = 10\r\nSHAKE = \"no\"  # dizzy\r\nwhat is this\r\nfrom-the-future = 1\r\nbind.hands = G\r\nbind.throw = banana\r\nsize = 1366 \u00d7 768\r\n";
        Settings settings = open(text.getBytes(encoding));
        Bindings bindings = new Bindings(settings);
        settings.set(Option.VSYNC, "off");

        assertThat(Stream.of(Option.MUSIC, Option.SPEED, Option.SHAKE, Option.SIZE)
                        .map(settings::get))
                .containsExactly("35", "100", "off", "1366x768");
        assertThat(bindings.at(Control.HANDS, 0)).isEqualTo(input("g"));
        assertThat(bindings.at(Control.THROW, 0)).isEqualTo(input("f"));
        assertThat(notices).extracting(notice -> notice.detail().place().line()).containsExactlyInAnyOrder(3, 5, 8);
        assertThat(Files.readString(folder.resolve("settings.txt")))
                .isEqualTo(text.replace("\r", "") + "vsync = off\n");
    }

    @Test
    void invalidBytesAffectOnlyTheirOwnLines() throws IOException {
        Settings settings =
                open("music = 10\nvol\0\0\u00ff\u0081\0\nspeed = 50\n\0\0\0".getBytes(StandardCharsets.ISO_8859_1));
        assertThat(Stream.of(Option.MUSIC, Option.SPEED).map(settings::get)).containsExactly("10", "50");
    }

    @Test
    void aHomeThatCannotBeWrittenSaysSoOnceAndTheSettingStillApplies() throws IOException {
        Settings settings =
                new Settings(Files.createFile(folder.resolve("a-file")).resolve("settings.txt"), notices::add);
        settings.set(Option.MUSIC, "10");
        settings.set(Option.MUSIC, "20");
        assertThat(settings.get(Option.MUSIC)).isEqualTo("20");
        assertThat(notices).extracting(Notice::kind).containsExactly(Notice.Kind.SETTINGS_NOT_SAVED);
    }

    @Test
    void bindingWhatIsTakenSwapsTheTwoAndIsKept() {
        new Bindings(open()).bind(Control.STRIKE, 0, input("e"));
        Bindings bindings = new Bindings(open());
        assertThat(bindings.of(new Input("e"))).contains(Control.STRIKE);
        assertThat(bindings.of(new Input("space"))).contains(Control.HANDS);
        bindings.reset();
        assertThat(new Bindings(open()).of(new Input("e"))).contains(Control.HANDS);
    }

    @Test
    void noTwoControlsStartWithTheSameInput() {
        Bindings bindings = new Bindings(new Settings());
        assertThat(Stream.of(Control.values())
                        .flatMap(control -> IntStream.range(0, Bindings.SLOTS)
                                .boxed()
                                .flatMap(slot -> bindings.at(control, slot).stream())))
                .hasSizeGreaterThan(40)
                .doesNotHaveDuplicates();
    }
}
