// Stands in for a local array of a run-time length, which gcc's lambdas cannot capture.
#pragma once

#include <cstddef>
#include <type_traits>

#include "start.hpp"

namespace spar {

template <class T, int rank>
struct Slice {
    T* items;
    const long long* lengths;

    long long count(int from = 0) const {
        long long product = 1;
        for (; from < rank; from++) product *= lengths[from];
        return product;
    }

    template <class Index>
    decltype(auto) operator[](Index given) const {
        long long index = given;
#ifdef SPAR_CHECKED
        if (index < 0 || index >= lengths[0]) break_precondition("index < size()");
#endif
        if constexpr (rank == 1) {
            return items[index];
        } else {
            return Slice<T, rank - 1>{items + index * count(1), lengths + 1};
        }
    }

    // Only a row is a pointer to its items, or a range of them.
    operator std::conditional_t<rank == 1, T*, void*>() const { return items; }
    auto begin() const { return std::conditional_t<rank == 1, T*, void*>(items); }
    T* end() const { return items + count(); }
};

template <class T, int rank>
struct Table : Slice<T, rank> {
    long long own_lengths[rank];

    template <class... Lengths>
    explicit Table(Lengths... each) : own_lengths{static_cast<long long>(each)...} {
        this->lengths = own_lengths;
        this->items = new T[this->count()];
    }
    Table(const Table&) = delete;
    ~Table() { delete[] this->items; }

    std::conditional_t<rank == 1, T*, Slice<T, rank>> view() const { return *this; }
};

template <class T, class... Lengths>
Table<T, sizeof...(Lengths)> table(Lengths... each) {
    return Table<T, sizeof...(Lengths)>(each...);
}

template <class T, int rank>
std::size_t size_of(const Slice<T, rank>& slice) {
    return slice.count() * sizeof(T);
}

}  // namespace spar
