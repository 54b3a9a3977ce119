#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <thread>

#include "base/error.hpp"
#include "files/disk.hpp"
#include "files/game_location.hpp"
#include "support/temporary_folder.hpp"

namespace tamaya::files {
namespace {

namespace fs = std::filesystem;

TEST(Paths, AreNormalised) {
  EXPECT_EQ(normalisePath("script\\a//b/./../c.dnh"), "/script/a/c.dnh");
  EXPECT_EQ(normalisePath(""), "/");
  EXPECT_EQ(normalisePath("C:/th_dnh/script/a"), "/script/a");
  EXPECT_EQ(normalisePath("C:\\th_dnh"), "/");
  EXPECT_EQ(normalisePath("a/../../../b"), "/../../b");
  EXPECT_EQ(resolvePath("..\\lib.dnh", "/script/a/b.dnh"), "/script/lib.dnh");
  EXPECT_EQ(resolvePath("script/lib.dnh", "/script/a/b.dnh"), "/script/lib.dnh");
}

class Files : public ::testing::Test {
 protected:
  FileSystem open() const {
    return FileSystem({{"/", top.path() / "game"}, {"/", top.path() / "stock"}}, top.path() / "saves");
  }

  testing::TemporaryFolder top;
};

TEST_F(Files, ReadsFallThroughInAnyLetterCase) {
  top.write("game/Script/A.txt", "game");
  top.write("stock/script/a.txt", "stock");
  top.write("stock/script/b.txt", "only stock");
  FileSystem files = open();
  EXPECT_EQ(files.read("SCRIPT\\a.TXT"), "game");
  EXPECT_EQ(files.read("script/B.txt"), "only stock");
  EXPECT_EQ(files.read("script"), std::nullopt);
  EXPECT_EQ(files.filesUnder("/"), (std::vector<std::string>{"/Script/A.txt", "/Script/b.txt"}));
}

TEST_F(Files, WritesGoToTheSavesUnderOneSpelling) {
  const fs::path original = top.write("game/script/a.txt", "game");
  FileSystem files = open();
  files.write("script/a.txt", "first");
  files.write("SCRIPT/A.TXT", "second");
  EXPECT_EQ(files.read("script/a.txt"), "second");
  EXPECT_EQ(readFromDisk(original), "game");
  EXPECT_EQ(std::distance(fs::recursive_directory_iterator(top.path() / "saves"), {}), 2);
}

TEST_F(Files, AGameCannotFillTheDisk) {
  fs::resize_file(top.write("saves/sparse.dat", ""), (std::uintmax_t{4} << 30) - (100 << 10));
  FileSystem files = open();
  files.write("score.dat", "first");
  EXPECT_THROW(files.write("score.dat", std::string(50'000, 'x')), Error);
  EXPECT_EQ(files.read("score.dat"), "first");
  EXPECT_THROW(files.write("in/folders/empty.dat", ""), Error);
  for (int i = 0; i < 3; ++i) files.write("score.dat", std::string(30'000, 'x'));
  files.write("sparse.dat", "");
  files.write("in/folders/empty.dat", "");
}

TEST_F(Files, NothingLeadsOutside) {
  const fs::path secret = top.write("secret.txt", "secret");
  top.write("game/a.txt", "");
  top.write("saves/a.txt", "");
  fs::create_symlink(secret, top.path() / "game/link.txt");
  fs::create_directory_symlink(top.path(), top.path() / "saves/up");
  FileSystem files = open();
  for (const std::string& path : {std::string("../secret.txt"), std::string("link.txt"),
                                  std::string("up/secret.txt"), secret.string()}) {
    EXPECT_EQ(files.read(path), std::nullopt) << path;
  }
  EXPECT_EQ(files.filesUnder("/"), std::vector<std::string>{"/a.txt"});
  EXPECT_THROW(files.write("../secret.txt", "lost"), Error);
  EXPECT_THROW(files.write("up/secret.txt", "lost"), Error);
  EXPECT_EQ(readFromDisk(secret), "secret");
}

TEST_F(Files, AKillWhileTwoCopiesSaveLeavesOneWholeFile) {
  constexpr std::size_t kSize = 200'000;
  open().write("score.dat", std::string(kSize, 'a'));
  for (int round = 0; round < 25; ++round) {
    const std::array<pid_t, 2> copies = [&] {
      std::array<pid_t, 2> started{};
      for (pid_t& copy : started) {
        copy = fork();
        if (copy != 0) continue;
        for (char letter = 0;; ++letter) open().write("score.dat", std::string(kSize, letter));
      }
      return started;
    }();
    std::this_thread::sleep_for(std::chrono::microseconds(400 * round));
    for (const pid_t copy : copies) {
      ASSERT_GT(copy, 0);
      kill(copy, SIGKILL);
      waitpid(copy, nullptr, 0);
    }
    const std::string saved = open().read("score.dat").value();
    ASSERT_TRUE(saved == std::string(kSize, saved.at(0)));
    ASSERT_EQ(open().list("/").size(), 1U);
  }
}

TEST_F(Files, WhatAKilledGameLeftHalfWrittenIsHiddenAndLaterRemoved) {
  const fs::path fresh = top.write("saves/.tamaya-draft-1", "");
  const fs::path stale = top.write("saves/.tamaya-draft-2", "");
  fs::last_write_time(stale, fs::last_write_time(stale) - std::chrono::hours(2));
  EXPECT_TRUE(open().list("/").empty());
  open().write("score.dat", "");
  EXPECT_TRUE(fs::exists(fresh));
  EXPECT_FALSE(fs::exists(stale));
}

TEST_F(Files, ASearchThroughLinksThatLoopEnds) {
  top.write("game/file.txt", "found");
  for (const char* name : {"game/a", "game/A"}) fs::create_directory_symlink(".", top.path() / name);
  std::string maze;
  for (int part = 0; part < 35; ++part) maze += "a/";
  EXPECT_EQ(open().read(maze + "FILE.txt"), "found");
  EXPECT_EQ(open().read(maze + "absent"), std::nullopt);
}

TEST_F(Files, ABareFolderIsNotWidenedByALinkOrToAFolderOfTheUsers) {
  top.write("Downloads/letter.txt", "");
  fs::create_directories(top.path() / "Downloads/all/mine");
  fs::create_symlink(top.write("Downloads/all/photo.png", ""), top.path() / "Downloads/all/mine/link.png");
  const fs::path script = top.write("Downloads/all/mine/a.dnh", R"("../../letter.txt" "link.png")");
  const char* home = std::getenv("HOME");
  const std::string realHome = home != nullptr ? home : "";
  setenv("HOME", top.path().c_str(), 1);
  EXPECT_EQ(locateGame(script).folder, script.parent_path());
  setenv("HOME", realHome.c_str(), 1);
}

TEST_F(Files, TheRootIsFoundAboveAScriptOrInsideAWrapper) {
  top.write("download/game/th_dnh.def", "");
  const GameLocation script = locateGame(top.write("download/game/script/boss/a.dnh", ""));
  EXPECT_EQ(script.folder, top.path() / "download/game");
  EXPECT_EQ(script.target, "/script/boss/a.dnh");
  EXPECT_EQ(locateGame(top.path() / "download").target, "/");
  EXPECT_THROW(locateGame(top.path() / "absent"), Error);
}

TEST_F(Files, ABareFolderReachesAsFarUpAsItsScriptsDo) {
  top.write("all/other/c.dnh", "");
  top.write("all/mine/img/a.png", "");
  top.write("all/mine/stages/lib.dnh", R"(LoadTexture(dir ~ "/../IMG/a.png");)");
  const GameLocation location =
      locateGame(top.write("all/mine/stages/one/a.dnh", R"(#include "../lib.dnh")"));
  EXPECT_EQ(location.target, "/script/mine/stages/one/a.dnh");
  const FileSystem files(location.mounts);
  EXPECT_TRUE(files.isFile("script/mine/img/a.png"));
  EXPECT_TRUE(files.isFile("script/img/a.png"));
  EXPECT_FALSE(files.isFile("script/other/c.dnh"));
}

}  // namespace
}  // namespace tamaya::files
