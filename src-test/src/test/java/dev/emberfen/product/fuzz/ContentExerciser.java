package dev.emberfen.product.fuzz;

import com.google.gson.Gson;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.mesh.DecorationMesh;
import dev.emberfen.game.client.render.mesh.Meshes;
import dev.emberfen.game.client.render.mesh.ModelMesher;
import dev.emberfen.game.client.render.mesh.TerrainMesh;
import dev.emberfen.game.client.render.mesh.Triangles;
import dev.emberfen.game.content.bench.BenchCase;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.solver.bot.Bot;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plays the content that a reader accepted, since a fault that it let through shows only in use. */
final class ContentExerciser {
    private ContentExerciser() {}

    /** Walks about, and tries each skill and action in turn. */
    static void play(Simulation sim, int ticks) {
        List<Level.SkillGrant> skills = sim.level().skills();
        for (int tick = 0; tick < ticks; tick++) {
            Vec3 way = GroundMath.heading(tick / 9f);
            Vec3 aim = sim.hero().position().plus(way.times(2));
            int turn = (tick / 12 + sim.level().source().text().length()) % (skills.size() + 2);
            sim.step(
                    tick % 12 != 3
                            ? Command.walk(way)
                            : turn < skills.size()
                                    ? Command.cast(skills.get(turn).skill().name(), aim)
                                    : Command.use(turn == skills.size() ? Action.LIFT : Action.STRIKE, aim));
        }
        sim.things().forEach(sim::states);
        sim.hash();
    }

    /** Plays the first ticks of a script. */
    static void follow(Level level, Script script, int ticks) {
        Simulation sim = new Simulation(level);
        Bot bot = new Bot(sim, script);
        for (Optional<Command> next = bot.next(); next.isPresent() && sim.tick() < ticks; next = bot.next()) {
            bot.observe(sim.step(next.get()));
        }
    }

    static void mesh(Model model) {
        for (Model.ModelPart part : model.parts()) {
            Triangles triangles = ModelMesher.of(part);
            if (!triangles.corners().stream().allMatch(corner -> Vector3f.isValidVector(corner.at()))) {
                throw new AssertionError("a corner is not at a finite place");
            }
            Meshes.of(triangles);
        }
    }

    static void landscape(Level level, Theme theme) {
        Triangles triangles = new Triangles();
        TerrainMesh land = new TerrainMesh(level.terrain(), theme, triangles, triangles);
        DecorationMesh plants = new DecorationMesh(level, theme);
        for (Tile tile : level.terrain().tiles()) {
            land.add(tile);
            plants.add(tile, triangles);
        }
    }

    /** A level with one of each thing that can be placed in a puzzle, close together around the hero, who has every skill. */
    static Level zoo(Rules rules) {
        List<String> names = rules.things().values().stream()
                .filter(type -> BenchCase.isNeighbourly(type))
                .map(ThingType::name)
                .toList();
        Gson json = new Gson();
        Map<String, String> legend = new LinkedHashMap<>();
        names.forEach(name -> legend.put(Character.toString(0x4e00 + legend.size()), name));
        StringBuilder cells = new StringBuilder(String.join("", legend.keySet())).insert(names.size() / 2, '@');
        cells.append(".".repeat(8 - cells.length() % 8));
        List<String> rows = List.of(cells.toString().split("(?<=\\G.{8})"));
        Map<String, Object> level = new LinkedHashMap<>();
        level.put("format", 1);
        level.put("ground", Collections.nCopies(rows.size(), "fggggggi"));
        level.put("things", rows);
        level.put("legend", legend);
        level.put("skills", rules.skills().keySet());
        return LevelReader.read(Path.of("zoo.yaml"), json.toJson(level), rules);
    }
}
