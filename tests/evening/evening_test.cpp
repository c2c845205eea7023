#include "evening/evening.hpp"

#include "harness/catch.hpp"

namespace {

using Seeds = std::vector<std::uint64_t>;

struct Failure {
    std::string law;
    std::string report;
    Seeds seeds;  ///< As far as the step that failed.
};

template <class G>
std::optional<Failure> play_evening(Seeds seeds) {
    evening::Evening<G> evening;
    std::size_t steps = 0;
    try {
        while (steps < seeds.size()) evening.step(seeds[steps++]);
        return std::nullopt;
    } catch (const std::exception& error) {
        const auto* violation = dynamic_cast<const evening::Violation*>(&error);
        seeds.resize(steps);
        return Failure{violation ? violation->law : "an exception", evening.script + error.what(),
                       seeds};
    }
}

/// Takes out runs of steps, and then single ones, for as long as the same law is broken.
template <class G>
Failure shortened(Failure failure) {
    for (std::size_t run = failure.seeds.size() / 2; run > 0;) {
        const std::size_t length_before = failure.seeds.size();
        for (std::size_t first = 0; first + run < failure.seeds.size();) {
            Seeds fewer = failure.seeds;
            const auto gap = fewer.begin() + static_cast<long>(first);
            fewer.erase(gap, gap + static_cast<long>(run));
            const auto again = play_evening<G>(fewer);
            if (again && again->law == failure.law)
                failure = *again;
            else
                first += run;
        }
        if (run > 1 || failure.seeds.size() == length_before) run /= 2;
    }
    return failure;
}

std::uint64_t from_environment(const char* name, std::uint64_t otherwise) {
    const char* value = std::getenv(name);
    return value ? text::to_number<std::uint64_t>(value).value() : otherwise;
}

template <class G>
void play_evenings() {
    constexpr std::size_t steps_an_evening = 100;
    const auto first = from_environment("EVENING_SEED", 1);
    const auto evenings = from_environment("EVENING_STEPS", 1000) / steps_an_evening;
    std::set<std::string> broken;
    for (auto number = first; number < first + evenings; ++number) {
        Seeds seeds(steps_an_evening);
        std::ranges::generate(seeds, game::Random(number));
        const auto failure = play_evening<G>(seeds);
        if (failure && broken.insert(failure->law).second)
            FAIL_CHECK("EVENING_SEED=" << number << '\n' << shortened<G>(*failure).report);
    }
    CHECK(broken.empty());
}

}  // namespace

TEST_CASE("A random evening of Othello breaks no law") { play_evenings<othello::Othello>(); }

TEST_CASE("A random evening of Onitama breaks no law") { play_evenings<onitama::Onitama>(); }
