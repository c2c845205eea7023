#include "harness/catch.hpp"
#include "harness/portuguese.hpp"

using harness::run;

namespace {

void cmake(harness::Arguments arguments) {
    arguments.insert(arguments.begin(), CMAKE_PROGRAM);
    const auto result = run(arguments, "", {"CXX=" CXX_COMPILER});
    INFO(result.out << result.err);
    REQUIRE(result.status == 0);
}

}  // namespace

TEST_CASE("The installed games run from any prefix, with their translations and manual pages") {
    const harness::Folder folder;
    std::filesystem::remove_all(BINARY_DIR "/completions");  // ./run does not make them.
    cmake({"--install", BINARY_DIR, "--prefix", folder / "first"});
    std::filesystem::rename(folder / "first", folder / "moved");
    const harness::Portuguese portuguese;
    for (const std::string game : {"othello", "onitama"}) {
        CHECK_THAT(run({folder / ("moved/bin/" + game)}, "", portuguese.environment).out,
                   has("Vez do"));
        CHECK_THAT(harness::read_file(folder / ("moved/share/man/man6/" + game + ".6")),
                   has(".TH"));
        CHECK_THAT(harness::read_file(folder / ("moved/share/zsh/site-functions/_" + game)),
                   has("#compdef"));
    }
}

TEST_CASE("The libraries install alone, and an outside program builds against each") {
    const harness::Folder folder;
    cmake({"-S", SOURCE_DIR, "-B", folder / "build", "-DBUILD_GAMES=OFF",
           "-DCMAKE_BUILD_TYPE=Debug"});
    CHECK_THAT(harness::read_file(folder / "build/CMakeCache.txt"),
               !has("ncurses") && !has("_DIR:PATH"));
    cmake({"--build", folder / "build", "--parallel", "2"});
    cmake({"--install", folder / "build", "--prefix", folder / "prefix"});
    cmake({"-S", std::string(SOURCE_DIR) + "/tests/install", "-B", folder / "outside",
           "-DCMAKE_PREFIX_PATH=" + folder / "prefix"});
    cmake({"--build", folder / "outside"});
    for (const std::string game : {"othello", "onitama"})
        CHECK_THAT(run({folder / ("outside/" + game + "_example")}).out, has("wins"));
}

TEST_CASE("Without apt, the missing packages are named as dnf or pacman knows them") {
    const auto advice = [](const std::string& tools) {
        const auto script = "PATH=/nowhere; " + tools + R"(
            source "$0"; install_packages "${play_packages[@]}")";
        return run({"bash", "-euc", script, SOURCE_DIR "/.ci/packages.sh"}).err;
    };
    CHECK_THAT(advice("dnf() { :; }; rpm() { [[ $3 != fmt-* && $3 != json-* && $3 != catch* ]]; }"),
               has("dnf install fmt-devel json-devel\n"));
    CHECK_THAT(advice("pacman() { [[ $2 != libutf8proc ]]; }"), has("pacman -S libutf8proc\n"));
    CHECK(advice("pacman() { :; }").empty());
    CHECK_THAT(advice(""), has("equivalents of: g++ make"));
}
