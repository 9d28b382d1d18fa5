package org.tiltyard.runner.internal.count;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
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

  static byte[] rewrite(byte[] bytes, CountingAgent.Treatment treatment) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, 0);
    for (MethodNode method : type.methods) {
      if (method.instructions.size() == 0) {
        continue;
      }
      if (type.name.equals(ENUM) && method.name.equals("hashCode")) {
        hashByOrdinal(method);
      } else if (StartUpCode.includes(type.name, method.name)) {
        StartUpCode.pauseWithin(method, type.version);
      } else if (treatment != CountingAgent.Treatment.UNCOUNTED) {
        new MethodRewriter(method, treatment == CountingAgent.Treatment.OWN).rewrite(type.name);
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
