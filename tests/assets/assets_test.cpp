#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>
#include <tamaya/draw/image_file.hpp>

#include "assets/image_file.hpp"
#include "assets/read_ahead.hpp"
#include "assets/sheet_data.hpp"
#include "assets/sound.hpp"
#include "assets/system_fonts.hpp"
#include "files/disk.hpp"
#include "support/asset_fixture.hpp"
#include "support/sound_files.hpp"

namespace tamaya::assets {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr draw::Color kRed{255, 0, 0};
constexpr draw::Color kBlue{0, 0, 255};

draw::Image threePixels() { return {3, 1, {kRed, draw::kBlack, kBlue}}; }

using Pictures = testing::AssetFixture;

TEST_F(Pictures, KeepTheirStatedSizeAndAreStretchedToPowersOfTwo) {
  folder.write("a.png", draw::encodePng(threePixels()));
  const PicturePtr picture = assets.pictures.load("/A.PNG");
  ASSERT_TRUE(picture);
  EXPECT_EQ(picture->width, 3);
  EXPECT_EQ(picture->texture->image(),
            draw::Image(4, 1, {{223, 0, 32}, {96, 0, 0}, {0, 0, 96}, {32, 0, 223}}));
  EXPECT_EQ(picture->uvOf({0, 0, 3, 1}), draw::UvRect{});
}

TEST_F(Pictures, AreDecodedByContentButKeyedByName) {
  folder.write("png.bmp", draw::encodePng(threePixels()));
  folder.write("bmp.png", encodeBmp(threePixels()));
  EXPECT_EQ(assets.pictures.load("/png.bmp")->texture->image()(2, 0).a, 96);
  EXPECT_EQ(assets.pictures.load("/bmp.png")->texture->image()(2, 0).a, 255);
}

TEST_F(Pictures, CountAsLoadedOnlyWhileHeldAndAreNotDecodedTwice) {
  folder.write("a.png", draw::encodePng(threePixels()));
  PicturePtr picture = assets.pictures.load("/a.png");
  const draw::TexturePtr texture = picture->texture;
  EXPECT_EQ(assets.pictures.find("\\x\\..\\a.png"), picture);
  picture.reset();
  EXPECT_FALSE(assets.pictures.find("/a.png"));
  EXPECT_EQ(assets.pictures.load("/a.png")->texture, texture);
}

TEST_F(Pictures, ThatArePreloadedCountAsLoadedWhileHeld) {
  folder.write("huge.bmp", encodeBmp(draw::Image(2049, 1025)));
  folder.write("a.png", draw::encodePng(threePixels()));
  const std::shared_ptr<const void> huge = assets.pictures.preload("/huge.bmp");
  EXPECT_EQ(assets.pictures.find("/huge.bmp")->width, 2049);
  std::shared_ptr<const void> small = assets.pictures.preload("/a.png");
  EXPECT_EQ(assets.pictures.find("/A.png")->width, 3);
  small.reset();
  EXPECT_FALSE(assets.pictures.find("/a.png"));
  EXPECT_THAT(told, ElementsAre());
}

TEST_F(Pictures, ThatArePreloadedStillWarnAndFollowTheirFile) {
  folder.write("bad.png", "no picture");
  folder.write("snapshot.bmp", encodeBmp(draw::Image(1, 1)));
  const std::array holds = {assets.pictures.preload("/none.png"), assets.pictures.preload("/bad.png"),
                            assets.pictures.preload("/snapshot.bmp")};
  EXPECT_FALSE(assets.pictures.find("/bad.png"));
  EXPECT_THAT(told,
              ElementsAre(HasSubstr("none.png: there is no such file"), HasSubstr("bad.png: it is not")));
  folder.write("snapshot.bmp", encodeBmp(draw::Image(2, 1)));
  assets.pictures.forget("/snapshot.bmp");
  EXPECT_EQ(assets.pictures.find("/snapshot.bmp")->width, 2);
}

TEST_F(Pictures, AreDecodedAheadFromTheEndsOfTheirPaths) {
  const std::string near = encodeBmp(draw::Image(3, 1));
  const std::string far = encodeBmp(draw::Image(5, 1));
  folder.write("script/game/boss/img/Face.bmp", near);
  folder.write("script/game/other/img/face.bmp", far);
  folder.write("script/game/lib/back.bmp", far);
  folder.write("script/game/spell.dnh", "// \"\nLoadTexture(here ~ \"spell.bmp\");");
  folder.write("script/game/spell.bmp", far);
  ReadAhead ahead(files);
  ahead.guess({"spell.dnh", "./img\\face.BMP", "../lib/back.bmp", "none.png"}, "/script/game/boss/main.dnh",
              {});
  ahead.awaitIdle();
  EXPECT_TRUE(ahead.take("/script/game/spell.bmp", far, {}));
  EXPECT_FALSE(ahead.take("/script/game/other/img/face.bmp", far, {}));
  EXPECT_TRUE(ahead.take("/script/game/boss/img/face.bmp", near, {}));
  EXPECT_FALSE(ahead.take("/script/game/lib/back.bmp", near, {})) << "the file has changed";
}

TEST_F(Pictures, AreDecodedAheadInTheirOrderAndWithinABudget) {
  // Four of these pass the budget.
  const std::string bytes = draw::encodePng(draw::Image(1025, 1025));
  const auto pathOf = [](int number) { return "/frame" + std::to_string(number) + ".png"; };
  ReadAhead ahead(files);
  for (int number = 4; number < 11; ++number) folder.write(pathOf(number).substr(1), bytes);
  for (int number = 4; number < 11; ++number) ahead.expect(pathOf(number), {});
  ahead.awaitIdle();
  EXPECT_TRUE(ahead.take(pathOf(4), bytes, {}));
  ahead.awaitIdle();
  EXPECT_FALSE(ahead.take(pathOf(9), bytes, {}));
  ahead.awaitIdle();
  EXPECT_TRUE(ahead.take(pathOf(10), bytes, {}));
}

TEST_F(Pictures, AreDecodedAheadByTheNumbersInTheirNames) {
  const std::string bytes = encodeBmp(draw::Image(100, 100));
  ReadAhead ahead(files);
  for (const char* name : {"a9.bmp", "a10.bmp", "a11.bmp"}) folder.write(name, bytes);
  EXPECT_FALSE(ahead.take("/a9.bmp", bytes, {}));
  for (const char* path : {"/a10.bmp", "/a11.bmp"}) {
    ahead.awaitIdle();
    EXPECT_TRUE(ahead.take(path, bytes, {})) << path;
  }
}

TEST_F(Pictures, ThatAreMissingOrDamagedWarnOnce) {
  const std::string png = draw::encodePng(threePixels());
  folder.write("cut.png", png.substr(0, png.size() - 20));
  std::string huge = encodeBmp(threePixels());
  huge.replace(18, 8, std::string("\0\x30\0\0\0\x30\0\0", 8));
  folder.write("huge.bmp", huge);
  for (const char* path : {"/none.png", "/cut.png", "/huge.bmp", "/none.png", "/cut.png"}) {
    EXPECT_FALSE(assets.pictures.load(path));
  }
  EXPECT_THAT(told, ElementsAre(HasSubstr("none.png: there is no such file"),
                                HasSubstr("cut.png: its pixels"), HasSubstr("12288 x 12288")));
}

TEST_F(Pictures, AreReadAgainOnceForgotten) {
  folder.write("snapshot.bmp", encodeBmp(draw::Image(1, 1)));
  EXPECT_EQ(assets.pictures.load("/snapshot.bmp")->width, 1);
  folder.write("snapshot.bmp", encodeBmp(draw::Image(2, 1)));
  assets.pictures.forget("/snapshot.bmp");
  EXPECT_EQ(assets.pictures.load("/snapshot.bmp")->width, 2);
}

TEST_F(Pictures, ThatWereMissingAreSoughtAgainOnceTheFilesChange) {
  EXPECT_FALSE(assets.pictures.load("/late.bmp"));
  folder.write("late.bmp", encodeBmp(threePixels()));
  files.reset();
  EXPECT_TRUE(assets.pictures.load("/late.bmp"));
}

TEST_F(Pictures, IncludeRenderTargetsByName) {
  PicturePtr target = assets.pictures.createTarget("mirror", 640, 512);
  EXPECT_EQ(target->target->bounds(), (draw::Rect{0, 0, 1024, 1024}));
  EXPECT_EQ(assets.pictures.load("mirror"), target);
  EXPECT_EQ(assets.pictures.createTarget("mirror", 640, 512), target);
  target.reset();
  EXPECT_FALSE(assets.pictures.find("mirror"));
}

TEST_F(Pictures, RefuseRenderTargetsWithoutEnd) {
  std::vector<PicturePtr> targets;
  targets.reserve(64);
  for (int i = 0; i < 64; ++i) targets.push_back(assets.pictures.createTarget(std::to_string(i), 1920, 1080));
  EXPECT_TRUE(targets.back());
  EXPECT_FALSE(assets.pictures.createTarget("one more", 1920, 1080));
}

class SheetData : public testing::AssetFixture {
 protected:
  SheetData() {
    folder.write("data/a.png", draw::encodePng(threePixels()));
    folder.write("b.png", draw::encodePng(threePixels()));
  }

  bool loadShots(const std::string& name, const std::string& text) {
    folder.write("data/" + name, text);
    return shots.load("/data/" + name);
  }

  ShotTable shots{assets.reader, assets.pictures};
};

TEST_F(SheetData, ReadsEveryFieldOfAShot) {
  ASSERT_TRUE(loadShots("shots.txt",
                        "#UserShotData\r\nshot_image = \"./a.png\" // \x93\x8C\x95\xFB\r\n"
                        "ShotData{ id=7 rect=(1,2.9,31,+42) render=ADD delay_render=SUBTRACT alpha=99\n"
                        " /* id=8 */ fixed_angle=true angular_velocity=rand(2.5,-1) unknown=3\n"
                        " collision=4 collision=(5,-6,7) delay_rect=(1,1,9,9) delay_color=(1,2,3) }"));
  const ShotGraphic& shot = *shots.find(7);
  EXPECT_EQ(shot.rect, (TexelRect{1, 2, 31, 42}));
  EXPECT_EQ(shot.blend, draw::Blend::AddRgb);
  EXPECT_EQ(shot.delayBlend, draw::Blend::Subtract);
  EXPECT_EQ(shot.alpha, 99);
  EXPECT_TRUE(shot.fixedAngle);
  EXPECT_EQ(std::pair(shot.spinFrom, shot.spinTo), std::pair(2.5, -1.0));
  EXPECT_THAT(shot.circles, ElementsAre(HitCircle{4}, HitCircle{5, -6, 7}));
  EXPECT_EQ(shot.delayRect, (TexelRect{1, 1, 9, 9}));
  EXPECT_EQ(shot.delayColor, (draw::Color{1, 2, 3}));
  for (const int id : {-1, 6, 8}) EXPECT_EQ(shots.find(id), nullptr);
}

TEST_F(SheetData, DefaultsComeFromTheRectAndTheTopLevel) {
  loadShots(
      "1.txt",
      "shot_image=\"./a.png\" ShotData{id=1 rect=(0,0,64,70)} delay_color=(9,9,9) delay_rect=(5,5,8,8)");
  loadShots("2.txt", "shot_image=\"./a.png\" ShotData{id=2 rect=(0,0,8,8)}");
  EXPECT_THAT(shots.find(1)->circles, ElementsAre(HitCircle{18}));
  EXPECT_THAT(shots.find(2)->circles, ElementsAre(HitCircle{3}));
  EXPECT_EQ(shots.find(1)->delayColor, (draw::Color{128, 128, 128}));
  EXPECT_EQ(shots.find(2)->delayColor, (draw::Color{9, 9, 9}));
  EXPECT_EQ(shots.find(1)->delayRect, (TexelRect{5, 5, 8, 8}));
  EXPECT_EQ(shots.find(2)->delayRect, ShotGraphic::kNoRect);
  EXPECT_EQ(shots.sheets().size(), 1U);
}

TEST_F(SheetData, TheFirstCellLastsAFrameMoreAndTheLastOneLess) {
  loadShots("1.txt",
            "shot_image=\"./a.png\" ShotData{id=1 AnimationData{ animation_data=(2,10,0,1,1)"
            " animation_data=(2,20,0,1,1) animation_data=(2,30,0,1,1) }}");
  std::vector<int> lefts(7);
  for (int age = 0; age < 7; ++age) lefts[age] = shots.find(1)->rectAt(age).left;
  EXPECT_THAT(lefts, ElementsAre(10, 10, 10, 20, 20, 30, 10));
}

TEST_F(SheetData, ALaterFileRedefinesInPlaceAndALoadedOneIsSkipped) {
  loadShots("1.txt", "shot_image=\"./a.png\" ShotData{id=1 alpha=10}");
  const ShotGraphic* shot = shots.find(1);
  loadShots("2.txt", "shot_image=\"b.png\" ShotData{id=1 alpha=20} ShotData{id=5000}");
  EXPECT_TRUE(shots.load("/data/1.txt"));
  EXPECT_EQ(shots.find(1), shot);
  EXPECT_EQ(std::pair(shot->alpha, shot->sheet), std::pair(20, 1));
  EXPECT_TRUE(shots.load("/data/1.txt", true));
  EXPECT_EQ(std::pair(shot->alpha, shot->sheet), std::pair(10, 0));
}

TEST_F(SheetData, ADamagedFileChangesNothingAndNamesThePlace) {
  EXPECT_FALSE(loadShots("1.txt", "shot_image=\"./a.png\" ShotData{id=1}\nShotData{ id = x }"));
  EXPECT_FALSE(loadShots("2.txt", "shot_image=\"./a.png\"\n\nShotData{ id = 1"));
  EXPECT_FALSE(loadShots("3.txt", "shot_image=\"./a.png\" ShotData{ id = 2000000000 }"));
  EXPECT_FALSE(loadShots("4.txt", "ShotData{id=1}"));
  EXPECT_FALSE(loadShots("5.txt", "shot_image=\"./none.png\" ShotData{id=1}"));
  EXPECT_THAT(told,
              ElementsAre(AllOf(HasSubstr("1.txt:2:16: warning:"), HasSubstr("expected a number")),
                          AllOf(HasSubstr("2.txt:3:9:"), HasSubstr("never closed")),
                          HasSubstr("cannot be above"), HasSubstr("no shot_image"), HasSubstr("none.png")));
  EXPECT_EQ(shots.find(1), nullptr);
  EXPECT_THAT(shots.sheets(), IsEmpty());
  EXPECT_THROW(shots.load("/none.txt"), Error);
}

TEST_F(SheetData, ReadsItems) {
  folder.write("items.txt",
               "item_image=\"./b.png\" ItemData{id=3 out=(1,2,3,4) render=ADD_ARGB} ItemData{id=4 type=9}");
  ItemTable items(assets.reader, assets.pictures);
  ASSERT_TRUE(items.load("/items.txt"));
  EXPECT_EQ(items.find(3)->outRect, (TexelRect{1, 2, 3, 4}));
  EXPECT_EQ(items.find(3)->blend, draw::Blend::Add);
  EXPECT_EQ(items.find(3)->type, 3);
  EXPECT_EQ(items.find(4)->type, 9);
}

const std::string kMesh = R"mqo(Metasequoia Document
Scene { dirlights 1 { light { color 1 1 1 } } }
Material 2 {
  "plain" col(1 0.5 0 0.2) dif(0.5) amb(1) emi(0)
  "tiled" col(1 1 1 1) tex("img\tile.png")
}
Object "hidden" {
  visible 0
  vertex 1 { 0 0 0 }
  face 1 {
    3 V(0 0 0) M(0)
  }
}
Object "shown" {
  visible 15
  vertex 4 {
    0 0 1
    2 0 1
    2 2 1
    0 2 1
  }
  vertexattr { uid { 1 2 3 4 } }
  face 3 {
    4 V(0 1 2 3) M(1) UV(0 0 1 0 1 1 0 1)
    2 V(0 1)
    3 V(0 1 2) M(0)
  }
}
Eof)mqo";

using Meshes = testing::AssetFixture;

TEST_F(Meshes, BecomeTrianglesByMaterial) {
  folder.write("m/a.mqo", kMesh);
  folder.write("m/img/tile.png", draw::encodePng(threePixels()));
  const MeshPtr mesh = assets.loadMesh("/m/a.mqo");
  ASSERT_TRUE(mesh);
  ASSERT_EQ(mesh->parts.size(), 2U);
  const MeshPart& plain = mesh->parts[0];
  EXPECT_EQ(plain.vertices.size(), 3U);
  EXPECT_EQ(plain.vertices[0].color.a, 51);
  EXPECT_EQ(plain.material.diffuse, (draw::Vec3{0.5F, 0.25F, 0}));
  EXPECT_FLOAT_EQ(plain.lighting({51, 255, 255}).material.ambient.x, 0.2F);
  const MeshPart& tiled = mesh->parts[1];
  EXPECT_TRUE(tiled.picture);
  ASSERT_EQ(tiled.vertices.size(), 6U);
  EXPECT_EQ(tiled.vertices[4].position, (draw::Vec3{0, 2, -1}));
  EXPECT_EQ(tiled.vertices[4].uv, (draw::Vec2{0, 1}));
  EXPECT_EQ(tiled.vertices[4].normal, (draw::Vec3{0, 0, 1}));
}

std::string caseFile(const std::string& name) {
  return files::readFromDisk(TAMAYA_SOURCE_DIR "/tests/cases/ph3/" + name).value();
}

TEST_F(Meshes, OfElfreinaNameThePlaceOfDamage) {
  const std::string whole = caseFile("draw-elfreina.files/arm.elem");
  const auto warningFor = [&](const std::string& good, const std::string& bad) {
    const std::string name = std::to_string(told.size()) + ".elem";
    folder.write(name, std::string(whole).replace(whole.find(good), good.size(), bad));
    EXPECT_EQ(assets.loadMesh(name), nullptr);
    return told.back();
  };
  EXPECT_THAT(warningFor("3,3:4:5", "3,3:4:6"), ::testing::ContainsRegex("elem:87:10.*there is no vertex 6"));
  EXPECT_THAT(warningFor("TransformIndex=1", "TransformIndex=2"), ::testing::HasSubstr("there is no bone 2"));
  EXPECT_THAT(warningFor("1:1.25:1", ""), ::testing::HasSubstr("each time key needs"));
}

TEST(DdsImages, ThatAreCutShortOrHugeAreRefused) {
  for (const std::string name : {"dxt1.dds", "dxt3.dds", "rgb888.dds"}) {
    std::string bytes = caseFile("draw-image-dds-tga.files/" + name);
    EXPECT_EQ(assets::decodeImage(bytes).width(), 16);
    EXPECT_THROW(assets::decodeImage(bytes.substr(0, bytes.size() - 1)), DamagedAsset);
    EXPECT_THROW(assets::decodeImage(bytes.replace(12, 8, 8, '\xFF')), DamagedAsset);
  }
}

TEST_F(Meshes, WithAWrongIndexAreRefusedWithThePlace) {
  folder.write("a.mqo", std::string(kMesh).replace(kMesh.find("V(0 0 0)"), 8, "V(0 9 0)"));
  EXPECT_FALSE(assets.loadMesh("/a.mqo"));
  EXPECT_THAT(told.back(), AllOf(HasSubstr("a.mqo:11:11:"), HasSubstr("no vertex 9")));
}

RC_GTEST_PROP(MeshDamage, GivesWholeTrianglesOrALocatedRefusal, ()) {
  std::string text = kMesh;
  const auto at = *rc::gen::inRange<std::size_t>(0, text.size());
  text.replace(at, *rc::gen::inRange<std::size_t>(0, 40),
               *rc::gen::element("", "-7", "}", "\"", "/*", "1e999", "("));
  try {
    const Mesh mesh = parseMqo(text, [](std::string_view) { return nullptr; });
    for (const MeshPart& part : mesh.parts) RC_ASSERT(part.vertices.size() % 3 == 0U);
  } catch (const DamagedAsset& damage) {
    RC_ASSERT(damage.place.has_value());
  }
}

using Fonts = testing::AssetFixture;

TEST_F(Fonts, MsGothicHasItsOwnMeasures) {
  Font& font = assets.fonts.font(u"ms gothic", 20, false);
  EXPECT_EQ(std::pair(font.ascent(), font.height()), std::pair(17, 20));
  EXPECT_EQ(std::pair(font.advance('i'), font.advance(U'東')), std::pair(10, 20));
  EXPECT_EQ(&assets.fonts.font(u"ＭＳ ゴシック", 20, false), &font);
  EXPECT_EQ(assets.fonts.font(u"MS Gothic", 20, true).advance('i'), 11);
  EXPECT_EQ(assets.fonts.font(u"MS Gothic", 15, false).advance(U'東'), 16);
}

TEST_F(Fonts, AnUnknownNameGivesArialWithJapaneseBehindIt) {
  Font& font = assets.fonts.font(u"No Such Font", -100, false);
  EXPECT_EQ(&assets.fonts.font(u"Arial", -100, false), &font);
  EXPECT_EQ(std::pair(font.advance('i'), font.advance(U'東')), std::pair(22, 100));
}

TEST_F(Fonts, AnInstalledFontsTableOfLinesChoosesItsSize) {
  // A table for any pixel shape, with ems of 10 and 14 whose lines are 15 + 3 and 17 + 4 high, replaces the
  // glyphs' names.
  const std::string table("\0\0\0\1\0\1\1\0\0\0\0\14\0\2\12\16\0\12\0\17\xFF\xFD\0\16\0\21\xFF\xFC", 28);
  std::string bytes = *files::readFromDisk(SystemFonts().match("IPAMincho", false)->file);
  const std::size_t entry = bytes.find("post");
  std::size_t offset = 0;
  for (const char byte : bytes.substr(entry + 8, 4)) offset = offset << 8 | static_cast<unsigned char>(byte);
  folder.write("a.ttf", bytes.replace(entry, 4, "VDMX").replace(offset, table.size(), table));
  ASSERT_TRUE(assets.fonts.install("/a.ttf"));
  Font& font = assets.fonts.font(u"IPAMincho", 20, false);
  EXPECT_EQ(std::tuple(font.ascent(), font.height(), font.advance(U'東')), std::tuple(15, 18, 10));
  EXPECT_EQ(assets.fonts.font(u"IPAMincho", 21, false).advance(U'東'), 14);
}

TEST_F(Fonts, AnInstalledFontIsFoundByItsNameInAnyLanguage) {
  folder.write("a.ttf", *files::readFromDisk(SystemFonts().match("IPAMincho", false)->file));
  Font* const fromSystem = &assets.fonts.font(u"IPAMincho", 20, false);
  ASSERT_TRUE(assets.fonts.install("/a.ttf"));
  Font* const installed = &assets.fonts.font(u"IPAMincho", 20, false);
  EXPECT_NE(installed, fromSystem);
  EXPECT_EQ(&assets.fonts.font(u"IPA明朝", 20, false), installed);
  folder.write("b.ttf", "not a font");
  EXPECT_FALSE(assets.fonts.install("/b.ttf"));
  EXPECT_THAT(told, ElementsAre(HasSubstr("b.ttf")));
}

class SoundFormats : public ::testing::TestWithParam<int> {};

TEST_P(SoundFormats, DecodeAndSeekExactly) {
  const testing::TemporaryFolder folder;
  const std::vector<float> original = testing::chirp(100'000);
  testing::writeSound(folder.path() / "a", original, GetParam());
  const Sound sound(*files::readFromDisk(folder.path() / "a"));
  EXPECT_EQ(sound.sampleRate(), 44'100);
  ASSERT_GE(sound.length(), std::ssize(original));

  const auto decoder = sound.openDecoder();
  std::vector<StereoSample> whole(original.size());
  ASSERT_EQ(decoder->read(0, whole), whole.size());
  double error = 0;
  for (std::size_t i = 0; i < whole.size(); ++i) error += std::abs(whole[i].right - original[i]);
  EXPECT_LT(error / whole.size(), 0.03);

  for (const int position : {70'001, 0, 12'345, 99'000, 1}) {
    std::vector<StereoSample> part(1000);
    ASSERT_EQ(decoder->read(position, part), part.size());
    for (int i = 0; i < 1000; ++i) ASSERT_NEAR(part[i].left, whole[position + i].left, 1e-4) << position;
  }
}

INSTANTIATE_TEST_SUITE_P(All, SoundFormats,
                         ::testing::Values(SF_FORMAT_WAV | SF_FORMAT_PCM_U8, SF_FORMAT_WAV | SF_FORMAT_PCM_16,
                                           SF_FORMAT_WAVEX | SF_FORMAT_PCM_24,
                                           SF_FORMAT_WAV | SF_FORMAT_PCM_32, SF_FORMAT_WAV | SF_FORMAT_FLOAT,
                                           SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM,
                                           SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM,
                                           SF_FORMAT_WAV | SF_FORMAT_GSM610, SF_FORMAT_OGG | SF_FORMAT_VORBIS,
                                           SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III));

TEST(Sounds, AWrongRiffSizeDoesNotMatter) {
  const testing::TemporaryFolder folder;
  testing::writeSound(folder.path() / "a", testing::chirp(500), SF_FORMAT_WAV | SF_FORMAT_PCM_16);
  std::string bytes = *files::readFromDisk(folder.path() / "a");
  for (const char* size : {"\x30\0\0\0", "\xFF\xFF\xFF\x7F"})
    EXPECT_EQ(Sound(bytes.replace(4, 4, size, 4)).length(), 500);
}

TEST(Sounds, ThatAreNoSoundAreRefused) {
  for (const char* bytes :
       {"", "OggS and no more", "RIFF", "MThd", "version https://git-lfs.github.com/spec/v1"}) {
    EXPECT_THROW(Sound{bytes}, DamagedAsset) << bytes;
  }
}

}  // namespace
}  // namespace tamaya::assets
