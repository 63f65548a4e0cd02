package dev.emberfen.game.workshop.edit;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.level.Facts;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What may be picked for a key of a thing in a level, and what picking it does to the key. */
public record KeyChoices(String key, Manner manner, List<String> names) {
    /** How a click on a name changes the value. */
    public enum Manner {
        ONE,
        MANY,
        /** Each click goes on from wanted to not wanted, and then to left out. */
        CONDITION
    }

    /** Empty for a key that is typed. */
    public static Optional<KeyChoices> of(String key, LegendEntry piece, LevelDocument document, Pack pack) {
        Level level = document.level().orElseThrow();
        Rules rules = level.rules();
        Set<String> sent = FreshNames.valuesOf("sends", FreshNames.entries(document.layout()));
        return Optional.ofNullable(
                switch (key) {
                    case "facing" -> choices(key, Manner.ONE, Stream.of("north", "east", "south", "west"));
                    case "buffs" ->
                        choices(
                                key,
                                Manner.MANY,
                                rules.table().buffs().stream()
                                        .filter(buff -> buff.type() != Buff.Type.INSTANT)
                                        .map(Buff::name));
                    case "model" ->
                        choices(
                                key,
                                Manner.ONE,
                                rules.models().names().stream().filter(name -> !name.contains(ModelLibrary.WORN_BY)));
                    case "sends" ->
                        choices(
                                key,
                                Manner.ONE,
                                Stream.concat(
                                        List.copyOf(sent).stream(),
                                        Stream.of(SignalLinker.freeName(piece.thing(), document.layout()))));
                    case "opens" ->
                        choices(
                                key,
                                Manner.CONDITION,
                                Stream.concat(sent.stream(), level.isRegion() ? facts(level, pack) : Stream.empty()));
                    case "when" -> choices(key, Manner.CONDITION, facts(level, pack));
                    case "leads" ->
                        choices(
                                key,
                                Manner.ONE,
                                Stream.concat(pack.regions().stream(), pack.puzzleIds().stream())
                                        .filter(id -> !id.equals(level.id())));
                    case "gives" -> choices(key, Manner.ONE, rules.skills().keySet().stream());
                    case "fires" ->
                        choices(
                                key,
                                Manner.ONE,
                                rules.things().values().stream()
                                        .filter(type -> type.is(Body::isLoose))
                                        .map(ThingType::name));
                    case "follows", "sleeps" -> choices(key, Manner.ONE, Stream.of("true", "false"));
                    default -> null;
                });
    }

    private static KeyChoices choices(String key, Manner manner, Stream<String> names) {
        return new KeyChoices(key, manner, names.distinct().toList());
    }

    /** The likeliest first: those of this region. */
    private static Stream<String> facts(Level region, Pack pack) {
        List<String> own = region.leads()
                .map(NameRef::name)
                .filter(pack.puzzleIds()::contains)
                .toList();
        return Stream.of(
                        IntStream.rangeClosed(1, own.size()).mapToObj(Facts.Kind.HERE::of),
                        own.stream().map(Facts.Kind.WON::of),
                        region.placements().stream()
                                .filter(each -> each.type().has(Behaviour.Kept.class))
                                .map(each -> Facts.Kind.KEPT.of(requireNonNull(each.id()))),
                        region.scenes().stream()
                                .map(scene -> Facts.Kind.SEEN.of(scene.name().name())),
                        region.rules().skills().keySet().stream().map(Facts.Kind.HAS::of),
                        pack.levelIds().stream().map(Facts.Kind.WON::of),
                        IntStream.rangeClosed(1, pack.levelIds().size()).mapToObj(Facts.Kind.EMBERS::of))
                .flatMap(facts -> facts);
    }

    private List<String> termsOf(LegendEntry piece) {
        return Stream.of(piece.get(key).replaceAll("(any|all): ", "").split("[,\\[\\]{}\"]"))
                .map(Names::key)
                .filter(term -> !term.isEmpty())
                .toList();
    }

    /** The name as the key has it, such as "not lit"; empty if it does not. */
    public Optional<String> termOf(String name, LegendEntry piece) {
        return termsOf(piece).stream()
                .filter(term -> term.equals(Names.key(name))
                        || term.equals("not " + name)
                        || name.matches(Pattern.quote(term) + "\\.(glb|gltf)"))
                .findFirst();
    }

    public LegendEntry picking(String name, LegendEntry piece) {
        boolean had = termOf(name, piece).isPresent();
        return switch (manner) {
            case ONE -> piece.withText(key, had ? "" : name);
            case CONDITION -> piece.with(key, SignalLinker.cycled(piece.get(key), name));
            case MANY -> {
                List<String> now = Stream.concat(termsOf(piece).stream(), Stream.of(Names.key(name)))
                        .filter(term -> !had || !term.equals(Names.key(name)))
                        .toList();
                yield piece.with(key, now.isEmpty() ? "" : new Gson().toJson(now));
            }
        };
    }

    /** Whether it is a plain list of several signals, of which any or all may be asked for. */
    public boolean isList(LegendEntry piece) {
        return manner == Manner.CONDITION
                && SignalLinker.LIST.matcher(piece.get(key)).matches();
    }

    public boolean isAny(LegendEntry piece) {
        return piece.get(key).startsWith("{any");
    }

    public LegendEntry asking(boolean any, LegendEntry piece) {
        String list = SignalLinker.LIST.matcher(piece.get(key)).replaceFirst("[$2]");
        return piece.with(key, any ? "{any: " + list + "}" : list);
    }
}
