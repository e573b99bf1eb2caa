// Reads and writes the signature's values in whichever types the file has chosen.
#pragma once

#include <string>
#include <type_traits>
#include <utility>

#include "calls.hpp"

namespace spar {

// What a signature's type holds under all its lists.
enum Leaf { boolean, letter, text, integer, real, chain, tree };

template <class T>
constexpr bool is_integer = std::is_integral_v<T> && !std::is_same_v<T, char> && sizeof(T) <= 8;
template <class T>
constexpr bool is_text = std::is_convertible_v<T, std::string_view>;

template <class T, Leaf leaf>
struct Access {
    using Node = std::remove_cv_t<std::remove_pointer_t<T>>;

    static void* make(int value) {
        void* node = new Node{value};
        *link(node, 0) = *link(node, 1) = nullptr;
        return node;
    }
    static int value(void* node) { return static_cast<Node*>(node)->val; }
    static void** link(void* erased, int which) {
        auto* node = static_cast<Node*>(erased);
        if constexpr (leaf == chain) {
            return reinterpret_cast<void**>(&node->next);
        } else {
            return reinterpret_cast<void**>(which == 0 ? &node->left : &node->right);
        }
    }
    static constexpr Nodes nodes{make, value, link};
};

template <class T, Leaf leaf, int depth>
T read() {
    if constexpr (depth > 0) {
        // With no spare capacity, a step past the end is always found.
        T list;
        list.resize(enter_list());
        for (auto&& item : list) item = read<typename T::value_type, leaf, depth - 1>();
        leave_list();
        return list;
    } else if constexpr (leaf == chain) {
        return static_cast<T>(read_chain(Access<T, leaf>::nodes));
    } else if constexpr (leaf == tree) {
        return static_cast<T>(read_tree(Access<T, leaf>::nodes));
    } else if constexpr (leaf == boolean && is_integer<T>) {
        return read_bool();
    } else if constexpr (leaf == integer && is_integer<T> && !std::is_same_v<T, bool>) {
        return static_cast<T>(read_integer(8 * sizeof(T), std::is_signed_v<T>));
    } else if constexpr ((leaf == integer || leaf == real) && std::is_floating_point_v<T>) {
        return static_cast<T>(read_float());
    } else if constexpr ((leaf == letter || leaf == text) && std::is_same_v<T, char>) {
        return read_letter();
    } else {
        static_assert((leaf == letter || leaf == text) && std::is_same_v<T, std::string>);
        return T(read_text());
    }
}

template <Leaf leaf, int depth, class T>
void write(const T& value) {
    if constexpr (depth > 0) {
        open_list();
        for (auto&& item : value) write<leaf, depth - 1, typename T::value_type>(item);
        close_list();
    } else if constexpr (leaf == chain) {
        write_chain(Access<T, leaf>::nodes, (void*)value);
    } else if constexpr (leaf == tree) {
        write_tree(Access<T, leaf>::nodes, (void*)value);
    } else if constexpr (leaf == boolean && is_integer<T>) {
        write_bool(value);
    } else if constexpr (leaf == integer && is_integer<T>) {
        std::is_signed_v<T> ? write_signed(value) : write_unsigned(value);
    } else if constexpr (leaf == real && std::is_arithmetic_v<T>) {
        write_float(value);
    } else if constexpr ((leaf == letter || leaf == text) && std::is_same_v<T, char>) {
        write_text({&value, 1});
    } else {
        static_assert((leaf == letter || leaf == text) && is_text<T>);
        write_text(value);
    }
}

template <Leaf leaf, int depth, class T>
void write_prefix(T& list, long long length, const char* name) {
    check_prefix(length, list.size(), name);
    list.resize(length);
    write<leaf, depth>(list);
}

template <class T>
T read_node_in(T root) {
    return static_cast<T>(read_node_in(Access<T, tree>::nodes, (void*)root));
}

template <class T>
void write_node_value(T node) {
    node ? write_signed(node->val) : write_null();
}

// A checker gives a `bool`, or its reason, which is empty for a right output.
template <class T>
void write_ruling(const T& ruling) {
    if constexpr (std::is_same_v<T, bool>) {
        write_bool(ruling);
    } else {
        std::string_view(ruling).empty() ? write_bool(true) : write_text(ruling);
    }
}

// What holds the argument for a parameter of this type.
template <class Param, class T = std::decay_t<Param>>
using Held = std::conditional_t<std::is_same_v<T, std::string_view>, std::string, T>;

// An argument that is taken by value is moved, since the judge's copy is not the solution's work.
template <class Param>
using Passed = std::conditional_t<std::is_lvalue_reference_v<Param>, Held<Param>&, Held<Param>&&>;

// `(call, Stop{})` stops the clock before the arguments are freed, and is a `Stop` for `void`.
struct Stop {};

template <class T>
std::decay_t<T> operator,(T&& result, Stop) {
    stop_call(&result);
    return std::forward<T>(result);
}

// A constructor has no address to show its parameters, so its argument takes the type it is asked
// for. The value lasts as long as this does, since an object may keep a reference to it.
template <Leaf leaf, int depth>
class Argument {
    const char* place = skip_value();
    void* value = nullptr;
    void (*drop)(void*) = [](void*) {};

    template <class T>
    static constexpr bool fits(decltype(std::declval<T&>().resize(0))*) {
        return depth > 0 || leaf == text || leaf == letter;
    }
    template <class T>
    static constexpr bool fits(...) {
        return depth == 0 && (leaf >= chain ? std::is_pointer_v<T> : std::is_arithmetic_v<T>);
    }

public:
    ~Argument() { drop(value); }

    template <class Wanted, class T = std::remove_cv_t<Wanted>,
              class = std::enable_if_t<fits<T>(nullptr)>>
    operator Wanted&() {
        const char* later = revisit(place);
        value = new T(read<T, leaf, depth>());
        drop = [](void* erased) { delete static_cast<T*>(erased); };
        resume(later);
        return *static_cast<T*>(value);
    }
};

template <int index, class First, class... Rest>
struct Nth : Nth<index - 1, Rest...> {};
template <class First, class... Rest>
struct Nth<0, First, Rest...> {
    using Type = First;
};

template <class... Types>
struct Params {
    template <int index>
    using At = typename Nth<index, Types...>::Type;
};

}  // namespace spar
