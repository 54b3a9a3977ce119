#pragma once

#include "script/blocks.hpp"
#include "script/dialect.hpp"
#include "script/library.hpp"

#include <memory>
#include <string>

namespace tamaya::files {
class FileSystem;
}

namespace tamaya::script {

// A compiled script. Any number of machines on one thread may share it, and it may outlive its Library.
struct Program;

struct CompileOptions {
  ScopeMask scopes = kEveryScope;  // which built-ins this kind of script sees
  Dialect dialect;
  bool optimise =
      true;  // inlining, folding, inferred types and sleeping tasks; scripts cannot tell the difference
  const Block* block = nullptr;          // the one to compile, of a file that is made of blocks
  const std::u16string* text = nullptr;  // compiled in place of the file's own
};

// Compiles the script at a path such as "/script/boss.dnh", with its includes. Throws Error.
std::shared_ptr<const Program> compile(const files::FileSystem& files, const std::string& path,
                                       const Library& library, const CompileOptions& options = {});

// The string literals of the routines that can run, each once.
std::span<const Value> stringsOf(const Program& program);

// A listing of every routine that can run, one instruction to a line.
std::string disassemble(const Program& program);

}  // namespace tamaya::script
