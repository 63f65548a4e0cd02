package dev.emberfen.product.fuzz;

import dev.emberfen.game.client.audio.synth.Sampler;
import dev.emberfen.game.client.audio.synth.Synth;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.content.sound.PackSounds;
import dev.emberfen.game.content.sound.RecordedPatch;
import dev.emberfen.game.content.sound.RecordingReader;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.content.sound.SynthPatch;
import dev.emberfen.game.content.yaml.DataFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Fuzz targets for the readers of models, themes and sounds. */
interface ArtTargets {
    record YamlModels(Path folder) implements FuzzTarget {
        @Override
        public List<byte[]> seeds() throws IOException {
            return Samples.yamlIn(Samples.ASSETS.models());
        }

        @Override
        public void use(byte[] input) throws IOException {
            Files.write(folder.resolve("model.yaml"), input);
            ContentExerciser.mesh(new ModelLibrary(List.of(), folder).get("model"));
        }
    }

    /** An input is a whole file, or a bundle of its {@code json} and {@code data}. */
    record GlbModels(Path folder) implements FuzzTarget {
        private static final String SAIL = """
                {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
                 "nodes": [{"children": [1], "scale": [1, 2, 1], "rotation": [0, 0, 0, 1]}, {"mesh": 0, "translation": [1, 0, 0]}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 0, "TEXCOORD_0": 1}, "material": 0, "mode": 5}]}],
                 "materials": [{"doubleSided": true, "pbrMetallicRoughness": {"baseColorFactor": [1, 0.2, 0, 1],
                   "baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"scale": [2, 2], "rotation": 1}}}}}],
                 "textures": [{"source": 0}], "images": [{"bufferView": 2, "mimeType": "image/png"}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                   {"bufferView": 1, "componentType": 5126, "count": 3, "type": "VEC2"},
                   {"componentType": 5126, "count": 3, "type": "VEC2",
                    "sparse": {"count": 1, "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 1}}}],
                 "bufferViews": [{"buffer": 0, "byteLength": 36, "byteStride": 12}, {"buffer": 0, "byteOffset": 36, "byteLength": 24},
                   {"buffer": 0, "byteOffset": 60, "byteLength": 100}],
                 "buffers": [{"byteLength": 160}]}""";

        static byte[] sail() throws IOException {
            ByteBuffer data = ByteBuffer.allocate(160).order(ByteOrder.LITTLE_ENDIAN);
            data.asFloatBuffer().put(new float[] {4, 1, 0, 6, 1, 0, 5, 3, 0, 0, 1, 1, 1, 0.5f, 0});
            data.put(60, ContainerFormats.png(ContainerFormats.pngChunks(2, 1, 8, 2, 3)));
            return FileBundle.of(new TreeMap<>(Map.of("json", Samples.bytes(SAIL), "data", data.array())));
        }

        /** A triangle on two joints, one of which a clip moves. */
        private static byte[] rigged() {
            String json = """
                    {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
                     "nodes": [{"mesh": 0, "skin": 0}, {"children": [2]}, {"translation": [0, 1, 0]}], "skins": [{"joints": [1, 2]}],
                     "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}],
                     "animations": [{"name": "Walk", "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}],
                       "samplers": [{"input": 3, "output": 0, "interpolation": "LINEAR"}]}],
                     "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                       {"bufferView": 0, "byteOffset": 48, "componentType": 5121, "count": 3, "type": "VEC4"},
                       {"bufferView": 0, "byteOffset": 60, "componentType": 5121, "normalized": true, "count": 3, "type": "VEC4"},
                       {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "SCALAR"}],
                     "bufferViews": [{"buffer": 0, "byteLength": 72}], "buffers": [{"byteLength": 72}]}""";
            ByteBuffer data = ByteBuffer.allocate(72).order(ByteOrder.LITTLE_ENDIAN);
            data.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 2});
            data.asIntBuffer().put(12, new int[] {0, 0, 1, 255, 255, 255});
            return FileBundle.of(new TreeMap<>(Map.of("json", Samples.bytes(json), "data", data.array())));
        }

        @Override
        public List<byte[]> seeds() throws IOException {
            return List.of(sail(), rigged(), Files.readAllBytes(Samples.OIL.resolve("models/amphora.glb")));
        }

        @Override
        public void use(byte[] input) throws IOException {
            Map<String, byte[]> parts = FileBundle.files(input);
            Files.write(
                    folder.resolve("model.glb"),
                    parts.containsKey("json")
                            ? ContainerFormats.glb(parts.get("json"), parts.getOrDefault("data", new byte[0]))
                            : input);
            ContentExerciser.mesh(new ModelLibrary(List.of(), folder).get("model.glb"));
        }
    }

    record ThemeFiles(Path pack) implements FuzzTarget {
        @Override
        public List<byte[]> seeds() throws IOException {
            return Samples.yamlIn(Samples.ASSETS.themes());
        }

        @Override
        public void use(byte[] input) throws IOException {
            Samples.write(pack.resolve("themes/own.yaml"), input);
            Theme theme = Samples.pack(pack).themes().named("own");
            String everyGround = "format: 1\nground: gdsifw#\nthings: \"@......\"\n";
            ContentExerciser.landscape(
                    LevelReader.read(LevelTargets.FILE, everyGround, Samples.CAMPAIGN.rules()), theme);
        }
    }

    record SoundFiles(Path pack) implements FuzzTarget {
        private static final String OWN = """
                format: 1
                sounds:
                  ping: {file: take.wav, loudness: -20, vary: 1, gap: 0.1, most: 2}
                  whirr: {loudness: -30, loop: 1, layers: {fm: [2, 1], pitch: [A3, 300], held: true}}
                elements: {hot: {cast: ping, live: whirr, trail: null}}
                looks: {ice: {starts: ping, held: ping, large: whirr}}
                families: {wood: {models: pot, sounds: {bump: {loudness: -30, layers: {noise: 2}}}}}
                themes: {moor: {beds: {a: {file: take.wav}}, calls: {b: {every: 3, sound: {file: take.wav}}}}}
                """;

        @Override
        public List<byte[]> seeds() throws IOException {
            List<byte[]> seeds = new ArrayList<>(Samples.yamlIn(Samples.ASSETS.sounds()));
            seeds.add(Samples.bytes(OWN));
            return seeds;
        }

        /** The input is a pack's, and the first sound that it adds or changes is synthesized. */
        @Override
        public void use(byte[] input) throws IOException {
            Samples.write(pack.resolve("sounds/own.yaml"), input);
            Samples.write(pack.resolve("sounds/take.wav"), Files.readAllBytes(Recordings.TONES.resolve("8-bit.wav")));
            Sounds sounds =
                    PackSounds.readEverything(Samples.ASSETS, Samples.pack(pack).rules());
            sounds.effects().stream()
                    .filter(patch -> patch instanceof SynthPatch && !Samples.SOUNDS.contains(patch))
                    .findFirst()
                    .ifPresent(patch -> Synth.render((SynthPatch) patch, 0));
        }
    }

    record Recordings(Path folder) implements FuzzTarget {
        static final Path TONES = Samples.FORMAT_1.resolveSibling("recordings/tones");

        @Override
        public List<byte[]> seeds() throws IOException {
            List<byte[]> seeds = new ArrayList<>();
            for (Path file : DataFiles.in(TONES, Pattern.compile(".*"))) {
                seeds.add(Files.readAllBytes(file));
            }
            return seeds;
        }

        @Override
        public void use(byte[] input) throws IOException {
            Path file = Files.write(folder.resolve("input.ogg"), ContainerFormats.withOggChecksums(input));
            RecordingReader.seconds(file);
            // Setting up the good resampler takes far longer than decoding, so only some inputs go on.
            if (Arrays.hashCode(input) % 16 != 0) {
                return;
            }
            float[] samples = RecordingReader.read(file);
            for (boolean loops : List.of(false, true)) {
                for (float sample :
                        Sampler.render(new RecordedPatch("a", file, loops, -20, -20, 0, 1, 1), samples.clone())) {
                    if (!(Math.abs(sample) < 1)) {
                        throw new AssertionError("a clip has the sample " + sample);
                    }
                }
            }
        }
    }
}
