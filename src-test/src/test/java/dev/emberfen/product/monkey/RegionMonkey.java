package dev.emberfen.product.monkey;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.history.RewindStep;
import dev.emberfen.game.session.journey.Traveller;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.product.support.Project;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/**
 * Plays a pack's regions at random, from a new save. The bot takes over now and then, so that it gets through doors and
 * finds things. Between bouts it undoes, rewinds, restarts, travels, quits, or is killed with nothing more saved.
 */
public final class RegionMonkey implements Session.Driver {
    private final Campaign campaign;
    private final SavedSession saved;
    private final Random random;
    private final RandomCommands randomCommands;
    private final Counters counters = new Counters();
    private final Set<String> visited = new TreeSet<>();
    private Traveller traveller;
    private InvariantChecker checker;
    private SimView checked;
    private boolean rewinding;
    private int gains;

    RegionMonkey(UserHome home, Pack pack, long seed) {
        random = new Random(seed);
        randomCommands = new RandomCommands(random);
        campaign = Campaign.of(pack, new Findings());
        saved = new SavedSession(campaign, pack.folder(), home, "regions", random);
    }

    /** The long trial. */
    public static void run(Path scratch, int bouts, long seed, PrintStream out) {
        RegionMonkey monkey = new RegionMonkey(new UserHome(scratch), Project.CAMPAIGN, seed);
        monkey.play(bouts);
        out.println(monkey.visited + ", " + monkey.gains + " embers and things kept: " + monkey.counters);
    }

    Set<String> visited() {
        return visited;
    }

    Counters counters() {
        return counters;
    }

    private Session session() {
        return saved.session();
    }

    void play(int bouts) {
        for (int bout = 0; bout < bouts; bout++) {
            toPlay();
            boolean guided = !session().sim().level().isRegion() || random.nextBoolean();
            if (guided && !session().sim().level().isRegion()) {
                session().restart();
            }
            traveller = guided ? new Traveller(session(), random.nextInt(4) == 0) : null;
            frames(guided ? 1500 + random.nextInt(1500) : random.nextInt(300));
            traveller = null;
            disturb();
            int now = session().adventure().embers() + session().progress().keptCount();
            assertThat(now).as("embers and things kept, in bout %d", bout).isGreaterThanOrEqualTo(gains);
            gains = now;
        }
        saved.close();
    }

    private void frames(int count) {
        for (int frame = 0; frame < count; frame++) {
            session().advance(random.nextFloat(0.08f), 1, this);
            if (session().phase() == Phase.SCENE && random.nextInt(20) == 0) {
                session().back();
            }
        }
    }

    private void toPlay() {
        for (int tries = 0; !session().phase().takesCommands(); tries++) {
            assertThat(tries)
                    .as("tries at getting out of %s", session().phase())
                    .isLessThan(500);
            switch (session().phase()) {
                case TITLE -> session().navigator().play();
                case ENDING -> session().navigator().toTitle();
                case DEFEATED -> session().restart();
                default -> session().back();
            }
            session().advance(Ticks.SECONDS, 1, this);
        }
    }

    private void disturb() {
        toPlay();
        Session left = session();
        while (left.attempt().sim().isBehind()) {
            left.advance(Ticks.SECONDS, 1, this);
        }
        switch (random.nextInt(6)) {
            case 0 -> {
                counters.add(Counters.Of.REWINDS);
                left.undo();
                rewinding = true;
                frames(random.nextInt(100));
                rewinding = false;
            }
            case 1 -> {
                counters.add(Counters.Of.RESTARTS);
                left.restart();
            }
            case 2 -> {
                List<Level> seen = campaign.all().stream()
                        .filter(left.adventure()::hasSeenArch)
                        .toList();
                left.open(Phase.MAP);
                left.navigator()
                        .travelTo(seen.isEmpty() ? campaign.places().get(0) : seen.get(random.nextInt(seen.size())));
            }
            case 3, 4 -> {
                counters.add(Counters.Of.LOADS);
                long hash = left.sim().hash();
                saved.close();
                saved.open();
                saved.checkResumes(left, hash);
                checker = null;
            }
            default -> {
                counters.add(Counters.Of.KILLS);
                saved.kill();
                saved.open();
            }
        }
    }

    @Override
    public Command command() {
        if (!session().phase().takesCommands()) {
            return Command.STAND;
        }
        return traveller != null
                ? traveller.command()
                : randomCommands.next(session().attempt().sim());
    }

    @Override
    public void onEvents(List<SimEvent> events) {
        Simulation sim = session().attempt().sim();
        if (traveller != null) {
            traveller.onEvents(events);
        }
        if (session().phase() == Phase.PLAYING && sim.level().isRegion() && !sim.isBehind()) {
            if (checker == null || checked != sim) {
                checked = sim;
                checker = new InvariantChecker(sim, counters);
                visited.add(sim.level().id());
            }
            counters.add(Counters.Of.TICKS);
            checker.afterTick(sim);
        }
    }

    @Override
    public boolean isRewinding() {
        return rewinding;
    }

    @Override
    public void rewound(RewindStep rewound) {
        checker = null;
    }
}
