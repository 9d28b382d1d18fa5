package org.tiltyard.runner.internal.count;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Decides for each method of a class whether it counts, pauses the count, or stays as it is. */
final class ClassRewriter {
  private static final String INTRINSIC = "Ljdk/internal/vm/annotation/IntrinsicCandidate;";
  private static final String ENUM = "java/lang/Enum";

  private ClassRewriter() {}

  /** Says whether a class is changed although its instructions do not count. */
  static boolean changesUncounted(String className) {
    return className.equals(ENUM) || StartUpCode.isIn(className);
  }

  /**
   * A method that would grow past the JVM's limit only says, when it is called, that it is not
   * counted.
   */
  static byte[] rewrite(byte[] bytes, CountingAgent.Treatment treatment) {
    Set<String> tooLarge = new HashSet<>();
    while (true) {
      try {
        return rewrite(bytes, treatment, tooLarge);
      } catch (MethodTooLargeException e) {
        if (!tooLarge.add(e.getMethodName() + e.getDescriptor())) {
          throw e;
        }
      }
    }
  }

  private static byte[] rewrite(
      byte[] bytes, CountingAgent.Treatment treatment, Set<String> tooLarge) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, 0);
    boolean isOwn = treatment == CountingAgent.Treatment.OWN;
    String file =
        type.sourceFile == null
            ? type.name
            : type.name.substring(0, type.name.lastIndexOf('/') + 1) + type.sourceFile;
    for (MethodNode method : type.methods) {
      if (method.instructions.size() == 0) {
        continue;
      }
      if (tooLarge.contains(method.name + method.desc)) {
        method.instructions.insert(MethodRewriter.call("markIncomplete", "()V"));
      } else if (type.name.equals(ENUM) && method.name.equals("hashCode")) {
        hashByOrdinal(method);
      } else if (StartUpCode.includes(type.name, method.name)) {
        MethodRewriter.wrap(method, type.version, "pause", "resume");
      } else if (treatment != CountingAgent.Treatment.UNCOUNTED) {
        new MethodRewriter(method, isOwn, file).rewrite(type.name);
        if (isOwn) {
          MethodRewriter.wrap(method, type.version, "enter", "exit");
        }
        keepFromBeingReplaced(method);
      }
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  /** An enum's own hash code depends on what ran before it, and so would a table's collisions. */
  private static void hashByOrdinal(MethodNode method) {
    method.localVariables = null;
    method.instructions.clear();
    method.instructions.add(new VarInsnNode(Opcodes.ALOAD, 0));
    method.instructions.add(MethodRewriter.call("hashOf", "(Ljava/lang/Enum;)I"));
    method.instructions.add(new InsnNode(Opcodes.IRETURN));
  }

  /**
   * The JIT swaps a method with this annotation for machine code of its own, which counts nothing,
   * at a moment that differs from run to run. Without the annotation HotSpot runs the bytecode.
   */
  private static void keepFromBeingReplaced(MethodNode method) {
    for (int at = method.visibleAnnotations == null ? -1 : method.visibleAnnotations.size() - 1;
        at >= 0;
        at--) {
      if (method.visibleAnnotations.get(at).desc.equals(INTRINSIC)) {
        method.visibleAnnotations.remove(at);
      }
    }
  }
}
