package dev.emberfen.game.content.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.game.TestPacks;
import dev.emberfen.game.content.thing.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkeletonTest {
    @TempDir
    Path pack;

    private String walker = TestModels.WALKER;

    private Model worn(String keys) throws IOException {
        Files.write(Files.createDirectories(pack.resolve("models")).resolve("walker.glb"), TestModels.glb(walker));
        Rules rules = TestPacks.rules(pack, "things.yaml", "things: {imp: {like: sheep, model: walker, " + keys + "}}");
        return rules.models().get(rules.thing("imp").models().get(0));
    }

    /** Each corner's height, half a second into a pose, as the vertex shader works it out. */
    private static List<Float> heights(Model model, Pose shown, float share) {
        Skeleton skeleton = model.skeleton();
        SkeletonPose pose = new SkeletonPose(skeleton.nodes());
        float[] bones = new float[skeleton.bones().size() * SkeletonPose.FLOATS_PER_BONE];
        pose.blend(skeleton.clips().get(shown), 0.5f, share);
        pose.writeBones(skeleton, bones);
        return ((Model.Solid.Imported) model.parts().get(0).pieces().get(0).solid())
                .vertices().stream()
                        .map(corner -> {
                            int row = corner.bone(0) * SkeletonPose.FLOATS_PER_BONE + 4;
                            float height = bones[row] * corner.at().x()
                                    + bones[row + 1] * corner.at().y()
                                    + bones[row + 3];
                            return Math.round(100 * corner.weight(0) * height) / 100f;
                        })
                        .toList();
    }

    @Test
    void aClipFoundByItsNameMovesTheSkinAndWhatHangsOnAJoint() throws IOException {
        Model model = worn("");

        assertThat(model.skeleton().clips()).containsOnlyKeys(Pose.WALK, Pose.RUN);
        assertThat(heights(model, Pose.WALK, 0)).containsExactly(0f, 0f, 1f, 1f, 1f, 1.1f);
        assertThat(heights(model, Pose.WALK, 1)).containsExactly(0f, 0f, 1.5f, 1.5f, 1.5f, 1.6f);
        assertThat(heights(model, Pose.WALK, 0.5f).get(2)).isCloseTo(1.25f, within(0.001f));
    }

    @Test
    void aSkinWithoutBindMatricesIsInItsJointsOwnSpace() throws IOException {
        walker = walker.replace(", \"inverseBindMatrices\": 3", "");
        // The tip is 2 up at rest, which is fitted to 1.3, and the walk lifts it by a quarter of that.
        assertThat(heights(worn("hide: staff"), Pose.WALK, 1)).containsExactly(0f, 0f, 1.63f);
    }

    @Test
    void aThingNamesItsClipsAndHidesParts() throws IOException {
        Model model = worn("clips: {walk: Dance, run: none}, hide: staff");

        assertThat(model.skeleton().clips()).containsOnlyKeys(Pose.WALK);
        assertThat(heights(model, Pose.WALK, 1)).containsExactly(0f, 0f, 2f);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            clips: {walk: Dancer} | dance
            clips: {wolk: Dance}  | walk
            hide: [Stuff]         | staff
            """)
    void aWrongNameIsReportedWithItsLineAndTheRightOne(String keys, String meant) {
        assertThatThrownBy(() -> worn(keys)).hasMessageContainingAll("things.yaml:", "unknown", meant);
    }

    @Test
    void clipsAreRefusedOnAModelOfShapes() {
        assertThatThrownBy(() -> TestPacks.rules(pack, "things.yaml", "things: {imp: {like: sheep, clips: {walk: a}}}"))
                .hasMessageContaining("is made of shapes");
    }

    @ParameterizedTest
    @CsvSource({"IDLE, Idle", "RUN, Running_A", "FLINCH, Hit_A", "SLEEP, Lie_Idle", "WIND_UP, Armature|WindUp"})
    void thePlainestNameIsChosen(Pose pose, String clip) {
        assertThat(pose.clipAmong(List.of(
                        "2H_Melee_Idle",
                        "Block_Hit_Hard",
                        "Hit_A",
                        "Idle",
                        "Lie_Idle",
                        "Running_Strafe_Left",
                        "Running_A",
                        "Whit",
                        "Armature|WindUp")))
                .contains(clip);
    }
}
