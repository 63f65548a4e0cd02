package dev.emberfen.game.client.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.state.GroundMath;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WirePathTest {
    @Test
    void noWireBetweenAnyTwoTilesOfTheCampaignPassesThroughTheLand() {
        Random random = new Random(3);
        for (Level level : TestViews.campaign()) {
            Terrain terrain = level.terrain();
            List<Vec3> ends = terrain.tiles().stream()
                    .filter(tile -> terrain.ground(tile) != Ground.NOTHING)
                    .map(tile -> tile.centre(terrain.surface(tile.x(), tile.y()) + 0.2f))
                    .toList();
            for (int wire = 0; wire < 40; wire++) {
                Vec3 from = ends.get(random.nextInt(ends.size()));
                Vec3 to = ends.get(random.nextInt(ends.size()));
                List<Vec3> path = WirePath.between(from, to, terrain);
                assertThat(path.get(0).minus(from).length()
                                + path.get(path.size() - 1).minus(to).length())
                        .isLessThan(1e-3f);
                assertThat(IntStream.range(0, 8 * (path.size() - 1))
                                .mapToObj(step ->
                                        GroundMath.lerp(path.get(step / 8), path.get(step / 8 + 1), step % 8 / 8f)))
                        .as("%s from %s to %s", level, from, to)
                        .allMatch(at -> at.y()
                                > terrain.top(Tile.at(at).x(), Tile.at(at).y()));
            }
        }
    }
}
