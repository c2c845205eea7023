#define CATCH_CONFIG_RUNNER
#include <clocale>
#include <csignal>

#include "harness/catch.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): the session catches what it throws.
int main(int argc, char** argv) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
    std::signal(SIGPIPE, SIG_IGN);
    return Catch::Session().run(argc, argv);
}
