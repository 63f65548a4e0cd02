package dev.emberfen.game.content.check;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.look.IconFile;
import dev.emberfen.game.content.look.IconLibrary;
import dev.emberfen.game.content.look.SvgReader;
import dev.emberfen.game.content.thing.Looks;
import dev.emberfen.game.content.thing.LooksFile;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.yaml.YamlValue;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks a pack's own icons, and finds those of its looks and icons that nothing uses. */
final class UnusedLooks {
    private UnusedLooks() {}

    static void check(Path folder, Rules rules, Findings findings) {
        Looks looks = rules.looks();
        List<YamlValue.Entry> own = LooksFile.own(folder);
        Set<String> used = new HashSet<>();
        looks.byBuff().values().forEach(look -> used.add(look.name()));
        rules.elements().styles().forEach(style -> style.look().ifPresent(look -> used.add(Names.key(look.name()))));
        for (YamlValue.Entry look : own) {
            look.value().entries().stream()
                    .filter(key ->
                            key.name().equals("like") && !key.value().name().equals(look.name()))
                    .forEach(like -> used.add(like.value().name()));
        }
        own.stream()
                .filter(look -> !used.contains(look.name()))
                .forEach(look -> findings.add(Diagnostic.warning(
                        "unused-look",
                        look.key().place(),
                        "nothing uses the look \"" + look.name()
                                + "\"; give it to a buff under \"shows\", or to an element as its \"look\"")));

        Set<String> icons = Stream.concat(
                        looks.named().values().stream().flatMap(look -> Stream.of(look.icon(), look.missileIcon())),
                        looks.bySkill().values().stream().flatMap(skill -> skill.icon().stream()))
                .filter(Objects::nonNull)
                .map(IconFile::name)
                .collect(Collectors.toSet());
        IconLibrary.filesOf(folder).forEach((name, file) -> {
            if (!icons.contains(name)) {
                findings.attempt(() -> SvgReader.read(file));
                findings.add(Diagnostic.warning(
                        "unused-look",
                        new Place(file.toString(), 0),
                        "nothing uses the icon \"" + name + "\"; name it as the \"icon\" of a look or a skill"));
            }
        });
    }
}
