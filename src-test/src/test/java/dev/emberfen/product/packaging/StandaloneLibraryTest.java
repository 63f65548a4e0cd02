package dev.emberfen.product.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.ElementWorld;
import dev.emberfen.elements.Kind;
import dev.emberfen.elements.Link;
import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Band;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Intake;
import dev.emberfen.elements.field.Property;
import dev.emberfen.elements.field.Sight;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.TableBuilder;
import dev.emberfen.elements.rules.analysis.TableCheck;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that the element library works as a Java module, with nothing of the game beside it. */
@Tag("slow")
class StandaloneLibraryTest {
    private static final Path CLASSES = Project.ROOT.resolve("engine-elements/target/classes");

    /** What the library's docs show, and the types that its signatures need. A name that is added here is a promise. */
    private static final String API = """
            CauseTrail ElementWorld Kind Link LinkFilter Relaying Snapshot
            core.Beats core.Findings core.Handle core.InvalidInputException core.Place core.Vec3
            core.Cause core.Cause$Drift core.Cause$FromHit core.Cause$FromLink core.Cause$FromProperty
            core.Cause$FromRecipe core.Cause$FromRelay core.Cause$Host core.Cause$RanOut core.Cause$Visitor
            core.Diagnostic core.Diagnostic$Severity
            core.Event core.Event$BandChanged core.Event$BuffAdded core.Event$BuffEnded core.Event$RecipeFired
            core.Event$RelayChanged core.Event$Runaway core.Event$Visitor
            field.Band field.Dose field.Element field.Elements field.Hit field.Intake field.Property field.Sensor
            field.Shape field.Shape$Cone field.Shape$Sphere field.Shape$Visitor field.Sight
            rules.Buff rules.Buff$Stacking rules.Buff$Type rules.BuffRow rules.Reaction rules.Recipe rules.RecipeRow
            rules.RuleTable rules.TableBuilder rules.TrialAction rules.Wait
            rules.analysis.Explanation$Misses rules.analysis.Explanation$RowVerdict
            rules.analysis.Explanation rules.analysis.TableCheck
            rules.analysis.TableDiff rules.analysis.TableDiff$BuffChange rules.analysis.TableDiff$OfferChange
            rules.analysis.Trial rules.analysis.Trial$Result rules.analysis.Trial$Step
            rules.io.Row rules.io.Sheet rules.io.TableReader rules.io.TableText rules.io.TableWriter
            rules.io.TableKind rules.io.TableLayer rules.io.TrialActions rules.io.TableSource
            rules.io.TableSource$Cell rules.io.TableSource$Csv rules.io.TableSource$Grid rules.io.TableSource$Line
            """;

    @TempDir
    Path scratch;

    @Test
    void theProgramInItsReadmeCompilesAndPrintsWhatTheReadmeSays() throws Exception {
        Path readme = Project.ROOT.resolve("engine-elements/README.md");
        String program = Project.blocks(readme, "java").get(0);
        assertThat(program.lines()).hasSizeLessThanOrEqualTo(30);
        String modules = Stream.concat(
                        Stream.of(CLASSES.toString()),
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .filter(jar -> jar.contains("fastcsv") || jar.contains("jspecify")))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> options =
                List.of("--module-path", modules, "--add-modules", "dev.emberfen.elements", "-cp", scratch.toString());
        Path source = Files.writeString(scratch.resolve("Fuse.java"), program);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                Stream.concat(options.stream(), Stream.of(source.toString()))
                                        .toArray(String[]::new)))
                .isZero();

        List<String> command = new ArrayList<>(options);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("Fuse");
        assertThat(CommandResult.of(VirtualDesktop.headless(scratch, command), scratch)
                        .out())
                .isEqualToNormalizingNewlines(Project.blocks(readme, "text").get(0));
    }

    private static ModuleDescriptor module() {
        return ModuleFinder.of(CLASSES)
                .find("dev.emberfen.elements")
                .orElseThrow()
                .descriptor();
    }

    private static List<Class<?>> exportedTypes() throws IOException, ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        for (ModuleDescriptor.Exports exported : module().exports()) {
            try (Stream<Path> files =
                    Files.list(CLASSES.resolve(exported.source().replace('.', '/')))) {
                for (String file :
                        files.map(each -> each.getFileName().toString()).toList()) {
                    if (file.endsWith(".class")) {
                        types.add(Class.forName(exported.source() + "." + file.replace(".class", "")));
                    }
                }
            }
        }
        return types.stream().filter(StandaloneLibraryTest::isPublic).toList();
    }

    private static boolean isPublic(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isPublic(type.getEnclosingClass()));
    }

    @Test
    void theExportedTypesAreExactlyTheApi() throws Exception {
        assertThat(exportedTypes())
                .extracting(type -> type.getName().replace("dev.emberfen.elements.", ""))
                .containsExactlyInAnyOrder(API.strip().split("\\s+", -1));
    }

    @Test
    void noExportedSignatureNeedsATypeThatIsNotExported() throws Exception {
        List<Class<?>> types = exportedTypes();
        Pattern ownType = Pattern.compile("dev\\.emberfen\\.(?:[a-z]+\\.)+[A-Z][\\w$]*");
        Stream<String> signatures = types.stream()
                .flatMap(type -> Stream.of(
                                Stream.of(type.getMethods()).map(Method::toGenericString),
                                Stream.of(type.getConstructors()).map(Constructor::toGenericString),
                                Stream.of(type.getFields()).map(Field::toGenericString))
                        .flatMap(each -> each));
        assertThat(signatures
                        .flatMap(signature -> ownType.matcher(signature).results())
                        .map(MatchResult::group)
                        .distinct())
                .isNotEmpty()
                .isSubsetOf(types.stream().map(Class::getName).toList());
    }

    @Test
    void theModuleExportsOnlyTheApi() {
        ModuleDescriptor module = module();
        assertThat(module.exports())
                .extracting(each -> each.source().replace("dev.emberfen.elements", ""))
                .containsExactlyInAnyOrder("", ".core", ".field", ".rules", ".rules.io", ".rules.analysis");
        assertThat(module.requires())
                .extracting(ModuleDescriptor.Requires::name)
                .containsExactlyInAnyOrder("java.base", "org.jspecify", "de.siegmar.fastcsv");
    }

    /** Unlike any element of the library's: it is the strongest voltage felt, and halves when nothing is. */
    private static final class Electricity implements Element {
        @Override
        public String name() {
            return "electricity";
        }

        @Override
        public List<Band> bands() {
            return List.of(new Band("flat", Integer.MIN_VALUE, 49), new Band("charged", 50, Integer.MAX_VALUE));
        }

        @Override
        public int next(int value, Intake intake) {
            return intake.any() ? intake.strongest() : value / 2;
        }
    }

    @Test
    void aSixthElementTravelsThroughWetThingsAndNoOthers() {
        Element electricity = new Electricity();
        TableBuilder rules = RuleTable.builder();
        rules.state("wet").seconds(20);
        // Before "live", so that it is taken first when both are offered in one beat.
        rules.state("drained").seconds(2);
        rules.state("live").seconds(0.2).stacking(Buff.Stacking.KEEP).then("drained");

        rules.recipe("insulate", "live", 1).unless("wet");
        rules.recipe("recover", "live", 2).requires("drained").keeps("drained");
        RuleTable table = rules.build();
        assertThat(TableCheck.of(table)).isEmpty();

        Kind stone = Kind.named("stone")
                .link(new Link(Elements.WATER, Elements.WATER.band("soaked"), "wet"))
                .link(new Link(electricity, electricity.band("charged"), "live"))
                .emitsWhile("live", new Property(electricity, 60, 1.1f));
        ElementWorld world = new ElementWorld(
                table,
                Stream.concat(Elements.ALL.stream(), Stream.of(electricity)).toList(),
                Sight.OPEN);
        IntStream.range(0, 8).forEach(x -> world.add(stone, new Vec3((float) x, 0, 0)));
        List<Integer> shocked = new ArrayList<>();
        world.listen(event -> {
            if (event instanceof Event.BuffAdded added && added.buff().equals("live")) {
                shocked.add(Math.round(world.position(added.thing()).x()));
            }
        });
        world.hit(new Hit(1.5f, new Dose(Elements.WATER, 100)), new Vec3(1.5f, 0, 0), null);
        world.hit(new Hit(1, new Dose(Elements.WATER, 100)), new Vec3(6, 0, 0), null);
        world.beat();
        world.hit(new Hit(0.1f, new Dose(electricity, 200)), Vec3.ZERO, null);
        IntStream.range(0, 25 * Beats.PER_SECOND).forEach(beat -> world.beat());
        assertThat(shocked).containsExactly(0, 1, 2, 3);
        assertThat(world.awake()).isZero();
    }
}
