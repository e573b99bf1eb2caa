package spar;

import spar.Spec.Kind;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Stack;
import java.util.TreeSet;

/** Reads one of the signature's values as the type that the file chose for it. */
interface Decoder {
    Object read(JsonReader json);

    /** Null where the type is of another sort than the value. */
    static Decoder of(Type type, Kind kind) {
        Class<?> raw = erasure(type);
        if (kind.isNode()) {
            Nodes nodes = Nodes.ofClass(raw, kind);
            return nodes == null ? null : nodes::read;
        }
        if (kind.depth() == 0) {
            return ofLeaf(raw, kind.leaf());
        }
        Decoder item = of(itemType(type), kind.item());
        if (item == null || !raw.isArray() && emptyCollection(raw) == null) {
            return null;
        }
        if (raw == int[].class) {
            return json -> readInts(json, item);
        }
        return json -> {
            Collection<Object> items = raw.isArray() ? new ArrayList<>() : emptyCollection(raw);
            while (json.next()) {
                items.add(item.read(json));
            }
            return raw.isArray() ? toArray(items, raw.getComponentType()) : items;
        };
    }

    private static Decoder ofLeaf(Class<?> raw, String leaf) {
        Class<?> boxed = MethodType.methodType(raw).wrap().returnType();
        List<Class<?>> fitting =
                switch (leaf) {
                    case "bool" -> List.of(Boolean.class);
                    case "char" -> List.of(Character.class, String.class);
                    case "String" ->
                            List.of(
                                    String.class,
                                    Character.class,
                                    char[].class,
                                    StringBuilder.class);
                    case "f64" -> List.of(Double.class, Float.class);
                    case "i64", "u64", "u32", "isize", "usize" -> numbers(Long.class);
                    default -> numbers(Integer.class);
                };
        for (Class<?> chosen : fitting) {
            if (boxed.isAssignableFrom(chosen)) {
                return json -> convert(json.any(), chosen, raw);
            }
        }
        return null;
    }

    /** The first is for a file that leaves the type open, as with a raw {@code List}. */
    private static List<Class<?>> numbers(Class<?> first) {
        return List.of(
                first,
                Integer.class,
                Long.class,
                Short.class,
                Byte.class,
                BigInteger.class,
                Double.class,
                Float.class);
    }

    private static Object convert(Object value, Class<?> chosen, Class<?> declared) {
        if (value instanceof Long number) {
            if (chosen == Integer.class && number == number.intValue()) {
                return number.intValue();
            } else if (chosen == Short.class && number == number.shortValue()) {
                return number.shortValue();
            } else if (chosen == Byte.class && number == number.byteValue()) {
                return number.byteValue();
            } else if (chosen == BigInteger.class) {
                return BigInteger.valueOf(number);
            }
        }
        if (chosen.isInstance(value)) {
            return value;
        } else if (chosen == String.class) {
            // A class's checker takes the calls, which have no one type, as texts.
            return JsonWriter.of(value, Kind.ANY);
        } else if (chosen == Double.class) {
            return ((Number) value).doubleValue();
        } else if (chosen == Float.class) {
            return ((Number) value).floatValue();
        } else if (chosen == char[].class) {
            return value.toString().toCharArray();
        } else if (chosen == StringBuilder.class) {
            return new StringBuilder(value.toString());
        } else if (chosen == Character.class && value.toString().length() == 1) {
            return value.toString().charAt(0);
        }
        throw new Refusal(
                Channel.UNFIT, Message.of("java.does-not-fit", "type", declared.getSimpleName()));
    }

    private static int[] readInts(JsonReader json, Decoder item) {
        int[] numbers = new int[4];
        int count = 0;
        while (json.next()) {
            numbers = count < numbers.length ? numbers : Arrays.copyOf(numbers, count * 2);
            numbers[count++] = (Integer) item.read(json);
        }
        return Arrays.copyOf(numbers, count);
    }

    private static Object toArray(Collection<Object> items, Class<?> component) {
        Object array = Array.newInstance(component, items.size());
        int index = 0;
        for (Object item : items) {
            Array.set(array, index++, item);
        }
        return array;
    }

    private static Collection<Object> emptyCollection(Class<?> type) {
        if (type.isAssignableFrom(ArrayList.class)) {
            return new ArrayList<>();
        }
        List<Collection<Object>> others =
                List.of(
                        new LinkedList<>(),
                        new LinkedHashSet<>(),
                        new TreeSet<>(),
                        new ArrayDeque<>(),
                        new Stack<>(),
                        new PriorityQueue<>());
        return others.stream().filter(type::isInstance).findFirst().orElse(null);
    }

    private static Type itemType(Type type) {
        if (type instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        } else if (type instanceof ParameterizedType generic) {
            return generic.getActualTypeArguments()[0];
        } else if (type instanceof WildcardType wildcard) {
            return itemType(wildcard.getUpperBounds()[0]);
        }
        return erasure(type).isArray() ? erasure(type).getComponentType() : Object.class;
    }

    private static Class<?> erasure(Type type) {
        if (type instanceof GenericArrayType array) {
            return erasure(array.getGenericComponentType()).arrayType();
        } else if (type instanceof ParameterizedType generic) {
            return erasure(generic.getRawType());
        } else if (type instanceof WildcardType wildcard) {
            return erasure(wildcard.getUpperBounds()[0]);
        } else if (type instanceof TypeVariable<?> variable) {
            return erasure(variable.getBounds()[0]);
        }
        return (Class<?>) type;
    }
}
