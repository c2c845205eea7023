#include "extras/analysis/background.hpp"

#include "harness/catch.hpp"
#include "harness/table.hpp"

namespace {

struct Worker {
    std::atomic<int> wakes = 0;
    analysis::Background background{[this] {
        ++wakes;
        wakes.notify_all();
    }};

    void wait_for(int posts) const {
        for (int seen = wakes; seen < posts; seen = wakes) wakes.wait(seen);
    }
};

}  // namespace

TEST_CASE("A background task's results come in order, on the thread that collects", "[threads]") {
    Worker worker;
    std::vector<std::pair<int, std::thread::id>> results;
    worker.background.start([&](const auto&, const auto& post) {
        for (const int number : {1, 2})
            post([&, number] { results.emplace_back(number, std::this_thread::get_id()); });
    });
    worker.wait_for(3);
    CHECK((results.empty() && worker.background.busy()));
    worker.background.collect();
    const auto here = std::this_thread::get_id();
    CHECK(results == decltype(results){{1, here}, {2, here}});
    CHECK(!worker.background.busy());
}

TEST_CASE("Cancelling stops a background task and drops its results", "[threads]") {
    Worker worker;
    int results = 0;
    worker.background.start([&](const analysis::StopFlag& stop, const auto& post) {
        post([&] { ++results; });
        while (!stop.stop_requested()) std::this_thread::yield();
    });
    worker.wait_for(1);
    worker.background.cancel();
    worker.background.collect();
    CHECK((results == 0 && !worker.background.busy()));
}

TEST_CASE("An engine without memory says so in every mode, and play goes on", "[threads]") {
    const std::string ask = GENERATE("hint", "study", "review", "puzzles", "set computer black");
    harness::OthelloTable table({ask.starts_with("set") ? "" : "f5d6c3"});
    table.searcher->amend = [](const auto&, auto&) { throw std::bad_alloc(); };
    table.say(ask);
    CHECK_THAT(table.settle(), has("too little memory"));
    table.say("back");
    table.say("d3");
    CHECK(table.moves().ends_with("d3"));
}
