package spar;

import spar.Spec.Kind;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A method or a constructor of the file, bound to one function of the signature. */
record Callee(Executable code, Spec function, List<Spec> params, List<Decoder> decoders) {
    /** Null where it cannot take the function's values, or give its answer. */
    static Callee bind(Executable code, Spec function) {
        List<Spec> params = function.list("params");
        Type[] types = code.getGenericParameterTypes();
        boolean needsResult =
                function.has("is_prefix") || function.has("returns") && !function.has("changed");
        if (types.length != params.size() || needsResult && isVoid(code)) {
            return null;
        }
        List<Decoder> decoders = new ArrayList<>();
        for (int index = 0; index < types.length; index++) {
            decoders.add(Decoder.of(types[index], params.get(index).kind("type")));
        }
        code.setAccessible(true);
        return decoders.contains(null) ? null : new Callee(code, function, params, decoders);
    }

    static boolean isVoid(Executable code) {
        return code instanceof Method method && method.getReturnType() == void.class;
    }

    Object[] readArguments(JsonReader json) {
        Object[] arguments = new Object[params.size()];
        for (int index = 0; json.next(); index++) {
            boolean isValue = params.get(index).has("node_in");
            arguments[index] = isValue ? json.any() : decoders.get(index).read(json);
        }
        for (int index = 0; index < arguments.length; index++) {
            Spec param = params.get(index);
            if (param.has("node_in")) {
                Object tree = arguments[(int) param.number("node_in")];
                arguments[index] =
                        tree != null && arguments[index] instanceof Long value
                                ? Nodes.of(tree, param.kind("type")).find(tree, value)
                                : null;
            }
        }
        return arguments;
    }

    Object call(Object instance, Object... arguments) throws ReflectiveOperationException {
        return code instanceof Method method
                ? method.invoke(instance, arguments)
                : ((Constructor<?>) code).newInstance(arguments);
    }

    /** A new object for a method to be called on, or null for a static one. */
    static Object receiver(Class<?> owner, Executable code) throws ReflectiveOperationException {
        return Modifier.isStatic(code.getModifiers()) ? null : instantiate(owner);
    }

    private static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?>[] outer = isInner ? new Class<?>[] {type.getEnclosingClass()} : new Class<?>[0];
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (Arrays.equals(constructor.getParameterTypes(), outer)
                    && !Modifier.isAbstract(type.getModifiers())) {
                constructor.setAccessible(true);
                return isInner
                        ? constructor.newInstance(instantiate(outer[0]))
                        : constructor.newInstance();
            }
        }
        throw new Refusal(
                Channel.COMPILE_ERROR,
                Message.of("java.cannot-instantiate", "name", type.getSimpleName()));
    }

    /** What the judge compares, as JSON. */
    String answer(Object result, Object[] arguments) {
        if (!function.has("changed")) {
            Kind kind = function.kind("returns");
            if (function.has("returns_node")) {
                return JsonWriter.of(
                        result == null ? null : Nodes.of(result, kind).valueOf(result), Kind.ANY);
            }
            return JsonWriter.of(function.has("returns") ? result : null, kind);
        }
        int index = (int) function.number("changed");
        Object changed = arguments[index];
        if (function.has("is_prefix")) {
            List<?> items = JsonWriter.items(changed);
            long length = result instanceof Number number ? number.longValue() : -1;
            if (length < 0 || length > items.size()) {
                String name = params.get(index).text("name");
                throw new Refusal(
                        Channel.INVALID,
                        Message.of(
                                "driver.bad-length",
                                "length",
                                String.valueOf(result),
                                "name",
                                name,
                                "available",
                                items.size()));
            }
            changed = items.subList(0, (int) length);
        }
        return JsonWriter.of(changed, params.get(index).kind("type"));
    }
}
