#include "study/kept_review.hpp"

#include "store/side_file.hpp"

namespace study {
namespace {

constexpr int largest_score = 100'000;

base::Json write_line(const KeptLine& line) {
    return {{"moves", line.moves},
            {"score", line.value.score},
            {"exact", line.value.exact},
            {"plies", line.value.plies}};
}

KeptLine read_line(const base::JsonField& field) {
    return {field["moves"].text(),
            {field["score"].signed_number(largest_score), field["exact"].flag(),
             field["plies"].number(largest_score)}};
}

}  // namespace

KeptReview read_review(const base::Path& path) {
    return store::read_side_file(path, [](const base::JsonField& root) {
        KeptReview review{root["setup"].texts()};
        for (const auto& rating : root["ratings"].items())
            review.ratings.push_back({read_line(rating["played"]), read_line(rating["best"])});
        return review;
    });
}

void write_review(const base::Path& path, const KeptReview& review) {
    base::Json ratings = base::Json::array();
    for (const auto& [played, best] : review.ratings)
        ratings.push_back({{"played", write_line(played)}, {"best", write_line(best)}});
    store::write_side_file(path, {{"setup", review.setup}, {"ratings", ratings}});
}

}  // namespace study
