package org.tiltyard.runner.internal.count;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Decides for each method of a class whether it counts, pauses the count, or stays as it is. */
final class ClassRewriter {
  private static final String INTRINSIC = "Ljdk/internal/vm/annotation/IntrinsicCandidate;";

  private ClassRewriter() {}

  static byte[] rewrite(byte[] bytes, CountingAgent.Treatment treatment) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, 0);
    for (MethodNode method : type.methods) {
      if (method.instructions.size() == 0) {
        continue;
      }
      if (StartUpCode.includes(type.name, method.name)) {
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
