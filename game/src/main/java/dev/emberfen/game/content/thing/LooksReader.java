package dev.emberfen.game.content.thing;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.Link;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.look.IconFile;
import dev.emberfen.game.content.look.IconLibrary;
import dev.emberfen.game.content.model.ModelReader;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlMerge;
import dev.emberfen.game.content.yaml.YamlValue;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a pack's looks, and gives one to each buff, band and skill that has or needs one. */
final class LooksReader {
    /** For what a skill offers, when nothing says how that looks. */
    private static final List<Integer> SPARE_COLOURS =
            List.of(0x9fd168, 0xff9ec4, 0x7af0d9, 0xffd66e, 0x9fc0ff, 0xe3a06a);

    private final LookReader reader;
    private final Findings findings = new Findings();
    private final Map<String, YamlValue.Entry> written = new LinkedHashMap<>();
    private final Map<String, Look> named = new LinkedHashMap<>();
    private final Map<String, Look> byBuff = new LinkedHashMap<>();
    private final Map<String, Look> byBand = new LinkedHashMap<>();
    private final Map<String, Looks.SkillLook> bySkill = new LinkedHashMap<>();

    LooksReader(Assets assets, List<Path> packs) {
        YamlFields gamesOwn = LooksFile.gamesOwn(assets);
        reader = new LookReader(
                new IconLibrary(assets, packs), gamesOwn.get("plain").fields("paint", "element", "buff"));
        for (YamlValue.Entry entry : LooksFile.merged(gamesOwn, packs)) {
            written.put(entry.name(), entry);
            findings.attempt(() -> named.put(entry.name(), reader.read(entry, false)));
        }
        findings.failOnErrors();
    }

    /** {@code things} is the pack's {@code things.yaml}, after inheritance. */
    Looks read(
            YamlFields things, NameResolver names, ElementSet elements, List<Link> links, Map<String, Skill> skills) {
        things.entries("shows")
                .forEach(entry -> findings.attempt(
                        () -> show(names.buff(entry.key(), Buff.Type.STATE, Buff.Type.INSTANT), entry.value())));
        elements.styles()
                .forEach(style ->
                        findings.attempt(() -> byBand.put(style.band().band().name(), lookOf(style))));
        findings.failOnErrors();
        for (Link link : links) {
            if (elements.places().containsKey(link.element().name())) {
                int colour = elements.styleOf(new Dose(
                                link.element(),
                                link.band().from() > 0
                                        ? link.band().from()
                                        : link.band().to()))
                        .colour();
                byBuff.computeIfAbsent(
                        link.buff(), buff -> reader.plainBuff(link.band().name(), colour));
            }
        }
        things.entries("skills")
                .forEach(entry -> findings.attempt(
                        () -> skill(requireNonNull(skills.get(entry.name())), entry.value(), elements)));
        findings.failOnErrors();
        return new Looks(
                Collections.unmodifiableMap(named),
                Collections.unmodifiableMap(byBuff),
                Collections.unmodifiableMap(byBand),
                Collections.unmodifiableMap(bySkill));
    }

    private void show(Buff buff, YamlValue value) {
        YamlValue.Entry look = written.get(value.name());
        if (look != null) {
            byBuff.put(
                    buff.name(),
                    buff.type() == Buff.Type.INSTANT
                            ? reader.read(look, true)
                            : requireNonNull(named.get(look.name())));
        } else if (value.name().matches("#?[0-9a-f]{6}")) {
            byBuff.put(buff.name(), reader.paint(value.name(), ModelReader.colour(value)));
        } else {
            throw value.unknown("way to show a buff", named.keySet());
        }
    }

    private Look lookOf(ElementStyle style) {
        if (style.look().isEmpty()) {
            return reader.plainElement(style.band().band().name(), style.colour());
        }
        NameRef name = style.look().get();
        Look look = named.get(Names.key(name.name()));
        if (look == null) {
            throw new InvalidInputException(
                    "unknown-name", name.place(), Names.unknown("look", name.name(), named.keySet()));
        }
        return look;
    }

    private void skill(Skill skill, YamlValue definition, ElementSet elements) {
        Optional<IconFile> icon = Optional.ofNullable(
                        YamlMerge.byName(Optional.of(definition)).get("icon"))
                .map(YamlValue.Entry::value)
                .filter(value -> !value.isEmpty())
                .map(reader.icons()::get);
        if (skill.doses().isEmpty() && skill.offer().isPresent()) {
            Look look = byBuff.computeIfAbsent(
                    skill.offer().get().buff(),
                    buff -> reader.plainBuff(
                            buff, SPARE_COLOURS.get(Math.floorMod(buff.hashCode(), SPARE_COLOURS.size()))));
            bySkill.put(skill.name(), new Looks.SkillLook(look, look.colour(), icon));
        } else {
            ElementStyle style = elements.dominant(skill.doses());
            bySkill.put(skill.name(), new Looks.SkillLook(lookOf(style), style.colour(), icon));
        }
    }
}
