package spar;

import spar.supplied.Rng;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What the judge calls in a file: one method, or a constructor and then a class's methods. */
record Entry(Class<?> owner, List<Callee> callees) {
    static Entry find(Spec spec, List<Class<?>> loaded) {
        if (spec.isProgram()) {
            return findMain(spec, named(loaded, "Main"));
        }
        if (spec.has("adapter")) {
            return findFunction(spec, named(loaded, "Adapter").subList(0, 1));
        }
        return spec.has("class")
                ? findClass(spec, named(loaded, spec.text("class")))
                : findFunction(spec, named(loaded, "Solution"));
    }

    Callee first() {
        return callees.get(0);
    }

    /** False where the entry point is found here, but LeetCode would not find it. */
    boolean fitsLeetCode(Spec spec) {
        boolean fits =
                owner.getSimpleName()
                        .equalsIgnoreCase(spec.has("class") ? spec.text("class") : "Solution");
        for (Callee callee : callees) {
            // `is_valid_bst` does not say that the method is `isValidBST`, so letter case is open.
            fits &=
                    !(callee.code() instanceof Method)
                            || callee.code()
                                    .getName()
                                    .equalsIgnoreCase(callee.function().text("name"));
            fits &= !Modifier.isPrivate(callee.code().getModifiers());
        }
        return spec.has("adapter") || fits && !owner.isMemberClass();
    }

    static String fold(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }

    /** The classes that have a name, with the one of the usual name first. */
    private static List<Class<?>> named(List<Class<?>> loaded, String usual) {
        List<Class<?>> classes = new ArrayList<>();
        for (Class<?> type : loaded) {
            if (!type.isAnonymousClass() && !type.isLocalClass() && !type.isSynthetic()
                    || type.getEnclosingClass() == null) {
                boolean isUsual = fold(type.getSimpleName()).equals(fold(usual));
                boolean isFirst =
                        classes.isEmpty() || !classes.get(0).getSimpleName().equals(usual);
                classes.add(isUsual && isFirst ? 0 : classes.size(), type);
            }
        }
        return classes;
    }

    /** With those that it inherits within the file, and the public ones first. */
    private static List<Method> methods(Class<?> owner, String name) {
        List<Method> methods = new ArrayList<>();
        for (Class<?> type = owner;
                type != null && type.getClassLoader() == owner.getClassLoader();
                type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (!method.isSynthetic()
                        && !Modifier.isAbstract(method.getModifiers())
                        && (name == null || fold(method.getName()).equals(fold(name)))) {
                    methods.add(method);
                }
            }
        }
        if (methods.size() > 1) {
            // Reflection keeps no order, and a verdict must not vary.
            methods.sort((one, other) -> rank(one, name).compareTo(rank(other, name)));
        }
        return methods;
    }

    private static String rank(Method method, String name) {
        int access = isPublic(method) ? 0 : Modifier.isPrivate(method.getModifiers()) ? 2 : 1;
        return access + (method.getName().equals(name) ? "0" : "1") + method;
    }

    private static boolean isPublic(Method method) {
        return Modifier.isPublic(method.getModifiers());
    }

    private static Entry findMain(Spec spec, List<Class<?>> classes) {
        for (Class<?>[] params : new Class<?>[][] {{String[].class}, {}}) {
            for (Class<?> owner : classes) {
                for (Method method : methods(owner, "main")) {
                    if (method.getName().equals("main")
                            && Arrays.equals(method.getParameterTypes(), params)) {
                        return new Entry(owner, List.of(unbound(method, null)));
                    }
                }
            }
        }
        throw missing(spec, Message.of("language.entry-point"), methodNames(classes));
    }

    private static Entry findFunction(Spec spec, List<Class<?>> classes) {
        Spec function = spec.list("functions").get(0);
        Function<Executable, Callee> bind = code -> Callee.bind(code, function);
        if (spec.is("duty", "generate")) {
            bind = code -> takesRng(code) ? unbound(code, function) : null;
        } else if (spec.is("duty", "check")) {
            bind = code -> Callee.isVoid(code) ? null : Callee.bind(code, function);
        }
        // Beside a `Solution`, a method of that name in another class is a helper's.
        boolean hasUsual = !classes.isEmpty() && classes.get(0).getSimpleName().equals("Solution");
        for (List<Class<?>> owners : List.of(classes.subList(0, hasUsual ? 1 : 0), classes)) {
            for (String name : Arrays.asList(function.text("name"), "solution", null)) {
                for (Class<?> owner : owners) {
                    List<Method> methods =
                            name == null ? onlyPublic(owner, owners) : methods(owner, name);
                    if (!methods.isEmpty()
                            && (name != null || bind.apply(methods.get(0)) != null)) {
                        return new Entry(owner, List.of(choose(spec, methods, bind)));
                    }
                }
            }
        }
        throw missing(spec, Message.of("language.entry-point"), methodNames(classes));
    }

    /** The one public method of all the outer classes, if the owner has it. */
    private static List<Method> onlyPublic(Class<?> owner, List<Class<?>> classes) {
        List<Method> methods =
                classes.stream()
                        .filter(type -> type == owner || !type.isMemberClass())
                        .flatMap(type -> methods(type, null).stream())
                        .filter(method -> isPublic(method) && !method.getName().equals("main"))
                        .toList();
        return methods.size() == 1 && methods(owner, null).containsAll(methods)
                ? methods
                : List.of();
    }

    private static boolean takesRng(Executable code) {
        List<Class<?>> types = List.of(code.getParameterTypes());
        return !Callee.isVoid(code)
                && (types.equals(List.of(Rng.class, int.class))
                        || types.equals(List.of(Rng.class, long.class)));
    }

    private static Callee unbound(Executable code, Spec function) {
        code.setAccessible(true);
        return new Callee(code, function, List.of(), List.of());
    }

    private static Entry findClass(Spec spec, List<Class<?>> classes) {
        String name = spec.text("class");
        if (classes.isEmpty() || !fold(classes.get(0).getSimpleName()).equals(fold(name))) {
            List<String> found = classes.stream().map(Class::getSimpleName).toList();
            throw missing(spec, Message.of("language.class", "name", name), found);
        }
        Class<?> owner = classes.get(0);
        List<Callee> callees = new ArrayList<>();
        for (Spec function : spec.list("functions")) {
            List<? extends Executable> candidates =
                    callees.isEmpty()
                            ? List.of(owner.getDeclaredConstructors())
                            : methods(owner, function.text("name"));
            if (candidates.isEmpty()) {
                Message what = Message.of("language.method", "name", function.text("name"));
                throw missing(spec, what, methodNames(List.of(owner)));
            }
            callees.add(choose(spec, candidates, code -> Callee.bind(code, function)));
        }
        return new Entry(owner, callees);
    }

    private static Callee choose(
            Spec spec, List<? extends Executable> overloads, Function<Executable, Callee> bind) {
        for (Executable code : overloads) {
            Callee callee = bind.apply(code);
            if (callee != null) {
                return callee;
            }
        }
        Executable code = overloads.get(0);
        String params =
                Arrays.stream(code.getGenericParameterTypes())
                        .map(Type::getTypeName)
                        .collect(Collectors.joining(", "));
        String result =
                code instanceof Method method
                        ? method.getGenericReturnType().getTypeName() + " "
                        : "";
        String written = Crashes.withoutPackages(result + code.getName() + "(" + params + ")");
        Message advice =
                Callee.isVoid(code)
                                && !spec.has("class")
                                && spec.list("functions").get(0).has("returns")
                        ? Message.of("java.returns-nothing")
                        : null;
        throw new Refusal(
                Channel.COMPILE_ERROR,
                Message.of(
                        "java.other-signature",
                        "file",
                        spec.get("id"),
                        "wanted",
                        spec.get("wanted"),
                        "written",
                        written,
                        "advice",
                        advice));
    }

    private static List<String> methodNames(List<Class<?>> classes) {
        return classes.stream()
                .flatMap(type -> methods(type, null).stream())
                .map(Method::getName)
                .distinct()
                .toList();
    }

    private static Refusal missing(Spec spec, Message what, List<String> found) {
        Message helper = spec.is("duty", "solve") ? Message.of("language.if-a-helper") : null;
        return new Refusal(
                Channel.COMPILE_ERROR,
                Message.of(
                        "java.missing",
                        "file",
                        spec.get("id"),
                        "what",
                        what,
                        "wanted",
                        spec.get("wanted"),
                        "found",
                        found,
                        "helper",
                        helper));
    }
}
