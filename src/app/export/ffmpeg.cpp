#include "app/export/ffmpeg.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <utility>

namespace tamaya::app {
namespace {

[[noreturn]] void failWithErrno(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

// Gives 0 or an error number. `files[n]` becomes the program's descriptor n.
int spawn(std::vector<std::string> arguments, std::vector<int> files, pid_t& process) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (std::size_t number = 0; number < files.size(); ++number) {
    // Out of the way first, since its own number may be one of those that are being filled.
    files[number] = fcntl(files[number], F_DUPFD_CLOEXEC, static_cast<int>(files.size()));
    posix_spawn_file_actions_adddup2(&actions, files[number], static_cast<int>(number));
  }
  std::vector<char*> pointers(arguments.size() + 1);
  for (std::size_t index = 0; index < arguments.size(); ++index) pointers[index] = arguments[index].data();
  const int error = posix_spawnp(&process, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  for (const int file : files) close(file);
  return error;
}

}  // namespace

ScratchFile::ScratchFile() {
  std::FILE* opened = std::tmpfile();
  if (opened == nullptr) failWithErrno("cannot make a temporary file");
  file_.reset(opened, [](std::FILE* file) { std::fclose(file); });
  std::setbuf(opened, nullptr);
}

void ScratchFile::append(std::span<const std::byte> bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
    failWithErrno("cannot write a temporary file");
}

int ScratchFile::handOver() {
  lseek(fileno(file_.get()), 0, SEEK_SET);
  return fileno(file_.get());
}

std::string ScratchFile::readStart() {
  constexpr std::size_t kMostBytes = 1000;
  std::string text(kMostBytes, '\0');
  text.resize(std::max<ssize_t>(read(handOver(), text.data(), text.size()), 0));
  return text;
}

Ffmpeg::Ffmpeg(std::vector<std::string> arguments, ScratchFile& first, ScratchFile& second) {
  arguments.insert(arguments.begin(), {"ffmpeg", "-nostdin", "-loglevel", "error", "-y"});
  // Unlike a pipe, a socket can be written to without a signal if its reader has died.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    failWithErrno("cannot start ffmpeg");
  const int messages = messages_.handOver();
  const int error = spawn(std::move(arguments),
                          {ends[0], messages, messages, first.handOver(), second.handOver()}, process_);
  close(ends[0]);
  input_ = ends[1];
  if (error == 0) return;
  close(input_);
  throw std::system_error(
      error, std::generic_category(),
      "a video needs the ffmpeg program (Debian's package ffmpeg), which cannot be started");
}

Ffmpeg::~Ffmpeg() {
  if (process_ == 0) return;
  kill(process_, SIGKILL);
  wait();
}

void Ffmpeg::feed(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent >= 0) {
      bytes = bytes.subspan(sent);
    } else if (errno != EINTR) {
      finish();
      throw std::runtime_error("ffmpeg stopped reading before the last frame");
    }
  }
}

void Ffmpeg::finish() {
  if (wait()) return;
  std::string words = messages_.readStart();
  words.erase(words.find_last_not_of('\n') + 1);
  throw std::runtime_error("ffmpeg failed: " + (words.empty() ? "it gave no reason" : words));
}

bool Ffmpeg::wait() {
  close(input_);
  int status = 0;
  while (waitpid(process_, &status, 0) < 0 && errno == EINTR) {
  }
  process_ = 0;
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

}  // namespace tamaya::app
