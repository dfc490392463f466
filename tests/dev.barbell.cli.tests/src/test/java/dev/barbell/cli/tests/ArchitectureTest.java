package dev.barbell.cli.tests;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaEnumConstant;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the code to docs/architecture.md. */
class ArchitectureTest {
    /** EMF generates an interface and an implementation that name each other. */
    private static final String GENERATED = "dev.barbell.model.analysis..";

    private static final JavaClasses ALL = new ClassFileImporter()
            .importPaths(Stream.of(
                            "protocol",
                            "probes",
                            "agent",
                            "runner",
                            "model",
                            "source",
                            "predict",
                            "core",
                            "ui",
                            "cli",
                            "maven.extension")
                    .map(name -> Fixture.CHECKOUT.resolve("bundles/dev.barbell." + name + "/target/classes"))
                    .toList());

    @Test
    void dependenciesPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("hosts")
                .definedBy("dev.barbell.ui..", "dev.barbell.cli..")
                .layer("core")
                .definedBy("dev.barbell.core..")
                .layer("source")
                .definedBy("dev.barbell.source..")
                .layer("predict")
                .definedBy("dev.barbell.predict..")
                .layer("model")
                .definedBy("dev.barbell.model..")
                .layer("test JVM")
                .definedBy("dev.barbell.runner..", "dev.barbell.agent..", "dev.barbell.probes..")
                .whereLayer("hosts")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("core")
                .mayOnlyBeAccessedByLayers("hosts")
                .whereLayer("source")
                .mayOnlyBeAccessedByLayers("hosts", "core")
                .whereLayer("predict")
                .mayOnlyBeAccessedByLayers("hosts", "core")
                .whereLayer("model")
                .mayOnlyBeAccessedByLayers("hosts", "core", "source")
                .whereLayer("test JVM")
                .mayNotBeAccessedByAnyLayer()
                .check(ALL);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.barbell.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(resideInAPackage(GENERATED), resideInAPackage(GENERATED))
                .check(ALL);
    }

    @Test
    void eachPackageOfCoreUsesOnlyThoseBelowIt() {
        List<String> topDown = List.of(
                "",
                "report",
                "diagnosis injection mutation evaluation",
                "run",
                "analysis",
                "change",
                "jvm",
                "store",
                "project",
                "io",
                "host");
        Map<String, Integer> depths = new HashMap<>();
        topDown.forEach(level -> Stream.of(level.split(" ")).forEach(name -> depths.put(name, topDown.indexOf(level))));
        List<JavaClass> core = ALL.stream()
                .filter(type -> type.getName().startsWith("dev.barbell.core."))
                .toList();

        assertThat(core).map(ArchitectureTest::partOfCore).hasSameElementsAs(depths.keySet());
        assertThat(core.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .filteredOn(use -> use.getTargetClass().getPackageName().startsWith("dev.barbell.core"))
                .filteredOn(use -> !partOfCore(use.getOriginClass()).equals(partOfCore(use.getTargetClass())))
                .filteredOn(use ->
                        depths.get(partOfCore(use.getOriginClass())) >= depths.get(partOfCore(use.getTargetClass())))
                .isEmpty();
    }

    private static String partOfCore(JavaClass type) {
        return type.getPackageName().replaceFirst("^dev\\.barbell\\.core\\.?(\\w*).*", "$1");
    }

    @Test
    void hostsReachStoredDataOnlyThroughTheSession() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(ProjectSession.class)
                .should()
                .callConstructor(Store.class, Path.class)
                .check(ALL);
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.barbell.core..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.barbell.core.store")
                .check(ALL);
    }

    @Test
    void noNameMeansTwoThings() {
        assertThat(ALL.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.equals("package-info"))
                .doesNotHaveDuplicates();
    }

    /** The two have adapters of their own. Any other class of the model would put its own names into the files. */
    @Test
    void storedRecordsHoldOnlyEnumsOfTheModel() {
        assertThat(typesInStoredRecords().filter(type -> !type.isEnum()).map(JavaClass::getSimpleName))
                .containsOnly("Trace", "TestKey", "Learner");
    }

    @Test
    void noStoredConstantHasLostItsName() throws IOException {
        List<List<String>> enums = typesInStoredRecords()
                .map(type -> type.getEnumConstants().stream()
                        .map(JavaEnumConstant::name)
                        .toList())
                .toList();

        assertThat(Files.readAllLines(Path.of("formats/constants.txt")))
                .allMatch(ofOneEnum ->
                        enums.stream().anyMatch(names -> names.containsAll(List.of(ofOneEnum.split(" ")))));
    }

    private static Stream<JavaClass> typesInStoredRecords() {
        return ALL.stream()
                .filter(type -> type.getName().startsWith("dev.barbell.core.store.")
                        && type.getName().contains("Stored"))
                .flatMap(type -> type.getFields().stream())
                .filter(field -> !field.getModifiers().contains(JavaModifier.STATIC))
                .flatMap(field -> field.getType().getAllInvolvedRawTypes().stream())
                .filter(type -> type.getName().matches("dev\\.barbell\\.(?!core\\.store).*"))
                .distinct();
    }

    @Test
    void onlyTheParserSeesASyntaxTree() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "dev.barbell.source.parse", "dev.barbell.source.compare", "dev.barbell.source.variables")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.eclipse.jdt.core.dom")
                .check(ALL);
    }

    @Test
    void theModelKnowsNoFilesJdtOrUi() {
        noClasses()
                .that()
                .resideInAPackage("dev.barbell.model..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.io..", "java.nio.file..", "java.net..", "org.eclipse.jdt..", "org.eclipse.swt..")
                .check(ALL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dev.barbell.probes..", "dev.barbell.protocol"})
    void theProbesAndTheProtocolNeedOnlyTheJdk(String own) {
        classes()
                .that()
                .resideInAPackage(own)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", own, "org.jspecify..")
                .check(ALL);
    }
}
