package org.tiltyard.runner.internal.count;

/** The work that a JVM does only the first time, such as loading and linking. It must not count. */
final class StartUpCode {
  /** Each class, and how the names of its methods of that kind begin. */
  private static final String[][] METHODS = {
    {"java/lang/ClassLoader", "loadClass", "findNative"},
    {"java/lang/Class", "getEnumConstantsShared", "enumConstantDirectory", "getGenericInterfaces"},
    {"java/lang/invoke/DirectMethodHandle", "ensureInitialized"},
    {"java/lang/invoke/MethodHandleNatives", "link", "find"},
    {"java/lang/invoke/MethodHandle", "updateForm", "asTypeUncached", "customize"},
    {"java/lang/invoke/MethodType", "makeImpl"},
    {"java/lang/invoke/VarForm", "resolveMemberName"},
    // The first number that is formatted loads the locale's data.
    {"java/text/DecimalFormatSymbols", "getInstance"},
    {"java/util/Formatter", "getDecimalFormatSymbols", "getZero"},
    {"java/util/Locale", "getDefault"},
    {"sun/util/locale/provider/LocaleProviderAdapter", "getAdapter"},
    {"sun/util/locale/provider/LocaleResources", "getNumberPatterns"},
    // These fill tables of powers.
    {"java/math/BigDecimal", "bigTenToThe"},
    {"java/math/BigInteger", "getRadixConversionCache"},
    // A string keeps its hash code, so only the first call would pay for that of a constant.
    {"java/lang/String", "hashCode"}
  };

  private StartUpCode() {}

  static boolean isIn(String className) {
    for (String[] methods : METHODS) {
      if (methods[0].equals(className)) {
        return true;
      }
    }
    return false;
  }

  static boolean includes(String className, String methodName) {
    for (String[] methods : METHODS) {
      for (int at = 1; at < methods.length && methods[0].equals(className); at++) {
        if (methodName.startsWith(methods[at])) {
          return true;
        }
      }
    }
    return methodName.equals("<clinit>");
  }
}
