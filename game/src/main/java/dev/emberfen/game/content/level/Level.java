package dev.emberfen.game.content.level;

import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.content.yaml.NameRef;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A level as read from its file, and checked against the rules that it is played under.
 *
 * @param id its file's name without the ending
 * @param previousIds the ids that it has had before, whose wins it inherits
 * @param win the condition that wins it, if that is not reaching the exit
 * @param wisp the script that wins with the level's wisp
 * @param needs the recipes, buffs, skills or things that a win is meant to require
 */
public record Level(
        String id,
        String name,
        List<NameRef> previousIds,
        Place place,
        SourceText source,
        Optional<NameRef> theme,
        Rules rules,
        Terrain terrain,
        List<Placement> placements,
        List<SkillGrant> skills,
        Optional<Condition> win,
        Optional<Script> solution,
        List<Script> alternatives,
        Optional<Script> wisp,
        List<Script> traps,
        List<NameRef> needs) {

    /** The file's text, and a hash of the world that it describes. Comments and scripts do not affect the hash. */
    public record SourceText(String text, String fingerprint) {}

    /** A skill that the hero has, and how often it may be cast. */
    public record SkillGrant(Skill skill, int casts) {
        public static final int UNLIMITED = Integer.MAX_VALUE;
    }

    /** The level that has an id, or failing that one that used to. */
    public static Optional<Level> find(String id, List<Level> levels) {
        return Stream.concat(
                        levels.stream().filter(level -> level.id.equals(id)),
                        levels.stream()
                                .filter(level -> level.previousIds.stream()
                                        .anyMatch(former -> former.name().equals(id))))
                .findFirst();
    }

    /** The ids under {@code was}, except any that a level in the pack has now. */
    public List<String> formerIds(List<Level> pack) {
        return previousIds.stream()
                .map(NameRef::name)
                .filter(former -> pack.stream().noneMatch(level -> level.id.equals(former)))
                .toList();
    }

    /** The mode that makes it a scored round; empty for a puzzle. */
    public Optional<LevelMode> mode() {
        return rules.features().all(LevelMode.class).stream()
                .filter(mode -> mode.covers(this))
                .findFirst();
    }

    public boolean isScored() {
        return mode().isPresent();
    }

    public Optional<SkillGrant> grant(String skill) {
        return skills.stream()
                .filter(grant -> grant.skill().name().equals(skill))
                .findFirst();
    }

    @Override
    public String toString() {
        return id;
    }

    /** Its solution, its alternatives, its wisp's script and its traps. */
    public List<Script> scripts() {
        return Stream.of(wins().stream(), wisp.stream(), traps.stream())
                .flatMap(scripts -> scripts)
                .toList();
    }

    /** Whether it has three or more ways to be won, each of which earns the player a mark. */
    public boolean isYard() {
        return solution.isPresent() && alternatives.size() >= 2;
    }

    public boolean hasWisp() {
        return placements.stream().anyMatch(each -> each.type().has(Behaviour.Prize.class));
    }

    /** The fewest deeds of its solution and alternatives; 0 if it has none. */
    public int fewestDeeds() {
        return wins().stream().mapToInt(Script::deeds).min().orElse(0);
    }

    /** Its solution and alternatives. */
    public List<Script> wins() {
        return Stream.concat(solution.stream(), alternatives.stream()).toList();
    }
}
