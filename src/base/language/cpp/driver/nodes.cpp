// Lists and trees, of whichever node types the file sees. Those of an input are never freed, since
// a solution may have done so.
#include <unordered_map>
#include <vector>

#include "runtime.hpp"

namespace spar {
namespace {

void* read_node(const Nodes& nodes) {
    return read_null() ? nullptr : nodes.make(static_cast<int>(read_integer(32, true)));
}

// A subtree that two parents share is legal, so only a node on the current path counts.
void refuse_cycle(const Nodes& nodes, void* root) {
    struct Step {
        void* node;
        bool is_entering;
    };
    std::unordered_map<void*, bool> is_on_path;
    for (std::vector<Step> steps{{root, true}}; !steps.empty();) {
        auto [node, is_entering] = steps.back();
        steps.pop_back();
        if (!node) continue;
        // Reading the value first lets a sanitizer find a node that is gone.
        int value = nodes.value(node);
        auto [known, is_new] = is_on_path.emplace(node, true);
        if (is_new) {
            steps.push_back({node, false});
            for (int side : {0, 1}) steps.push_back({*nodes.link(node, side), true});
        } else if (is_entering && known->second) {
            abandon_case(invalid, Message("driver.tree-cycle").with("value", value));
        } else {
            known->second = false;
        }
    }
}

}  // namespace

void* read_chain(const Nodes& nodes) {
    void* head = nullptr;
    void** end = &head;
    for (std::size_t count = enter_list(); count > 0; count--) {
        *end = read_node(nodes);
        end = nodes.link(*end, 0);
    }
    leave_list();
    return head;
}

void* read_tree(const Nodes& nodes) {
    void* root = nullptr;
    std::vector<void**> slots{&root};
    for (std::size_t index = 0, count = enter_list(); index < count; index++) {
        void* node = *slots[index] = read_node(nodes);
        if (node) slots.insert(slots.end(), {nodes.link(node, 0), nodes.link(node, 1)});
    }
    leave_list();
    return root;
}

void* read_node_in(const Nodes& nodes, void* root) {
    long long wanted = read_integer(32, true);
    for (std::vector<void*> open{root}; !open.empty();) {
        void* node = open.back();
        open.pop_back();
        if (node && nodes.value(node) == wanted) return node;
        if (node) open.insert(open.end(), {*nodes.link(node, 0), *nodes.link(node, 1)});
    }
    return nullptr;
}

void write_chain(const Nodes& nodes, void* head) {
    std::unordered_map<void*, long long> numbers;
    open_list();
    for (void* node = head; node && !is_muted; node = *nodes.link(node, 0)) {
        auto last = static_cast<long long>(numbers.size());
        int value = nodes.value(node);
        if (auto [first, is_new] = numbers.emplace(node, last + 1); !is_new) {
            Message cycle("driver.list-cycle");
            cycle.with("last", last).with("first", first->second).with("value", value);
            abandon_case(invalid, cycle);
        }
        write_signed(value);
    }
    close_list();
}

void write_tree(const Nodes& nodes, void* root) {
    if (is_muted) return;
    refuse_cycle(nodes, root);
    open_list();
    std::vector<void*> queue{root};
    for (std::size_t index = 0, gaps = 0; index < queue.size(); index++) {
        void* node = queue[index];
        if (!node) {
            gaps++;
            continue;
        }
        for (; gaps > 0; gaps--) write_null();
        write_signed(nodes.value(node));
        queue.insert(queue.end(), {*nodes.link(node, 0), *nodes.link(node, 1)});
    }
    close_list();
}

}  // namespace spar
