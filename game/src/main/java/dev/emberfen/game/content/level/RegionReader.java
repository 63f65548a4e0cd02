package dev.emberfen.game.content.level;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.yaml.CharGrid;
import dev.emberfen.game.content.yaml.YamlFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Reads what only a region has, and refuses it in any other level. */
record RegionReader(Rules rules, Terrain terrain, List<Placement> placements, ScriptReader scripts) {
    private static final String IS_FOR = "a region, which is a level with a door or an arch";

    Optional<Region> read(YamlFields fields, boolean withScripts) {
        if (placements.stream().noneMatch(each -> each.type().has(Behaviour.Passage.class))) {
            fields.forbid("scenes", IS_FOR);
            fields.forbid("paths", IS_FOR);
            refuse(
                    fields,
                    each -> each.wiring().when().isPresent() || each.type().has(Behaviour.Kept.class),
                    "is only for " + IS_FOR);
            return Optional.empty();
        }
        for (String key : List.of("skills", "win", "needs", "solution", "alternatives", "wisp", "traps")) {
            fields.forbid(key, "a puzzle, and this is a region, as it has a door or an arch");
        }
        refuse(
                fields,
                each -> each.type().precious() || each.type().has(Behaviour.Prize.class),
                "is for a puzzle, and this is a region");
        refuse(
                fields,
                each -> each.type().has(Behaviour.Exit.class) && each.leads().isEmpty(),
                "needs \"leads\", to say where it goes");
        refuse(
                fields,
                each -> each.type().has(Behaviour.Kept.class) && each.id() == null,
                "needs an \"id\" to be kept under");
        refuse(
                fields,
                each -> each.type().has(Behaviour.Hero.class)
                        && each.wiring().when().isPresent(),
                "is always there, so it has no \"when\"");
        Findings findings = new Findings();
        placements.stream()
                .flatMap(each -> each.gives().stream())
                .filter(skill -> !rules.skills().containsKey(skill.name()))
                .forEach(skill -> findings.add(Diagnostic.error(
                        "unknown-name",
                        skill.place(),
                        Names.unknown("skill", skill.name(), rules.skills().keySet()))));
        List<Cutscene> scenes = new ArrayList<>();
        List<Script> paths = new ArrayList<>();
        if (withScripts) {
            fields.entries("scenes")
                    .forEach(entry -> findings.attempt(() ->
                            scenes.add(new CutsceneReader(rules, terrain, placements, scripts).read(entry, findings))));
            fields.entries("paths")
                    .forEach(entry ->
                            findings.attempt(() -> paths.add(scripts.script(entry.name(), entry.value(), findings))));
        }
        findings.failOnErrors();
        return Optional.of(new Region(List.copyOf(scenes), List.copyOf(paths), Visit.NONE));
    }

    private void refuse(YamlFields fields, Predicate<Placement> wrong, String why) {
        Optional<Placement> found = placements.stream().filter(wrong).findFirst();
        if (found.isPresent()) {
            Tile tile = found.get().tile();
            throw new CharGrid("things", fields.get("things"))
                    .error(
                            tile,
                            "bad-value",
                            "the " + found.get().type() + " at " + tile + ", as the legend has it, " + why);
        }
    }
}
