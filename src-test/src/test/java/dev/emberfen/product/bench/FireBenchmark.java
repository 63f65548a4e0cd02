package dev.emberfen.product.bench;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Measures one beat (one step of the element rules) of a fire that has reached a steady state. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
        value = 3,
        jvmArgs = {"-Xms3g", "-Xmx3g"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class FireBenchmark {
    @Param({"rest 1000000", "rings 10000", "rings 100000", "rings 1000000", "inferno 1000000"})
    public String scene;

    @Param({"library", "artemis", "floor"})
    public String implementation;

    private FireWorld world;

    @Setup
    public void light() {
        List<String> words = List.of(scene.split(" "));
        world = FireWorld.of(implementation, FireScene.of(words.get(0), Integer.parseInt(words.get(1))));
        for (int beat = 0; beat < (words.get(0).equals("rings") ? FireScene.LAP : FireScene.REPEAT); beat++) {
            world.beat();
        }
    }

    @Benchmark
    public void beat() {
        world.beat();
    }
}
