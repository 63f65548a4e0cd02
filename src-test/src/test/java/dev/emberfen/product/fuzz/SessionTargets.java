package dev.emberfen.product.fuzz;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.Direction;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.LevelReader;
import dev.emberfen.game.input.Bindings;
import dev.emberfen.game.input.Control;
import dev.emberfen.game.platform.Home;
import dev.emberfen.game.proof.Bot;
import dev.emberfen.game.session.Archive;
import dev.emberfen.game.session.Attempt;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.Option;
import dev.emberfen.game.session.Playback;
import dev.emberfen.game.session.Replay;
import dev.emberfen.game.session.Save;
import dev.emberfen.game.session.SaveSlot;
import dev.emberfen.game.session.Settings;
import dev.emberfen.game.session.Stretch;
import dev.emberfen.game.sim.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Saves, replays and settings. An input of the first two is their lines of JSON, unless it is gzip already. */
interface SessionTargets {
    /** Small, so that it plays fast, and with every sort of mind and most sorts of motion. */
    Level YARD = LevelReader.read(Path.of("yard.yaml"), """
            format: 1
            ground: [gggggg, gggggg, gggggg, gggggg]
            things: ["s.w..G", "......", ".b@c.p", "f....E"]
            legend: {s: sheep, w: watcher, b: branch, c: crate, f: campfire, p: {thing: plate, sends: a}, G: {thing: gate, opens: a}}
            skills: {flame: 3}
            solution: ["lift 1,2", "strike 0,3", "push east", "throw 0,0", "cast flame 0,0"]
            """, Samples.CAMPAIGN.rules());

    Level ROUND = Samples.WINDFALL.level("endless");

    /** A few commands after each of a level's first keyframes, as a replay. */
    static String recording(Level level) throws IOException {
        Attempt attempt = new Attempt(level);
        Optional<Bot> bot = level.solution().map(script -> new Bot(attempt.sim(), script));
        List<Stretch> stretches = new ArrayList<>();
        while (attempt.sim().tick() < 130) {
            attempt.step(bot.flatMap(Bot::next).orElse(Command.STAND));
            if (attempt.sim().tick() % 30 == 7 && attempt.sim().tick() > 30) {
                stretches.add(attempt.saved().get(attempt.saved().size() - 1));
            }
        }
        return Samples.text(Envelopes.gunzip(
                Replay.of(level, level.isArcade() ? "windfall" : "", stretches).toBytes()));
    }

    private static byte[] zipped(byte[] input) throws IOException {
        return input.length > 0 && input[0] == 0x1f ? input : Envelopes.gzip(input);
    }

    record Replays(Path folder) implements Target {
        @Override
        public List<byte[]> seeds() throws IOException {
            byte[] yard = Samples.bytes(recording(YARD));
            return List.of(yard, Samples.bytes(recording(ROUND)), Envelopes.gzip(yard));
        }

        @Override
        public void use(byte[] input) throws IOException {
            Path file = Files.write(folder.resolve("a.replay"), zipped(input));
            Replay replay = Replay.read(file, pack -> (pack.isEmpty() ? YARD : ROUND).rules());
            Playback.check(replay);
        }
    }

    record Saves(Path home) implements Target {
        @Override
        public List<byte[]> seeds() throws IOException {
            List<byte[]> seeds = new ArrayList<>();
            for (Level level : List.of(YARD, ROUND)) {
                String header = """
                        {"kind":"save","format":1,"won":["yard"],"seen":["boil"],"level":"%s","fingerprint":"%s",\
                        "scores":[{"level":"endless","score":2,"tier":1,"seconds":31}]}
                        """.formatted(level.id(), level.source().fingerprint());
                List<String> lines = recording(level).lines().skip(1).toList();
                for (int count : List.of(1, lines.size())) {
                    seeds.add(Samples.bytes(header + String.join("\n", lines.subList(0, count)) + "\n"));
                }
            }
            return seeds;
        }

        /** A save is never refused: the game says what is wrong with it, and goes on. */
        @Override
        public void use(byte[] input) throws IOException {
            Samples.write(home.resolve("saves/a.save"), zipped(input));
            List<Notice> notices = new ArrayList<>();
            try (Archive archive = new Archive(new Home(home), SaveSlot.named("a"), "", notices::add)) {
                Save save = archive.load(List.of(YARD, ROUND));
                if (!save.past().isEmpty()) {
                    Attempt attempt = new Attempt(save.level(), save.past());
                    IntStream.range(0, 26).forEach(tick -> attempt.step(Command.walk(Direction.EAST.vector())));
                    Replay.of(save.level(), "", attempt.saved()).toBytes();
                    IntStream.range(0, 3).forEach(step -> attempt.rewind(40));
                }
            }
            refuseWith(notices);
        }
    }

    record SettingsFiles(Path home) implements Target {
        @Override
        public List<byte[]> seeds() throws IOException {
            return List.of(Files.readAllBytes(Samples.FORMAT_1.resolve("settings.txt")));
        }

        @Override
        public void use(byte[] input) throws IOException {
            List<Notice> notices = new ArrayList<>();
            Settings settings = new Settings(Files.write(home.resolve("settings.txt"), input), notices::add);
            Stream.of(Option.values()).filter(Option::isNumeric).forEach(settings::share);
            Bindings bindings = new Bindings(settings);
            Stream.of(Control.values()).forEach(control -> bindings.first(control, false));
            refuseWith(notices);
        }
    }

    private static void refuseWith(List<Notice> notices) {
        if (!notices.isEmpty()) {
            throw new InvalidInputException(notices.stream()
                    .map(Notice::detail)
                    .map(told -> Diagnostic.error(told.code(), told.place(), told.message()))
                    .toList());
        }
    }
}
