#include "api/v012m/runtime/programs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "api/foresight.hpp"
#include "api/v012m/library.hpp"
#include "files/file_system.hpp"

namespace tamaya::api::v012m {

std::shared_ptr<const script::Program> compileBlock(const files::FileSystem& files, const std::string& path,
                                                    const script::Block& block) {
  return script::compile(files, path, library(),
                         {.scopes = scopeOf(block.kind), .dialect = script::kDialect012m, .block = &block});
}

std::shared_ptr<const script::Program> Programs::get(const std::string& path, BlockKind kind,
                                                     const std::string& name) {
  std::shared_ptr<const script::Program>& program = programs_[{path, kind, name}];
  if (program) return program;
  if (!blocks_.contains(path)) blocks_.emplace(path, script::findBlocks(files_, path));
  const std::vector<script::Block>& blocks = blocks_[path];
  const auto found = std::find_if(blocks.begin(), blocks.end(), [&](const script::Block& block) {
    return block.kind == kind && block.name == name;
  });
  if (found == blocks.end()) {
    throw Error(
        fmt::format("{} has no block '{}'", files_.displayName(path), script::describeBlock(kind, name)));
  }
  program = compileBlock(files_, path, *found);
  foreseePictures(*program, path, pictures_);
  return program;
}

void Programs::forget() {
  blocks_.clear();
  programs_.clear();
}

}  // namespace tamaya::api::v012m
