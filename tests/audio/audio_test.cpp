#include <gmock/gmock.h>

#include <limits>
#include <numbers>
#include <optional>

#include "audio/sound_player.hpp"
#include "support/asset_fixture.hpp"
#include "support/sound_files.hpp"

namespace tamaya::audio {
namespace {

using assets::StereoSample;

constexpr int kRate = Mixer::kDefaultSampleRate;
constexpr int kFloatWav = SF_FORMAT_WAV | SF_FORMAT_FLOAT;
// Over 1 MiB, and so not a short sound.
constexpr int kMusicLength = 6 * kRate;

class Audio : public testing::AssetFixture {
 protected:
  Audio() {
    testing::writeSound(folder.path() / "music.wav", music, kFloatWav);
    testing::writeSound(folder.path() / "effect.wav", std::vector(kRate / 10, 0.25F), kFloatWav);
  }

  std::vector<StereoSample> listen(int count) {
    system.startQueued();
    std::vector<StereoSample> samples(count);
    mixer.mix(samples);
    return samples;
  }

  void passFrames(int count) {
    for (int frame = 0; frame < count; ++frame) {
      system.startQueued();
      system.advance();
    }
  }

  const std::vector<float> music = testing::chirp(kMusicLength);
  Mixer mixer;
  SoundSystem system{assets.reader, &mixer};
  SoundBank bank{system};
  SoundPlayer player{system};
};

TEST_F(Audio, MusicLoopsOnTheExactSample) {
  for (const int length : {1, 777, 9001}) {
    SoundPlayer looped(system);
    ASSERT_TRUE(looped.load("/music.wav"));
    looped.setLoopEnabled(true);
    looped.setLoopSamples(5003, 5003 + length);
    looped.play();
    const std::vector<StereoSample> heard = listen(30'000);
    for (int i = 0; i < std::ssize(heard); ++i) {
      ASSERT_EQ(heard[i].left, music[i < 5003 ? i : 5003 + (i - 5003) % length]) << i;
    }
  }
}

TEST_F(Audio, LoopPointsThatMakeNoSenseLoopTheWholeFile) {
  bank.load("/music.wav");
  bank.playMusic("/music.wav", 1e300, std::numeric_limits<double>::quiet_NaN());
  EXPECT_EQ(listen(kMusicLength + 100).back().left, music[99]);
}

TEST_F(Audio, ResamplingKeepsPitchAndLength) {
  std::vector<float> tone(8000);
  for (int i = 0; i < 8000; ++i)
    tone[i] = static_cast<float>(std::sin(2 * std::numbers::pi * 440 * i / 8000) / 2);
  testing::writeSound(folder.path() / "tone.wav", tone, kFloatWav, 8000);
  bank.load("/tone.wav");
  bank.playEffect("/tone.wav");
  const std::vector<StereoSample> heard = listen(kRate + 1);
  for (int i = 10; i < kRate - 20; ++i) {
    ASSERT_NEAR(heard[i].left, std::sin(2 * std::numbers::pi * 440 * i / kRate) / 2, 0.001) << i;
  }
  EXPECT_EQ(heard.back().left, 0);
}

TEST_F(Audio, APathStartsOnceAFrameAndOnlyWhereItWasLoaded) {
  SoundBank other(system);
  bank.load("/effect.wav");
  other.playEffect("/effect.wav");
  EXPECT_EQ(listen(1)[0].left, 0);
  other.load("/effect.wav");
  other.playEffect("/effect.wav");
  bank.playEffect("/EFFECT.wav");
  EXPECT_EQ(listen(1)[0].left, 0.25F);
  other.playEffect("/effect.wav");
  EXPECT_EQ(listen(1)[0].left, 0.5F);
}

TEST_F(Audio, AShortSoundRestartsAndALongOneGoesOn) {
  bank.load("/effect.wav");
  bank.playEffect("/effect.wav");
  listen(4000);
  bank.playEffect("/effect.wav");
  EXPECT_EQ(listen(4000).back().left, 0.25F);
  bank.stop("/effect.wav");

  bank.load("/music.wav");
  bank.playMusic("/music.wav");
  listen(100);
  bank.playMusic("/music.wav");
  EXPECT_EQ(listen(1)[0].left, music[100]);
}

TEST_F(Audio, PlayResumesAfterAStopOnlyIfAsked) {
  player.load("/music.wav");
  for (const bool resumes : {false, true}) {
    player.setRestartEnabled(false);
    player.play();
    listen(100);
    player.stop();
    EXPECT_EQ(listen(10)[5].left, 0);
    player.setRestartEnabled(resumes);
    player.play();
    EXPECT_EQ(listen(10)[5].left, music[resumes ? 105 : 5]);
    player.stop();
  }
}

TEST_F(Audio, VolumeAndPanFollowTheOriginalsCurves) {
  player.load("/effect.wav");
  player.setVolume(50);
  player.setPan(80);
  player.play();
  const StereoSample heard = listen(1)[0];
  EXPECT_NEAR(20 * std::log10(heard.right / 0.25), -10, 0.01);
  EXPECT_NEAR(20 * std::log10(heard.left / heard.right), -20, 0.01);

  player.setDivision(static_cast<int>(Division::Effect));
  system.setDivisionVolume(Division::Effect, 0);
  EXPECT_GT(listen(100)[50].right, 0) << "a change is gradual";
  EXPECT_EQ(listen(1)[0].right, 0);
}

TEST_F(Audio, AFadeMovesEverySixFramesAndLeavesTheVoicePlaying) {
  player.load("/music.wav");
  player.play();
  system.startQueued();
  player.setFade(-50);
  passFrames(5);
  EXPECT_EQ(player.volume(), 100);
  passFrames(1);
  EXPECT_DOUBLE_EQ(player.volume(), 95);
  passFrames(174);
  EXPECT_EQ(player.volume(), 0);
  EXPECT_TRUE(player.isPlaying());
}

TEST_F(Audio, WhetherASoundPlaysFollowsTheFrameCountWithOrWithoutAMixer) {
  SoundSystem silent(assets.reader);
  for (SoundSystem* sounds : {&system, &silent}) {
    SoundPlayer effect(*sounds);
    effect.load("/effect.wav");
    effect.play();
    EXPECT_FALSE(effect.isPlaying());
    sounds->startQueued();
    int frames = 0;
    for (; effect.isPlaying() && frames < 100; ++frames) sounds->advance();
    EXPECT_EQ(frames, 6);
  }
}

TEST_F(Audio, ASharedVoiceStopsWithAnyOfItsOwners) {
  bank.load("/music.wav");
  std::optional<SoundPlayer> object(std::in_place, system);
  object->load("/music.wav");
  bank.playMusic("/music.wav");
  passFrames(1);
  EXPECT_TRUE(object->isPlaying());
  object.reset();
  EXPECT_EQ(listen(10)[5].left, 0);
}

TEST_F(Audio, AMissingSoundIsAWarningAndThenSilence) {
  EXPECT_FALSE(player.load("/none.ogg"));
  EXPECT_FALSE(bank.load("/none.ogg"));
  player.play();
  player.setVolume(30);
  EXPECT_EQ(listen(1)[0].left, 0);
  EXPECT_EQ(player.volume(), 0);
  EXPECT_THAT(told, ::testing::ElementsAre(::testing::HasSubstr("none.ogg")));
}

TEST_F(Audio, OutputStaysInRangeWhateverAFileHolds) {
  testing::writeSound(folder.path() / "wild.wav", {9, -9, 0, 0, 0, std::numeric_limits<float>::quiet_NaN()},
                      kFloatWav);
  testing::writeSound(folder.path() / "empty.wav", {}, kFloatWav);
  for (const char* path : {"/wild.wav", "/empty.wav"}) {
    bank.load(path);
    bank.playMusic(path);
  }
  const std::vector<StereoSample> heard = listen(50);
  EXPECT_EQ(heard[0].left, 1);
  for (const StereoSample sample : heard) EXPECT_LE(std::abs(sample.left), 1);
}

}  // namespace
}  // namespace tamaya::audio
