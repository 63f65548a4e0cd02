package dev.emberfen.game.content.level;

import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.content.yaml.NameRef;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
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
        List<NameRef> needs,
        Optional<Region> region) {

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

    public boolean isRegion() {
        return region.isPresent();
    }

    public Visit visit() {
        return region.isPresent() ? region.get().visit() : Visit.NONE;
    }

    public List<Cutscene> scenes() {
        return region.map(Region::scenes).orElse(List.of());
    }

    /** A region for one stay in it, with the skills that have been found. Any other level is unchanged. */
    public Level visiting(Visit visit) {
        if (region.isEmpty()) {
            return this;
        }
        Predicate<Tile> onMap = tile -> terrain.contains(tile.x(), tile.y()) && terrain.ground(tile) != Ground.NOTHING;
        return new Level(
                id,
                name,
                previousIds,
                place,
                source,
                theme,
                rules,
                terrain,
                region.get().visit().equals(Visit.NONE)
                        ? placements.stream().map(Placement::heedingProgress).toList()
                        : placements,
                rules.skills().values().stream()
                        .filter(skill -> visit.has(Facts.Kind.HAS, skill.name()))
                        .map(skill -> new SkillGrant(skill, SkillGrant.UNLIMITED))
                        .toList(),
                win,
                solution,
                alternatives,
                wisp,
                traps,
                needs,
                Optional.of(new Region(
                        region.get().scenes(),
                        region.get().paths(),
                        new Visit(
                                visit.start().filter(onMap),
                                visit.entry().filter(onMap),
                                visit.facts(),
                                visit.restored()))));
    }

    /** Whether a thing is there at the start of this visit. */
    public boolean isPresent(Placement placement) {
        return placement
                .wiring()
                .when()
                .map(when -> when.holds(visit().facts()::contains))
                .orElse(true);
    }

    /** Where its doors and arches lead. */
    public Stream<NameRef> leads() {
        return region.isEmpty() ? Stream.empty() : placements.stream().flatMap(each -> each.leads().stream());
    }

    public Optional<Placement> passageTo(String to) {
        return placements.stream().filter(each -> each.leadsTo(to)).findFirst();
    }

    /** Where the hero comes out of a passage: the way that it faces, or else on the first side that is level and clear. */
    public Tile tileBefore(Placement passage) {
        Tile tile = passage.tile();
        return Stream.concat(
                        Stream.ofNullable(passage.facing()),
                        Stream.of(Direction.SOUTH, Direction.EAST, Direction.NORTH, Direction.WEST))
                .map(tile::next)
                .filter(next -> !terrain.ground(next).isGap()
                        && terrain.top(next.x(), next.y()) == terrain.top(tile.x(), tile.y()))
                .filter(next -> placements.stream()
                        .noneMatch(other -> other.tile().equals(next)
                                && !other.type().has(Behaviour.Hero.class)
                                && (other.type().is(body -> !body.passable())
                                        || other.type().has(Behaviour.Exit.class))))
                .findFirst()
                .orElseGet(() -> placements.stream()
                        .filter(each -> each.type().has(Behaviour.Hero.class))
                        .findFirst()
                        .orElseThrow()
                        .tile());
    }

    /** All that listen to signals or facts. */
    public Stream<Condition> conditions() {
        return Stream.of(
                        win.stream(),
                        placements.stream()
                                .flatMap(each ->
                                        Stream.concat(each.wiring().opens().stream(), each.wiring().when().stream())),
                        scenes().stream().flatMap(scene -> scene.when().stream()))
                .flatMap(conditions -> conditions);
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
        return Stream.of(
                        wins().stream(),
                        wisp.stream(),
                        traps.stream(),
                        region.stream().flatMap(own -> own.paths().stream()))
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
