package spar;

import java.util.AbstractList;
import java.util.List;
import java.util.NoSuchElementException;

/** The methods that a list has had since Java 21, for an older JDK; see {@link Supplies}. */
public final class ListEnds<T> {
    private final List<T> list;

    private ListEnds(List<T> list) {
        this.list = list;
    }

    public static <T> ListEnds<T> of(List<T> list) {
        return new ListEnds<>(list);
    }

    public T getFirst() {
        return filled().get(0);
    }

    public T getLast() {
        return filled().get(list.size() - 1);
    }

    public T removeFirst() {
        return filled().remove(0);
    }

    public T removeLast() {
        return filled().remove(list.size() - 1);
    }

    public void addFirst(T item) {
        list.add(0, item);
    }

    public void addLast(T item) {
        list.add(item);
    }

    /** A view, through which the list can be changed. */
    public List<T> reversed() {
        return new AbstractList<>() {
            @Override
            public int size() {
                return list.size();
            }

            @Override
            public T get(int index) {
                return list.get(size() - 1 - index);
            }

            @Override
            public T set(int index, T item) {
                return list.set(size() - 1 - index, item);
            }

            @Override
            public void add(int index, T item) {
                list.add(size() - index, item);
            }

            @Override
            public T remove(int index) {
                return list.remove(size() - 1 - index);
            }
        };
    }

    private List<T> filled() {
        if (list.isEmpty()) {
            throw new NoSuchElementException();
        }
        return list;
    }
}
