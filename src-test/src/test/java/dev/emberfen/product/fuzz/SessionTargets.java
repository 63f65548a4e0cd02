package dev.emberfen.product.fuzz;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.client.input.Bindings;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.flow.ReplayPlayer;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.history.HistorySegment;
import dev.emberfen.game.session.replay.Replay;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.solver.bot.Bot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fuzz targets for the readers of saves, replays and settings. An input of the first two is their lines of JSON, unless
 * it is gzip already.
 */
interface SessionTargets {
    /** Small, so that it plays fast, and with every sort of behaviour state and most sorts of motion. */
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
        List<HistorySegment> stretches = new ArrayList<>();
        while (attempt.sim().tick() < 130) {
            attempt.step(bot.flatMap(Bot::next).orElse(Command.STAND));
            if (attempt.sim().tick() % 30 == 7 && attempt.sim().tick() > 30) {
                stretches.add(attempt.saved().get(attempt.saved().size() - 1));
            }
        }
        return Samples.text(ContainerFormats.gunzip(
                Replay.of(level, level.isScored() ? "windfall" : "", stretches).toBytes()));
    }

    private static byte[] zipped(byte[] input) throws IOException {
        return input.length > 0 && input[0] == 0x1f ? input : ContainerFormats.gzip(input);
    }

    record Replays(Path folder) implements FuzzTarget {
        @Override
        public List<byte[]> seeds() throws IOException {
            byte[] yard = Samples.bytes(recording(YARD));
            byte[] format1 = Files.readAllBytes(Samples.FORMAT_1.resolve("states/campaign/soft-landing-300.replay"));
            return List.of(
                    yard,
                    Samples.bytes(recording(ROUND)),
                    ContainerFormats.gunzip(format1),
                    ContainerFormats.gzip(yard));
        }

        @Override
        public void use(byte[] input) throws IOException {
            Path file = Files.write(folder.resolve("a.replay"), zipped(input));
            Replay replay = Replay.read(file, pack -> (pack.isEmpty() ? YARD : ROUND).rules());
            ReplayPlayer.check(replay);
        }
    }

    record Saves(Path home) implements FuzzTarget {
        @Override
        public List<byte[]> seeds() throws IOException {
            List<byte[]> seeds = new ArrayList<>();
            for (Level level : List.of(YARD, ROUND)) {
                String header = """
                        {"kind":"save","format":2,"won":["yard"],"seen":["boil"],"level":"%s","fingerprint":"%s",\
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
            try (DiskSaveStore saves = new DiskSaveStore(new UserHome(home), SaveSlot.named("a"), "", notices::add)) {
                Save save = saves.load(List.of(YARD, ROUND));
                if (!save.history().isEmpty()) {
                    Attempt attempt = new Attempt(save.level(), save.history());
                    IntStream.range(0, 26).forEach(tick -> attempt.step(Command.walk(Direction.EAST.vector())));
                    Replay.of(save.level(), "", attempt.saved()).toBytes();
                    IntStream.range(0, 3).forEach(step -> attempt.rewind(40));
                }
            }
            refuseWith(notices);
        }
    }

    record SettingsFiles(Path home) implements FuzzTarget {
        @Override
        public List<byte[]> seeds() throws IOException {
            return List.of(Files.readAllBytes(Samples.FORMAT_1.resolve("settings.txt")));
        }

        @Override
        public void use(byte[] input) throws IOException {
            List<Notice> notices = new ArrayList<>();
            Settings settings = new Settings(Files.write(home.resolve("settings.txt"), input), notices::add);
            Stream.of(Option.values()).filter(Option::isNumeric).forEach(settings::fraction);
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
