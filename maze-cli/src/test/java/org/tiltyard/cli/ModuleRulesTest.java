package org.tiltyard.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Map;
import org.junit.jupiter.api.Test;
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
                  + " kotlin"),
          Map.entry(
              "runner",
              "model api reference io org.slf4j com.fasterxml com.sun.source com.sun.jna"
                  + " org.objectweb"),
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
    for (ProblemKind<?> own : ProblemKind.all()) {
      String[] others =
          ProblemKind.all().stream()
              .filter(other -> other != own)
              .map(other -> "org.tiltyard.*.internal.." + other)
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage("org.tiltyard.*.internal.." + own)
          .should()
          .dependOnClassesThat(resideInAnyPackage(others))
          .check(PRODUCT);
    }
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("org.tiltyard.(**)").should().beFreeOfCycles().check(PRODUCT);
  }
}
