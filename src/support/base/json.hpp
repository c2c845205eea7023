#pragma once

#include <nlohmann/json_fwd.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

/// JSON. The header of nlohmann-json takes seconds to compile, so only json.cpp includes it.
namespace base {

class JsonField;
struct JsonMember;

/// A value that has been parsed, or built to be written: `Json{{"name", "Ana"}, {"wins", 2}}`.
class Json {
public:
    Json();  ///< Makes a JSON null.
    Json(bool flag);
    Json(std::int64_t number);
    Json(std::integral auto number) : Json(static_cast<std::int64_t>(number)) {}
    Json(const char* text);
    Json(const std::string& text);
    Json(const std::map<std::string, std::string>& texts);
    Json(std::initializer_list<JsonMember> members);
    static Json array(std::initializer_list<Json> items = {});

    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(Json&& other) noexcept;
    ~Json();

    void push_back(Json item);
    void set(const char* key, Json value);

    /// The value as one line of JSON. Bytes that are not UTF-8 become U+FFFD.
    std::string dump() const;

    /// Parses JSON text. Throws std::runtime_error, worded for the player.
    static Json parse(std::string_view content);

    /// Takes an item of a list, with the text from somewhere on its first line. The item has the
    /// name of its list, if that has one.
    using TakeItem = std::function<bool(const JsonField& item, std::string_view from_item)>;

    /// Parses a long list. `take` is offered each item of the outermost list, or of the lists in
    /// the outermost object, and the items that it takes are not kept. `check_depth` may throw to
    /// refuse a deeper nesting.
    static Json parse_in_pieces(std::string_view content, void (*check_depth)(int),
                                const TakeItem& take);

private:
    friend JsonField;
    std::unique_ptr<nlohmann::json> value_;
};

struct JsonMember {
    const char* key;
    mutable Json value;  // So that it can be moved out of an initializer list.
};

/// A value inside a Json; the Json must outlive it. Anyone may have edited the file, so reading a
/// value as the wrong type throws std::runtime_error, naming the value.
class JsonField {
public:
    explicit JsonField(const Json& root);

    [[noreturn]] void fail(const std::string& problem) const;

    JsonField operator[](const char* key) const;
    const std::string& text() const;
    bool flag() const;
    int signed_number(int most) const;

    template <class Number>
    Number number(Number most) const {
        return static_cast<Number>(whole_number(static_cast<std::uint64_t>(most)));
    }

    /// The index of this value's text among `choices`.
    std::ptrdiff_t one_of(std::span<const char* const> choices) const;

    std::vector<JsonField> items() const;
    std::vector<JsonField> items(std::size_t count) const;
    std::map<std::string, std::string> texts() const;

    // The methods below never throw. They suit files whose shape is not known.
    bool has(const char* key) const;
    bool is_null() const;
    bool is_text() const;
    bool is_list() const;
    bool is_object() const;
    std::string_view name() const { return name_; }

    /// The member `key`, or a null field if there is no such member.
    JsonField find(const char* key) const;

    /// A list's items or an object's members. Null gives none, and any other value gives itself.
    std::vector<JsonField> children() const;

private:
    friend Json;
    JsonField(const nlohmann::json* value, std::string_view name) : value_(value), name_(name) {}
    std::uint64_t whole_number(std::uint64_t most) const;

    const nlohmann::json* value_;
    std::string_view name_;
};

}  // namespace base
