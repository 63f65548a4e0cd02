package dev.emberfen.game.session.scene;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Cutscene;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.SceneStep;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Picture;
import dev.emberfen.game.sim.Puppeteer;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.grid.PathSteering;
import dev.emberfen.game.sim.motion.ThrowArc;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Plays a scene in a world of its own, which is thrown away afterwards. */
public final class ScenePlayer {
    private static final int SPEECH_TICKS = Ticks.of(2.4);
    private static final int MAX_MOVE_TICKS = Ticks.of(20);
    private static final int REPLAN_TICKS = 30;

    /** Pictures over an actor's head. */
    public record Speech(int thing, List<Picture> pictures) {}

    /** A step that takes time. */
    private interface Running {
        /** Does one tick of it, and returns whether it is over. */
        boolean tick(int age);
    }

    private record Started(Cutscene.Line line, Running running, int tick) {}

    private final Cutscene scene;
    private final Simulation sim;
    private final Puppeteer puppets;
    private final SceneCamera camera;
    private final Map<String, Integer> actors = new HashMap<>();
    private final Set<Integer> idlePuppets = new LinkedHashSet<>();
    private final List<Started> started = new ArrayList<>();
    private final List<Speech> speeches = new ArrayList<>();
    private final List<Diagnostic> faults = new ArrayList<>();
    private Command command = Command.STAND;
    private int next;

    public ScenePlayer(Level region, Cutscene scene) {
        this.scene = scene;
        sim = new Simulation(scene.bright() ? region.visiting(region.visit().fullyRestored()) : region);
        puppets = new Puppeteer(sim);
        camera = new SceneCamera(sim.hero().position());
        for (int id = 0; id < region.placements().size(); id++) {
            String name = region.placements().get(id).id();
            if (name != null) {
                actors.put(name, id);
            }
        }
        actors.put(SceneStep.HERO, sim.hero().id());
        // So that the first picture already has the camera in its place.
        startSteps();
    }

    public Cutscene scene() {
        return scene;
    }

    public Simulation sim() {
        return sim;
    }

    public SceneCamera camera() {
        return camera;
    }

    public List<Speech> speeches() {
        return Collections.unmodifiableList(speeches);
    }

    /** The steps that could not be done. The scene goes on without them. */
    public List<Diagnostic> faults() {
        return Collections.unmodifiableList(faults);
    }

    public boolean isOver() {
        return next == scene.lines().size() && started.isEmpty();
    }

    /** Moves the actors, and returns the hero's command for the tick that follows. */
    public Command nextTick() {
        command = Command.STAND;
        startSteps();
        idlePuppets.forEach(id -> sim.thing(id).ifPresent(thing -> puppets.walk(thing, Vec3.ZERO)));
        started.removeIf(step -> step.running().tick(sim.tick() - step.tick()));
        camera.tick();
        return command;
    }

    private void startSteps() {
        while (next < scene.lines().size()
                && started.stream().allMatch(step -> step.line().meanwhile())) {
            Cutscene.Line line = scene.lines().get(next++);
            start(line).ifPresent(running -> started.add(new Started(line, running, sim.tick())));
        }
    }

    private Optional<Running> start(Cutscene.Line line) {
        SceneStep step = line.step();
        boolean cut = sim.tick() == 0;
        if (step instanceof SceneStep.Played played) {
            return Optional.of(playing(Bot.of(sim, List.of(played.step())), line));
        } else if (step instanceof SceneStep.Move move) {
            return actor(move.actor(), line).map(thing -> moving(thing.id(), move, line));
        } else if (step instanceof SceneStep.Toss toss) {
            return actor(toss.actor(), line).map(thing -> flying(thing, toss.to()));
        } else if (step instanceof SceneStep.Say say) {
            return actor(say.actor(), line).map(thing -> saying(new Speech(thing.id(), say.pictures())));
        } else if (step instanceof SceneStep.LookAt look) {
            Vec3 spot = GroundMath.atHeight(
                    look.tile().centre(0), Math.max(0, puppets.spot(look.tile()).y()));
            camera.watch(() -> Optional.of(spot), cut);
        } else if (step instanceof SceneStep.Follow follow) {
            actor(follow.actor(), line)
                    .ifPresent(thing -> camera.watch(() -> sim.thing(thing.id()).map(Thing::position), cut));
        } else if (step instanceof SceneStep.Zoom zoom) {
            camera.zoomTo(zoom.factor(), cut);
        } else {
            change(line);
        }
        return Optional.empty();
    }

    private void change(Cutscene.Line line) {
        SceneStep step = line.step();
        if (step instanceof SceneStep.Add add) {
            Thing added = puppets.add(add.type(), add.tile());
            actors.put(add.actor(), added.id());
            rest(added);
        } else if (step instanceof SceneStep.Remove remove) {
            actor(remove.actor(), line).ifPresent(puppets::remove);
        } else if (step instanceof SceneStep.Dress dress) {
            actor(dress.actor(), line).ifPresent(thing -> puppets.dress(thing, dress.model()));
        } else if (step instanceof SceneStep.Give give) {
            actor(give.actor(), line).ifPresent(thing -> sim.offer(thing, give.buff()));
        } else if (step instanceof SceneStep.Jolt jolt) {
            actor(jolt.actor(), line).ifPresent(puppets::jolt);
            camera.jolt();
        } else if (step instanceof SceneStep.Sparkle sparkle) {
            actor(sparkle.actor(), line).ifPresent(puppets::sparkle);
        }
    }

    private Optional<Thing> actor(String name, Cutscene.Line line) {
        Optional<Thing> thing = sim.thing(actors.getOrDefault(name, Thing.NONE));
        if (thing.isEmpty()) {
            fail(line, name + " is not there");
        }
        return thing;
    }

    private void fail(Cutscene.Line line, String why) {
        faults.add(Diagnostic.error("failed-step", line.place(), "\"" + line.text() + "\" cannot be done: " + why));
    }

    private void rest(Thing thing) {
        if (thing.type().walks()) {
            idlePuppets.add(thing.id());
        }
    }

    private Running playing(Bot bot, Cutscene.Line line) {
        return age -> {
            Optional<Command> given = bot.next();
            command = given.filter(each -> !each.equals(Command.STAND)).orElse(command);
            bot.failure()
                    .ifPresent(why ->
                            fail(line, why.message().substring(why.message().indexOf(": ") + 2)));
            return given.isEmpty();
        };
    }

    private Running saying(Speech speech) {
        speeches.add(speech);
        return age -> age >= SPEECH_TICKS && speeches.remove(speech);
    }

    private Running moving(int id, SceneStep.Move move, Cutscene.Line line) {
        idlePuppets.remove(id);
        List<Tile> path = new ArrayList<>();
        return age -> {
            Thing walker = sim.thing(id).orElse(null);
            if (walker == null) {
                return true;
            }
            List<Tile> left = PathSteering.remaining(
                    walker, age % REPLAN_TICKS == 0 ? sim.paths().toward(walker, move.to()) : List.copyOf(path));
            path.clear();
            path.addAll(left);
            puppets.walk(walker, PathSteering.direction(walker, path).times(move.speed()));
            boolean arrived = path.isEmpty()
                    || GroundMath.distance(walker.position(), move.to().centre(0)) < 0.3f;
            if (arrived || age > MAX_MOVE_TICKS) {
                // Beside it will do, as for a thing that is rushed at.
                if (GroundMath.distance(walker.position(), move.to().centre(0)) > 1.6f) {
                    fail(line, move.actor() + " gets no further than " + walker.tile());
                }
                rest(walker);
                return true;
            }
            return false;
        };
    }

    private Running flying(Thing thing, Tile to) {
        idlePuppets.remove(thing.id());
        Vec3 end = puppets.spot(to);
        float distance = GroundMath.distance(thing.position(), end);
        ThrowArc arc = new ThrowArc(thing.position(), end, Ticks.of(Math.min(1.7f, 0.7f + 0.07f * distance)));
        return age -> {
            boolean landed = age >= arc.ticks();
            sim.thing(thing.id()).ifPresent(now -> {
                puppets.place(now, arc.at(Math.min(1, (float) age / arc.ticks())));
                if (landed && sim.coverage().floor(to).isEmpty()) {
                    puppets.remove(sim.latest(now));
                } else if (landed) {
                    rest(now);
                }
            });
            return landed;
        };
    }
}
