#include "harness/catch.hpp"
#include "harness/program.hpp"

namespace {

/// Trains on a few games a round, and returns the log and the weights.
std::pair<std::string, std::string> train(const std::string& program, const char* rounds,
                                          const char* seed) {
    const harness::Folder folder;
    const auto result =
        harness::run({BINARY_DIR "/" + program, rounds, seed, folder / "weights.bin", "2"});
    REQUIRE(result.status == 0);
    return {result.err, harness::read_file(folder / "weights.bin")};
}

std::size_t size_of_shipped_weights(const std::string& game) {
    return std::filesystem::file_size(SOURCE_DIR "/src/" + game + "/analysis/engine/weights.bin");
}

}  // namespace

TEST_CASE("Othello's trainer goes through its three stages") {
    const auto [log, weights] = train("train", "8", "1");
    CHECK_THAT(log, has("round 8 of 8") && has("round 13: deeper games") && !has("nan"));
    CHECK(harness::occurrences(log, "held-out") == 8);
    CHECK(weights.size() == size_of_shipped_weights("othello"));
}

TEST_CASE("Onitama's trainer goes through both its stages, the same for the same seed") {
    const auto [log, weights] = train("train_onitama", "9", "1");
    CHECK_THAT(log, has("round 9 of 9") && !has("nan"));
    CHECK(weights.size() == size_of_shipped_weights("onitama"));
    CHECK((train("train_onitama", "9", "1").second == weights));
    CHECK((train("train_onitama", "9", "2").second != weights));
}
