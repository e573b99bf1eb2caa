package spar;

import spar.Spec.Kind;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Linked lists and trees, to and from the judges' notation. Any class with the usual fields will
 * do. A list is a tree with one link, so both are written in level order.
 */
final class Nodes {
    private static final Map<String, List<String>> LINKS =
            Map.of("ListNode", List.of("next"), "TreeNode", List.of("left", "right"));

    /** An answer may hold thousands of lists, all of one class. */
    private static Nodes last;

    private final Class<?> type;
    private final Kind kind;
    private final Field value;
    private final List<Field> links = new ArrayList<>();

    private Nodes(Class<?> type, Kind kind) throws NoSuchFieldException {
        this.type = type;
        this.kind = kind;
        value = field(type, "val");
        for (String name : LINKS.get(kind.leaf())) {
            links.add(field(type, name));
        }
    }

    /** Null where the class lacks a field. */
    static Nodes ofClass(Class<?> type, Kind kind) {
        try {
            if (last == null || last.type != type || !last.kind.leaf().equals(kind.leaf())) {
                last = new Nodes(type, kind);
            }
            return last;
        } catch (NoSuchFieldException missing) {
            return null;
        }
    }

    static Nodes of(Object node, Kind kind) {
        Nodes nodes = ofClass(node.getClass(), kind);
        if (nodes == null) {
            throw JsonWriter.unreadable(node);
        }
        return nodes;
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException missing) {
            if (type.getSuperclass() == null) {
                throw missing;
            }
            return field(type.getSuperclass(), name);
        }
    }

    Object read(JsonReader json) {
        Decoder number = Decoder.of(value.getGenericType(), new Kind("i32", 0));
        Constructor<?> constructor = type.getDeclaredConstructors()[0];
        for (Constructor<?> other : type.getDeclaredConstructors()) {
            constructor =
                    other.getParameterCount() < constructor.getParameterCount()
                            ? other
                            : constructor;
        }
        constructor.setAccessible(true);
        Class<?>[] params = constructor.getParameterTypes();
        Object[] blanks = new Object[params.length];
        for (int index = 0; index < params.length; index++) {
            blanks[index] = Array.get(Array.newInstance(params[index], 1), 0);
        }
        List<Object> nodes = new ArrayList<>();
        try {
            for (int slot = -1; json.next(); slot++) {
                if (!json.skipsNull()) {
                    Object node = constructor.newInstance(blanks);
                    value.set(node, number.read(json));
                    if (slot >= 0) {
                        links.get(slot % links.size()).set(nodes.get(slot / links.size()), node);
                    }
                    nodes.add(node);
                }
            }
        } catch (ReflectiveOperationException failure) {
            throw new Crashes.Thrown(failure);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    Object valueOf(Object node) {
        return get(value, node);
    }

    Object find(Object root, long wanted) {
        for (Object node : levelOrder(root)) {
            if (node != null && ((Number) valueOf(node)).longValue() == wanted) {
                return node;
            }
        }
        return null;
    }

    List<Object> values(Object root) {
        refuseCycle(root);
        List<Object> order = levelOrder(root);
        while (order.get(order.size() - 1) == null) {
            order.remove(order.size() - 1);
        }
        order.replaceAll(node -> node == null ? null : valueOf(node));
        return order;
    }

    private List<Object> levelOrder(Object root) {
        List<Object> order = new ArrayList<>(List.of(root));
        for (int index = 0; index < order.size(); index++) {
            for (int link = 0; link < links.size() && order.get(index) != null; link++) {
                order.add(get(links.get(link), order.get(index)));
            }
        }
        return order;
    }

    /** A subtree that two parents share is legal, so only a node on the current path counts. */
    private void refuseCycle(Object root) {
        // A node's place on the path, from 1, or 0 once all below it is known to be sound.
        Map<Object, Integer> places = new IdentityHashMap<>(Map.of(root, 1));
        Deque<Object> path = new ArrayDeque<>(List.of(root));
        while (!path.isEmpty()) {
            Object unseen = null;
            for (Field link : links) {
                Object child = get(link, path.peek());
                Integer place = places.get(child);
                if (place != null && place > 0) {
                    String name = links.size() == 1 ? "driver.list-cycle" : "driver.tree-cycle";
                    throw new Refusal(
                            Channel.INVALID,
                            Message.of(
                                    name,
                                    "last",
                                    path.size(),
                                    "first",
                                    place,
                                    "value",
                                    valueOf(child)));
                }
                unseen = child != null && place == null ? child : unseen;
            }
            if (unseen == null) {
                places.put(path.pop(), 0);
            } else {
                path.push(unseen);
                places.put(unseen, path.size());
            }
        }
    }

    private static Object get(Field field, Object node) {
        try {
            return field.get(node);
        } catch (IllegalAccessException failure) {
            throw new Crashes.Thrown(failure);
        }
    }
}
