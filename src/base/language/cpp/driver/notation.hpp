// A value in the judges' notation, for an adapter.
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace spar {

struct Json {
    // A value that is no list, as it is written. It is empty for a list.
    std::string word = "null";
    std::vector<Json> items;

    static Json of(long long number) { return {std::to_string(number), {}}; }
    static Json list(std::vector<Json> items = {}) { return {"", std::move(items)}; }

    // Of the compact text that the judge passes.
    static Json parse(const std::string& text) {
        std::size_t at = 0;
        return read(text, at);
    }

    bool is_null() const { return word == "null"; }
    bool is_list() const { return word.empty(); }
    long long integer() const { return std::stoll(word); }
    // Its escapes are left as they are.
    std::string text() const { return word.substr(1, word.size() - 2); }

    std::string dump() const {
        std::string inside;
        for (const Json& item : items) inside += (inside.empty() ? "" : ",") + item.dump();
        return is_list() ? "[" + inside + "]" : word;
    }

private:
    static Json read(const std::string& text, std::size_t& at) {
        const std::size_t start = at++;
        if (text[start] == '[') {
            Json all = list();
            while (text[at] != ']') {
                all.items.push_back(read(text, at));
                if (text[at] == ',') at++;
            }
            at++;
            return all;
        }
        while (text[start] == '"' && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
        at = text.find_first_of(",]", at);
        return {text.substr(start, at - start), {}};
    }
};

}  // namespace spar
