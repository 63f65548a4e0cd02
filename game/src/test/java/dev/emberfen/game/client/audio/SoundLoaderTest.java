package dev.emberfen.game.client.audio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.client.audio.playback.ClipBank;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.content.sound.Soundscape;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.util.List;
import org.junit.jupiter.api.Test;

class SoundLoaderTest {
    @Test
    void onlyTheThemeThatIsHeardAndTheOneBeforeKeepTheirAmbience() {
        ClipBank bank = new ClipBank();
        SoundLoader loader =
                new SoundLoader(Assets.find(), Sounds.read(Assets.find().sounds(), Features.ALL), bank, Runnable::run);
        for (String theme : List.of("meadow", "fen", "fen", "storm")) {
            loader.follow(TestLevels.RULES, theme);
        }
        assertThat(loader.sounds().themes())
                .filteredOn(theme ->
                        theme.patches().anyMatch(patch -> !bank.takes(patch).isEmpty()))
                .map(Soundscape::name)
                .containsExactly("fen", "storm");
    }
}
