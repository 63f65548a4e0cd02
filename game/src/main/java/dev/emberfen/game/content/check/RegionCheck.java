package dev.emberfen.game.content.check;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.level.Condition;
import dev.emberfen.game.content.level.Cutscene;
import dev.emberfen.game.content.level.Facts;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.yaml.NameRef;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks how a pack's regions fit together: where their doors and arches lead, and the facts that they listen to. */
public record RegionCheck(List<String> regionIds, List<String> levelIds, List<Level> regions, Findings findings) {
    /** {@code regions} are those of {@code regionIds} that could be read. */
    public void run() {
        Set<String> kept = new HashSet<>();
        Set<String> scenes = new HashSet<>();
        Set<String> entered = new HashSet<>();
        for (Level region : regions) {
            Place top = new Place(region.place().file(), 1);
            if (!region.isRegion()) {
                findings.add(Diagnostic.error(
                        "bad-value", top, "pack.yaml lists this under \"regions\", and it has no door or arch"));
            }
            region.leads().forEach(leads -> checkPassage(region, leads, entered));
            region.placements().stream()
                    .filter(each -> each.type().has(Behaviour.Kept.class)
                            && !kept.add(Facts.Kind.KEPT.of(requireNonNull(each.id()))))
                    .forEach(each -> findings.add(Diagnostic.error(
                            "bad-value",
                            top,
                            "another region keeps something under the id \"" + each.id() + "\" too")));
            region.scenes().forEach(scene -> checkScene(scene, scenes));
        }
        if (regions.size() == regionIds.size()) {
            regions.forEach(region -> checkFacts(region, kept, scenes));
        }
    }

    private void checkPassage(Level region, NameRef leads, Set<String> entered) {
        String name = leads.name();
        if (!regionIds.contains(name) && !levelIds.contains(name)) {
            unknown(
                    leads.place(),
                    "level or region",
                    name,
                    Stream.concat(regionIds.stream(), levelIds.stream()).toList());
        } else if (!entered.add(levelIds.contains(name) ? name : region.id() + "/" + name)) {
            findings.add(Diagnostic.error(
                    "bad-value",
                    leads.place(),
                    "something else leads to \"" + name + "\" too, so the hero would not know where to come out"));
        } else if (name.equals(region.id())
                || regions.stream()
                        .anyMatch(other -> other.id().equals(name)
                                && other.passageTo(region.id()).isEmpty())) {
            findings.add(Diagnostic.error(
                    "bad-value",
                    leads.place(),
                    "\"" + name + "\" must be another region, with a door that leads back here"));
        }
    }

    private void checkScene(Cutscene scene, Set<String> scenes) {
        if (!scenes.add(Facts.Kind.SEEN.of(scene.name().name()))) {
            findings.add(
                    Diagnostic.error("bad-value", scene.name().place(), "another region has a scene of this name too"));
        }
        scene.then()
                .filter(next -> !scene.endsTheGame() && !regionIds.contains(next.name()))
                .ifPresent(next -> unknown(
                        next.place(),
                        "region",
                        next.name(),
                        Stream.concat(regionIds.stream(), Stream.of(Cutscene.ENDING))
                                .toList()));
    }

    private void checkFacts(Level region, Set<String> kept, Set<String> scenes) {
        region.conditions()
                .flatMap(Condition::signals)
                .distinct()
                .forEach(signal -> Facts.kindOf(signal.name()).ifPresent(kind -> {
                    Collection<String> known = switch (kind) {
                        case WON, BROUGHT, WISP, LACKS ->
                            levelIds.stream().map(kind::of).toList();
                        case OPEN ->
                            Stream.concat(levelIds.stream(), regionIds.stream())
                                    .map(kind::of)
                                    .toList();
                        case KEPT -> kept;
                        case SEEN -> scenes;
                        case HAS ->
                            region.rules().skills().keySet().stream()
                                    .map(kind::of)
                                    .toList();
                        case EMBERS -> upTo(kind, levelIds.size());
                        case HERE ->
                            upTo(
                                    kind,
                                    region.leads()
                                            .filter(leads -> levelIds.contains(leads.name()))
                                            .count());
                    };
                    if (!known.contains(signal.name())) {
                        unknown(signal.place(), "fact", signal.name(), known);
                    }
                }));
    }

    private static List<String> upTo(Facts.Kind kind, long most) {
        return IntStream.rangeClosed(1, (int) most).mapToObj(kind::of).toList();
    }

    private void unknown(Place place, String what, String name, Collection<String> known) {
        findings.add(Diagnostic.error("unknown-name", place, Names.unknown(what, name, known)));
    }
}
