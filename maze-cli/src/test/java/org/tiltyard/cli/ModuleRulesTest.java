package org.tiltyard.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.tiltyard.api.ProblemKind;

/** What each module may compile against. */
class ModuleRulesTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("module-info"))
          .withImportOption(location -> !location.contains("/contract/"))
          .importPackages("org.tiltyard");

  /** Beyond the JDK, Guava and annotations. Tiltyard's packages go by their last part. */
  private static final Map<String, String> ALLOWED =
      Map.ofEntries(
          Map.entry("model", ""),
          Map.entry("api", "model org.slf4j"),
          Map.entry("reference", "model"),
          Map.entry("io", "model com.fasterxml org.mozilla"),
          Map.entry("app", "model api reference io com.samskivert"),
          Map.entry("naive", "model api"),
          Map.entry("jump", "model api"),
          Map.entry("chase", "model api reference"),
          Map.entry(
              "web",
              "model api reference io app runner com.fasterxml io.javalin org.eclipse.jetty"
                  + " kotlin jakarta.servlet org.slf4j"),
          Map.entry(
              "runner",
              "model api reference io org.slf4j com.fasterxml com.sun.source com.sun.jna"
                  + " com.sun.management org.objectweb org.apache.commons.compress"),
          Map.entry("judge", "model api io reference runner com.fasterxml com.samskivert"),
          Map.entry("bench", "model api reference io org.openjdk.jmh com.fasterxml"),
          Map.entry(
              "compare",
              "model api reference io app runner judge bench org.openjdk.jmh org.hipparchus"
                  + " com.fasterxml"),
          Map.entry(
              "cli",
              "model api reference io app compare web runner judge me.tongfei com.fasterxml"
                  + " org.slf4j picocli"));

  private static final ArchRule PROBLEMS_STAY_APART =
      CompositeArchRule.of(ProblemKind.all().stream().map(ModuleRulesTest::knowsNoOther).toList());

  private static ArchRule knowsNoOther(ProblemKind<?> own) {
    return noClasses()
        .that()
        .resideInAPackage("org.tiltyard.*.internal.." + own + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            ProblemKind.all().stream()
                .filter(other -> other != own)
                .map(other -> "org.tiltyard.*.internal.." + other + "..")
                .toArray(String[]::new))
        // A planted class belongs to one problem, so the other problems' rules find no class.
        .allowEmptyShould(true);
  }

  @Test
  void eachModuleUsesOnlyWhatItMay() {
    ALLOWED.forEach(
        (module, allowed) -> {
          String[] packages =
              Splitter.on(' ')
                  .omitEmptyStrings()
                  .splitToStream(module + " java javax com.google org.jspecify " + allowed)
                  .map(name -> (ALLOWED.containsKey(name) ? "org.tiltyard." : "") + name + "..")
                  .toArray(String[]::new);
          noClasses()
              .that()
              .resideInAPackage("org.tiltyard." + module + "..")
              .should()
              .dependOnClassesThat(
                  not(resideInAnyPackage(packages)).and(not(resideInAnyPackage(""))))
              .check(PRODUCT);
        });
  }

  @Test
  void everyModuleHasARule() {
    assertThat(PRODUCT.stream().map(type -> Splitter.on('.').splitToList(type.getName()).get(2)))
        .hasSameElementsAs(ALLOWED.keySet());
  }

  @Test
  void aProblemsPackageKnowsNoOtherProblems() {
    PROBLEMS_STAY_APART.check(PRODUCT);
  }

  /** A module that lost its problems' packages would leave the rule with nothing to check there. */
  @Test
  void theRuleOnProblemsCoversTheseModules() {
    assertThat(problemPackages().map(name -> Splitter.on('.').splitToList(name).get(2)))
        .hasSameElementsAs(
            List.of("app", "cli", "compare", "judge", "jump", "naive", "runner", "web"));
  }

  static Stream<String> problemPackages() {
    return PRODUCT.stream()
        .map(JavaClass::getPackageName)
        .filter(name -> problemOf(name).isPresent())
        .distinct();
  }

  @ParameterizedTest
  @MethodSource("problemPackages")
  void theRuleOnProblemsFindsAPlantedFault(String own, @TempDir Path folder) throws IOException {
    for (String other : problemPackages().toList()) {
      ClassWriter planted = new ClassWriter(0);
      planted.visit(
          Opcodes.V17,
          0,
          own.replace('.', '/') + "/Planted",
          null,
          other.replace('.', '/') + "/Used",
          null);
      Files.write(folder.resolve("Planted.class"), planted.toByteArray());

      assertThat(
              PROBLEMS_STAY_APART
                  .evaluate(new ClassFileImporter().importPath(folder))
                  .hasViolation())
          .as("%s uses %s", own, other)
          .isEqualTo(!problemOf(own).equals(problemOf(other)));
    }
  }

  /** Returns the problem that a package, or a package around it, is named after. */
  private static Optional<String> problemOf(String packageName) {
    List<String> problems = ProblemKind.all().stream().map(ProblemKind::toString).toList();
    // The first three parts name the module, and org.tiltyard.chase is a module.
    return Splitter.on('.')
        .splitToStream(packageName)
        .skip(3)
        .filter(problems::contains)
        .findFirst();
  }

  /**
   * The others name the usual problem, or list the functions and the starter that a language has.
   */
  @Test
  void inTheToolsOnlyAProblemsOwnPackagesAndAFewOtherClassesNameIt() {
    Stream<String> naming =
        PRODUCT.stream()
            .filter(
                type ->
                    type.getPackageName().matches("org\\.tiltyard\\.(runner|judge|compare)\\..*"))
            .filter(type -> problemOf(type.getPackageName()).isEmpty())
            .filter(ModuleRulesTest::namesAProblem)
            .map(JavaClass::getSimpleName);

    assertThat(naming).containsExactlyInAnyOrder("Assignment", "JavaFunctions", "Starter");
  }

  private static boolean namesAProblem(JavaClass type) {
    return type.getFieldAccessesFromSelf().stream()
            .anyMatch(access -> access.getTargetOwner().isEquivalentTo(ProblemKind.class))
        || type.getDirectDependenciesFromSelf().stream()
            .anyMatch(used -> problemOf(used.getTargetClass().getPackageName()).isPresent());
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("org.tiltyard.(**)").should().beFreeOfCycles().check(PRODUCT);
  }
}
