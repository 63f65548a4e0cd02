package dev.emberfen.game.session.flow;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Facts;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.level.Visit;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.session.save.Mark;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A pack's regions as they are for one player: what has been reached and found, and where each passage leads. */
public record Adventure(Campaign campaign, Progress progress) {
    /** An arch that the hero has come this near to can be travelled to. */
    private static final float SEEN_WITHIN = 5.5f;

    /** Even with nothing won, a region keeps this much of its colour. */
    private static final float LEAST_RESTORED = 0.2f;

    public List<Level> regions() {
        return campaign.regions().stream().map(Campaign.ThemedLevel::level).toList();
    }

    public Optional<Level> region(String id) {
        return regions().stream().filter(region -> region.id().equals(id)).findFirst();
    }

    /** The region that has the arch of a level. */
    public Optional<Level> regionOf(Level level) {
        return level.isRegion()
                ? region(level.id())
                : regions().stream()
                        .filter(region -> region.passageTo(level.id()).isPresent())
                        .findFirst();
    }

    /** The levels behind a region's arches, in the pack's order. */
    public List<Level> levelsOf(Level region) {
        Set<String> ids = region.leads().map(NameRef::name).collect(Collectors.toSet());
        return campaign.all().stream().filter(level -> ids.contains(level.id())).toList();
    }

    public int embers() {
        return (int) campaign.chapterLevels().stream().filter(progress::hasWon).count();
    }

    /** A save from before there were regions has reached each one up to the last in which it has a level won or open. */
    public boolean hasReached(Level region) {
        return progress.has(Mark.reached(region))
                || regions().stream()
                        .dropWhile(each -> !each.id().equals(region.id()))
                        .flatMap(each -> levelsOf(each).stream())
                        .anyMatch(this::wasEarned);
    }

    private boolean wasEarned(Level level) {
        return progress.hasWon(level) || progress.has(Mark.open(level));
    }

    public boolean hasSeenArch(Level level) {
        return wasEarned(level) || progress.has(Mark.arch(level));
    }

    public boolean hasKept(Placement thing) {
        return progress.has(Mark.kept(requireNonNull(thing.id())));
    }

    public List<Placement> secretsOf(Level region) {
        return region.placements().stream()
                .filter(each -> each.type()
                        .find(Behaviour.Kept.class)
                        .filter(Behaviour.Kept::isSecret)
                        .isPresent())
                .toList();
    }

    /** Those that have been found, or that a level which is won or was open names. */
    private Set<String> skills() {
        return Stream.concat(
                        givers().filter(this::hasKept)
                                .map(each -> each.gives().orElseThrow().name()),
                        campaign.chapterLevels().stream()
                                .filter(this::wasEarned)
                                .flatMap(level -> level.skills().stream())
                                .map(grant -> grant.skill().name()))
                .collect(Collectors.toSet());
    }

    private Stream<Placement> givers() {
        return regions().stream()
                .flatMap(region -> region.placements().stream())
                .filter(each -> each.gives().isPresent());
    }

    /** The skills that a level names, and that are still lying somewhere to be found. */
    public List<Skill> lackedFor(Level level) {
        Set<String> hidden =
                givers().map(each -> each.gives().orElseThrow().name()).collect(Collectors.toCollection(HashSet::new));
        hidden.removeAll(skills());
        return level.skills().stream()
                .map(Level.SkillGrant::skill)
                .filter(skill -> hidden.contains(skill.name()))
                .toList();
    }

    /** A region as the player would find it now. */
    public Level visit(Level region, Optional<Tile> start, Optional<Tile> entry) {
        List<Level> own = levelsOf(region);
        long wonHere = own.stream().filter(progress::hasWon).count();
        Set<String> facts = new TreeSet<>();
        for (Level level : campaign.all()) {
            addIf(progress.hasWon(level), Facts.Kind.WON.of(level.id()), facts);
            addIf(progress.has(Mark.wisp(level)), Facts.Kind.WISP.of(level.id()), facts);
        }
        for (Level level : own) {
            addIf(wasEarned(level), Facts.Kind.OPEN.of(level.id()), facts);
            addIf(!lackedFor(level).isEmpty(), Facts.Kind.LACKS.of(level.id()), facts);
        }
        for (Level other : regions()) {
            addIf(hasReached(other), Facts.Kind.OPEN.of(other.id()), facts);
            other.scenes()
                    .forEach(scene -> addIf(
                            progress.has(Mark.scene(scene)),
                            Facts.Kind.SEEN.of(scene.name().name()),
                            facts));
            other.placements().stream()
                    .filter(each -> each.type().has(Behaviour.Kept.class) && hasKept(each))
                    .forEach(each -> facts.add(Facts.Kind.KEPT.of(requireNonNull(each.id()))));
        }
        skills().forEach(skill -> facts.add(Facts.Kind.HAS.of(skill)));
        IntStream.rangeClosed(1, embers()).forEach(count -> facts.add(Facts.Kind.EMBERS.of(count)));
        IntStream.rangeClosed(1, (int) wonHere).forEach(count -> facts.add(Facts.Kind.HERE.of(count)));
        return region(region.id())
                .orElse(region)
                .visiting(new Visit(start, entry, Set.copyOf(facts), restored(region)));
    }

    private static void addIf(boolean holds, String fact, Set<String> facts) {
        if (holds) {
            facts.add(fact);
        }
    }

    /** By its share of the required levels. A region with no arches, as a village, goes by the whole pack's. */
    public float restored(Level region) {
        List<Level> counted = levelsOf(region).isEmpty() ? campaign.chapterLevels() : levelsOf(region);
        long required =
                counted.stream().filter(level -> !campaign.isOptional(level)).count();
        float share = Math.min(1, counted.stream().filter(progress::hasWon).count() / (float) Math.max(1, required));
        // The first ember shows most.
        return share == 1 ? 1 : LEAST_RESTORED + (1 - LEAST_RESTORED) * (float) Math.sqrt(share);
    }

    /** A region, entered by its passage that leads to some place; or else where its file puts the hero. */
    public Level arriving(Level region, String from) {
        Optional<Tile> beside = region.passageTo(from).map(region::tileBefore);
        return visit(region, beside, beside);
    }

    /** Where a win leads: through the passage of a region, or from a level back to its arch. */
    Optional<Level> after(SimView won) {
        Level level = won.level();
        if (!level.isRegion()) {
            return regionOf(level).map(region -> arriving(region, level.id()));
        }
        return won.thingsOn(won.hero().tile()).stream()
                .flatMap(thing -> thing.type().find(Behaviour.Passage.class).stream())
                .flatMap(passage -> passage.leads().stream())
                .findFirst()
                .flatMap(leads -> region(leads.name())
                        .map(next -> arriving(next, level.id()))
                        .or(() -> campaign.find(leads.name())))
                .or(() -> region(level.id())
                        .map(same ->
                                visit(same, level.visit().entry(), level.visit().entry())));
    }

    /** Marks the arches that the hero is near. */
    void noteArches(SimView sim) {
        Vec3 hero = sim.hero().position();
        for (Thing thing : sim.around(hero, (int) SEEN_WITHIN + 1)) {
            if (GroundMath.distance(hero, thing.position()) < SEEN_WITHIN
                    && Math.abs(hero.y() - thing.position().y()) < Terrain.STEP / 2) {
                thing.type()
                        .find(Behaviour.Passage.class)
                        .flatMap(Behaviour.Passage::leads)
                        .flatMap(leads -> campaign.find(leads.name()))
                        .filter(level -> !level.isRegion())
                        .ifPresent(level -> progress.add(Mark.arch(level)));
            }
        }
    }
}
