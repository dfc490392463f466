package dev.barbell.source.proof;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Streams;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.source.copy.ProbedClasses;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Looks up the classes, fields and methods of a program in its probed copy. Class names have slashes. */
final class CompiledCode {
    private static final int CLASSES_KEPT = 2000;

    /** A field by the class that declares it. */
    record Field(String owner, String name, int access) {
        boolean is(int modifier) {
            return (access & modifier) != 0;
        }
    }

    /** The method that a call names, or that its class inherits. */
    record Callee(MethodNode method, String owner, boolean isOverridable) {
        String key() {
            return owner + "." + method.name + method.desc;
        }
    }

    private final ProbedClasses classes;
    private final Map<String, List<String>> enums = new HashMap<>();
    private final Set<String> overridden = new HashSet<>();
    private final Map<String, Boolean> reachingOut = new ConcurrentHashMap<>();
    private final LoadingCache<String, Optional<ClassNode>> parsed;

    CompiledCode(Program program, ProbedClasses classes) {
        this.classes = classes;
        parsed = CacheBuilder.newBuilder()
                .maximumSize(CLASSES_KEPT)
                .build(CacheLoader.from(
                        (String name) -> classes.read(name.replace('/', '.')).map(CompiledCode::parse)));
        program.files().stream().flatMap(file -> file.types().stream()).forEach(type -> {
            // Two modules may have an enum of one name, and then neither is known.
            enums.merge(type.name().replace('.', '/'), type.constants(), (first, second) -> List.of());
            type.overridings()
                    .forEach(overriding -> overridden.add(overriding
                            .declared()
                            .substring(0, overriding.declared().indexOf('('))));
        });
    }

    private static ClassNode parse(byte[] classFile) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        // A list of instructions numbers them on first use, which must not be on two threads at once.
        type.methods.stream()
                .filter(method -> method.instructions.size() > 0)
                .forEach(method -> method.instructions.get(0));
        return type;
    }

    /** Those that were compiled from a file. */
    Stream<ClassNode> classesOf(SourceFile file) {
        return classes.namesIn(file).stream().flatMap(name -> parsed.getUnchecked(name.replace('.', '/')).stream());
    }

    /** Whether a class of the project overrides a method of that name. */
    boolean isOverridden(String className, String method) {
        return overridden.contains(className.replace('/', '.') + "#" + method);
    }

    /** Whether a static use of one class from another may run an initializer that changes the objects of others. */
    boolean mayInitialize(String used, String user) {
        return !used.equals(user)
                && reachingOut.computeIfAbsent(
                        used,
                        name -> Stream.iterate(find(name), Objects::nonNull, type -> find(type.superName))
                                .anyMatch(this::reachesOut));
    }

    private boolean reachesOut(ClassNode type) {
        return type.methods.stream().anyMatch(method -> method.name.equals("<clinit>"))
                && type.methods.stream()
                        .filter(method -> method.name.startsWith("<"))
                        .flatMap(method -> Streams.stream(method.instructions))
                        .anyMatch(instruction -> leadsOutOf(type.name, instruction));
    }

    private boolean leadsOutOf(String className, AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            boolean isOwn =
                    call.owner.startsWith(className) && (call.name.equals("<init>") || call.name.endsWith("values"));
            return !isOwn
                    && Instructions.probeOf(call).isEmpty()
                    && !call.owner.startsWith("java/")
                    && !call.name.equals("ordinal")
                    && !call.name.equals("values");
        }
        return instruction instanceof FieldInsnNode field
                && field.getOpcode() == Opcodes.GETSTATIC
                && !field.owner.equals(className)
                && !field.owner.startsWith("java/")
                && !constantsOf(field.owner).contains(field.name);
    }

    /** Empty unless the class is one of the project's enums. */
    List<String> constantsOf(String className) {
        return enums.getOrDefault(className, List.of());
    }

    /** Nothing if its class is not the project's, or is not known. */
    Optional<Field> fieldOf(FieldInsnNode access) {
        for (ClassNode type = find(access.owner); type != null; type = find(type.superName)) {
            for (FieldNode field : type.fields) {
                if (field.name.equals(access.name) && field.desc.equals(access.desc)) {
                    return Optional.of(new Field(type.name, field.name, field.access));
                }
            }
        }
        return Optional.empty();
    }

    /** Nothing if it has no code that is known, or if a class of the project overrides it. */
    Optional<Callee> calleeOf(MethodInsnNode call) {
        for (ClassNode type = find(call.owner); type != null; type = find(type.superName)) {
            for (MethodNode method : type.methods) {
                if (method.name.equals(call.name) && method.desc.equals(call.desc)) {

                    boolean isFixed = call.getOpcode() == Opcodes.INVOKESPECIAL
                            || (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL)) != 0
                            || (Objects.requireNonNull(find(call.owner)).access & Opcodes.ACC_FINAL) != 0;
                    boolean isKnown = method.instructions.size() > 0
                            && (isFixed || !(isOverridden(type.name, call.name) || call.itf));
                    return isKnown
                            ? Optional.of(new Callee(
                                    method,
                                    type.name,
                                    !isFixed && constantsOf(call.owner).isEmpty()))
                            : Optional.empty();
                }
            }
        }
        return Optional.empty();
    }

    /** A compiler switches on an enum through a table in some class. This gives the ordinal for each value in it. */
    Map<Integer, Integer> ordinalsByKey(String tableOwner, String enumName) {
        Map<Integer, Integer> ordinals = new HashMap<>();
        for (MethodNode method :
                parsed.getUnchecked(tableOwner).map(type -> type.methods).orElse(List.of())) {
            boolean fillsTables = method.name.startsWith(Calls.ECJ_SWITCH_TABLE)
                    || (method.name.equals("<clinit>")
                            && (Objects.requireNonNull(find(tableOwner)).access & Opcodes.ACC_SYNTHETIC) != 0);
            for (AbstractInsnNode instruction : method.instructions) {
                if (fillsTables && instruction instanceof FieldInsnNode constant && constant.owner.equals(enumName)) {
                    Instructions.intPushedBy(constant.getNext().getNext())
                            .ifPresent(key ->
                                    ordinals.put(key, constantsOf(enumName).indexOf(constant.name)));
                }
            }
        }
        return ordinals;
    }

    private @Nullable ClassNode find(@Nullable String className) {
        return className == null ? null : parsed.getUnchecked(className).orElse(null);
    }
}
