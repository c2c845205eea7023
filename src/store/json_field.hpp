#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <map>
#include <span>
#include <utility>

#include "base/translate.hpp"

namespace store {

using Json = nlohmann::json;

inline Json parse_json(std::string_view content) {
    try {
        return Json::parse(content);
    } catch (const Json::parse_error& error) {
        if (content.empty()) throw std::runtime_error(text::tr("the file is empty"));
        if (error.byte > content.size()) throw std::runtime_error(text::tr("the JSON is cut off"));
        throw std::runtime_error(text::tr("not valid JSON at byte {}", error.byte));
    } catch (const Json::out_of_range&) {
        throw std::runtime_error(text::tr("a number in the JSON is too large"));
    }
}

/// A value in a file that anyone may have edited. Reading it as the wrong thing throws, naming it.
class JsonField {
public:
    explicit JsonField(const Json& value, std::string_view name = "")
        : value_(&value), name_(name) {}

    [[noreturn]] void fail(const std::string& problem) const {
        throw std::runtime_error(name_.empty() ? text::tr("the file {}", problem)
                                               : fmt::format("\"{}\" {}", name_, problem));
    }

    JsonField operator[](const char* key) const {
        if (!value_->is_object()) fail(text::tr("must be an object"));
        const auto found = value_->find(key);
        if (found == value_->end()) fail(text::tr("has no \"{}\"", key));
        return JsonField(*found, key);
    }

    bool has(const char* key) const { return value_->contains(key); }
    bool is_null() const { return value_->is_null(); }

    const std::string& text() const {
        if (!value_->is_string()) fail(text::tr("must be text"));
        return value_->get_ref<const std::string&>();
    }

    bool flag() const {
        if (!value_->is_boolean()) fail(text::tr("must be true or false"));
        return value_->get<bool>();
    }

    template <class Number>
    Number number(Number most) const {
        if (!value_->is_number_unsigned() || std::cmp_greater(value_->get<std::uint64_t>(), most))
            fail(text::tr("must be a whole number from 0 to {}", most));
        return value_->get<Number>();
    }

    int signed_number(int most) const {
        if (!value_->is_number_integer() || std::abs(value_->get<double>()) > most)
            fail(text::tr("must be a whole number from -{0} to {0}", most));
        return value_->get<int>();
    }

    /// The place of the text among `choices`.
    std::ptrdiff_t one_of(std::span<const char* const> choices) const {
        const auto found = std::find(choices.begin(), choices.end(), text());
        if (found == choices.end())
            fail(text::tr("must be one of: {}", fmt::to_string(fmt::join(choices, ", "))));
        return found - choices.begin();
    }

    std::vector<JsonField> items(std::size_t count) const {
        if (!value_->is_array() || value_->size() != count)
            fail(text::tr("must be a list of {}", count));
        return items();
    }

    std::vector<JsonField> items() const {
        if (!value_->is_array()) fail(text::tr("must be a list"));
        std::vector<JsonField> fields;
        fields.reserve(value_->size());
        for (const Json& item : *value_) fields.emplace_back(item, name_);
        return fields;
    }

    std::map<std::string, std::string> texts() const {
        if (!value_->is_object()) fail(text::tr("must be an object"));
        std::map<std::string, std::string> entries;
        for (const auto& [key, value] : value_->items())
            entries[key] = JsonField(value, key).text();
        return entries;
    }

private:
    const Json* value_;
    std::string_view name_;
};

}  // namespace store
