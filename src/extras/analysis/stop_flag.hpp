#pragma once

#include <atomic>
#include <memory>

namespace analysis {

/// Asks a search to stop. All copies share one flag. Apple's library has no std::stop_token.
class StopFlag {
public:
    void request_stop() const { *flag_ = true; }
    bool stop_requested() const { return *flag_; }

private:
    std::shared_ptr<std::atomic<bool>> flag_ = std::make_shared<std::atomic<bool>>();
};

}  // namespace analysis
