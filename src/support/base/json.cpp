#include "support/base/json.hpp"

#include <nlohmann/json.hpp>

#include <sstream>
#include <utility>

#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace base {

using Node = nlohmann::json;
using text::tr;

Json::Json() : value_(std::make_unique<Node>()) {}
Json::Json(bool flag) : value_(std::make_unique<Node>(flag)) {}
Json::Json(std::int64_t number) : value_(std::make_unique<Node>(number)) {}
Json::Json(const char* text) : Json(std::string(text)) {}
Json::Json(const std::string& text) : value_(std::make_unique<Node>(text)) {}
Json::Json(const std::map<std::string, std::string>& texts)
    : value_(std::make_unique<Node>(texts)) {}

Json::Json(std::initializer_list<JsonMember> members) : Json() {
    for (const JsonMember& member : members) set(member.key, std::move(member.value));
}

Json Json::array(std::initializer_list<Json> items) {
    Json list;
    *list.value_ = Node(Node::value_t::array);
    for (const Json& item : items) list.push_back(item);
    return list;
}

Json::Json(const Json& other) : value_(std::make_unique<Node>(*other.value_)) {}
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

// NOLINTBEGIN(performance-unnecessary-value-param): it misses a move through the pointer.
void Json::push_back(Json item) { value_->push_back(std::move(*item.value_)); }
void Json::set(const char* key, Json value) { (*value_)[key] = std::move(*value.value_); }
// NOLINTEND(performance-unnecessary-value-param)

std::string Json::dump() const {
    return value_->dump(-1, ' ', false, Node::error_handler_t::replace);
}

Json Json::parse(std::string_view content) try {
    Json parsed;
    *parsed.value_ = Node::parse(content);
    return parsed;
} catch (const Node::parse_error& error) {
    if (content.empty()) throw std::runtime_error(tr("the file is empty"));
    if (error.byte > content.size()) throw std::runtime_error(tr("the JSON is cut off"));
    throw std::runtime_error(tr("not valid JSON at byte {}", error.byte));
} catch (const Node::out_of_range&) {
    throw std::runtime_error(tr("a number in the JSON is too large"));
}

Json Json::parse_in_pieces(std::string_view content, void (*check_depth)(int),
                           const TakeItem& take) try {
    std::istringstream input{std::string(content)};
    int item_depth = 1;
    bool in_list = false;
    std::string list_name;
    std::string_view from_item;
    const auto keep = [&](int depth, Node::parse_event_t event, const Node& piece) {
        check_depth(depth);
        using enum Node::parse_event_t;
        const bool begins = event == object_start || event == array_start || event == value;
        const bool ends = event == object_end || event == array_end || event == value;
        if (depth == 0 && event == object_start) item_depth = 2;
        if (depth == 1 && event == key) list_name = piece.get<std::string>();
        if (depth == item_depth - 1 && begins) in_list = event == array_start;
        if (depth != item_depth || !in_list) return true;
        if (begins)
            from_item = content.substr(static_cast<std::size_t>(input.rdbuf()->pubseekoff(
                                           0, std::ios::cur, std::ios::in)) -
                                       1);
        return !ends || !take({&piece, list_name}, from_item);
    };
    Json rest;
    *rest.value_ = Node::parse(input, keep);
    return rest;
} catch (const Node::exception& error) {
    const std::string_view what = error.what();
    throw std::runtime_error(tr("not valid JSON:") +
                             text::excerpt(what.substr(what.find(']') + 1), 120));
}

JsonField::JsonField(const Json& root) : value_(root.value_.get()) {}

void JsonField::fail(const std::string& problem) const {
    throw std::runtime_error(name_.empty() ? tr("the file {}", problem)
                                           : fmt::format("\"{}\" {}", name_, problem));
}

JsonField JsonField::operator[](const char* key) const {
    if (!is_object()) fail(tr("must be an object"));
    const auto found = value_->find(std::string_view(key));
    if (found == value_->end()) fail(tr("has no \"{}\"", key));
    return {&*found, found.key()};
}

const std::string& JsonField::text() const {
    if (!is_text()) fail(tr("must be text"));
    return value_->get_ref<const std::string&>();
}

bool JsonField::flag() const {
    if (!value_->is_boolean()) fail(tr("must be true or false"));
    return value_->get<bool>();
}

std::uint64_t JsonField::whole_number(std::uint64_t most) const {
    if (!value_->is_number_unsigned() || value_->get<std::uint64_t>() > most)
        fail(tr("must be a whole number from 0 to {}", most));
    return value_->get<std::uint64_t>();
}

int JsonField::signed_number(int most) const {
    if (!value_->is_number_integer() || std::abs(value_->get<double>()) > most)
        fail(tr("must be a whole number from -{0} to {0}", most));
    return static_cast<int>(value_->get<double>());
}

std::ptrdiff_t JsonField::one_of(std::span<const char* const> choices) const {
    const auto found = std::find(choices.begin(), choices.end(), text());
    if (found == choices.end())
        fail(tr("must be one of: {}", text::join({choices.begin(), choices.end()}, ", ")));
    return found - choices.begin();
}

std::vector<JsonField> JsonField::items() const {
    if (!is_list()) fail(tr("must be a list"));
    return children();
}

std::vector<JsonField> JsonField::items(std::size_t count) const {
    if (!is_list() || value_->size() != count) fail(tr("must be a list of {}", count));
    return children();
}

std::map<std::string, std::string> JsonField::texts() const {
    if (!is_object()) fail(tr("must be an object"));
    std::map<std::string, std::string> entries;
    for (const JsonField& member : children()) entries.emplace(member.name_, member.text());
    return entries;
}

bool JsonField::has(const char* key) const { return value_->contains(std::string_view(key)); }
bool JsonField::is_null() const { return value_->is_null(); }
bool JsonField::is_text() const { return value_->is_string(); }
bool JsonField::is_list() const { return value_->is_array(); }
bool JsonField::is_object() const { return value_->is_object(); }

JsonField JsonField::find(const char* key) const {
    static const Node null;
    const auto found = value_->find(std::string_view(key));
    return {found == value_->end() ? &null : &*found, key};
}

std::vector<JsonField> JsonField::children() const {
    std::vector<JsonField> fields;
    fields.reserve(value_->size());
    for (auto child = value_->begin(); child != value_->end(); ++child)
        fields.push_back({&*child, value_->is_object() ? std::string_view(child.key()) : name_});
    return fields;
}

}  // namespace base
