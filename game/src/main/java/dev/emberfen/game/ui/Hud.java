package dev.emberfen.game.ui;

import com.jme3.scene.Node;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Deed;
import dev.emberfen.game.input.Controls;
import dev.emberfen.game.session.Phase;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.sim.Outcome;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Thing;
import dev.emberfen.game.sim.Ticks;
import dev.emberfen.game.view.mesh.Ease;
import java.util.ArrayList;
import java.util.List;

/** What is on screen in play: the level's name for a moment, hearts once one is lost, and the controls of use now. */
final class Hud {
    private static final float NAME_SECONDS = 4;
    private static final float HEART = 34;
    private static final int LONGEST_NAME = 36;

    /** A control and its key, by their names in the text file. */
    private record Prompt(String key, String does) {}

    private final Kit kit;
    private final Words words;
    private final Node hearts = new Node("hearts");
    private final Node prompts = new Node("prompts");
    private final Node rewind = new Node("rewind");
    private final SkillBar skills;
    private final Label name;
    private int speedShown;
    private int heartsShown = -1;
    private List<Prompt> promptsShown = List.of();

    Hud(Kit kit, Words words, String levelName, Node parent) {
        this.kit = kit;
        this.words = words;
        name = kit.put(kit.label(shortened(levelName), 30, Kit.CREAM), 36, 28, parent);
        parent.attachChild(rewind);
        skills = new SkillBar(kit, parent);
        parent.attachChild(hearts);
        parent.attachChild(prompts);
    }

    static String shortened(String name) {
        String line = name.replaceAll("\\s+", " ");
        return line.length() > LONGEST_NAME ? line.substring(0, LONGEST_NAME - 1) + "…" : line;
    }

    void update(Session session, Controls controls) {
        Simulation sim = session.sim();
        skills.update(sim, controls.chosenSkill(sim));
        showRewind(session.rewindSpeed());
        name.setAlpha(Ease.clamp(NAME_SECONDS - sim.tick() * Ticks.SECONDS));
        Thing hero = sim.hero();
        if (hero.health().hearts() != heartsShown) {
            heartsShown = hero.health().hearts();
            hearts.detachAllChildren();
            int full = hero.type().hearts();
            for (int i = 0; i < full && heartsShown < full; i++) {
                boolean kept = i < heartsShown;
                Panel heart =
                        kit.picture(Pictures.heart(kit.pixels(HEART)), kept ? Kit.RED : Kit.INK, kept ? 1 : 0.45f);
                kit.put(heart, kit.width() - 30 - (full - i) * (HEART + 6), 30, hearts);
            }
        }
        List<Prompt> wanted = session.isReplay()
                ? List.of(new Prompt("key.rewind", "rewind"), new Prompt("key.pause", "pause"))
                : session.phase() == Phase.READY
                        ? List.of(new Prompt("key.move", "go-on"))
                        : useful(sim, controls.isPointing());
        if (!wanted.equals(promptsShown)) {
            promptsShown = wanted;
            prompts.detachAllChildren();
            for (int i = 0; i < wanted.size(); i++) {
                float y = kit.height() - 26 - (wanted.size() - i) * 32;
                Label cap = kit.put(kit.keycap(words.get(wanted.get(i).key())), 36, y, prompts);
                kit.put(
                        kit.label(words.get(wanted.get(i).does()), 16, Kit.CREAM),
                        46 + kit.widthOf(cap),
                        y + 2,
                        prompts);
            }
        }
    }

    /** The speed is shown as the power of two below it. */
    private void showRewind(float speed) {
        int shown = Integer.highestOneBit((int) speed);
        if (shown != speedShown) {
            speedShown = shown;
            rewind.detachAllChildren();
            if (shown > 0) {
                kit.put(kit.veil(0x5a6ad8, 0.2f), 0, 0, rewind);
                kit.centre(kit.picture(Icons.rewind(kit.pixels(44)), Kit.CREAM, 0.95f), kit.width() / 2, 22, rewind);
                kit.put(kit.label(shown > 1 ? "×" + shown : "", 22, Kit.CREAM), kit.width() / 2 + 30, 30, rewind);
            }
        }
    }

    private static List<Prompt> useful(Simulation sim, boolean pointing) {
        String strike = pointing ? "key.primary" : "key.strike";
        String hands = pointing ? "key.secondary" : "key.lift";
        if (sim.outcome() != Outcome.PLAYING) {
            return sim.outcome() == Outcome.WON ? List.of() : List.of(new Prompt("key.rewind", "rewind"));
        }
        if (sim.heroMind().isCarrying()) {
            return List.of(
                    new Prompt(strike, "hold-out"),
                    new Prompt(hands, "drop"),
                    new Prompt(pointing ? hands : "key.throw", "throw"));
        }
        Vec3 here = sim.hero().position();
        List<Prompt> useful = new ArrayList<>();
        if (sim.reach().lift(here, sim.reach().lockOn(Deed.LIFT)).isPresent()) {
            useful.add(new Prompt(hands, "lift"));
        }
        if (sim.level()
                .placements()
                .get(sim.hero().id())
                .tile()
                .equals(sim.hero().tile())) {
            useful.add(new Prompt("key.move", "move"));
        } else if (useful.isEmpty()) {
            useful.add(new Prompt(strike, "strike"));
        }
        useful.add(new Prompt("key.rewind", "rewind"));
        return useful;
    }
}
