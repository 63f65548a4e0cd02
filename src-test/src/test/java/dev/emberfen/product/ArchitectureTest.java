package dev.emberfen.product;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.emberfen.game.content.thing.FeaturePart;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.World;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the import directions of docs/architecture.md, and what keeps the simulation repeatable. */
class ArchitectureTest {
    private static final String LIBRARY = "dev.emberfen.elements";
    private static final String GAME = "dev.emberfen.game";
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(location -> !location.matches(Pattern.compile(".*/target/(.*/)?test(-classes)?/.*")))
            .importPackages(LIBRARY, GAME);
    private static final String FEATURES = GAME + ".feature";
    private static final DescribedPredicate<JavaClass> FEATURE_RULES = resideInAPackage(FEATURES + ".*");

    /** Each may import only those before it. */
    private static final List<String> GAME_ORDER = List.of(
            "platform", "content", "sim", "solver", "session", "client", "feature", "workshop", "app", "bench", "cli");

    /** Outside a feature's folder and the list, only these may name it. */
    private static final Map<String, String> OWN_COMMANDS =
            Map.of("windfall", GAME + "\\.cli\\.Balance(Command|Page).*");

    private static String[] game(List<String> packages) {
        return packages.stream().map(name -> GAME + "." + name + "..").toArray(String[]::new);
    }

    static Stream<String> features() {
        return CODE.getPackage(FEATURES).getSubpackages().stream()
                .map(JavaPackage::getRelativeName)
                .sorted();
    }

    @ParameterizedTest
    @MethodSource("features")
    void onlyTheListAndItsOwnCommandsNameAFeature(String feature) {
        String folder = FEATURES + "." + feature + "..";
        noClasses()
                .that()
                .resideOutsideOfPackage(folder)
                .and()
                .doNotHaveFullyQualifiedName(FEATURES + ".Features")
                .and()
                .haveNameNotMatching(OWN_COMMANDS.getOrDefault(feature, ""))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(folder)
                .check(CODE);
        assertThat(Features.ALL.all(FeaturePart.class))
                .as("the list")
                .anyMatch(part -> part.getClass().getName().startsWith(FEATURES + "." + feature + "."));
    }

    @Test
    void aFeatureUsesTheSessionAndTheClientOnlyInItsView() {
        noClasses()
                .that(FEATURE_RULES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(game(List.of("session", "client")))
                .check(CODE);
    }

    @Test
    void pictureSoundAndScreensCannotChangeTheWorld() {
        noClasses()
                .that()
                .resideInAnyPackage(GAME + ".client..", FEATURES + ".*.view")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Simulation.class, World.class, CoreSystems.class)
                .check(CODE);
    }

    @ParameterizedTest
    @CsvSource({
        "core.., core..",
        "rules, core.. rules",
        "rules.io, core.. rules rules.io",
        "rules.resolver, core.. rules rules.resolver",
        "rules.analysis, core.. rules rules.resolver rules.analysis",
        "field.., core.. field..",
        "buff, core.. rules rules.resolver buff"
    })
    void eachPackageOfTheLibraryImportsOnlyWhatItMay(String name, String allowed) {
        String[] packages = Arrays.stream(allowed.split(" "))
                .map(each -> LIBRARY + "." + each)
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage(LIBRARY + "." + name)
                .should()
                .dependOnClassesThat(
                        resideInAPackage("dev.emberfen..").and(DescribedPredicate.not(resideInAnyPackage(packages))))
                .check(CODE);
    }

    @Test
    void theLibraryNeedsNoGameEngine() {
        classes()
                .that()
                .resideInAPackage(LIBRARY + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(LIBRARY + "..", "java..", "org.jspecify..", "de.siegmar.fastcsv..", "")
                .check(CODE);
    }

    @Test
    void theGameUsesOnlyTheLibrarysApi() {
        noClasses()
                .that()
                .resideInAPackage(GAME + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(LIBRARY + ".buff", LIBRARY + ".field.manager", LIBRARY + ".core.util")
                .check(CODE);
    }

    @Test
    void eachPackageOfTheGameImportsOnlyThoseBeforeIt() {
        classes()
                .that()
                .resideInAPackage(GAME + "..")
                .should()
                .resideInAnyPackage(game(GAME_ORDER))
                .check(CODE);
        for (int i = 0; i + 1 < GAME_ORDER.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(game(GAME_ORDER.subList(i, i + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(game(GAME_ORDER.subList(i + 1, GAME_ORDER.size())))
                    .check(CODE);
        }
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.emberfen.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void upToTheSessionNothingNeedsAWindow() {
        noClasses()
                .that(resideInAnyPackage(game(GAME_ORDER.subList(0, GAME_ORDER.indexOf("session") + 1)))
                        .or(FEATURE_RULES))
                .should()
                .dependOnClassesThat(resideInAnyPackage("com.jme3..", "org.lwjgl..", "com.simsilica..", "java.awt..")
                        .and(DescribedPredicate.not(resideInAnyPackage("com.jme3.math", "com.jme3.bullet..")
                                .or(simpleName("NativeLibraryLoader"))
                                .or(simpleName("BufferedImage")))))
                .check(CODE);
    }

    @Test
    void physicsIsTheOnlyDoorToBullet() {
        noClasses()
                .that()
                .resideOutsideOfPackage(GAME + ".sim.physics")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.jme3.bullet..")
                .check(CODE);
    }

    @Test
    void thereAreNoMutableStatics() {
        fields().that().areStatic().should().beFinal().check(CODE);
    }

    @Test
    void theSimulationUsesNoClockNoOtherChanceAndNoPlatformMaths() {
        Set<String> banned = Set.of(
                "nanoTime", "currentTimeMillis", "random", "sin", "cos", "tan", "atan2", "exp", "pow", "log", "hypot");
        noClasses()
                .that()
                .resideInAnyPackage(
                        LIBRARY + "..", GAME + ".content..", GAME + ".sim..", GAME + ".solver..", FEATURES + ".*")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "may differ from run to run",
                        call -> banned.contains(call.getName())
                                && Set.of("Math", "FastMath", "System")
                                        .contains(call.getTargetOwner().getSimpleName())))
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.util\\..*Random|java\\.time\\..*")
                .check(CODE);
    }
}
