#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace tamaya::files {
class FileSystem;
}

namespace tamaya::script {

enum class BlockKind { Enemy, Shot, Event, Stage, Player, Spell };

// A 0.12m file is a row of blocks such as `script_enemy Fairy { ... }`, each of which is a script of its own.
struct Block {
  BlockKind kind = BlockKind::Enemy;
  // Empty for a main block.
  std::string name;
  // The file in which it is written, and the place of its opening brace there.
  std::string file;
  std::size_t offset = 0;
};

// The blocks of a file and of those that it includes between them. Throws Error if one cannot be read.
std::vector<Block> findBlocks(const files::FileSystem& files, const std::string& path);

// The block as a script writes it, for a message.
std::string describeBlock(BlockKind kind, const std::string& name);

}  // namespace tamaya::script
