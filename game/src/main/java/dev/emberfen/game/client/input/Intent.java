package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.HeroActivity;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a control would do if it were used now. With neither a command nor steps, it does nothing.
 *
 * @param verb {@code NONE} for a walk
 * @param command what does it at once
 * @param steps what the bot does instead, if the hero must walk first
 * @param path where those steps lead the hero
 * @param refusal why it cannot be done, or not all of it
 */
public record Intent(
        HeroActivity verb,
        String skill,
        Vec3 aim,
        Optional<Command> command,
        List<Step> steps,
        List<Vec3> path,
        Optional<Refusal> refusal) {
    public static Intent now(HeroActivity verb, Vec3 aim, Command command) {
        return new Intent(verb, command.skill(), aim, Optional.of(command), List.of(), List.of(), Optional.empty());
    }

    static Intent now(HeroActivity verb, Command command) {
        return now(verb, command.aim(), command);
    }

    static Intent refused(HeroActivity verb, String skill, Refusal why) {
        return new Intent(verb, skill, why.target(), Optional.empty(), List.of(), List.of(), Optional.of(why));
    }

    Intent then(Step step) {
        return new Intent(
                verb,
                skill,
                aim,
                command,
                Stream.concat(steps.stream(), Stream.of(step)).toList(),
                path,
                refusal);
    }

    Intent despite(Optional<Refusal> why) {
        return new Intent(verb, skill, aim, command, steps, path, why);
    }

    /** The path, and for a push the place where the box was, into which the hero follows it. */
    public List<Vec3> walked() {
        return verb == HeroActivity.PUSH && acts()
                ? Stream.concat(path.stream(), Stream.of(aim)).toList()
                : path;
    }

    /** Whether its action will be done, and the hero will not just go near. */
    public boolean acts() {
        return command.isPresent() || (verb != HeroActivity.NONE && refusal.isEmpty());
    }
}
