#include <gmock/gmock.h>
#include <minizip/zip.h>
#include <zlib.h>

#include "files/archive.hpp"
#include "files/disk.hpp"
#include "files/game_location.hpp"
#include "files/record.hpp"
#include "support/temporary_folder.hpp"

namespace tamaya::files {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::string sample(const std::string& name) {
  return readFromDisk(fs::path(TAMAYA_SOURCE_DIR) / "tests/cases/ph3" / name).value();
}

TEST(Records, WriteTheOriginalsBytesAgain) {
  const std::string saved = sample("data-load-original.files/saved.dat");
  EXPECT_EQ(Record::parse(saved, Record::kFileSignature).serialise(Record::kFileSignature), saved);
}

TEST(Records, KeepTypedEntriesAndWriteKeysInCp932WherePossible) {
  Record inner;
  inner.setList<float>("list", {1, 2});
  Record record;
  record.set("東", 7);
  record.setText("é", "text é");
  record.setNested("inner", inner);
  EXPECT_THAT(record.serialise(), HasSubstr("\x93\x8C"));

  const Record read = Record::parse(record.serialise());
  EXPECT_EQ(read.get<int>("東"), 7);
  EXPECT_EQ(read.text("é"), "text é");
  EXPECT_THAT(read.nested("inner").list<float>("list"), ElementsAre(1, 2));
  EXPECT_THROW(read.get<double>("東"), Error);
  EXPECT_THROW(read.text("absent"), Error);
}

TEST(Records, AreRefusedWhereverTheyAreCut) {
  const std::string saved = sample("data-load-original.files/saved.dat");
  for (std::size_t size = 0; size < saved.size(); ++size) {
    EXPECT_THROW(Record::parse(saved.substr(0, size), Record::kFileSignature), Error) << size;
  }
}

class Packed : public ::testing::Test {
 protected:
  using Contents = std::vector<std::pair<std::string, std::string>>;

  fs::path zip(const Contents& contents) const {
    fs::path file = top.path() / "download.zip";
    zipFile out = zipOpen64(file.c_str(), APPEND_STATUS_CREATE);
    for (const auto& [name, bytes] : contents) {
      zipOpenNewFileInZip(out, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, 1);
      zipWriteInFileInZip(out, bytes.data(), bytes.size());
      zipCloseFileInZip(out);
    }
    zipClose(out, nullptr);
    return file;
  }

  // A zip of one file, whose two headers claim that it unpacks to `size` bytes.
  fs::path zipClaiming(std::uint32_t size) const {
    std::string bytes = readFromDisk(zip({{"a.dnh", "text"}})).value();
    std::memcpy(&bytes[22], &size, sizeof size);
    std::memcpy(&bytes[bytes.find("PK\1\2") + 24], &size, sizeof size);
    return top.write("download.zip", bytes);
  }

  testing::TemporaryFolder top;
  const std::string archive = sample("data-archive.files/sample.dat");
};

TEST_F(Packed, AnArchiveAnswersAfterTheGameAndBeforeTheStock) {
  top.write("game/sample.dat", archive);
  top.write("game/own/notes.txt", "own");
  top.write("stock/notes.txt", "stock");
  FileSystem files({{"/", top.path() / "game"}, {"/", top.path() / "stock", false, true}});
  EXPECT_EQ(files.read("notes.txt"), "stock");
  files.addArchive("sample.dat");
  EXPECT_EQ(files.read("notes.txt"), "first\r\nsecond");
  EXPECT_EQ(files.read("own/notes.txt"), "own");
  EXPECT_EQ(files.readUnarchived("notes.txt"), "stock");
  EXPECT_TRUE(files.isFile("img/絵.PNG"));
  EXPECT_FALSE(files.isFile("neither/twin.dnh"));
  files.reset();
  EXPECT_EQ(files.read("notes.txt"), "stock");
}

TEST_F(Packed, AnArchiveWithAPlainIndexAndNarrowNamesIsRead) {
  std::string entry;
  appendCounted(entry, "img/");
  appendCounted(entry, "\x93\x8C.txt");
  for (const int number : {0, 2, 0, 58}) appendBytes(entry, number);
  std::string bytes("ArchiveFile\1\0\0\0\0\0\0\0\0", 20);
  appendCounted(bytes, entry);
  top.write("old.dat", bytes + "ok");
  FileSystem files({{"/", top.path()}});
  files.addArchive("old.dat");
  EXPECT_EQ(files.read("img/東.txt"), "ok");
}

// ph3sx's archive of one file, which has one name or, until 1.32, a folder and a name.
std::string scrambledArchive(const std::vector<std::u16string>& names, Archive::Key key) {
  const auto deflated = [](const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
             bytes.size());
    return packed.substr(0, size);
  };
  const std::string data = Archive::Key{7, 9}.unscramble(deflated("text"));
  std::string entry;
  for (const std::u16string& name : names) {
    appendBytes(entry, static_cast<std::uint32_t>(name.size()));
    entry += bytesOf(name);
  }
  entry += '\1';
  for (const std::size_t number : {std::size_t{4}, data.size(), std::size_t{28}})
    appendBytes(entry, static_cast<std::uint32_t>(number));
  std::string index;
  appendCounted(index, entry + "\7\11");
  index = deflated(index);
  std::string header("DNHARC\0\0\1\0\0\4\0\1\xD0\x26", 16);
  for (const std::size_t number : {std::size_t{1}, 28 + data.size(), index.size()})
    appendBytes(header, static_cast<std::uint32_t>(number));
  header = key.unscramble(header);
  return header + data + key.unscramble(index);
}

TEST_F(Packed, Ph3sxArchivesAreReadWhateverTheirKeyAndOffset) {
  top.write("game/new.dat", scrambledArchive({u"in/deep/東.txt"}, {0x2E, 0xB3}));
  top.write("game/old.dat", "12345" + scrambledArchive({u"img/", u"old.txt"}, {200, 77}));
  FileSystem files({{"/", top.path()}});
  files.addArchive("game/new.dat");
  files.addArchive("game/old.dat", 5);
  EXPECT_EQ(files.read("game/IN/deep/東.txt"), "text");
  EXPECT_FALSE(files.isFile("game/in/東.txt"));
  EXPECT_EQ(files.read("anywhere/old.txt"), "text");
  EXPECT_THAT(files.filesOfArchive("game/new.dat"), ElementsAre("in/deep/東.txt"));
  EXPECT_THAT(files.listArchived("game/in"), ElementsAre(::testing::Field(&Entry::path, "/game/in/deep")));
}

TEST_F(Packed, ACutPh3sxArchiveIsRefused) {
  const std::string whole = scrambledArchive({u"a.txt"}, {1, 2});
  for (std::size_t size = 0; size < whole.size(); size += 3) {
    top.write("cut.dat", whole.substr(0, size));
    EXPECT_THROW(FileSystem({{"/", top.path()}}).addArchive("cut.dat"), Error) << size;
  }
}

TEST_F(Packed, ACutArchiveGivesAnErrorAndNeverPartOfAFile) {
  for (std::size_t size = 0; size < archive.size(); size += 7) {
    top.write("cut.dat", archive.substr(0, size));
    FileSystem files({{"/", top.path()}});
    EXPECT_THROW((files.addArchive("cut.dat"), files.read("絵.png")), Error) << size;
  }
}

TEST_F(Packed, AZippedGameIsFoundInsideItsWrapper) {
  const fs::path file = zip({{"readme.txt", ""},
                             {"Game/th_dnh.def", ""},
                             {"Game/script/", ""},
                             {"Game/script/\x95\x5C.dnh", "CP932 with a backslash in it"},
                             {"Game\\script\\boss\\é.dnh", "UTF-8"},
                             {"Game/pack.dat", archive}});
  const GameLocation location = locateGame(file);
  EXPECT_EQ(location.target, "/");
  FileSystem files(location.mounts, top.path() / "saves");
  EXPECT_THAT(files.filesUnder("script"), ElementsAre("/script/boss/é.dnh", "/script/表.dnh"));
  EXPECT_EQ(files.read("SCRIPT/表.DNH"), "CP932 with a backslash in it");
  EXPECT_FALSE(files.isFile("../readme.txt"));
  files.addArchive("pack.dat");
  EXPECT_EQ(files.read("notes.txt"), "first\r\nsecond");
  files.write("script/表.dnh", "saved");
  EXPECT_EQ(files.read("SCRIPT/表.DNH"), "saved");

  const GameLocation script = locateGame(file / "game/script/boss/é.dnh");
  EXPECT_EQ(script.target, "/script/boss/é.dnh");
  EXPECT_FALSE(script.isFolder);
  EXPECT_THROW(locateGame(file / "absent.dnh"), Error);
}

TEST_F(Packed, AZippedBareFolderLiesUnderScript) {
  const GameLocation wrapped =
      locateGame(zip({{"mine/a.dnh", ""}, {"__MACOSX/mine/._a.dnh", ""}, {"../outside.dnh", ""}}));
  EXPECT_THAT(FileSystem(wrapped.mounts).filesUnder("/"), ElementsAre("/script/mine/a.dnh"));
  const GameLocation loose = locateGame(zip({{"a.dnh", ""}, {"img/a.png", ""}}));
  EXPECT_EQ(loose.target, "/script/download");
  EXPECT_TRUE(FileSystem(loose.mounts).isFile("script/img/a.png"));
}

TEST_F(Packed, AZipThatIsCutOrLiesAboutASizeIsRefused) {
  const auto readFrom = [](const fs::path& file) {
    return FileSystem(locateGame(file).mounts).read("a.dnh");
  };
  EXPECT_EQ(readFrom(zipClaiming(4)), "text");
  EXPECT_THAT([&] { readFrom(zipClaiming(2)); }, ThrowsMessage<Error>(HasSubstr("damaged")));
  EXPECT_THAT([&] { readFrom(zipClaiming(9)); }, ThrowsMessage<Error>(HasSubstr("damaged")));
  EXPECT_THAT([&] { readFrom(zipClaiming(1U << 30)); }, ThrowsMessage<Error>(HasSubstr("limit of 512 MiB")));
  fs::resize_file(zipClaiming(4), 60);
  EXPECT_THAT([&] { readFrom(top.path() / "download.zip"); }, ThrowsMessage<Error>(HasSubstr("cut short")));
}

}  // namespace
}  // namespace tamaya::files
