package org.tiltyard.contract.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Gives a test method, as its last parameter, the number of seeds to try. Failsafe finds the method
 * by this annotation's tag, and runs it again with all the seeds. The contract tests do not use it,
 * because a student's build has no second run.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@Tag("seeds")
@ExtendWith(Seeds.Resolver.class)
public @interface Seeds {
  /** The number of seeds under {@code mvn test}. */
  int few();

  /** The number of seeds under {@code mvn verify}. */
  int all();

  /** Chooses between the two numbers. */
  final class Resolver implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext test) {
      return parameter.getDeclaringExecutable().isAnnotationPresent(Seeds.class)
          && parameter.getIndex() == parameter.getDeclaringExecutable().getParameterCount() - 1;
    }

    @Override
    public Integer resolveParameter(ParameterContext parameter, ExtensionContext test) {
      Seeds seeds = parameter.getDeclaringExecutable().getAnnotation(Seeds.class);
      return Boolean.getBoolean("tiltyard.allSeeds") ? seeds.all() : seeds.few();
    }
  }
}
