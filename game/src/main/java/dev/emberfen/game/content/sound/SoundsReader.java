package dev.emberfen.game.content.sound;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlFiles;
import dev.emberfen.game.content.yaml.YamlValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the game's {@code sounds/}, and lays those of packs over it, name by name. */
final class SoundsReader {
    private static final int MAX_ENTRIES = 2000;

    private final Findings findings = new Findings();
    private final SynthBudget budget = new SynthBudget();
    private final Map<String, SoundPatch> common = new LinkedHashMap<>();
    private final Map<String, Sounds.Family> families = new LinkedHashMap<>();
    private final Map<String, Soundscape> themes = new LinkedHashMap<>();
    private final Map<String, BandSounds> bands = new LinkedHashMap<>();
    private final Map<String, LookSounds> looks = new LinkedHashMap<>();
    private final List<SoundEntry> entries = new ArrayList<>();
    private final Map<String, Boolean> loopsByTrigger = Stream.of(SoundTrigger.values())
            .map(SoundTrigger::sound)
            .collect(Collectors.toMap(SoundRef::name, SoundRef::loops));
    private final FeatureSet features;

    SoundsReader(FeatureSet features) {
        this.features = features;
    }

    /** {@code packs} are sounds folders, bases first. {@code effects} are what their things play. */
    Sounds read(Path gamesOwn, List<Path> packs, List<SoundRef> effects) {
        new Folder(gamesOwn).read();
        if (themes.isEmpty()) {
            throw new InvalidInputException(
                    "missing-file", new Place(gamesOwn.toString(), 0), "no file here has a theme");
        }
        packs.forEach(folder -> new Folder(folder).read());
        List<SoundRef> named = Stream.of(
                        bands.values().stream().flatMap(band -> band.given().values().stream()),
                        looks.values().stream().flatMap(look -> look.given().values().stream()),
                        effects.stream())
                .flatMap(each -> each)
                .distinct()
                .toList();
        List<Sounds.Family> nearestFirst = new ArrayList<>(families.values());
        Collections.reverse(nearestFirst);
        Sounds sounds = new Sounds(
                Collections.unmodifiableMap(common),
                List.copyOf(nearestFirst),
                List.copyOf(themes.values()),
                Collections.unmodifiableMap(bands),
                Collections.unmodifiableMap(looks),
                Stream.concat(Stream.of(SoundTrigger.values()).map(SoundTrigger::sound), named.stream())
                        .toList(),
                List.copyOf(entries),
                features);
        named.forEach(use -> findings.attempt(() -> requirePlayable(use, sounds)));
        findings.failOnErrors();
        return sounds;
    }

    private static void requirePlayable(SoundRef use, Sounds sounds) {
        List<SoundPatch> patches = sounds.byName()
                .flatMap(each -> Stream.ofNullable(each.get(use.name())))
                .toList();
        if (patches.isEmpty()) {
            Set<String> known = new TreeSet<>();
            sounds.byName().forEach(each -> known.addAll(each.keySet()));
            throw new InvalidInputException("unknown-name", use.place(), Names.unknown("sound", use.name(), known));
        }
        for (SoundPatch patch : patches) {
            if (patch.as(use.loops()).isEmpty()) {
                throw new InvalidInputException(
                        "bad-value",
                        use.place(),
                        "\"" + patch.name() + "\" "
                                + (use.loops()
                                        ? "is looped here, so it needs a \"loop\" length"
                                        : "is played once here, so it cannot be a sound with a \"loop\""));
            }
        }
    }

    /** One sounds folder. A name may be given once in it, and replaces that of the folders before. */
    private final class Folder {
        private final Path path;
        private final PatchReader patches;
        private final Map<String, Place> defined = new HashMap<>();
        private final List<Soundscape> inheritedThemes = List.copyOf(themes.values());
        private final Map<String, SoundPatch> inherited = new HashMap<>(common);

        Folder(Path path) {
            this.path = path;
            patches = new PatchReader(path, budget);
        }

        void read() {
            YamlFiles.in(path).forEach(file -> findings.attempt(() -> readFile(file)));
            // A sound that could not be read may have been the one to name a recording.
            findings.failOnErrors();
            patches.unnamedRecordings().forEach(file -> findings.attempt(() -> addRecording(file)));
            findings.failOnErrors();
        }

        private void readFile(Path file) {
            YamlFields fields = YamlFiles.open(file, "sounds", "families", "themes", "elements", "looks");
            addSounds("", fields, common);
            forEach(fields, "families", this::addFamily);
            forEach(fields, "themes", this::addTheme);
            forEach(fields, "elements", entry -> {
                define(SoundEntry.Kind.BAND, "", NameRef.of(entry.key()));
                Map<String, SoundRef> before =
                        bands.getOrDefault(entry.name(), BandSounds.PLAIN).given();
                bands.put(
                        entry.name(), new BandSounds(refs(entry.value(), before, BandSounds.SHOTS, BandSounds.LOOPS)));
            });
            forEach(fields, "looks", entry -> {
                define(SoundEntry.Kind.LOOK, "", NameRef.of(entry.key()));
                Map<String, SoundRef> before =
                        looks.getOrDefault(entry.name(), LookSounds.SILENT).given();
                looks.put(
                        entry.name(), new LookSounds(refs(entry.value(), before, LookSounds.SHOTS, LookSounds.LOOPS)));
            });
        }

        private void forEach(YamlFields fields, String key, Consumer<YamlValue.Entry> reader) {
            fields.entries(key).forEach(entry -> findings.attempt(() -> reader.accept(entry)));
        }

        private void addRecording(Path file) {
            String name = Names.key(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""));
            define(SoundEntry.Kind.SOUND, "", new NameRef(name, new Place(file.toString(), 0)));
            common.put(name, PatchReader.plain(name, file, replaced(name, common)));
        }

        private void addSounds(String prefix, YamlFields owner, Map<String, SoundPatch> sounds) {
            forEach(owner, "sounds", entry -> {
                String name = entry.name();
                define(SoundEntry.Kind.SOUND, prefix, NameRef.of(entry.key()));
                sounds.put(
                        name,
                        patches.sound(
                                prefix + name,
                                entry.value(),
                                replaced(name, sounds),
                                Optional.ofNullable(loopsByTrigger.get(name))));
            });
        }

        private Optional<SoundPatch> replaced(String name, Map<String, SoundPatch> among) {
            return Optional.ofNullable(among.getOrDefault(name, inherited.get(name)));
        }

        /** It adds to an inherited family of its name. */
        private void addFamily(YamlValue.Entry entry) {
            YamlFields fields = entry.value().fields("models", "suits", "sounds");
            define(SoundEntry.Kind.FAMILY, "", NameRef.of(entry.key()));
            fields.list("models").forEach(model -> define(SoundEntry.Kind.MODEL, "", NameRef.of(model)));
            fields.list("suits").forEach(category -> define(SoundEntry.Kind.NATURE, "", NameRef.of(category)));
            Sounds.Family before = Objects.requireNonNullElse(
                    families.remove(entry.name()), new Sounds.Family(entry.name(), List.of(), List.of(), Map.of()));
            Map<String, SoundPatch> sounds = new LinkedHashMap<>(before.sounds());
            addSounds(entry.name() + "/", fields, sounds);
            families.put(
                    entry.name(),
                    new Sounds.Family(
                            entry.name(),
                            Stream.concat(
                                            before.models().stream(),
                                            fields.list("models").stream().map(YamlValue::name))
                                    .toList(),
                            Stream.concat(
                                            before.suits().stream(),
                                            fields.list("suits").stream().map(this::category))
                                    .toList(),
                            Collections.unmodifiableMap(sounds)));
        }

        private String category(YamlValue name) {
            if (!SoundCategory.all(features).contains(name.name())) {
                throw name.unknown("nature", SoundCategory.all(features));
            }
            return name.name();
        }

        private void addTheme(YamlValue.Entry entry) {
            define(SoundEntry.Kind.THEME, "", NameRef.of(entry.key()));
            Optional<Soundscape> before = Optional.ofNullable(themes.get(entry.name()))
                    .or(() -> inheritedThemes.stream().findFirst());
            themes.put(entry.name(), SoundscapeReader.read(entry, patches, before));
        }

        private Map<String, SoundRef> refs(
                YamlValue value, Map<String, SoundRef> before, List<String> shots, List<String> loops) {
            List<String> keys = Stream.concat(shots.stream(), loops.stream()).toList();
            YamlFields fields = value.fields(keys.toArray(String[]::new));
            Map<String, SoundRef> refs = new LinkedHashMap<>(before);
            for (String key : keys) {
                fields.find(key).ifPresent(name -> refs.put(key, SoundRef.of(NameRef.of(name), loops.contains(key))));
                if (fields.values().containsKey(key) && fields.values().get(key).isNull()) {
                    refs.remove(key);
                }
            }
            return Collections.unmodifiableMap(refs);
        }

        /** Rejects a duplicate name, as one of the two would silently never be heard. */
        private void define(SoundEntry.Kind kind, String prefix, NameRef name) {
            String what = prefix + Names.key(kind.name());
            String key = Names.key(name.name());
            Place first = defined.putIfAbsent(what + " " + key, name.place());
            if (first != null) {
                throw new InvalidInputException(
                        "bad-value",
                        name.place(),
                        "the " + what + " \"" + name.name() + "\" is already given at " + first);
            }
            if (key.contains("/") && kind != SoundEntry.Kind.MODEL) {
                throw new InvalidInputException("bad-value", name.place(), "a name here cannot have a \"/\" in it");
            }
            if (entries.size() == MAX_ENTRIES) {
                throw new InvalidInputException(
                        "too-large",
                        new Place(path.toString(), 0),
                        "sounds may be given to at most 2,000 names, counting the game's own");
            }
            entries.add(new SoundEntry(kind, new NameRef(key, name.place()), path));
        }
    }
}
