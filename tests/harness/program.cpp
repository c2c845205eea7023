#include "harness/program.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace harness {
namespace {

void apply(const Environment& environment) {
    for (const auto& setting : environment) {
        const auto equals = setting.find('=');
        unsetenv(setting.substr(0, equals).c_str());
        if (equals != std::string::npos)
            setenv(setting.substr(0, equals).c_str(), &setting[equals + 1], 1);
    }
}

void redirect(int stream, const std::string& path, int flags) {
    const int file = open(path.c_str(), flags | O_CLOEXEC, 0600);
    if (file < 0) _exit(127);
    dup2(file, stream);
}

}  // namespace

void become(const Arguments& arguments, const Folder& state, const Environment& environment) {
    apply({"TERM=xterm-256color", "LC_ALL=C.UTF-8", "LANGUAGE", "NO_COLOR", "LINES", "COLUMNS",
           "XDG_STATE_HOME=" + state.path().string()});
    apply(environment);
    std::signal(SIGPIPE, SIG_DFL);
    std::vector<char*> words;
    for (const auto& argument : arguments) words.push_back(const_cast<char*>(argument.c_str()));
    words.push_back(nullptr);
    execvp(words[0], words.data());
    _exit(127);
}

Finished reap(pid_t child) {
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), "", "",
            usage.ru_maxrss};
}

Finished run(const Arguments& arguments, std::string_view input, const Environment& environment) {
    const Folder folder;
    folder.write("in", input);
    const pid_t child = fork();
    if (child == 0) {
        redirect(STDIN_FILENO, folder / "in", O_RDONLY);
        redirect(STDOUT_FILENO, folder / "out", O_WRONLY | O_CREAT);
        redirect(STDERR_FILENO, folder / "err", O_WRONLY | O_CREAT);
        become(arguments, folder, environment);
    }
    Finished finished = reap(child);
    finished.out = read_file(folder / "out");
    finished.err = read_file(folder / "err");
    return finished;
}

}  // namespace harness
