#pragma once

#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "assets/assets.hpp"
#include "script/blocks.hpp"
#include "script/compiler.hpp"

namespace tamaya::api::v012m {

using script::BlockKind;

constexpr script::ScopeMask scopeOf(BlockKind kind) { return 1U << static_cast<unsigned>(kind); }

// Compiles a block of the file at `path`, or of one that it includes. Throws Error.
std::shared_ptr<const script::Program> compileBlock(const files::FileSystem& files, const std::string& path,
                                                    const script::Block& block);

// The blocks that a stage has needed so far, each compiled once.
class Programs {
 public:
  explicit Programs(assets::Assets& assets) : files_(assets.reader.files()), pictures_(assets.pictures) {}

  // With no name, the main block. Throws Error if the file has no such block, or it does not compile.
  std::shared_ptr<const script::Program> get(const std::string& path, BlockKind kind,
                                             const std::string& name = {});
  void forget();

 private:
  const files::FileSystem& files_;
  assets::PictureCache& pictures_;
  std::map<std::string, std::vector<script::Block>> blocks_;
  std::map<std::tuple<std::string, BlockKind, std::string>, std::shared_ptr<const script::Program>> programs_;
};

}  // namespace tamaya::api::v012m
