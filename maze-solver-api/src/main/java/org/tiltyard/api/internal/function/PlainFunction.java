package org.tiltyard.api.internal.function;

import com.google.common.reflect.TypeToken;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.Solver;

/**
 * A solver that calls one method of a solution. The build writes a subclass for each such method.
 *
 * @param <P> the problem
 */
public abstract class PlainFunction<P> implements Solver {
  /** The package of the subclasses that the build writes. */
  public static final String PACKAGE = "tiltyard.functions";

  final Method method;
  private final String name;
  private final MethodHandle handle;
  private final Function<P, Object[]> arguments;

  /** Takes the method as {@link Method#toString} gives it, which tells overloads apart. */
  PlainFunction(
      String name,
      String className,
      String signature,
      Function<Method, Optional<Function<P, Object[]>>> conversion) {
    this.name = name;
    try {
      Class<?> owner = Class.forName(className, true, getClass().getClassLoader());
      method =
          Stream.of(owner.getDeclaredMethods())
              .filter(each -> each.toString().equals(signature))
              .findAny()
              .orElseThrow();
      handle = handleOf(method);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(className + " needs a constructor without parameters", e);
    }
    arguments = conversion.apply(method).orElseThrow();
  }

  /** As on practice sites, each call gets a new object, so its fields begin anew. */
  private static MethodHandle handleOf(Method method) throws ReflectiveOperationException {
    method.setAccessible(true);
    MethodHandle call = MethodHandles.lookup().unreflect(method);
    if (!Modifier.isStatic(method.getModifiers())) {
      Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      call =
          MethodHandles.collectArguments(
              call, 0, MethodHandles.lookup().unreflectConstructor(constructor));
    }
    return call.asType(MethodType.genericMethodType(method.getParameterCount()));
  }

  static TypeToken<?> parameter(Method method, int index) {
    return TypeToken.of(method.getGenericParameterTypes()[index]);
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String description() {
    return "the function " + method.getName();
  }

  /**
   * Converts the problem to new arguments, and returns a call that is ready to be made once. So the
   * conversion is neither timed nor counted, and the method may change its arguments.
   */
  public final Supplier<@Nullable Object> ready(P problem) {
    MethodHandle call = MethodHandles.insertArguments(handle, 0, arguments.apply(problem));
    return () -> {
      try {
        return (Object) call.invokeExact();
      } catch (RuntimeException | Error unchecked) {
        throw unchecked;
      } catch (Throwable checked) {
        throw new IllegalStateException(checked);
      }
    };
  }

  /** Returns what the call returned as the line that the judge reads. */
  public abstract String lineOf(@Nullable Object returned);
}
