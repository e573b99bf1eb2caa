// What a generator draws from. Its choices are recorded, so that an input can be shrunk.
#pragma once

#include <iterator>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "calls.hpp"

struct Rng {
    // From `low` to `high`, both included.
    template <class Low, class High, class T = std::common_type_t<Low, High>>
    T integer(Low low, High high) {
        using Wide = unsigned long long;
        if (static_cast<long double>(low) > static_cast<long double>(high)) {
            throw std::invalid_argument("rng.integer(low, high) has nothing to choose from");
        }
        return static_cast<T>(Wide(low) + spar::choose(Wide(high) - Wide(low)));
    }

    template <class Items>
    typename Items::value_type choice(const Items& items) {
        return items[integer(0, static_cast<long long>(items.size()) - 1)];
    }

    template <class Items>
    void shuffle(Items& items) {
        auto first = std::begin(items);
        for (long long index = 1; first + index < std::end(items); index++) {
            std::iter_swap(first + index, first + index - integer(0, index));
        }
    }
};
