package dev.emberfen.game.sim.save;

import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.codec.Codec;
import dev.emberfen.game.sim.codec.Codecs;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.effect.RespreadLimit;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Health;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.HeroState;
import dev.emberfen.game.sim.state.MachineState;
import dev.emberfen.game.sim.state.Outcome;
import java.util.Optional;

/** The codecs of the state that belongs to no feature. */
final class CoreCodecs {
    static final Codec<Outcome> OUTCOME = Codec.ofEnum(Outcome.class, outcome -> switch (outcome) {
        case PLAYING -> "playing";
        case WON -> "won";
        case DEFEATED -> "defeated";
        case LOST -> "lost";
    });

    private static final Codec<Action> ACTION = Codec.ofEnum(Action.class, action -> switch (action) {
        case LIFT -> "lift";
        case DROP -> "drop";
        case THROW -> "throw";
        case STRIKE -> "strike";
        case CAST -> "cast";
    });

    static final Codec<Command> COMMAND = Codec.ofFields(
            (command, out) -> {
                out.vector("move", command.move())
                        .text("skill", command.skill())
                        .vector("aim", command.aim());
                Optional.ofNullable(command.action()).ifPresent(action -> out.put("action", ACTION, action));
            },
            in -> new Command(
                    in.vector("move"), in.find("action", ACTION).orElse(null), in.text("skill"), in.vector("aim")));

    private static final Codec<Health.Timer> DAMAGE = Codec.ofFields(
            (damage, out) -> out.text("buff", damage.buff())
                    .integer("hearts", damage.hearts())
                    .integer("due", damage.due()),
            in -> new Health.Timer(in.text("buff"), in.integer("hearts"), in.integer("due")));

    static final Codec<Health> HEALTH = Codec.ofFields(
            (health, out) -> out.integer("hearts", health.hearts()).list("damage", DAMAGE, health.timers()),
            in -> new Health(in.integer("hearts"), in.list("damage", DAMAGE)));

    static final Codec<RespreadLimit.Entry> RESPREAD = Codec.ofFields(
            (entry, out) -> out.put("thing", Codecs.HANDLE, entry.thing())
                    .text("state", entry.state())
                    .integer("count", entry.count()),
            in -> new RespreadLimit.Entry(in.get("thing", Codecs.HANDLE), in.text("state"), in.integer("count")));

    private static final Codec<HeroActivity> ACTIVITY = Codec.ofEnum(HeroActivity.class, activity -> switch (activity) {
        case NONE -> "none";
        case STRIKE -> "strike";
        case HOLD_OUT -> "hold-out";
        case LIFT -> "lift";
        case DROP -> "drop";
        case THROW -> "throw";
        case CAST -> "cast";
        case PUSH -> "push";
    });

    private static final StateCodec<HeroState> HERO = StateCodec.of(
            HeroState.class,
            (hero, out) -> out.integer("carried", hero.carried())
                    .put("activity", ACTIVITY, hero.activity())
                    .integer("ticks", hero.ticks())
                    .vector("aim", hero.aim())
                    .integer("leaning", hero.leanTicks())
                    .text("skill", hero.skill())
                    .list("spent", Codecs.STRING, hero.spentCasts()),
            in -> new HeroState(
                    in.integer("carried"),
                    in.get("activity", ACTIVITY),
                    in.integer("ticks"),
                    in.vector("aim"),
                    in.integer("leaning"),
                    in.text("skill"),
                    in.list("spent", Codecs.STRING)));

    private static final StateCodec<MachineState.Switch> SWITCH = StateCodec.of(
            MachineState.Switch.class,
            (state, out) -> out.flag("on", state.on()),
            in -> new MachineState.Switch(in.flag("on")));

    private static final StateCodec<BehaviourState.None> NONE =
            StateCodec.of(BehaviourState.None.class, (state, out) -> {}, in -> new BehaviourState.None());

    private CoreCodecs() {}

    /** The feature's codec, or else the codec of the default state that the core gives such a behaviour. */
    static StateCodec<?> stateCodecOf(Behaviour behaviour, FeatureSet features) {
        Optional<StateCodec<?>> own = features.typeOf(behaviour) instanceof Feature<Behaviour> feature
                ? feature.stateCodec()
                : Optional.empty();
        return own.orElse(
                behaviour instanceof Behaviour.Hero ? HERO : behaviour instanceof Behaviour.Machine ? SWITCH : NONE);
    }
}
