package dev.barbell.cli.tests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the code to docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .importPaths(Stream.of("probes", "agent", "runner", "model", "source", "predict", "core", "ui", "cli")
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

    @Test
    void theProbesNeedOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("dev.barbell.probes..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "dev.barbell.probes..", "org.jspecify..")
                .check(ALL);
    }
}
