package dev.emberfen.game;

import dev.emberfen.game.content.sound.PackSounds;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.flow.LaunchRequest;
import dev.emberfen.game.sim.Simulation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A pack that extends the game with one element, for tests to give sounds to. */
public record SoundPack(Path folder) {
    private static final String THINGS = """
            format: 1
            elements:
              glow: {kind: dose, bands: [dim, lit], colour: ffffff}
            skills:
              flash: {reach: 4, hit: {glow: 100, reach: 0.6}}
              drench: {reach: 4, offer: wet}
            things:
              lamp: {like: fountain, behaviour: {spout: {hit: {water: null, glow: 50, reach: 1.2}}}}
              mirror: {like: block, traits: [shiny], senses: [glow], while: {shiny: [{relay: {element: glow}}]}}
            """;

    /** The line of {@code things.yaml} that {@link #withThing} writes. */
    public static final int THING_LINE = (int) THINGS.lines().count() + 1;

    public static SoundPack in(Path folder) throws IOException {
        return new SoundPack(folder)
                .with("pack.yaml", "format: 1\nid: glow\nname: Glow\nextends: emberfen\n")
                .with("buffs.csv", "buff,kind\nshiny,trait\n")
                .with("things.yaml", THINGS);
    }

    public SoundPack with(String name, String text) throws IOException {
        return with(name, text.getBytes(StandardCharsets.UTF_8));
    }

    public SoundPack with(String name, byte[] contents) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.write(folder.resolve(name), contents);
        return this;
    }

    public SoundPack withThing(String line) throws IOException {
        return with("things.yaml", THINGS + "  " + line + "\n");
    }

    /** The text starts on line 2 of {@code sounds/own.yaml}. */
    public SoundPack withSounds(String yaml) throws IOException {
        return with("sounds/own.yaml", "format: 1\n" + yaml);
    }

    public SoundPack withRecording(String name) throws IOException {
        return with(
                "sounds/" + name,
                Files.readAllBytes(TestRecordings.tone(name.endsWith(".wav") ? "16-bit.wav" : "mono.ogg")));
    }

    /** As the game opens it. */
    public Rules open() {
        return LaunchRequest.readFully(folder, Assets.find(), Features.ALL).rules();
    }

    public Sounds sounds() {
        return PackSounds.read(Assets.find(), open());
    }

    /** A level on grass, in which L is a lamp, M a mirror, f a fire, and X the thing {@code own} if there is one. */
    public Simulation play(String map) {
        String legend = "{L: lamp, M: mirror, f: campfire" + (map.contains("X") ? ", X: own}" : "}");
        return new Simulation(TestLevels.read(
                "format: 1\nlegend: " + legend + "\nthings: |\n" + map.indent(2) + "ground: |\n"
                        + map.replaceAll("\\S", "g").indent(2),
                open()));
    }
}
