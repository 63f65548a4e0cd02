package dev.emberfen.game.session.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Writes a pack of two regions and three levels, which a test may change first. */
public final class SmallAdventure {
    private static final String LEVEL = """
            format: 1
            ground: |
              ggg
            things: |
              @.E
            %s
            solution: ["walk 2,0"]
            """;

    private final Map<String, String> files = new HashMap<>(Map.of(
            "pack.yaml",
            """
            format: 1
            name: Small
            extends: emberfen
            regions: [home, isle]
            chapters:
              - {name: Meadow, levels: [one, two, extra], optional: [extra]}
            """,
            "levels/one.yaml",
            LEVEL.formatted(""),
            "levels/two.yaml",
            LEVEL.formatted("skills: [flame]"),
            "levels/extra.yaml",
            LEVEL.formatted(""),
            "levels/home.yaml",
            """
            format: 1
            ground: |
              ggggggggg
              ggggggggg
              ggggggggg
              ggggggg#g
              ggggggg#g
            things: |
              .1...D...
              .........
              @.......x
              ..h...F..
              ........s
            legend:
              1: {thing: arch, leads: one}
              D: {thing: door, leads: isle, opens: won.one}
              h: {thing: building, when: embers.1}
              F: {thing: fenfolk, id: friend, says: ember question}
              x: bramble
              s: {thing: secret, id: acorn}
            scenes:
              opening:
                steps:
                  - look 4,2
                  - add ram wild-ram 3,1
                  - rush ram 6,1
                  - meanwhile say friend alarm
                  - toss ram 6,4
                  - remove ram
            paths:
              acorn: ["cast flame 8,2", wait until calm]
            """,
            "levels/isle.yaml",
            """
            format: 1
            ground: |
              ggggggg
              ggggggg
              ggggggg
            things: |
              D.2.3.|
              @......
              ...S..l
            legend:
              D: {thing: door, leads: home}
              2: {thing: great-arch, leads: two}
              3: {thing: side-arch, leads: extra}
              S: {thing: shrine, id: flame-stone, gives: flame}
              l: {thing: lever, id: latch}
              "|": {thing: gate, opens: kept.latch}
            scenes:
              found: {when: has.flame, steps: [sparkle hero, wait 0.5]}
              farewell: {when: won.two, then: ending, steps: [wait 0.5]}
            """));

    /** Replaces some text, which must be there, in one file. */
    public SmallAdventure with(String file, String old, String changed) {
        assertThat(files.get(file)).contains(old);
        files.put(file, files.get(file).replace(old, changed));
        return this;
    }

    public Path writeTo(Path folder) throws IOException {
        Files.createDirectories(folder.resolve("levels"));
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        return folder;
    }

    public Campaign read(Path folder) throws IOException {
        Findings findings = new Findings();
        Campaign campaign = Campaign.of(Pack.read(writeTo(folder), Assets.find(), Features.ALL, findings), findings);
        findings.failOnErrors();
        return campaign;
    }
}
