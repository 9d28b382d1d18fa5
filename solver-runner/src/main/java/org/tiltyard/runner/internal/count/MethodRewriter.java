package org.tiltyard.runner.internal.count;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes one method count. Each basic block, a run of instructions with no jump into or out of it,
 * adds its length as it begins. An array that is made, copied or filled adds one for each element.
 */
final class MethodRewriter {
  private static final String COUNTER = "org/tiltyard/runner/internal/count/Counter";

  /** How the calls begin that make a solver's work differ from run to run. */
  private static final String[] RANDOM = {
    "java/util/Random.<init>()",
    "java/util/SplittableRandom.<init>()",
    "java/security/SecureRandom.",
    "java/lang/Math.random(",
    "java/util/concurrent/ThreadLocalRandom.current(",
    "java/util/Collections.shuffle(Ljava/util/List;)",
    "java/util/UUID.randomUUID(",
    "java/lang/System.nanoTime(",
    "java/lang/System.currentTimeMillis(",
    "java/util/random/RandomGenerator.getDefault("
  };

  private final MethodNode method;
  private final InsnList code;
  private final boolean isOwn;
  private final String file;

  /** Takes the path of the source file within its package's folders. */
  MethodRewriter(MethodNode method, boolean isOwn, String file) {
    this.file = file;
    this.method = method;
    this.isOwn = isOwn;
    code = method.instructions;
  }

  static MethodInsnNode call(String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, COUNTER, name, descriptor);
  }

  void rewrite(String className) {
    method.maxStack += 3;
    if (className.equals("java/util/Arrays") && method.name.equals("fill")) {
      countFill();
      return;
    }
    AbstractInsnNode[] original = code.toArray();
    countBlocks(original);
    for (AbstractInsnNode each : original) {
      if (each instanceof MethodInsnNode call) {
        rewriteCall(call);
      } else if (each instanceof MultiANewArrayInsnNode array) {
        countElementsAfter(each, array.dims);
      } else if (each instanceof FieldInsnNode field
          && field.owner.equals("java/util/ImmutableCollections")) {
        fixIterationOrder(field);
      } else if (each.getOpcode() == Opcodes.NEWARRAY || each.getOpcode() == Opcodes.ANEWARRAY) {
        code.insert(
            each,
            list(
                new InsnNode(Opcodes.DUP),
                new InsnNode(Opcodes.ARRAYLENGTH),
                call(isOwn ? "addNew" : "add", "(I)V")));
      }
    }
  }

  private void countBlocks(AbstractInsnNode[] original) {
    Set<LabelNode> targets = jumpTargets(original);
    AbstractInsnNode first = null;
    int length = 0;
    int line = 0;
    // The handler that ends a synchronized block guards itself, and would catch the limit's error
    // for ever.
    boolean unlocks = false;
    for (AbstractInsnNode each : original) {
      if (each.getOpcode() >= 0) {
        first = first == null ? each : first;
        length++;
        unlocks |= each.getOpcode() == Opcodes.MONITOREXIT;
      }
      boolean beginsLine = isOwn && each instanceof LineNumberNode;
      if (first != null
          && (endsBlock(each)
              || beginsLine
              || (each instanceof LabelNode && targets.contains(each)))) {
        InsnList count =
            isOwn && !unlocks
                ? list(
                    new LdcInsnNode(Blocks.add(file, line, length)),
                    new LdcInsnNode(length),
                    call("addBlock", "(II)V"))
                : list(new LdcInsnNode(length), call("add", "(I)V"));
        // A stack map names an object that is not yet built by the place of its NEW, which must
        // stay.
        if (first.getOpcode() == Opcodes.NEW) {
          code.insert(first, count);
        } else {
          code.insertBefore(first, count);
        }
        first = null;
        length = 0;
        unlocks = false;
      }
      if (each instanceof LineNumberNode number) {
        line = number.line;
      }
    }
  }

  private Set<LabelNode> jumpTargets(AbstractInsnNode[] original) {
    Set<LabelNode> targets = new HashSet<>();
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      targets.add(block.handler);
    }
    for (AbstractInsnNode each : original) {
      if (each instanceof JumpInsnNode jump) {
        targets.add(jump.label);
      } else if (each instanceof TableSwitchInsnNode table) {
        targets.add(table.dflt);
        targets.addAll(table.labels);
      } else if (each instanceof LookupSwitchInsnNode lookup) {
        targets.add(lookup.dflt);
        targets.addAll(lookup.labels);
      }
    }
    return targets;
  }

  /** The jumps, switches and returns have successive opcodes, but for three. */
  private static boolean endsBlock(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return (opcode >= Opcodes.IFEQ && opcode <= Opcodes.RETURN)
        || opcode == Opcodes.ATHROW
        || opcode == Opcodes.IFNULL
        || opcode == Opcodes.IFNONNULL;
  }

  private void rewriteCall(MethodInsnNode call) {
    if (call.owner.equals("java/lang/System") && call.name.equals("arraycopy")) {
      code.insertBefore(call, list(new InsnNode(Opcodes.DUP), call("add", "(I)V")));
    } else if ((call.owner.startsWith("[") && call.name.equals("clone"))
        || (call.owner.equals("java/lang/reflect/Array") && call.name.equals("newInstance"))) {
      countElementsAfter(call, 1);
    } else if (isOwn && call.name.startsWith("parallel") && call.owner.startsWith("java/util/")) {
      code.insert(call, call("markThreads", "()V"));
    }
    String signature = call.owner + "." + call.name + call.desc;
    for (int at = 0; isOwn && at < RANDOM.length; at++) {
      if (signature.startsWith(RANDOM[at])) {
        code.insert(call, call("markRandom", "()V"));
      }
    }
  }

  private void countElementsAfter(AbstractInsnNode making, int dimensions) {
    code.insert(
        making,
        list(
            new InsnNode(Opcodes.DUP),
            new LdcInsnNode(dimensions),
            call("addElements", "(Ljava/lang/Object;I)V")));
  }

  private void countFill() {
    boolean hasRange = Type.getArgumentTypes(method.desc).length == 4;
    code.insert(call("add", "(I)V"));
    code.insert(
        hasRange
            ? list(
                new VarInsnNode(Opcodes.ILOAD, 2),
                new VarInsnNode(Opcodes.ILOAD, 1),
                new InsnNode(Opcodes.ISUB))
            : list(new VarInsnNode(Opcodes.ALOAD, 0), new InsnNode(Opcodes.ARRAYLENGTH)));
  }

  /** {@code Set.of} and {@code Map.of} iterate in an order that each JVM draws from its clock. */
  private void fixIterationOrder(FieldInsnNode field) {
    if (field.getOpcode() == Opcodes.GETSTATIC
        && (field.name.equals("SALT32L") || field.name.equals("REVERSE"))) {
      code.set(field, new InsnNode(field.desc.equals("J") ? Opcodes.LCONST_0 : Opcodes.ICONST_0));
    }
  }

  /**
   * Wraps a body as {@code before(); try {...} finally { after(); }} would. A constructor gets no
   * handler, since none may cover the time before its object exists.
   */
  static void wrap(MethodNode method, int classVersion, String before, String after) {
    InsnList code = method.instructions;
    for (AbstractInsnNode each : code.toArray()) {
      if (each.getOpcode() >= Opcodes.IRETURN && each.getOpcode() <= Opcodes.RETURN) {
        code.insertBefore(each, call(after, "()V"));
      }
    }
    LabelNode begin = new LabelNode();
    code.insert(begin);
    code.insert(call(before, "()V"));
    if (!method.name.equals("<init>")) {
      LabelNode handler = new LabelNode();
      code.add(handler);
      if ((classVersion & 0xFFFF) >= Opcodes.V1_6) {
        code.add(
            new FrameNode(
                Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}));
      }
      code.add(call(after, "()V"));
      code.add(new InsnNode(Opcodes.ATHROW));
      method.tryCatchBlocks.add(new TryCatchBlockNode(begin, handler, handler, null));
      method.maxStack = Math.max(1, method.maxStack);
    }
  }

  private static InsnList list(AbstractInsnNode... instructions) {
    InsnList list = new InsnList();
    for (AbstractInsnNode each : instructions) {
      list.add(each);
    }
    return list;
  }
}
