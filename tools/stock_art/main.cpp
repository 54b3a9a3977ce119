// Draws and synthesises the pictures, sounds and shot tables under content/.

#include <exception>
#include <iostream>

#include "characters.hpp"
#include "files/disk.hpp"
#include "lettering.hpp"
#include "music.hpp"
#include "screens.hpp"
#include "shot_table.hpp"
#include "sounds.hpp"
#include "sprites.hpp"
#include "valley.hpp"

namespace tamaya::stock_art {
namespace {

using Path = std::filesystem::path;

Path madeFolder(const Path& path) {
  std::filesystem::create_directories(path);
  return path;
}

void writeResources(const Path& images) {
  itemSheet().save(images / "System_Stg_Item.png");
  digitSheet().save(images / "System_Stg_Digit.png");
  titleScreen().save(images / "System_Title_Background.png");
  scriptSelectScreen().save(images / "System_ScriptSelect_Background.png");
}

void writeSystem(const Path& folder) {
  files::writeToDisk(folder / "Default_ShotData.txt", shotData());
  files::writeToDisk(folder / "Default_ShotConst.txt", shotConstants());

  const Path images = madeFolder(folder / "img");
  shotSheet().save(images / "Default_Shot.png");
  effectSheet().save(images / "Default_Effect.png");
  magicCircleBand().save(images / "Default_MagicCircle.png");
  bossBarSheet().save(images / "Default_System.png");
  digitSheet().save(images / "Default_SystemDigit.png");
  stageFrame().save(images / "Default_SystemBackground.png");
  files::writeToDisk(images / "Default_Background_IceMountain.mqo", valleyMesh());
  waterTile().save(images / "Default_Background_IceMountain.bmp");
  spellGroundTile().save(images / "Default_Background_IceMountain_Spell01.png");
  spellLightTile().save(images / "Default_Background_IceMountain_Spell02.png");
  valleySky().save(images / "Tamaya_Sky.png");
  festivalSheet().save(images / "Tamaya_Sprites.png");

  const Path sounds = madeFolder(folder / "se");
  spellStartSound().save(sounds / "seUseSpellCard.wav", 0.55);
  spellBonusSound().save(sounds / "seGetSpellCardBonus.wav", 0.45);
}

void writePlayer(const Path& folder) {
  playerSheet(drawGoldfish).save(folder / "Default_Player_Rumia.png");
  playerShotSheet().save(folder / "Default_Player_RumiaShot.png");
  playerSpellTile().save(folder / "Default_Player_RumiaSpell.png");
  magicCircleBand().save(folder / "Default_Player_MagicCircle.png");
  playerPortrait(drawGoldfish).save(folder / "Default_Player_Rumia_Select.png");
}

void writePlayer012m(const Path& folder, const std::string& name, PlayerPainter painter) {
  playerSheet(painter).save(folder / (name + ".png"));
  playerCutIn(painter).save(folder / (name + "_cut_in.png"));
  playerPortrait(painter).save(folder / (name + "_select.png"));
}

// Stand-ins for files that come with 0.12m, and that games name without shipping them.
void writeArchive012m(const Path& folder) {
  smallFoxSheet().save(folder / "ExRumia.png");
  tickSound(72).save(folder / "sePlayerShot01.wav", 0.05);
  tickSound(91).save(folder / "seScore.wav", 0.1);
  tickSound(103).save(folder / "seGraze.wav", 0.14);
  extendSound().save(folder / "se1UP.wav", 0.45);
  popSound().save(folder / "seEnemyExplode01.wav", 0.3);
  burstSound().save(folder / "seExplode01.wav", 0.5);
  missSound().save(folder / "sePlayerCollision.wav", 0.5);
  spellStartSound().save(folder / "seUseSpellCard.wav", 0.55);
  spellBonusSound().save(folder / "seGetSpellCardBonus.wav", 0.45);
  launchSound().save(folder / "sePlayerSpellCard.wav", 0.4);
  bombSound(43).save(folder / "seBomb_ReimuA.wav", 0.45);
  bombSound(33).save(folder / "seBomb_ReimuB.wav", 0.45);
  chimeSound().save(folder / "seSuperNaturalBorder1.wav", 0.4);
  laserSound().save(folder / "seSuperNaturalBorder2.wav", 0.35);
}

void write012m(const Path& folder) {
  shotSheet012m().save(madeFolder(folder / "img") / "shots.png");
  files::writeToDisk(folder / "shots.txt", shotData012m());
  writeArchive012m(madeFolder(folder / "archive"));

  const Path players = madeFolder(folder / "player");
  files::writeToDisk(players / "shot_data.txt", playerShotData012m());
  writePlayer012m(players, "crane", drawPaperCrane);
  writePlayer012m(players, "firefly", drawFirefly);
  festivalSheet().save(players / "lights.png");
}

void writeBossFight(const Path& folder) {
  const Path images = madeFolder(folder / "img");
  foxSheet().save(images / "fox.png");
  foxPortrait().save(images / "fox_portrait.png");

  const Path sounds = madeFolder(folder / "sound");
  shotSound().save(sounds / "shot.wav", 0.14);
  chimeSound().save(sounds / "chime.wav", 0.16);
  launchSound().save(sounds / "launch.wav", 0.22);
  burstSound().save(sounds / "burst.wav", 0.42);
  laserSound().save(sounds / "laser.wav", 0.22);
  missSound().save(sounds / "miss.wav", 0.5);
  festivalMusic().save(sounds / "festival.ogg", 0.72);
}

void writeContent(const Path& content) {
  writeResources(madeFolder(content / "stock/resource/img"));
  writeSystem(madeFolder(content / "stock/script/default_system"));
  writePlayer(madeFolder(content / "stock/script/player/default_player"));
  write012m(content / "stock/v012m");
  writeBossFight(content / "examples/kagiya");
}

}  // namespace
}  // namespace tamaya::stock_art

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: tamaya_stock_art CONTENT_FOLDER\n";
    return 2;
  }
  try {
    tamaya::stock_art::writeContent(argv[1]);
  } catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
  }
}
