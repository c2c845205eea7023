#include "extras/study/kept_review.hpp"

#include "support/base/input.hpp"

namespace study {
namespace {

using base::Json;
using base::JsonField;

Json write_line(const KeptLine& line) {
    Json json = store::write_value(line.value);
    json.set("moves", line.moves);
    return json;
}

KeptLine read_line(const JsonField& field) {
    return {field["moves"].text(), store::read_value(field)};
}

}  // namespace

// A review only saves time, so one that cannot be read or written is done without.

KeptReview read_review(const base::Path& path) try {
    const Json parsed = Json::parse(text::read_input(path, store::max_study_mebibytes));
    const JsonField root(parsed);
    KeptReview review{root["setup"].texts()};
    for (const auto& rating : root["ratings"].items())
        review.ratings.push_back(
            {read_line(rating["played"]), read_line(rating["best"]), rating["checked"].flag()});
    return review;
} catch (const std::runtime_error&) {
    return {};
}

void write_review(const base::Path& path, const KeptReview& review) try {
    Json ratings = Json::array();
    for (const auto& [played, best, checked] : review.ratings)
        ratings.push_back(
            {{"played", write_line(played)}, {"best", write_line(best)}, {"checked", checked}});
    const Json root{{"setup", review.setup}, {"ratings", std::move(ratings)}};
    store::write_stored(path, root.dump() + '\n', store::max_study_mebibytes);
} catch (const std::runtime_error&) {
    return;
}

}  // namespace study
